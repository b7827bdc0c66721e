/** What the three study pages have in common: the frame, and waiting for the server. */

import { explain } from "../api.js";
import { fill, h } from "../dom.js";
import { siteHeader } from "../header.js";
import { choose } from "../language.js";
import { t } from "../words.js";

/** @typedef {import("../dom.js").Child} Child */

const words = choose({
  en: {
    waiting: "One moment…",
    slow: "A new server first prepares its exact odds, which can take a minute.",
  },
  ko: {
    waiting: "잠시만 기다려 주세요…",
    slow: "서버를 처음 켠 직후에는 확률 계산을 준비하느라 1분쯤 걸릴 수 있습니다.",
  },
});

/**
 * @param {"rules" | "learn" | "odds"} page
 * @param {(Child | Child[])[]} content
 */
export function openPage(page, ...content) {
  document.title = `${t.nav[page]} · ${t.game}`;
  document.body.append(
    siteHeader(page),
    h("main", { class: `page study ${page}` }, ...content),
    h("footer", { class: "study-footer muted small" }, t.playMoney),
  );
}

/** Silent at first, since most answers come before anyone could read it. */
export function waiting() {
  const notice = h("div", { class: "notice", role: "status" });
  setTimeout(() => notice.append(h("p", {}, words.waiting)), 400);
  setTimeout(() => notice.append(h("p", { class: "small" }, words.slow)), 3000);
  return notice;
}

/**
 * @param {unknown} error
 * @param {() => unknown} retry
 */
export const failure = (error, retry) =>
  h(
    "div",
    { class: "notice", role: "alert" },
    h("p", {}, explain(error)),
    h("button", { class: "button", onclick: retry }, t.retry),
  );

/**
 * The server's answer, however many tries it takes. Until then `place` says what is happening.
 * @template T
 * @param {Element} place
 * @param {() => Promise<T>} ask
 * @returns {Promise<T>}
 */
export async function insist(place, ask) {
  for (;;) {
    fill(place, waiting());
    try {
      return await ask();
    } catch (error) {
      await new Promise((retry) =>
        fill(
          place,
          failure(error, () => retry(null)),
        ),
      );
    }
  }
}

/**
 * A table whose rows each begin with their heading.
 * @param {string} name its class
 * @param {Child[]} columns
 * @param {(Child | Child[])[][]} rows
 */
export const table = (name, columns, rows) =>
  h(
    "table",
    { class: name },
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        columns.map((column) => h("th", { scope: "col" }, column)),
      ),
    ),
    h(
      "tbody",
      {},
      rows.map(([heading, ...cells]) =>
        h(
          "tr",
          {},
          h("th", { scope: "row" }, heading),
          cells.map((cell) => h("td", {}, cell)),
        ),
      ),
    ),
  );

/** @typedef {import("../protocol.js").Category} Category */

/** Strongest first. */
export const CATEGORIES = /** @type {Category[]} */ (Object.keys(t.categories)).reverse();
