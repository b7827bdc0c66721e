/** The three links from a table: for friends, for a shared screen, and for one's other phone. */

import { request } from "../../api.js";
import { h } from "../../dom.js";
import { icon } from "../../icons.js";
import { sharing } from "../views/share.js";
import { words } from "../words.js";
import { openLoaded, outcomeLine } from "./waiting.js";

/** @type {(table: string) => Promise<import("../../protocol.js").Invite>} */
export const inviteTo = (table) => request(`/api/tables/${table}/invite`);

/**
 * @param {import("../main.js").Table} table
 * @param {number} [seat] the empty one that was tapped
 */
export function openInvite(table, seat) {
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

/** @param {string} table */
export const openScreen = (table) =>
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

/** @param {string} table */
export const openMove = (table) =>
  openLoaded(words.move.title, async () => [
    h("p", { class: "small" }, words.move.about, " ", h("b", {}, words.move.warning)),
    ...sharing(await request("/api/me/link", { body: { table } }), words.move),
  ]);
