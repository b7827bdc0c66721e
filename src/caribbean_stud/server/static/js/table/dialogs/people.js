/** The host's list of the other people, each of whom can be removed after a second tap. */

import { fill, h } from "../../dom.js";
import { nameOf } from "../scene.js";
import { nameplate } from "../views/name.js";
import { words } from "../words.js";
import { following } from "./waiting.js";

/** @import { TableSeat, View } from "../../protocol.js" */

const say = words.host;

/** @type {(table: import("../main.js").Table, outcome: ReturnType<typeof import("./waiting.js").outcomeLine>) => HTMLElement} */
export function peopleList(table, outcome) {
  /** @param {TableSeat} person */
  function line(person) {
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

  /** @param {View} view */
  const others = ({ seats, you }) =>
    seats.filter((each) => !each.bot && !each.host && each.seat !== you.seat);
  return following(
    h("div", { class: "people" }),
    table.view(),
    (view) => others(view).map((each) => [each.seat, nameOf(each)]),
    (view) =>
      others(view).length ? [h("h3", {}, say.people), h("ul", {}, others(view).map(line))] : [],
  );
}
