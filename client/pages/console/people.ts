/** Renaming someone, removing them, and letting them back in. */

import say from "#words/console";
import hostWords from "#words/host";
import { nameplate } from "../../felt/name";
import { nameOf } from "../../felt/scene";
import type { ConsoleSeat, ConsoleTable, Removed, RoomView } from "../../platform/protocol";
import { explain, Refusal } from "../../platform/transport";
import { button, closeButton } from "../../ui/controls";
import { openDialog } from "../../ui/dialog";
import { fill, h, set, write } from "../../ui/dom";
import { outcomeLine } from "../../ui/waiting";
import { type Command, send } from "./commands";
import { onChange, rowsIn } from "./rows";
import { entrantAt, whileOpen } from "./store";

const SEAT_CHANGED = ["wrong_person", "no_person", "no_bot", "seat_empty"];

/** A line for a dialog's refusal. The dialog closes once its command is obeyed. */
function orderLine(table: ConsoleTable, { seat, name }: ConsoleSeat) {
  const outcome = outcomeLine();
  async function give(command: Command) {
    outcome.say("");
    try {
      await send({ ...command, seat, name }, table.id);
      outcome.node.closest("dialog")?.close();
    } catch (error) {
      const changed = error instanceof Refusal && SEAT_CHANGED.includes(error.code);
      outcome.say(changed ? say.seatChanged : explain(error), true);
    }
  }
  return { node: outcome.node, give };
}

/** It goes on meaning whoever was tapped, whoever takes the seat meanwhile. */
export function openPerson(table: ConsoleTable, sitter: ConsoleSeat) {
  const order = orderLine(table, sitter);
  const input = h("input", { value: sitter.name, autocomplete: "off", enterkeyhint: "done" });
  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    order.give({ type: "rename", to: input.value });
  }
  openDialog(
    say.seat(table.number, sitter.seat),
    h("p.name", nameplate(sitter)),
    !sitter.bot && [
      h(
        "form.entry",
        { onsubmit },
        h("label.field", say.newName, input),
        h("button.button", say.rename),
      ),
      h("p.muted.small", say.aboutRenaming),
    ],
    order.node,
    !sitter.host && button("loss", say.remove, () => confirmRemoval(table, sitter)),
  );
}

function wouldEnd(room: RoomView, table: ConsoleTable, sitter: ConsoleSeat) {
  if (room.state !== "playing") return false;
  const stillIn = room.standings.filter(({ out }) => !out);
  const people = (room.console ?? []).flatMap(({ seats }) => seats.filter(({ bot }) => !bot));
  const lastRival = stillIn.length <= 2 && entrantAt(room, table, sitter)?.out === false;
  return lastRival || (!sitter.bot && people.length === 1);
}

function confirmRemoval(table: ConsoleTable, sitter: ConsoleSeat) {
  const [order, name, question] = [orderLine(table, sitter), nameOf(sitter), h("p.question")];
  const type = sitter.bot ? "remove_bot" : "remove_player";
  const confirm = button("loss", "", () => order.give({ type }));
  const dialog = openDialog(
    say.seat(table.number, sitter.seat),
    question,
    h("div.pair", closeButton(hostWords.cancel), confirm),
    order.node,
  );
  whileOpen(dialog, (room) => {
    const ends = wouldEnd(room, table, sitter);
    const sure = sitter.bot ? say.sureOfBot : room.state === "playing" ? say.sureInPlay : say.sure;
    write(question, (ends ? hostWords.wouldEnd : sure)(name));
    write(confirm, ends ? hostWords.end : hostWords.remove.button);
  });
}

export const removedFrom = (room: RoomView) => (room.console ?? []).flatMap((each) => each.removed);

export function openRemoved() {
  const [list, outcome] = [h("ul.sent-away"), outcomeLine()];

  function row() {
    let ticket = "";
    const [name, changed] = [h("span.name"), onChange()];
    const readmit = button("", hostWords.readmit, () => {
      // This button will be gone, so the keyboard is kept in the dialog.
      list.parentElement?.focus({ preventScroll: true });
      outcome.report(send({ type: "readmit", ticket }), say.readmitted);
    });
    function update(person: Removed) {
      ticket = person.ticket;
      changed(person, () => fill(name, nameplate(person)));
      set(readmit, { "aria-label": hostWords.readmitLabel(nameOf(person)) });
    }
    return { node: h("li", name, readmit), update };
  }

  const draw = rowsIn<Removed>(list, ({ ticket }) => ticket, row);
  const dialog = openDialog(
    hostWords.removed,
    h("p.muted.small", say.aboutReadmitting),
    list,
    outcome.node,
  );
  whileOpen(dialog, (room) => draw(removedFrom(room)));
}
