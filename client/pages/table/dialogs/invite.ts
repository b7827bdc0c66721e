/** The three links from a table: for friends, for a shared screen, and for one's other phone. */

import hostWords from "#words/host";
import words from "#words/table";
import type { Invite } from "../../../platform/protocol";
import { request } from "../../../platform/transport";
import { button } from "../../../ui/controls";
import { h } from "../../../ui/dom";
import { icon } from "../../../ui/icons";
import { inviteTo, sharing } from "../../../ui/sharing";
import { openLoaded, outcomeLine } from "../../../ui/waiting";
import { send } from "../commands";
import { table, watch } from "../store";

export function openInvite() {
  const outcome = outcomeLine();
  const addBot = () => outcome.report(send({ type: "add_bot" }).then(() => dialog.close()));
  const load = async () => [
    ...sharing(await inviteTo(table.id), words.invite),
    ...(table.view.you.actions.includes("add_bot")
      ? [button("", [icon("bot"), hostWords.addBot], addBot), outcome.node]
      : []),
  ];
  const dialog = openLoaded(words.invite.title, load, renewInvite);
}

/** A short code lapses when play ends or everyone has left, and the next is another. */
export const renewInvite = (node: Element, reload: () => void) =>
  watch(
    node,
    ({ tournament, seats }) => [tournament?.state, !(tournament?.players ?? seats.length)],
    reload,
  );

export const openScreen = () =>
  openLoaded(words.screen.title, async () => [
    h("p", words.screen.about),
    ...sharing(await inviteTo(table.id), words.screen, "/tv"),
    h(
      "a.button",
      { href: `/t/${table.view.tournament?.id ?? table.id}/tv`, target: "_blank" },
      icon("screen"),
      words.screen.open,
    ),
  ]);

export const openMove = () =>
  openLoaded(hostWords.move.title, async () => [
    h("p.small", hostWords.move.about, " ", h("b", hostWords.move.warning)),
    table.view.you.host && h("p.small", hostWords.move.hosting),
    table.view.you.cards.length > 0 && h("p.small", hostWords.move.holding),
    ...sharing(
      await request<Invite>("/api/me/link", { body: { table: table.id } }),
      hostWords.move,
    ),
  ]);
