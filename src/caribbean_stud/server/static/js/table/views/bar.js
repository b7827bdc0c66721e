import { fill, h, set, write } from "../../dom.js";
import { money } from "../../format.js";
import { brand } from "../../header.js";
import { icon } from "../../icons.js";
import { openInvite } from "../dialogs/invite.js";
import { openMenu } from "../dialogs/menu.js";
import { isMuted, toggleSound } from "../sound.js";
import { words } from "../words.js";
import { nameplate } from "./name.js";

/**
 * @param {import("../main.js").Table} table
 * @param {HTMLElement} coachSwitch
 * @param {HTMLElement} race
 */
export function barView(table, coachSwitch, race) {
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

  /** @param {import("../scene.js").Scene} scene */
  function update(scene) {
    const { you, seats } = scene.view;
    const unseated = { seat: 0, name: you.name ?? "", mark: null, bot: false, host: you.host };
    tools.hidden = false;
    balance.hidden = you.name === null;
    fill(name, nameplate(seats.find(({ seat }) => seat === you.seat) ?? unseated), icon("pencil"));
    write(chips, money(scene.balance));
  }

  return { node: h("header", { class: "bar" }, brand(), balance, race, tools), update };
}
