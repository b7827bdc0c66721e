/** Before the start: the invite, who has come, and the host's button. */

import hostWords from "#words/host";
import tableWords from "#words/table";
import words from "#words/tournament";
import { isRoom, offerOf, type Scene } from "../../../felt/scene";
import type { View } from "../../../platform/protocol";
import { returnButton } from "../../../player/return";
import { heading, roll } from "../../../tournament/roll";
import { button } from "../../../ui/controls";
import { h, write } from "../../../ui/dom";
import { type Icon, icon } from "../../../ui/icons";
import { inviteTo, sharing } from "../../../ui/sharing";
import { loaded, outcomeLine } from "../../../ui/waiting";
import { act } from "../commands";
import { coachSwitch } from "../dialogs/host";
import { openScreen, renewInvite } from "../dialogs/invite";
import { live, table } from "../store";
import { nameForm } from "../views/rename";
import { consoleLink, entryForm, whyKeptOut } from "./entry";
import { goOnward } from "./onward";

const say = words.lobby;

export function lobbyView() {
  const { view } = table;
  const outcome = outcomeLine();
  const tool = (picture: Icon, label: string, onclick: () => unknown) =>
    button("", [icon(picture), label], onclick);

  // A newcomer has just used the invite, and is not to wonder whether to scan it again.
  const inviting = ({ you }: View) => you.seat !== null || you.host;
  const invite = live(
    h("div.inviting"),
    (latest) => [inviting(latest), latest.tournament?.door_closed],
    (latest) =>
      inviting(latest) &&
      (latest.tournament?.door_closed
        ? h("p.notice", say.closed)
        : loaded(async () => sharing(await inviteTo(view.id), tableWords.invite), renewInvite)),
  );
  const naming = live(
    h("div.naming"),
    ({ you }) => you.seat,
    ({ you }) => [you.seat !== null && nameForm(you.name ?? "", outcome)],
  );
  const hosting = live(
    h("div.stack"),
    ({ you }) => [you.host, you.seat, you.actions.includes("add_bot")],
    (latest) => [
      h(
        "div.row",
        consoleLink(latest),
        latest.you.actions.includes("add_bot") &&
          tool("bot", hostWords.addBot, () => act({ type: "add_bot" })),
        tool("screen", tableWords.screen.title, openScreen),
      ),
      latest.you.host && coachSwitch(outcome),
    ],
  );
  const welcome = h("p.welcome", say.welcome);
  const players = h(
    "section.stack",
    live(h("p.head-count"), headCount, headCount),
    live(
      h("div", { "aria-live": "polite" }),
      (latest) => [latest.seats, latest.you.seat, isRoom(latest)],
      company,
    ),
    naming,
    welcome,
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

  // These outlast each arrival, which must not take a name being typed, or a tap, with it.
  const entry = entryForm(say.join);
  const start = button("primary large", "", () => goOnward("start"), { "data-meaning": "start" });

  function controls(scene: Scene) {
    const { you, tournament } = scene.view;
    welcome.hidden = inviting(scene.view) || offerOf(scene) !== "sit";
    if (offerOf(scene) === "sit") {
      return [
        you.seat ? button("primary large", tableWords.back, () => act({ type: "sit" })) : entry,
      ];
    }
    write(start, say.start(tournament?.players));
    if (you.actions.includes("start")) return [start];
    return [h("p", { role: "status" }, you.seat ? say.waiting : whyKeptOut(scene.view))];
  }

  return { content, controls };
}

const headCount = ({ tournament }: View) =>
  tournament && isRoom({ tournament }) && say.room(tournament.players, tournament.tables);

/** In a room, a newcomer is unlikely to sit at the table that the invite has opened. */
const company = (view: View) => (view.you.seat !== null || !isRoom(view)) && roll(view);
