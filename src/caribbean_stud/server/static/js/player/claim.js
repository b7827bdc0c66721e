/** Becoming the player whom a link or a code carries. It asks first, and only a tap claims. */

import { request } from "../api.js";
import { h } from "../dom.js";
import { inCurrency, money } from "../format.js";
import { whoAmI } from "../guest.js";
import { outcomeLine } from "../table/dialogs/waiting.js";
import { insist } from "../trouble.js";
import { codeMaker } from "./code.js";
import { switchPlayer } from "./identity.js";
import { words } from "./words.js";

/** @import { LinkPreview, Me } from "../protocol.js" */

const say = words.claim;

/**
 * The question to put, and the means to answer it.
 * @param {string} token
 * @param {HTMLElement} cancel
 * @param {string | null} here the table to stay at, unless a link names another
 */
export async function claiming(token, cancel, here = null) {
  /** @type {[LinkPreview, Me | null]} */
  const [{ name, table, already, browsers }, me] = await Promise.all([
    request("/api/me/link/preview", { body: { token } }),
    whoAmI(),
  ]);
  const outcome = outcomeLine();
  const keep = h("input", { type: "checkbox" });
  const confirm = h("button", { class: "button primary large", onclick }, say.confirm);

  async function claim() {
    const body = { token, keep: keep.checked };
    const signsOut = browsers > 0 && !keep.checked;
    return me && already && !signsOut ? me : insist(() => request("/api/me/claim", { body }));
  }

  async function onclick() {
    confirm.disabled = true;
    await outcome.report(switchPlayer(claim, table ?? here));
    confirm.disabled = false;
  }

  return {
    title: (already ? say.already : say.title)(name),
    node: h(
      "div",
      { class: "stack claim" },
      !already && (me ? displaced(me) : h("p", { class: "muted" }, say.about)),
      browsers > 0 &&
        h(
          "div",
          {},
          h("label", { class: "tick" }, keep, say.keep(browsers)),
          h("p", { class: "muted small" }, say.otherwise),
        ),
      h("div", { class: "row" }, cancel, confirm),
      outcome.node,
    ),
  };
}

/** @param {Me} me whom this browser plays as until then */
function displaced(me) {
  const chips = inCurrency(me.currency, () => money(me.balance + me.held));
  return h(
    "div",
    { class: "panel stack" },
    h("p", { class: "small" }, say.replaces(me.name, chips)),
    !me.has_code && codeMaker(me, { label: say.codeFirst(me.name), kind: "" }),
  );
}
