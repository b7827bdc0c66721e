import t from "#words/common";
import hostWords from "#words/host";
import playerWords from "#words/player";
import words from "#words/table";
import { nameplate } from "../../../felt/name";
import { hrefOf } from "../../../platform/address";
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
import { consoleLink } from "../tournament/entry";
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
const ELSEWHERE = (["rules", "learn", "study", "odds"] as const).slice(0, POCKET ? 3 : 4);

export function openMenu() {
  const { view } = table;
  const outcome = outcomeLine();
  const item = (picture: Icon, label: string, onclick: () => unknown, lang?: string) =>
    button("", [icon(picture), label], onclick, { lang });
  const pause = () => outcome.report(send({ type: "pause" }).then(() => dialog.close()));
  // The pocket edition has no other people, and no other browsers.
  const items = ({ you, last_round }: View) => [
    consoleLink(table.view),
    !POCKET && you.actions.includes("pause") && item("pause", words.pause, pause),
    you.name !== null && item("chart", words.history.title, openHistory),
    !POCKET && item("trophy", words.standings.title, openStandings),
    last_round && item("shield", words.round.last, openLastRound),
    item("book", words.payTable, openPayTables),
    you.host && item("settings", hostWords.title, openSettings),
    !POCKET && item("screen", words.screen.title, openScreen),
    !POCKET && you.name !== null && item("phone", hostWords.move.title, openMove),
    !POCKET && you.name !== null && item("key", playerWords.code.title, openCode),
    !POCKET && item("person", playerWords.back.title, openReturn),
    item("globe", nextLanguage.name, switchLanguage, nextLanguage.code),
    you.seat !== null && item("leave", say.leave, () => outcome.report(leave())),
    !POCKET && you.name !== null && item("power", playerWords.out.title, openSignOut),
  ];
  const hosts = ({ seats }: View) => seats.filter(({ host }) => host && !POCKET);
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
      ELSEWHERE.map((page) => {
        // In a new tab, so that others are not kept waiting at a closed table.
        const link = { href: hrefOf(`/${page}?table=${view.id}`), target: !POCKET && "_blank" };
        return h("a.button.quiet", link, t.nav[page]);
      }),
    ),
    h(
      "ul.shortcuts",
      { "aria-label": say.keys },
      keys.map(([key, does]) => h("li", h("kbd", key), does)),
    ),
    h("p.fine", t.playMoney),
  );
}
