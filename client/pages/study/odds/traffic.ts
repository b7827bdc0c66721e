/** How busy the table is, which turns coins into days. It is no rule, so no server is asked. */

import words from "#words/odds";
import { h, set, write } from "../../../ui/dom";

/** As `Traffic` has them on the server, which reads the par sheet's. */
const FIELDS = {
  players: { usual: 4, min: 1, max: 7, step: 1 },
  rounds: { usual: 50, min: 1, max: 1000, step: 1 },
  hours: { usual: 24, min: 0.01, max: 24, step: 0.01 },
  coins: { usual: 50, min: 0.01, max: 100, step: 0.01 },
};

export type TrafficForm = ReturnType<typeof trafficForm>;

export function trafficForm(address: URLSearchParams, edited: () => void) {
  const say = words.traffic;
  const fields = (Object.keys(FIELDS) as (keyof typeof FIELDS)[]).map((name) => {
    const { usual, ...range } = FIELDS[name];
    const value = address.get(name) ?? usual;
    const input = h("input", { name, type: "number", value, placeholder: usual, ...range });
    const amount = () => (input.value ? input.valueAsNumber : usual);
    return { name, usual, input, amount };
  });
  const note = h("p.fault", { "aria-live": "polite" });
  const node = h(
    "fieldset.traffic",
    { oninput: edit },
    h("legend", say.title),
    fields.map(({ name, input }) => h("label", say.fields[name], input)),
    note,
  );
  let follower = (_coinsADay: number | null) => {};

  function check() {
    for (const { input } of fields) set(input, { "aria-invalid": !input.validity.valid && "true" });
    const valid = fields.every(({ input }) => input.validity.valid);
    write(note, valid ? "" : say.fault);
    follower(valid ? fields.reduce((product, { amount }) => product * amount(), 1) / 100 : null);
  }

  function edit() {
    check();
    edited();
  }

  return {
    node,

    /** The query that names whatever is not as usual. */
    changes: () =>
      new URLSearchParams(
        fields
          .filter(({ amount, usual }) => amount() !== usual)
          .map(({ name, amount }) => [name, String(amount())]),
      ),

    /** @param show replaces the last, and hears the coins in a day: null while a field is wrong */
    follow(show: typeof follower) {
      follower = show;
      check();
    },
  };
}
