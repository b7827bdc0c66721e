/** The host's list of the other people, each of whom can be removed after a second tap. */

import words from "#words/table";
import { nameplate } from "../../../felt/name";
import { nameOf } from "../../../felt/scene";
import type { TableSeat, View } from "../../../platform/protocol";
import { fill, h } from "../../../ui/dom";
import { following } from "../../../ui/waiting";
import type { Table } from "../main";

const say = words.host;

export function peopleList(
  table: Table,
  outcome: ReturnType<typeof import("../../../ui/waiting").outcomeLine>,
) {
  function line(person: TableSeat) {
    const node = h("li");
    const { seat, name } = person;
    const remove = () => outcome.report(table.send({ type: "remove_player", seat, name }));

    function offer() {
      const label = say.removeBot(nameOf(person));
      const button = h(
        "button",
        { class: "button quiet", "aria-label": label, onclick: ask },
        say.remove,
      );
      fill(node, h("span", { class: "name" }, nameplate(person)), button);
      return button;
    }

    function ask() {
      const cancel = h("button", { class: "button", onclick: () => offer().focus() }, say.cancel);
      const confirm = h("button", { class: "button primary", onclick: remove }, say.remove);
      const question = h("p", { class: "small" }, say.sure(nameOf(person)));
      fill(
        node,
        h("div", { class: "notice" }, question, h("div", { class: "pair" }, cancel, confirm)),
      );
      cancel.focus();
    }

    offer();
    return node;
  }

  const others = ({ seats, you }: View) =>
    seats.filter((each) => !each.bot && !each.host && each.seat !== you.seat);
  return following(
    h("div", { class: "people" }),
    table.view(),
    (view) => others(view).map((each) => [each.seat, nameOf(each)]),
    (view) =>
      others(view).length ? [h("h3", {}, say.people), h("ul", {}, others(view).map(line))] : [],
  );
}
