import t from "#words/common";
import playerWords from "#words/player";
import words from "#words/table";
import { nameplate } from "../../../felt/name";
import { nextLanguage, switchLanguage } from "../../../platform/language";
import type { View } from "../../../platform/protocol";
import { hasJackpot } from "../../../platform/rules";
import { openCode } from "../../../player/code";
import { openReturn } from "../../../player/return";
import { openSignOut } from "../../../player/sign-out";
import { openDialog } from "../../../ui/dialog";
import { h } from "../../../ui/dom";
import type { Icon } from "../../../ui/icons";
import { icon } from "../../../ui/icons";
import { following, outcomeLine } from "../../../ui/waiting";
import type { Table } from "../main";
import { nameForm } from "../views/rename";
import { openHistory } from "./history";
import { openSettings } from "./host";
import { openMove, openScreen } from "./invite";
import { leave } from "./leave";
import { openPayTables } from "./pays";
import { openLastRound } from "./round";
import { openStandings } from "./standings";

const say = words.menu;

export function openMenu(table: Table) {
  const view = table.view();
  const outcome = outcomeLine();
  const item = (picture: Icon, label: string, onclick: () => unknown, lang?: string) =>
    h("button", { class: "button", onclick, lang }, icon(picture), label);
  const pause = () => outcome.report(table.send({ type: "pause" }).then(() => dialog.close()));
  const items = ({ id, you, last_round, paused, tournament }: View) => [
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
    item("globe", nextLanguage.name, switchLanguage, nextLanguage.code),
    you.seat !== null && item("leave", say.leave, () => outcome.report(leave(table))),
    you.name !== null && item("power", playerWords.out.title, openSignOut),
  ];
  const hosts = ({ seats }: View) => seats.filter(({ host }) => host);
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
      (["rules", "learn", "study", "odds"] as const).map((page) =>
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
