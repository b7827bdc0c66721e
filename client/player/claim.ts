/** Becoming the player whom a link or a code carries. It asks first, and only a tap claims. */

import words from "#words/player";
import { whoAmI } from "../platform/guest";
import { switchPlayer } from "../platform/identity";
import { commandId } from "../platform/ids";
import { moneyIn } from "../platform/money";
import type { LinkPreview, Me, View } from "../platform/protocol";
import { recall } from "../platform/storage";
import { persist, request } from "../platform/transport";
import { workButton } from "../ui/controls";
import { h } from "../ui/dom";
import { outcomeLine } from "../ui/waiting";
import { codeMaker } from "./code";

const say = words.claim;

/**
 * The question to put, and the means to answer it.
 * @param here the table to stay at, unless a link names another
 */
export async function claiming(token: string, cancel: HTMLElement, here: string | null = null) {
  const [{ name, table, already, browsers }, me] = await Promise.all([
    request<LinkPreview>("/api/me/link/preview", { body: { token } }),
    whoAmI(),
  ]);
  const seatedAt = me && !already && recall("table", "");
  const view = seatedAt ? await request<View>(`/api/tables/${seatedAt}`).catch(() => null) : null;
  const [outcome, id] = [outcomeLine(), commandId()];
  const keep = h("input", { type: "checkbox" });
  const confirm = workButton("primary large", say.confirm, () =>
    outcome.report(switchPlayer(claim, table ?? here)),
  );

  async function claim() {
    const body = { token, keep: keep.checked, id };
    const signsOut = browsers > 0 && !keep.checked;
    return me && already && !signsOut
      ? me
      : persist(() => request<Me>("/api/me/claim", { body }), { aloud: true });
  }

  return {
    title: (already ? say.already : say.title)(name),
    node: h(
      "div.stack.claim",
      !already && (me ? displaced(me, view) : h("p.muted", say.about)),
      browsers > 0 &&
        h("div", h("label.tick", keep, say.keep(browsers)), h("p.muted.small", say.otherwise)),
      h("div.row", cancel, confirm),
      outcome.node,
    ),
  };
}

/**
 * @param me whom this browser plays as until then
 * @param view theirs, of the table where they last sat
 */
function displaced(me: Me, view: View | null) {
  const holding = view?.you.call || me.wallets.some(({ staked }) => staked);
  const chips = moneyIn(me.currency)(me.balance + me.held);
  return h(
    "div.panel.stack",
    h("p.small", say.replaces(me.name, chips)),
    view?.you.host && h("p.small", h("b", say.hosting(me.name))),
    Boolean(holding) && h("p.small", h("b", say.holding(me.name))),
    !me.has_code && codeMaker(me, { label: say.codeFirst(me.name), kind: "" }),
  );
}
