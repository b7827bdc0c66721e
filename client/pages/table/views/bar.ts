import words from "#words/table";
import { nameplate } from "../../../felt/name";
import type { Scene } from "../../../felt/scene";
import { isMuted, toggleSound } from "../../../felt/sound";
import { money } from "../../../platform/format";
import { fill, h, set, write } from "../../../ui/dom";
import { brand } from "../../../ui/header";
import { icon } from "../../../ui/icons";
import { openInvite } from "../dialogs/invite";
import { openMenu } from "../dialogs/menu";
import type { Table } from "../main";

export function barView(table: Table, coachSwitch: HTMLElement, race: HTMLElement) {
  const chips = h("b");
  const name = h("span", { class: "name" });
  const balance = h(
    "button",
    { class: "balance", hidden: true, "data-meaning": "menu", onclick: () => openMenu(table) },
    name,
    h("span", { class: "visually-hidden" }, words.balance),
    chips,
  );
  const sound = h("button", {
    class: "button quiet sound",
    "aria-label": words.sound,
    "aria-keyshortcuts": "M",
    onclick: () => {
      toggleSound();
      showSound();
    },
  });
  const showSound = () =>
    fill(set(sound, { "aria-pressed": String(!isMuted()) }), icon(isMuted() ? "muted" : "sound"));
  showSound();

  const tools = h(
    "div",
    { class: "tools", hidden: true },
    coachSwitch,
    h(
      "button",
      {
        class: "button quiet",
        "aria-label": words.invite.button,
        onclick: () => openInvite(table),
      },
      icon("invite"),
      h("span", { class: "label" }, words.invite.button),
    ),
    sound,
    h(
      "button",
      { class: "button quiet", "aria-label": words.menu.title, onclick: () => openMenu(table) },
      icon("menu"),
    ),
  );

  function update(scene: Scene) {
    const { you, seats } = scene.view;
    const unseated = { seat: 0, name: you.name ?? "", mark: null, bot: false, host: you.host };
    tools.hidden = false;
    balance.hidden = you.name === null;
    fill(name, nameplate(seats.find(({ seat }) => seat === you.seat) ?? unseated), icon("pencil"));
    write(chips, money(scene.balance));
  }

  return { node: h("header", { class: "bar" }, brand(), balance, race, tools), update };
}
