import { h } from "../../dom.js";
import { icon } from "../../icons.js";
import { words } from "../words.js";

/** @typedef {import("../../protocol.js").Person & {host?: boolean}} Person */

/**
 * What goes in a `.name`. A long name is cut short, and never the mark that tells it apart.
 * @param {Person} person
 */
export const nameplate = ({ seat, name, mark, bot, host }) => [
  host && hostBadge(),
  bot && icon("bot"),
  h("bdi", { title: !bot && name }, bot ? words.computer(seat) : name),
  mark !== null && h("span", { class: "mark" }, `#${mark}`),
];

const hostBadge = () =>
  h(
    "span",
    { class: "host", role: "img", "aria-label": words.host.badge, title: words.host.badge },
    icon("crown"),
  );
