/** Before the first round: setting an exam, and the cover that a candidate sees. */

import deal from "#words/deal";
import words from "#words/exam";
import study from "#words/study";
import { bonusTable, limitLines, payTable, prizeTable } from "../../../felt/posted";
import { hrefOf, openPath } from "../../../platform/address";
import type { PostedRules } from "../../../platform/protocol";
import { copyAddress } from "../../../study/share";
import { about } from "../../../study/subject";
import { button } from "../../../ui/controls";
import { h } from "../../../ui/dom";
import { BOUNDS, examPath, type Terms } from "./terms";

const say = words.setup;

const howItGoes = () =>
  h(
    "ol.how",
    words.how.map((line) => h("li", line)),
  );

export const posted = (rules: PostedRules) =>
  h(
    "details.posted.panel",
    h("summary", deal.posted),
    h(
      "div.stack.small",
      payTable(rules),
      prizeTable(rules),
      bonusTable(rules),
      limitLines(rules),
      rules.pays_after_fold && h("p", words.paysAfterFold),
      rules.share_fixed_prizes && h("p", words.sharesFixed),
    ),
  );

export function setup(rules: PostedRules) {
  const fields = Object.entries(BOUNDS).map(([name, { least, most, usual }]) =>
    h(
      "label.field",
      say[name as keyof typeof BOUNDS],
      h("input", { name, type: "number", required: true, min: least, max: most, value: usual }),
    ),
  );
  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    const terms = [...new FormData(form)].map(([name, text]) => [name, String(text)]);
    openPath(examPath(rules, Object.fromEntries(terms)));
  }
  const form = h(
    "form.setup.panel.stack",
    { onsubmit },
    h("h2", say.title),
    h("div.terms", fields),
    h("button.button.primary", say.set),
    h("p.muted.small", say.link, " ", words.noLicence),
  );
  return h(
    "div.asking",
    form,
    h(
      "section.panel.stack",
      h("h2", words.practice),
      howItGoes(),
      h("a.button", { href: hrefOf(about("/exam?practise=all")) }, say.practise),
      h("p.muted.small", say.untimed),
    ),
  );
}

export function cover(
  { seed, rounds, minutes, pass }: Terms,
  rules: PostedRules,
  start: () => void,
) {
  const said = h("p.muted.small", { role: "status" }, say.link);
  return h(
    "div.asking",
    h(
      "section.cover-sheet.panel.stack",
      h("h2", words.numbered(seed)),
      h("p", words.terms(rounds, minutes, pass), " ", say.clock),
      h(
        "div.moves",
        button("primary", say.start, start),
        button("", study.link.copy, () => copyAddress(said)),
      ),
      said,
    ),
    h("div.stack", h("div.panel", howItGoes()), posted(rules)),
  );
}
