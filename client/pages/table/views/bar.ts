import words from "#words/table";
import { nameplate } from "../../../felt/name";
import type { Scene } from "../../../felt/scene";
import { isMuted, toggleSound } from "../../../felt/sound";
import { button } from "../../../ui/controls";
import { fill, h, set, write } from "../../../ui/dom";
import { brand } from "../../../ui/header";
import { icon } from "../../../ui/icons";
import { openInvite } from "../dialogs/invite";
import { openMenu } from "../dialogs/menu";
import { table } from "../store";

export function barView(coachSwitch: HTMLElement, race: HTMLElement) {
  const chips = h("b");
  const name = h("span.name");
  const balance = h(
    "button.balance",
    { hidden: true, "data-meaning": "menu", onclick: openMenu },
    name,
    h("span.visually-hidden", words.balance),
    chips,
  );
  const sound = h("button.button.quiet.sound", {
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
    "div.tools",
    { hidden: true },
    coachSwitch,
    button("quiet", [icon("invite"), h("span.label", words.invite.button)], () => openInvite(), {
      "aria-label": words.invite.button,
    }),
    sound,
    button("quiet", icon("menu"), openMenu, { "aria-label": words.menu.title }),
  );

  function update(scene: Scene) {
    const { you, seats } = scene.view;
    const unseated = { seat: 0, name: you.name ?? "", mark: null, bot: false, host: you.host };
    tools.hidden = false;
    balance.hidden = you.name === null;
    fill(name, nameplate(seats.find(({ seat }) => seat === you.seat) ?? unseated), icon("pencil"));
    write(chips, table.money(scene.balance));
  }

  return { node: h("header.bar", brand(), balance, race, tools), update };
}
