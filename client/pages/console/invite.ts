/** The ways in: the QR code, the address and the short code. */

import say from "#words/console";
import words from "#words/table";
import { h, set } from "../../ui/dom";
import { inviteTo, sharing } from "../../ui/sharing";
import { loaded, openLoaded } from "../../ui/waiting";
import { onChange } from "./rows";
import { id, onRoom } from "./store";

const ways = async () => sharing(await inviteTo(id), { link: say.link, how: say.scan });

export const openInvite = () => openLoaded(words.invite.title, ways);

/** On the page for as long as people gather. */
export function inviteView() {
  const node = h("section.panel.ways", { "aria-label": words.invite.title });
  const changed = onChange();
  onRoom(({ state, players }) => {
    set(node, { hidden: state !== "waiting" });
    // The code may have lapsed at the end, or while the room was empty.
    changed([state, players === 0], () => node.replaceChildren(loaded(ways)));
  });
  return node;
}
