/** The host's lists of who can be sent away, and of who can be let back in. */

import say from "#words/host";
import { nameplate } from "../../../felt/name";
import { isRoom, nameOf } from "../../../felt/scene";
import type { Removed, TableSeat, View } from "../../../platform/protocol";
import { persist } from "../../../platform/transport";
import { askRoom } from "../../../tournament/room";
import { button } from "../../../ui/controls";
import { fill, h } from "../../../ui/dom";
import type { Outcome } from "../../../ui/waiting";
import { type Command, send } from "../commands";
import { live, table } from "../store";

/** Whoever opened the table cannot be removed, but a stand-in can free their seat. */
const others = ({ seats, you }: View) =>
  seats.filter(
    ({ bot, host, away, seat }) =>
      !bot && seat !== you.seat && (!host || (away && you.actions.includes("free_seat"))),
  );
const computers = ({ seats }: View) => seats.filter(({ bot }) => bot);

function wouldEnd({ tournament, seats }: View, { seat }: TableSeat) {
  if (tournament?.state !== "playing") return false;
  const stillIn = tournament.standings.filter(({ out }) => !out);
  const lastRival = stillIn.length <= 2 && stillIn.some((each) => each.seat === seat);
  return lastRival || seats.every((each) => each.bot || each.seat === seat);
}

/** Who is still in at the other tables is known only to the room. */
async function wouldEndAll(view: View, sitter: TableSeat) {
  const { tournament } = view;
  if (tournament?.state !== "playing" || !isRoom(view)) return wouldEnd(view, sitter);
  const { standings } = await persist(() => askRoom(tournament.id), { aloud: true });
  const rest = standings.filter(
    ({ table, seat }) => table !== tournament.table || seat !== sitter.seat,
  );
  const stillIn = rest.filter(({ out }) => !out);
  return stillIn.length < 2 || rest.every(({ bot, removed }) => bot || removed);
}

export function peopleLists(outcome: Outcome) {
  /** The button that was pressed will be gone, so the keyboard is kept in the dialog. */
  function obey(command: Command, line: HTMLElement) {
    line.closest<HTMLElement>(".dialog-body")?.focus({ preventScroll: true });
    return outcome.report(send(command));
  }

  /** Asks first about a person, and about anyone whose going would end the tournament. */
  function seated(sitter: TableSeat) {
    const node = h("li");
    const { seat, name, bot, host } = sitter;
    const type = bot ? "remove_bot" : host ? "free_seat" : "remove_player";
    const wording = host ? say.free : say.remove;
    const remove = () => obey({ type, seat, name }, node);

    function offer() {
      async function onclick() {
        const ends = await wouldEndAll(table.view, sitter);
        return bot && !ends ? remove() : ask(ends);
      }
      const label = wording.label(nameOf(sitter));
      const first = button("quiet", wording.button, onclick, { "aria-label": label });
      fill(node, h("span.name", nameplate(sitter)), first);
      return first;
    }

    function ask(ends: boolean) {
      const cancel = button("", say.cancel, () => offer().focus());
      const confirm = button("primary", ends ? say.end : wording.button, remove);
      const question = h("p.small", (ends ? say.wouldEnd : wording.sure)(nameOf(sitter)));
      fill(node, h("div.notice", question, h("div.pair", cancel, confirm)));
      cancel.focus();
    }

    offer();
    return node;
  }

  function removed(person: Removed) {
    const readmit = () => obey({ type: "readmit", ticket: person.ticket }, node);
    const node: HTMLElement = h(
      "li",
      h("span.name", nameplate(person)),
      button("quiet", say.readmit, readmit, { "aria-label": say.readmitLabel(nameOf(person)) }),
    );
    return node;
  }

  const titled = (title: string, lines: HTMLElement[]) =>
    lines.length ? [h("h3", title), h("ul", lines)] : [];
  // The count of those still in is part of it, or an open question could lack its warning.
  const subject = (those: typeof others) => (view: View) =>
    those(view).map((each) => [
      each.seat,
      nameOf(each),
      each.host,
      isRoom(view) ? view.tournament?.played : wouldEnd(view, each),
    ]);

  return {
    people: live(h("div.people"), subject(others), (view) =>
      titled(say.people, others(view).map(seated)),
    ),
    computers: live(h("ul.bots"), subject(computers), (view) => computers(view).map(seated)),
    removed: live(
      h("div.removed"),
      (view) => view.removed,
      (view) => titled(say.removed, view.removed.map(removed).reverse()),
    ),
  };
}
