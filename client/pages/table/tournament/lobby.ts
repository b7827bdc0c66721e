/** Before the start: the invite, who has come, and the host's button. */

import tableWords from "#words/table";
import words from "#words/tournament";
import { differences } from "../../../felt/differences";
import { nameplate } from "../../../felt/name";
import type { Scene } from "../../../felt/scene";
import { offerOf, SEATS } from "../../../felt/scene";
import { money } from "../../../platform/format";
import type { View } from "../../../platform/protocol";
import { returnButton } from "../../../player/return";
import { h } from "../../../ui/dom";
import type { Icon } from "../../../ui/icons";
import { icon } from "../../../ui/icons";
import { sharing } from "../../../ui/sharing";
import { following, loaded, outcomeLine } from "../../../ui/waiting";
import { coachSwitch } from "../dialogs/host";
import { inviteTo, openScreen } from "../dialogs/invite";
import type { Table } from "../main";
import { nameForm } from "../views/rename";
import type { Act, Part } from "./interval";

const say = words.lobby;

export function lobbyView(table: Table, act: Act): Part {
  const view = table.view();
  const outcome = outcomeLine();
  const tool = (picture: Icon, label: string, onclick: () => unknown) =>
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

  function controls(scene: Scene) {
    const { you, seats } = scene.view;
    const main = (type: "sit" | "start", label: string) =>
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

export function heading({ tournament, settings, rules }: View) {
  const special = differences(rules, settings.differences).join(" · ");
  return h(
    "hgroup",
    {},
    h("h1", {}, words.name),
    h("p", {}, say.terms(money(settings.starting_chips), tournament?.hands)),
    special && h("p", { class: "eyebrow" }, special),
  );
}

export const roll = ({ seats, you }: View) => [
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
