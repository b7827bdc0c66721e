/** Before the start: the invite, who has come, and the host's button. */

import { differences } from "../differences.js";
import { h } from "../dom.js";
import { money } from "../format.js";
import { icon } from "../icons.js";
import { returnButton } from "../player/return.js";
import { coachSwitch } from "../table/dialogs/host.js";
import { inviteTo, openScreen } from "../table/dialogs/invite.js";
import { following, loaded, outcomeLine } from "../table/dialogs/waiting.js";
import { offerOf, SEATS } from "../table/scene.js";
import { nameplate } from "../table/views/name.js";
import { nameForm } from "../table/views/rename.js";
import { sharing } from "../table/views/share.js";
import { words as tableWords } from "../table/words.js";
import { words } from "./words.js";

/** @import { View } from "../protocol.js" */

const say = words.lobby;

/**
 * @param {import("../table/main.js").Table} table
 * @param {import("./interval.js").Act} act
 * @returns {import("./interval.js").Part}
 */
export function lobbyView(table, act) {
  const view = table.view();
  const outcome = outcomeLine();
  /** @type {(picture: import("../icons.js").Icon, label: string, onclick: () => unknown) => HTMLElement} */
  const tool = (picture, label, onclick) =>
    h("button", { class: "button", onclick }, icon(picture), label);

  const invite = loaded(async () => sharing(await inviteTo(view.id), tableWords.invite));
  const naming = following(
    h("div", { class: "naming" }),
    view,
    ({ you }) => you.seat,
    ({ you }) => [you.seat !== null && nameForm(you.name ?? "", outcome)],
  );
  const hosting = following(
    h("div", { class: "stack" }),
    view,
    ({ you }) => [you.host, you.actions.includes("add_bot")],
    ({ you }) => [
      h(
        "div",
        { class: "row" },
        you.actions.includes("add_bot") &&
          tool("bot", tableWords.host.addBot, () => act({ type: "add_bot" })),
        tool("screen", tableWords.screen.title, () => openScreen(view.id)),
      ),
      you.host && coachSwitch(table, outcome),
    ],
  );
  const players = h(
    "section",
    { class: "stack" },
    following(
      h("div", { "aria-live": "polite" }),
      view,
      ({ seats, you }) => [seats, you.seat],
      roll,
    ),
    naming,
    !view.you.host && returnButton(),
    outcome.node,
    hosting,
  );
  const content = h(
    "div",
    { class: "lobby" },
    heading(view),
    // A host's first job is to invite, and a guest's is to see who is here.
    view.you.host ? [invite, players] : [players, invite],
  );

  /** @param {import("../table/scene.js").Scene} scene */
  function controls(scene) {
    const { you, seats } = scene.view;
    /** @type {(type: "sit" | "start", label: string) => HTMLElement} */
    const main = (type, label) =>
      h(
        "button",
        { class: "button primary large", "data-meaning": type, onclick: () => act({ type }) },
        label,
      );
    if (offerOf(scene) === "sit") return [main("sit", you.seat ? tableWords.back : say.join)];
    if (you.actions.includes("start")) return [main("start", say.start(seats.length))];
    const { removed, full } = tableWords.status;
    return [
      h(
        "p",
        { role: "status" },
        you.seat ? say.waiting : you.left_out === "removed" ? removed : full,
      ),
    ];
  }

  return { content, controls };
}

/** @param {View} view */
export function heading({ tournament, settings, rules }) {
  const special = differences(rules, settings.differences).join(" · ");
  return h(
    "hgroup",
    {},
    h("h1", {}, words.name),
    h("p", {}, say.terms(money(settings.starting_chips), tournament?.hands)),
    special && h("p", { class: "eyebrow" }, special),
  );
}

/** @param {View} view */
export const roll = ({ seats, you }) => [
  h("h2", { class: "eyebrow" }, say.seats(seats.length)),
  h(
    "ul",
    { class: "roll" },
    SEATS.map((number) => {
      const sitter = seats.find(({ seat }) => seat === number);
      return sitter
        ? h(
            "li",
            { "data-own": number === you.seat },
            h("span", { class: "name" }, nameplate(sitter)),
          )
        : h("li", { class: "free", "aria-hidden": "true" });
    }),
  ),
];
