/** Becoming the player whom a link or a code carries. It asks first, and only a tap claims. */

import words from "#words/player";
import { inCurrency, money } from "../platform/format";
import { whoAmI } from "../platform/guest";
import { switchPlayer } from "../platform/identity";
import type { LinkPreview, Me } from "../platform/protocol";
import { request } from "../platform/transport";
import { h } from "../ui/dom";
import { insist } from "../ui/trouble";
import { outcomeLine } from "../ui/waiting";
import { codeMaker } from "./code";

const say = words.claim;

/**
 * The question to put, and the means to answer it.
 * @param here the table to stay at, unless a link names another
 */
export async function claiming(token: string, cancel: HTMLElement, here: string | null = null) {
  const [{ name, table, already, browsers }, me]: [LinkPreview, Me | null] = await Promise.all([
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

/** @param me whom this browser plays as until then */
function displaced(me: Me) {
  const chips = inCurrency(me.currency, () => money(me.balance + me.held));
  return h(
    "div",
    { class: "panel stack" },
    h("p", { class: "small" }, say.replaces(me.name, chips)),
    !me.has_code && codeMaker(me, { label: say.codeFirst(me.name), kind: "" }),
  );
}
