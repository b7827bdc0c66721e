/** Where the evening stands, and the host's buttons. */

import say from "#words/console";
import resultWords from "#words/result";
import tableWords from "#words/table";
import words from "#words/tournament";
import { nameOf } from "../../felt/scene";
import type { RoomView } from "../../platform/protocol";
import { addressOf } from "../../platform/transport";
import { button } from "../../ui/controls";
import { h, set, write } from "../../ui/dom";
import { icon } from "../../ui/icons";
import { act } from "./commands";
import { openInvite } from "./invite";
import { openRemoved, removedFrom } from "./people";
import { openSettings } from "./settings";
import { openStandings } from "./standings";
import { id, onRoom } from "./store";

const MOST_NAMED = 5;

type Step = "start" | "pause" | "resume" | "rematch" | "close_door" | "open_door";

/** One button for commands that follow each other, so that it keeps the keyboard. */
function stepButton() {
  let type: Step;
  const node = button("", "", () => act({ type }));
  function offer(next: Step, label: string) {
    type = next;
    write(set(node, { "data-meaning": next }), label);
  }
  return { node, offer };
}

async function sit() {
  const seated = await act({ type: "sit" });
  if (seated) location.assign(`/t/${seated.id}`);
}

function nextStep({ state, paused, players }: RoomView): [Step, string] {
  if (state === "waiting") return ["start", say.start(players)];
  if (state === "finished") return ["rematch", resultWords.end.rematch];
  return paused ? ["resume", tableWords.resume] : ["pause", tableWords.pause];
}

function stageOf({ state, paused, played, hands, door_closed }: RoomView) {
  if (state === "waiting") return door_closed ? say.stage.closed : say.stage.open;
  if (state === "finished") return say.stage.finished;
  const hand = words.hand(played + 1, hands);
  return paused ? say.stage.paused(hand) : hand;
}

function detailOf(room: RoomView) {
  if (room.state === "waiting") return room.players ? say.noLateEntry : say.nobodyYet;
  if (room.state === "finished") {
    const first = room.standings.filter(({ place }) => place === 1).map(nameOf);
    return first.length > MOST_NAMED ? say.tied(first.length) : say.won(first.join(", "));
  }
  if (room.paused) return say.whilePaused;
  const awaited = (room.console ?? []).flatMap(({ number, seats }) =>
    seats.filter((each) => each.awaited).map((each) => say.at(nameOf(each), number)),
  );
  if (!awaited.length) return say.nobodyAwaited;
  return awaited.length > MOST_NAMED
    ? say.awaitMany(awaited.length)
    : say.await(awaited.length, awaited.join(", "));
}

export function deskView() {
  const [title, terms] = [h("h1"), h("p.muted.small")];
  const [stage, detail] = [h("h2", { "aria-live": "polite" }), h("p.detail")];
  const [step, door] = [stepButton(), stepButton()];
  // In another tab, since the room knows that its host is there only while this one is open.
  const result = h("a.button", { target: "_blank" });
  const csv = h("a.button", { download: true }, say.csv);
  const invite = button("", [icon("invite"), tableWords.invite.button], openInvite);
  const standings = button("", [icon("trophy"), tableWords.standings.title], openStandings);
  const seat = button("", [icon("cards"), say.sit], sit);
  const own = h("a.button", icon("cards"), say.ownTable);
  const removed = button("", "", openRemoved, { "data-meaning": "removed" });
  const now = h("div.panel.now", stage, detail, result, csv, step.node);

  onRoom((room) => {
    const [waiting, finished] = [room.state === "waiting", room.state === "finished"];
    write(title, room.name ?? words.name);
    write(terms, say.terms(room.players, room.players && room.tables.length, room.hands));
    write(stage, stageOf(room));
    write(detail, detailOf(room));
    set(now, { "data-state": room.state, "data-paused": room.paused });

    step.offer(...nextStep(room));
    set(step.node, {
      class: waiting || room.paused ? "button primary large" : "button",
      disabled: waiting && !room.players,
    });
    // The link outlasts a rematch, which may have been called before the CSV was saved.
    if (room.result) {
      set(result, { href: `/r/${room.result}` });
      set(csv, { href: addressOf(`/api/results/${room.result}.csv`) });
    }
    write(result, finished ? say.result : say.lastResult);
    set(result, {
      class: finished ? "button primary large" : "button quiet",
      hidden: room.state === "playing" || !result.href,
    });
    set(csv, { hidden: !finished });

    if (room.door_closed) door.offer("open_door", say.openDoor);
    else door.offer("close_door", say.closeDoor);
    set(door.node, { hidden: room.state === "playing" });
    set(invite, { hidden: waiting });
    set(standings, { hidden: waiting });
    set(seat, { hidden: !waiting || room.your_table !== null });
    set(own, { hidden: !room.your_table, href: `/t/${room.your_table ?? id}` });
    const sentAway = removedFrom(room).length;
    write(set(removed, { hidden: !sentAway }), say.removed(sentAway));
  });

  return h(
    "div.desk.stack",
    h("div", h("p.eyebrow", say.title), title, terms),
    now,
    h(
      "div.errands",
      h("a.button", { href: `/t/${id}/tv`, target: "_blank" }, icon("screen"), say.screen),
      button("", [icon("settings"), say.settings], openSettings),
      standings,
      invite,
      door.node,
      seat,
      own,
      removed,
    ),
  );
}
