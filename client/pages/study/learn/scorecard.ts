/** How the player is doing: accuracy, the house's edge over them, and each kind of hand. */

import words from "#words/learn";
import { percent } from "../../../platform/format";
import { moneyIn } from "../../../platform/money";
import type { Kind, StrategyCard } from "../../../platform/protocol";
import { confirmErase } from "../../../study/erase";
import { REMEMBERED } from "../../../study/kept";
import { button } from "../../../ui/controls";
import { fill, h } from "../../../ui/dom";
import { term } from "../../../ui/tables";
import { type Answer, addedEdge, kindsIn, recentMisses, unmet } from "./progress";

const rightOf = (answers: Answer[]) => answers.filter(({ cost }) => cost === 0).length;

/** @param estimate from a few answers, which cannot bear more digits */
const roughly = (estimate: number) => Number(estimate.toPrecision(2));

export function scorecard(
  { house_edge: perfect, ante, frequencies, rules }: StrategyCard,
  reset: () => void,
) {
  const money = moneyIn(rules.currency);
  const [say, kinds] = [words.score, kindsIn(frequencies)];
  const node = h("section.scorecard.panel.stack", { tabindex: -1 });
  const glance = h("div.glance", { "aria-hidden": "true" });

  const figure = (id: string, label: string, value: string) => term(label, value, { id });

  function summary(answers: Answer[]) {
    const toCome = unmet(answers, kinds).length;
    if (toCome) return say.unmet(toCome);
    if (rightOf(answers) === answers.length) return say.flawless;
    const cost = roughly(addedEdge(answers, frequencies) * ante * 100);
    return say.cost(cost < 1 ? money.small(cost) : money(cost), money(ante));
  }

  function estimate(answers: Answer[]) {
    if (unmet(answers, kinds).length > 0) return "";
    const edge = roughly(perfect + addedEdge(answers, frequencies));
    return say.about(percent(edge, Math.abs(edge) < 0.1 ? 1 : 0));
  }

  function line(answers: Answer[], kind: Kind) {
    const asked = answers.filter((answer) => answer.kind === kind);
    const right = rightOf(asked);
    return h(
      "li",
      { "data-kind": kind },
      h("span", words.kinds[kind]),
      recentMisses(answers, kind) > 0 && h("span.tag", say.comingBack),
      h("span.tally", asked.length ? `${right}/${asked.length}` : "–"),
      h("span.gauge", { "--part": right / asked.length || 0 }),
    );
  }

  function erase() {
    reset();
    node.focus();
  }

  function update(answers: Answer[]) {
    const count = answers.length;
    const right = rightOf(answers);
    const edge = estimate(answers);
    fill(glance, count > 0 && say.glance(right, count, edge).map((text) => h("span", text)));
    fill(
      node,
      h("h2.visually-hidden", say.title),
      h(
        "dl.score",
        figure("own-edge", say.yours, edge || "–"),
        figure("perfect-edge", say.perfect, percent(perfect, 3)),
        figure("accuracy", say.accuracy, count ? percent(right / count, 0) : "–"),
        figure("answered", say.answered(count, REMEMBERED), `${right}/${count}`),
      ),
      h("p.muted.small", summary(answers)),
      h(
        "ul.kinds",
        kinds.map((kind) => line(answers, kind)),
      ),
      h("small", say.method(REMEMBERED)),
      count > 0 && button("quiet", say.erase.title, () => confirmErase(say.erase, erase)),
    );
  }

  return { node, glance, update };
}
