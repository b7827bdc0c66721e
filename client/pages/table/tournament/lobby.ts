/** Before the start: the invite, who has come, and the host's button. */

import hostWords from "#words/host";
import tableWords from "#words/table";
import words from "#words/tournament";
import { offerOf, type Scene } from "../../../felt/scene";
import { returnButton } from "../../../player/return";
import { heading, roll } from "../../../tournament/roll";
import { button } from "../../../ui/controls";
import { h } from "../../../ui/dom";
import { type Icon, icon } from "../../../ui/icons";
import { inviteTo, sharing } from "../../../ui/sharing";
import { loaded, outcomeLine } from "../../../ui/waiting";
import { act } from "../commands";
import { coachSwitch } from "../dialogs/host";
import { openScreen } from "../dialogs/invite";
import { live, table } from "../store";
import { nameForm } from "../views/rename";
import { goOnward } from "./onward";

const say = words.lobby;

export function lobbyView() {
  const { view } = table;
  const outcome = outcomeLine();
  const tool = (picture: Icon, label: string, onclick: () => unknown) =>
    button("", [icon(picture), label], onclick);

  const invite = loaded(async () => sharing(await inviteTo(view.id), tableWords.invite));
  const naming = live(
    h("div.naming"),
    ({ you }) => you.seat,
    ({ you }) => [you.seat !== null && nameForm(you.name ?? "", outcome)],
  );
  const hosting = live(
    h("div.stack"),
    ({ you }) => [you.host, you.actions.includes("add_bot")],
    ({ you }) => [
      h(
        "div.row",
        you.actions.includes("add_bot") &&
          tool("bot", hostWords.addBot, () => act({ type: "add_bot" })),
        tool("screen", tableWords.screen.title, openScreen),
      ),
      you.host && coachSwitch(outcome),
    ],
  );
  const players = h(
    "section.stack",
    live(h("div", { "aria-live": "polite" }), ({ seats, you }) => [seats, you.seat], roll),
    naming,
    !view.you.host && returnButton(),
    outcome.node,
    hosting,
  );
  const content = h(
    "div.lobby",
    heading(view),
    // A host's first job is to invite, and a guest's is to see who is here.
    view.you.host ? [invite, players] : [players, invite],
  );

  function controls(scene: Scene) {
    const { you, seats } = scene.view;
    const main = (type: "sit" | "start", label: string) =>
      button("primary large", label, () => goOnward(type), { "data-meaning": type });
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
