/** The controls that answer one step. */

import deal from "#words/deal";
import words from "#words/exam";
import { chipButton } from "../../../felt/chip";
import { moneyIn } from "../../../platform/money";
import type { Fault, PostedRules } from "../../../platform/protocol";
import { persist, Refusal, request } from "../../../platform/transport";
import { underRules } from "../../../study/current";
import { cause } from "../../../study/question";
import { about } from "../../../study/subject";
import { button } from "../../../ui/controls";
import { fill, h, set, write } from "../../../ui/dom";
import type { Answer, Draft, Move, Task } from "./sitting";
import { stacks, trayOf } from "./stacks";

export type Desk = {
  rules: PostedRules;
  draft: Draft;
  note: (draft: Draft) => void;
  answer: (answer: Answer) => void;
};

const FAULTS: Record<string, Fault[]> = {
  game: ["wrong_call", "ante_limits"],
  bonus: ["bonus_limits"],
  jackpot: ["no_light"],
};

/** The boxes lie on the felt, each at its seat. */
export function collecting({ draft, note, answer }: Desk) {
  const ticked = new Set(draft.seats);
  const seats = () => [...ticked].sort((a, b) => a - b);
  function tick(seat: number) {
    function onchange() {
      if (!ticked.delete(seat)) ticked.add(seat);
      note({ seats: seats() });
    }
    const box = h("input", { type: "checkbox", checked: ticked.has(seat), onchange });
    return h("label.tick", box, h("b", deal.seat(seat)));
  }
  const done = button("primary", words.collect, () => answer({ move: "collect", seats: seats() }));
  return { tick, controls: [h("p.muted.small", words.collectHow), done] };
}

export const qualifying = ({ answer }: Desk) =>
  h(
    "div.moves",
    button("", deal.yes, () => answer({ move: "yes" })),
    button("", deal.no, () => answer({ move: "no" })),
  );

export function settling({ step }: Task, desk: Desk) {
  const move = (label: string, move: Move) => button("", label, () => desk.answer({ move }));
  const faults = h(
    "div.moves",
    { hidden: true },
    FAULTS[step.about]?.map((fault) => move(words.faults[fault], fault)),
  );
  const flag = button("", words.flag, () => {
    faults.hidden = !faults.hidden;
    set(flag, { "aria-expanded": String(!faults.hidden) });
  });
  return [
    h(
      "div.moves",
      step.about === "jackpot" ? move(words.noPrize, "push") : move(deal.take, "take"),
      step.about === "game" && move(words.push, "push"),
      set(flag, { "aria-expanded": "false" }),
    ),
    faults,
    paying(desk),
  ];
}

/** The tray writes its sum in the field, and typing there puts the tray's chips back. */
function paying({ rules, draft, note, answer }: Desk) {
  const money = moneyIn(rules.currency);
  let chips = draft.chips ?? [];
  const sum = () => chips.reduce((total, worth) => total + worth, 0);
  const input: HTMLInputElement = h("input", {
    value: draft.text,
    inputmode: "decimal",
    autocomplete: "off",
    enterkeyhint: "next",
    maxlength: 60,
    placeholder: words.amount,
    "aria-label": deal.amount,
    oninput: () => hold([], input.value),
  });
  const fault = h("p.fault.loss.small", { role: "alert" });
  const built = h("div.built", { role: "status" }, chips.length > 0 && stacks(sum(), money));

  function hold(held: number[], typed?: string) {
    chips = held;
    if (typed === undefined) input.value = held.length ? money(sum()) : "";
    fill(built, held.length > 0 && stacks(sum(), money));
    write(fault, "");
    note({ text: input.value, chips });
  }

  async function pay() {
    if (chips.length) return answer({ move: "pay", amount: sum() });
    if (!input.value.trim()) return write(fault, words.needsAmount);
    const path = about(`/api/amount?${new URLSearchParams({ text: input.value })}`);
    const reading = async () =>
      underRules(rules, await request<{ rules: PostedRules; amount: number }>(path));
    const read = await persist(reading, { aloud: true }).catch((error) => error);
    if (read instanceof Refusal) write(fault, cause(read, rules));
    else if (input.isConnected) answer({ move: "pay", amount: read.amount });
  }

  const payButton = button("primary", deal.pay, pay, { type: "button" });

  /** A payment cannot be taken back, so Enter only leads on to the button. */
  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    payButton.focus();
  }

  return h(
    "div.stack",
    h("form.payment", { onsubmit }, input, payButton),
    fault,
    h(
      "div.chip-tray",
      { role: "group", "aria-label": words.tray },
      trayOf(rules).map((worth) => chipButton(worth, money, () => hold([...chips, worth]))),
      button("quiet", words.undo, () => hold(chips.slice(0, -1))),
    ),
    built,
  );
}
