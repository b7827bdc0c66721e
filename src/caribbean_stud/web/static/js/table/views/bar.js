import { fill, h, set, write } from "../../dom.js";
import { money } from "../../format.js";
import { brand } from "../../header.js";
import { icon } from "../../icons.js";
import { openInvite } from "../dialogs/invite.js";
import { openMenu } from "../dialogs/menu.js";
import { isMuted, toggleSound } from "../sound.js";
import { words } from "../words.js";

/**
 * @param {import("../main.js").Table} table
 * @param {HTMLElement} coachSwitch
 */
export function barView(table, coachSwitch) {
  const chips = h("b");
  const name = h("bdi");
  const balance = h(
    "button",
    { class: "balance", hidden: true, onclick: () => openMenu(table) },
    h("span", { class: "name" }, name, icon("pencil")),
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
    tools.hidden = false;
    balance.hidden = scene.view.you.name === null;
    write(name, scene.view.you.name ?? "");
    write(chips, money(scene.balance));
  }

  return { node: h("header", { class: "bar" }, brand(), balance, tools), update };
}
