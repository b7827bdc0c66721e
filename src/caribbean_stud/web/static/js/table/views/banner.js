/** Over the table: that the line is down, and why an action was refused. */

import { h, write } from "../../dom.js";
import { words } from "../words.js";

const REFUSAL_MS = 6000;

export function bannerView() {
  const offline = h("p", { class: "offline", role: "alert" });
  const refusal = h("p", { class: "refusal", role: "alert" });
  let timer = 0;

  return {
    node: h("div", { class: "banner" }, offline, refusal),
    /** @param {boolean} online */
    showLine: (online) => write(offline, online ? "" : words.offline),
    /** @param {string} sentence */
    showRefusal(sentence) {
      clearTimeout(timer);
      write(refusal, sentence);
      timer = window.setTimeout(() => write(refusal, ""), REFUSAL_MS);
    },
  };
}
