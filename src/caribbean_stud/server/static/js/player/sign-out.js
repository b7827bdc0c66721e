/** Signing out, after the offer of a code to come back with. */

import { request } from "../api.js";
import { h, write } from "../dom.js";
import { currentPlayer } from "../guest.js";
import { openLoaded, outcomeLine } from "../table/dialogs/waiting.js";
import { codeMaker } from "./code.js";
import { NOBODY, switchPlayer } from "./identity.js";
import { words } from "./words.js";

const say = words.out;

export const openSignOut = () => openLoaded(say.title, async () => choices(await currentPlayer()));

/** Never repeated unasked: a second one would sign out whoever lent this phone. */
const signOut = () => request("/api/me/sign-out", { body: { hand_back: true } }).then(() => NOBODY);

/** @param {import("../protocol.js").Me} me */
function choices(me) {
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
