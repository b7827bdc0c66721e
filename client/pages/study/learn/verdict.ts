/** One answer, priced and explained. */

import words from "#words/learn";
import { shortName } from "../../../felt/card";
import { why } from "../../../felt/reasons";
import { likelihood } from "../../../platform/format";
import type { Money } from "../../../platform/money";
import type { Advice } from "../../../platform/protocol";
import { h, set } from "../../../ui/dom";
import { icon } from "../../../ui/icons";
import { term } from "../../../ui/tables";

/** By "fold", "call", and each card that can be swapped. */
const valuesOf = ({ fold_value, call_value, swaps }: Advice): Record<string, number> => ({
  fold: fold_value,
  call: call_value,
  ...Object.fromEntries(swaps.map(({ card, value }) => [card, value])),
});

/** How much more the best play is worth than `play`. */
export const costOf = (advice: Advice, play: string) =>
  Math.max(...Object.values(valuesOf(advice))) - (valuesOf(advice)[play] ?? 0);

function headline(advice: Advice, play: string, money: Money) {
  const costs = Object.keys(valuesOf(advice)).map((each) => costOf(advice, each));
  const cost = costOf(advice, play);
  const price = money.small(cost || (costs.filter(Boolean).sort((a, b) => a - b)[0] ?? 0));
  if (advice.swap)
    return cost ? words.wrongSwap(shortName(advice.swap), price) : words.rightSwap(price);
  if (cost && play !== "call" && play !== "fold") return words.wrongToSwap[advice.decision](price);
  return (cost ? words.wrong : words.right)[advice.decision](price);
}

export function verdict(advice: Advice, play: string, money: Money) {
  const right = costOf(advice, play) === 0;

  const worth = (name: string, each: string, write = money.average) =>
    set(term(name, write(valuesOf(advice)[each] ?? 0)), {
      class: each === (advice.swap ?? advice.decision) && "best",
    });
  const brief = (value: number) => money.brief(value, { cents: true });
  const discards = advice.swaps.map(({ card }) => worth(shortName(card), card, brief));

  const { no_qualify, win, push, lose } = advice.chances;
  const ends = Object.entries({ no_qualify, win, push, lose }).filter(([, chance]) => chance > 0);
  return h(
    "div.verdict",
    h(
      "h2",
      { class: right ? "gain" : "loss" },
      icon(right ? "check" : "close"),
      headline(advice, play, money),
    ),
    h("p.why", why(advice)),
    h("dl.worths", worth(words.averages.fold, "fold"), worth(words.averages.call, "call")),
    discards.length > 0 && h("dl.worths.swaps", { "aria-label": words.swaps }, discards),
    discards.length === 0 &&
      h(
        "div.ends",
        h(
          "div.ends-bar",
          words.ifYouCall,
          ends.map(([end, chance]) => h("span", { class: `end-${end}`, "--part": chance })),
        ),
        h(
          "p",
          ends.map(([end, chance]) =>
            h(
              "span",
              { class: `end-${end}` },
              `${words.ends[end as keyof Advice["chances"]]} ${likelihood(chance)} `,
            ),
          ),
        ),
      ),
  );
}
