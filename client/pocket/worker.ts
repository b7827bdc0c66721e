/** The casino, in a worker. Nothing is answered until what it changed has been saved. */

import type { Answer, Question } from "../platform/shell";
import { readFile, writeFile } from "./file";
import {
  type Change,
  type FromWorker,
  Refused,
  refused,
  type Start,
  type ToWorker,
} from "./messages";
import { type Door, download, startPython } from "./python";
import { STATE, type Vault, vaultNamed } from "./vault";

/** `door.py` says what each part means. */
type Reply = Answer & {
  state?: string;
  rounds?: Record<string, string>;
  unread?: string[];
  worked_out?: true;
  under_way?: true;
};

const tell = (message: FromWorker) => postMessage(message);
const unwanted = new Set<number>();
let casino: ReturnType<typeof openCasino>;

addEventListener("message", async ({ data }: MessageEvent<ToWorker>) => {
  if ("start" in data) casino = openCasino(data.start);
  else if ("unwanted" in data) unwanted.add(data.unwanted);
  else {
    const { status, body } = await casino(data.ticket, data.question).catch(explained);
    unwanted.delete(data.ticket);
    tell({ ticket: data.ticket, answer: { status, body } });
  }
});

function explained(error: unknown): Answer {
  if (error instanceof Refused) return error;
  console.error(error);
  return refused("pocket_fault");
}

function replied(text: string): Reply {
  const reply: Reply = JSON.parse(text);
  if (reply.status === 422) throw new Refused(reply.body);
  return reply;
}

/** Lets waiting messages in. A timer would add 4 ms to each turn of a count. */
const giveWay = () =>
  new Promise((resume) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resume;
    port2.postMessage(null);
  });

function openCasino({ version, name, afresh }: Start) {
  const [inVault, tabs] = [vaultNamed(name), new BroadcastChannel(name)];
  const announce = (change: Change) => tabs.postMessage(change);
  tabs.onmessage = ({ data }) => tell({ elsewhere: data });
  const python = startPython(version, afresh, (progress) => tell({ progress }));
  python.then(
    () => tell({ progress: "ready" }),
    () => tell({ progress: "lost" }),
  );
  /** The saved state that Python's books stand for, or null when that is in doubt. */
  let held: string | undefined | null;
  let queue: Promise<unknown> = Promise.resolve();

  /** Python has one set of books, so one question has them at a time. */
  function inTurn<T>(work: () => Promise<T>) {
    const turn = queue.then(work);
    queue = turn.catch(() => {});
    return turn;
  }

  async function askOver(door: Door, vault: Vault | null, ticket: number, question: Question) {
    const { method, path, body = {} } = question;
    const saved = await vault?.read(STATE);
    if (saved !== held) replied(door.open(saved));
    held = null;
    let reply: Reply;
    for (;;) {
      reply = JSON.parse(door.ask(ticket, method, path, JSON.stringify(body)));
      if (!reply.unread) break;
      const texts = await Promise.all(reply.unread.map((key) => vault?.read(key)));
      const rounds = reply.unread.map((key, index) => [key, texts[index] ?? null]);
      replied(door.recall(JSON.stringify(Object.fromEntries(rounds))));
    }
    if (reply.state) vault?.write({ ...reply.rounds, [STATE]: reply.state });
    return { reply, saved: reply.state ?? saved };
  }

  async function ask(door: Door, ticket: number, question: Question) {
    const reads = question.method === "GET";
    const { reply, saved } = await inVault(reads ? "readonly" : "readwrite", (vault) =>
      askOver(door, vault, ticket, question),
    ).catch((error) => {
      // The study pages need no books, so they go on where there are none to be had.
      const studies = reads && !/^\/api\/(me|tables)/.test(question.path);
      return studies && error instanceof Refused
        ? askOver(door, null, ticket, question)
        : Promise.reject(error);
    });
    held = saved;
    if (reply.state) announce("played");
    return reply;
  }

  async function answer(door: Door, ticket: number, question: Question): Promise<Answer> {
    let reply = await inTurn(() => ask(door, ticket, question));
    if (reply.worked_out) {
      const answers = await download(`worked-out-${version}.json`)
        .then((response) => response.text())
        .catch(() => null);
      if (answers === null) return { status: 0 };
      door.work_out(answers);
      return answer(door, ticket, question);
    }
    while (reply.under_way) {
      await giveWay();
      if (unwanted.has(ticket)) {
        door.give_up(ticket);
        return { status: 0 };
      }
      reply = JSON.parse(door.go_on(ticket));
    }
    return reply;
  }

  /** A file's books, once Python has found them sound. */
  async function inFile(text: string) {
    const { books, remembered } = readFile(text);
    const saved = books[STATE];
    const state = saved && replied((await python).adopt(saved)).state;
    return { books: state ? { ...books, [STATE]: state } : books, remembered };
  }

  const files: Record<string, (body: { text: string; remembered: object }) => Promise<unknown>> = {
    "/file/save": async ({ remembered }) =>
      writeFile({ books: await inVault("readonly", (vault) => vault.all()), remembered }),
    "/file/check": ({ text }) => inFile(text).then(() => ({})),
    async "/file/load"({ text }) {
      const { books, remembered } = await inFile(text);
      await inVault("readwrite", async (vault) => {
        vault.clear();
        vault.write(books);
      });
      announce("replaced");
      return remembered;
    },
  };

  return async (ticket: number, question: Question): Promise<Answer> => {
    const file = files[question.path];
    if (file) return { status: 200, body: await file(question.body as never) };
    const door = await python.catch(() => new Promise<never>(() => {})); // the shell says so
    return answer(door, ticket, question);
  };
}
