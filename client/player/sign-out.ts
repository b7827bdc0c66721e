/** Signing out, after the offer of a code to come back with. */

import words from "#words/player";
import { currentPlayer } from "../platform/guest";
import { NOBODY, switchPlayer } from "../platform/identity";
import type { Me } from "../platform/protocol";
import { request } from "../platform/transport";
import { workButton } from "../ui/controls";
import { h, write } from "../ui/dom";
import { openLoaded, outcomeLine } from "../ui/waiting";
import { codeMaker } from "./code";

const say = words.out;

export const openSignOut = () => openLoaded(say.title, async () => choices(await currentPlayer()));

/** Never repeated unasked: a second one would sign out whoever lent this phone. */
const signOut = () => request("/api/me/sign-out", { body: { hand_back: true } }).then(() => NOBODY);

function choices(me: Me) {
  const outcome = outcomeLine();
  const why = h("p", (me.has_code ? words.code.about : say.noCode)(me.name));
  const [kind, label] = me.has_code ? ["primary", say.title] : ["", say.anyway];
  const confirm = workButton(kind, label, () => outcome.report(switchPlayer(signOut, null)));

  function onMade() {
    why.hidden = true;
    write(confirm, say.title);
  }

  return [
    why,
    codeMaker(me, { onMade }),
    me.wallets.some(({ staked }) => staked) && h("p.small", say.playing),
    confirm,
    outcome.node,
  ];
}
