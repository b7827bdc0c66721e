import hostWords from "#words/host";
import words from "#words/table";
import { nameplate } from "../../../felt/name";
import { isRoom, type Scene } from "../../../felt/scene";
import { button } from "../../../ui/controls";
import { fill, h, write } from "../../../ui/dom";
import { brand } from "../../../ui/header";
import { type Icon, icon } from "../../../ui/icons";
import { openSettings } from "../dialogs/host";
import { openInvite } from "../dialogs/invite";
import { openMenu } from "../dialogs/menu";
import { table } from "../store";
import { paceSwitch, soundSwitch } from "./switches";

const company = (picture: Icon, label: string, open: () => unknown) =>
  button("quiet invite", [icon(picture), !POCKET && h("span.label", label)], open, {
    "aria-label": label,
  });

export function barView(coachSwitch: HTMLElement, race: HTMLElement) {
  const chips = h("b");
  const name = h("span.name");
  let named = "";
  const balance = h(
    "button.balance",
    { hidden: true, "data-meaning": "menu", onclick: openMenu },
    name,
    h("span.visually-hidden", words.balance),
    chips,
  );
  const tools = h(
    "div.tools",
    { hidden: true },
    paceSwitch("quiet"),
    soundSwitch("quiet"),
    coachSwitch,
    POCKET
      ? company("bot", hostWords.bots, openSettings)
      : company("invite", words.invite.button, openInvite),
    button("quiet", icon("menu"), openMenu, { "aria-label": words.menu.title }),
  );

  function update(scene: Scene) {
    const { you, seats } = scene.view;
    const unseated = { seat: 0, name: you.name ?? "", mark: null, host: you.host };
    tools.hidden = false;
    balance.hidden = you.name === null;
    const {
      seat,
      name: called,
      mark,
      host,
    } = seats.find(({ seat }) => seat === you.seat) ?? unseated;
    const person = { seat, name: called, mark, host, bot: false };
    if (named !== JSON.stringify(person)) fill(name, nameplate(person), icon("pencil"));
    named = JSON.stringify(person);
    tools.classList.toggle("alone", seats.length === 1 && !isRoom(scene));
    write(chips, table.money(scene.balance));
  }

  return { node: h("header.bar", brand(), balance, race, tools), update };
}
