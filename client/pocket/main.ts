/** The pocket edition's shell. It keeps Python running, and the pages come and go inside it. */

import t from "#words/common";
import say from "#words/pocket";
import { percent } from "../platform/format";
import type { Answer, ShellEvent } from "../platform/shell";
import { PREFIX, recall, remember } from "../platform/storage";
import { button } from "../ui/controls";
import { fill, h, set } from "../ui/dom";
import { isSamePage, mirror, openPage, stayIfSame, tellPage } from "./frames";
import type { FromWorker, Progress, ToWorker } from "./messages";
import { keepOffline } from "./offline";

/** Its file, from the build. */
declare const WORKER: string;

const [READY_MS, TAKING_OVER_MS] = [4000, 500];

const worker = new Worker(WORKER, { type: "module" });
const send = (message: ToWorker) => worker.postMessage(message);
const tell = (event: ShellEvent) => tellPage(new Event(event));
const version = document.querySelector<HTMLMetaElement>("meta[name=version]")?.content ?? "";
const waiting = new Map<number, (answer: Answer) => void>();
const strip = h("div.strip", { role: "status" });
const kept = Boolean(navigator.serviceWorker?.controller);
let [tickets, lasting, lost] = [0, false, false];

const offline = keepOffline((state) => {
  if (!lost && state === "ready" && window.shell.offline !== "ready") {
    fill(strip, h("p", say.offline.ready));
    setTimeout(() => fill(strip), READY_MS);
  }
  window.shell.offline = state;
  tell("shellchange");
});

window.shell = {
  ask(question, signal) {
    const ticket = ++tickets;
    send({ ticket, question });
    signal?.addEventListener("abort", () => waiting.has(ticket) && send({ unwanted: ticket }));
    // Once there are chips to lose. Firefox asks the player about it.
    if (question.method !== "GET" && !lasting) navigator.storage?.persist?.();
    lasting ||= question.method !== "GET";
    return new Promise((answered) => waiting.set(ticket, answered));
  },
  go(path) {
    if (`#${path}` !== location.hash) history.pushState(null, "", `#${path}`);
    if (!path.includes("#") || !stayIfSame()) turnPage();
  },
  mirror,
  reload: turnPage,
  update: offline.update,
  install: null,
  offline: kept ? "ready" : "preparing",
};

function turnPage() {
  if (offline.isOvertaken()) return location.reload();
  for (const ticket of waiting.keys()) send({ unwanted: ticket });
  openPage();
}

/** By the newest version, in case this one is what is wrong. */
function startAgain() {
  offline.update();
  setTimeout(() => location.reload(), TAKING_OVER_MS);
}

function showProgress(progress: Progress) {
  if (lost) return;
  if (typeof progress !== "number") {
    remember("start failed", progress === "lost");
    offline.register(); // not before, or everything would be downloaded twice
  }
  if (progress === "ready") {
    fill(strip);
  } else if (progress === "lost") {
    lost = true;
    fill(strip, h("p", say.lost), button("", t.retry, startAgain));
    addEventListener("online", startAgain);
  } else {
    const line = kept || progress >= 1 ? say.starting : say.downloading(percent(progress, 0));
    if (strip.textContent !== line) fill(strip, h("p", line));
  }
  const busy = typeof progress === "number";
  set(strip, { "aria-busy": String(busy), "--done": busy && !kept ? progress : 0 });
}

worker.onerror = () => showProgress("lost");
worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
  if ("progress" in data) return showProgress(data.progress);
  if ("elsewhere" in data) return data.elsewhere === "replaced" ? turnPage() : tell("bookschange");
  waiting.get(data.ticket)?.(data.answer);
  waiting.delete(data.ticket);
};
send({ start: { version, name: PREFIX, afresh: recall("start failed", false) } });

addEventListener("popstate", ({ state }) => {
  // The entry under a sheet has the query that the page had then.
  const stays = stayIfSame() || (state === "under a sheet" && isSamePage());
  if (stays) tellPage(new PopStateEvent("popstate", { state }));
  else turnPage();
});
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  window.shell.install = () => {
    (event as Event & { prompt(): unknown }).prompt();
    window.shell.install = null;
    tell("shellchange");
  };
  tell("shellchange");
});

document.body.append(strip);
showProgress(0);
openPage();
