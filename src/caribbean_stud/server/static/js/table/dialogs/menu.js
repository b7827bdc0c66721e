import { openDialog } from "../../dialog.js";
import { h } from "../../dom.js";
import { icon } from "../../icons.js";
import { switchLanguage } from "../../language.js";
import { openCode } from "../../player/code.js";
import { openReturn } from "../../player/return.js";
import { openSignOut } from "../../player/sign-out.js";
import { words as playerWords } from "../../player/words.js";
import { hasJackpot } from "../../rules.js";
import { t } from "../../words.js";
import { nameplate } from "../views/name.js";
import { nameForm } from "../views/rename.js";
import { words } from "../words.js";
import { openHistory } from "./history.js";
import { openSettings } from "./host.js";
import { openMove, openScreen } from "./invite.js";
import { leave } from "./leave.js";
import { openPayTables } from "./pays.js";
import { openLastRound } from "./round.js";
import { openStandings } from "./standings.js";
import { following, outcomeLine } from "./waiting.js";

/** @import { View } from "../../protocol.js" */

const say = words.menu;

/** @param {import("../main.js").Table} table */
export function openMenu(table) {
  const view = table.view();
  const outcome = outcomeLine();
  /** @type {(picture: import("../../icons.js").Icon, label: string, onclick: () => unknown, lang?: string) => HTMLElement} */
  const item = (picture, label, onclick, lang) =>
    h("button", { class: "button", onclick, lang }, icon(picture), label);
  const pause = () => outcome.report(table.send({ type: "pause" }).then(() => dialog.close()));
  /** @param {View} view */
  const items = ({ id, you, last_round, paused, tournament }) => [
    you.host &&
      !paused &&
      (tournament?.state ?? "playing") === "playing" &&
      item("pause", words.pause, pause),
    you.name !== null && item("chart", words.history.title, () => openHistory(id)),
    item("trophy", words.standings.title, () => openStandings(table.view())),
    last_round && item("shield", words.round.last, () => openLastRound(table.view())),
    item("book", words.payTable, () => openPayTables(table.view())),
    you.host && item("settings", words.host.title, () => openSettings(table)),
    item("screen", words.screen.title, () => openScreen(id)),
    you.name !== null && item("phone", words.move.title, () => openMove(id)),
    you.name !== null && item("key", playerWords.code.title, openCode),
    item("person", playerWords.back.title, openReturn),
    item("globe", t.otherLanguage.name, switchLanguage, t.otherLanguage.code),
    you.seat !== null && item("leave", say.leave, () => outcome.report(leave(table))),
    you.name !== null && item("power", playerWords.out.title, openSignOut),
  ];
  /** @param {View} view */
  const hosts = ({ seats }) => seats.filter(({ host }) => host);
  const { bonus, swap } = view.rules;
  const unused = [!hasJackpot(view.rules) && "J", !bonus && "X", !swap && "1–5"];
  const keys = Object.entries(say.shortcuts).filter(([key]) => !unused.includes(key));

  const dialog = openDialog(
    say.title,
    view.you.name !== null && nameForm(view.you.name, outcome),
    outcome.node,
    following(
      h("div", { class: "pair menu" }),
      view,
      ({ you, last_round, paused, tournament }) => [
        you.host,
        you.seat,
        last_round !== null,
        paused,
        tournament?.state,
      ],
      items,
    ),
    following(h("p", { class: "hosts small" }), view, hosts, (latest) => [
      hosts(latest).length > 0 && h("span", { class: "muted" }, words.host.badge),
      ...hosts(latest).map((host) => h("span", { class: "name" }, nameplate(host))),
    ]),
    h(
      "nav",
      { class: "elsewhere", "aria-label": t.nav.label },
      /** @type {const} */ (["rules", "learn", "study", "odds"]).map((page) =>
        // In a new tab, so that the table stays open.
        h(
          "a",
          { class: "button quiet", href: `/${page}?table=${view.id}`, target: "_blank" },
          t.nav[page],
        ),
      ),
    ),
    h(
      "ul",
      { class: "shortcuts", "aria-label": say.keys },
      keys.map(([key, does]) => h("li", {}, h("kbd", {}, key), does)),
    ),
    h("p", { class: "fine" }, t.playMoney),
  );
}
