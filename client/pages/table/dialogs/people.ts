/** The host's list of the other people, each of whom can be removed after a second tap. */

import hostWords from "#words/host";
import { nameplate } from "../../../felt/name";
import { nameOf } from "../../../felt/scene";
import type { TableSeat, View } from "../../../platform/protocol";
import { button } from "../../../ui/controls";
import { fill, h } from "../../../ui/dom";
import type { Outcome } from "../../../ui/waiting";
import { send } from "../commands";
import { live } from "../store";

const say = hostWords;

export function peopleList(outcome: Outcome) {
  function line(person: TableSeat) {
    const node = h("li");
    const { seat, name } = person;
    const remove = () => outcome.report(send({ type: "remove_player", seat, name }));

    function offer() {
      const label = say.removeBot(nameOf(person));
      const first = button("quiet", say.remove, ask, { "aria-label": label });
      fill(node, h("span.name", nameplate(person)), first);
      return first;
    }

    function ask() {
      const cancel = button("", say.cancel, () => offer().focus());
      const confirm = button("primary", say.remove, remove);
      const question = h("p.small", say.sure(nameOf(person)));
      fill(node, h("div.notice", question, h("div.pair", cancel, confirm)));
      cancel.focus();
    }

    offer();
    return node;
  }

  const others = ({ seats, you }: View) =>
    seats.filter((each) => !each.bot && !each.host && each.seat !== you.seat);
  return live(
    h("div.people"),
    (view) => others(view).map((each) => [each.seat, nameOf(each)]),
    (view) => (others(view).length ? [h("h3", say.people), h("ul", others(view).map(line))] : []),
  );
}
