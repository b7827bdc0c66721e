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
import { table } from "../store";

export function openInvite() {
  const outcome = outcomeLine();
  const addBot = () => outcome.report(send({ type: "add_bot" }).then(() => dialog.close()));
  const dialog = openLoaded(words.invite.title, async () => [
    ...sharing(await inviteTo(table.id), words.invite),
    ...(table.view.you.actions.includes("add_bot")
      ? [button("", [icon("bot"), hostWords.addBot], addBot), outcome.node]
      : []),
  ]);
}

export const openScreen = () =>
  openLoaded(words.screen.title, async () => [
    h("p", words.screen.about),
    ...sharing(await inviteTo(table.id), words.screen, "/tv"),
    h(
      "a.button",
      { href: `/t/${table.id}/tv`, target: "_blank" },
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
