/** The pocket edition's shell. It keeps Python running, and the pages come and go inside it. */

import t from "#words/common";
import say from "#words/pocket";
import { percent } from "../platform/format";
import type { Answer, ShellEvent } from "../platform/shell";
import { PREFIX } from "../platform/storage";
import { button } from "../ui/controls";
import { fill, h, set } from "../ui/dom";
import { mirror, openPage, stayIfSame, tellPage } from "./frames";
import type { FromWorker, Progress, ToWorker } from "./messages";
import { keepOffline } from "./offline";

/** Its file, from the build. */
declare const WORKER: string;

const READY_MS = 4000;

const worker = new Worker(WORKER, { type: "module" });
const send = (message: ToWorker) => worker.postMessage(message);
const tell = (event: ShellEvent) => tellPage(new Event(event));
const version = document.querySelector<HTMLMetaElement>("meta[name=version]")?.content ?? "";
const waiting = new Map<number, (answer: Answer) => void>();
const strip = h("div.strip", { role: "status" });
const kept = Boolean(navigator.serviceWorker?.controller);
let [tickets, lasting] = [0, false];

const offline = keepOffline((state) => {
  if (state === "ready" && window.shell.offline !== "ready") {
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
  update: offline.update,
  install: null,
  offline: kept ? "ready" : "preparing",
};

function turnPage() {
  if (offline.isOvertaken()) return location.reload();
  for (const ticket of waiting.keys()) send({ unwanted: ticket });
  openPage();
}

function showProgress(progress: Progress) {
  if (progress === "ready") {
    fill(strip);
    offline.register(); // only now, so that nothing is downloaded twice
  } else if (progress === "lost") {
    fill(
      strip,
      h("p", say.lost),
      button("", t.retry, () => location.reload()),
    );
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
send({ start: { version, name: PREFIX } });

addEventListener("popstate", ({ state }) =>
  stayIfSame() ? tellPage(new PopStateEvent("popstate", { state })) : turnPage(),
);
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
