/** Signing out, after the offer of a code to come back with. */

import words from "#words/player";
import { currentPlayer } from "../platform/guest";
import { NOBODY, switchPlayer } from "../platform/identity";
import type { Me } from "../platform/protocol";
import { request } from "../platform/transport";
import { h, write } from "../ui/dom";
import { openLoaded, outcomeLine } from "../ui/waiting";
import { codeMaker } from "./code";

const say = words.out;

export const openSignOut = () => openLoaded(say.title, async () => choices(await currentPlayer()));

/** Never repeated unasked: a second one would sign out whoever lent this phone. */
const signOut = () => request("/api/me/sign-out", { body: { hand_back: true } }).then(() => NOBODY);

function choices(me: Me) {
  const outcome = outcomeLine();
  const why = h("p", {}, (me.has_code ? words.code.about : say.noCode)(me.name));
  const confirm = h(
    "button",
    { class: me.has_code ? "button primary" : "button", onclick },
    me.has_code ? say.title : say.anyway,
  );

  async function onclick() {
    confirm.disabled = true;
    await outcome.report(switchPlayer(signOut, null));
    confirm.disabled = false;
  }

  function onMade() {
    why.hidden = true;
    write(confirm, say.title);
  }

  return [
    why,
    codeMaker(me, { onMade }),
    me.wallets.some(({ staked }) => staked) && h("p", { class: "small" }, say.playing),
    confirm,
    outcome.node,
  ];
}
