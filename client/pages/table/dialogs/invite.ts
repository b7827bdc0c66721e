/** The three links from a table: for friends, for a shared screen, and for one's other phone. */

import words from "#words/table";
import type { Invite } from "../../../platform/protocol";
import { request } from "../../../platform/transport";
import { h } from "../../../ui/dom";
import { icon } from "../../../ui/icons";
import { sharing } from "../../../ui/sharing";
import { openLoaded, outcomeLine } from "../../../ui/waiting";
import type { Table } from "../main";

export const inviteTo = (table: string): Promise<Invite> => request(`/api/tables/${table}/invite`);

/** @param seat the empty one that was tapped */
export function openInvite(table: Table, seat?: number) {
  const outcome = outcomeLine();
  const addBot = () =>
    outcome.report(table.send({ type: "add_bot", seat }).then(() => dialog.close()));
  const dialog = openLoaded(words.invite.title, async () => [
    ...sharing(await inviteTo(table.view().id), words.invite),
    ...(table.view().you.actions.includes("add_bot")
      ? [
          h("button", { class: "button", onclick: addBot }, icon("bot"), words.host.addBot),
          outcome.node,
        ]
      : []),
  ]);
}

export const openScreen = (table: string) =>
  openLoaded(words.screen.title, async () => [
    h("p", {}, words.screen.about),
    ...sharing(await inviteTo(table), words.screen, "/tv"),
    h(
      "a",
      { class: "button", href: `/t/${table}/tv`, target: "_blank" },
      icon("screen"),
      words.screen.open,
    ),
  ]);

export const openMove = (table: string) =>
  openLoaded(words.move.title, async () => [
    h("p", { class: "small" }, words.move.about, " ", h("b", {}, words.move.warning)),
    ...sharing(await request("/api/me/link", { body: { table } }), words.move),
  ]);
