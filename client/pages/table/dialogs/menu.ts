import t from "#words/common";
import hostWords from "#words/host";
import playerWords from "#words/player";
import words from "#words/table";
import { nameplate } from "../../../felt/name";
import { nextLanguage, switchLanguage } from "../../../platform/language";
import type { View } from "../../../platform/protocol";
import { hasJackpot } from "../../../platform/rules";
import { openCode } from "../../../player/code";
import { openReturn } from "../../../player/return";
import { openSignOut } from "../../../player/sign-out";
import { button } from "../../../ui/controls";
import { openDialog } from "../../../ui/dialog";
import { h } from "../../../ui/dom";
import { type Icon, icon } from "../../../ui/icons";
import { outcomeLine } from "../../../ui/waiting";
import { send } from "../commands";
import { live, table } from "../store";
import { nameForm } from "../views/rename";
import { paceSwitch, soundSwitch } from "../views/switches";
import { openHistory } from "./history";
import { openSettings } from "./host";
import { openMove, openScreen } from "./invite";
import { leave } from "./leave";
import { openPayTables } from "./pays";
import { openLastRound } from "./round";
import { openStandings } from "./standings";

const say = words.menu;

export function openMenu() {
  const { view } = table;
  const outcome = outcomeLine();
  const item = (picture: Icon, label: string, onclick: () => unknown, lang?: string) =>
    button("", [icon(picture), label], onclick, { lang });
  const pause = () => outcome.report(send({ type: "pause" }).then(() => dialog.close()));
  const items = ({ you, last_round }: View) => [
    you.actions.includes("pause") && item("pause", words.pause, pause),
    you.name !== null && item("chart", words.history.title, openHistory),
    item("trophy", words.standings.title, openStandings),
    last_round && item("shield", words.round.last, openLastRound),
    item("book", words.payTable, openPayTables),
    you.host && item("settings", hostWords.title, openSettings),
    item("screen", words.screen.title, openScreen),
    you.name !== null && item("phone", hostWords.move.title, openMove),
    you.name !== null && item("key", playerWords.code.title, openCode),
    item("person", playerWords.back.title, openReturn),
    item("globe", nextLanguage.name, switchLanguage, nextLanguage.code),
    you.seat !== null && item("leave", say.leave, () => outcome.report(leave())),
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
    h("div.pair.menu", paceSwitch(""), soundSwitch("")),
    live(
      h("div.pair.menu"),
      ({ you, last_round }) => [you.host, you.seat, you.actions.includes("pause"), !last_round],
      items,
    ),
    live(h("p.hosts.small"), hosts, (latest) => [
      hosts(latest).length > 0 && h("span.muted", hostWords.badge),
      ...hosts(latest).map((host) => h("span.name", nameplate(host))),
    ]),
    h(
      "nav.elsewhere",
      { "aria-label": t.nav.label },
      (["rules", "learn", "study", "odds"] as const).map((page) =>
        // In a new tab, so that the table stays open.
        h("a.button.quiet", { href: `/${page}?table=${view.id}`, target: "_blank" }, t.nav[page]),
      ),
    ),
    h(
      "ul.shortcuts",
      { "aria-label": say.keys },
      keys.map(([key, does]) => h("li", h("kbd", key), does)),
    ),
    h("p.fine", t.playMoney),
  );
}
