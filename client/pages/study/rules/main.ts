/** /rules: the game in a minute, and then everything that this house posts. */

import t from "#words/common";
import words from "#words/rules";
import { hrefOf } from "../../../platform/address";
import { moneyIn } from "../../../platform/money";
import type { Guide } from "../../../platform/protocol";
import { hasJackpot } from "../../../platform/rules";
import { load } from "../../../study/asking";
import { basicsHold } from "../../../study/caveats";
import { keepCurrent } from "../../../study/current";
import { intro, openPage } from "../../../study/frame";
import { about, titled } from "../../../study/subject";
import { fill, h } from "../../../ui/dom";
import { bonus, swap } from "./extras";
import { houseRules, jackpot } from "./house";
import { ranking } from "./ranking";
import { endings, qualifying, steps } from "./round";

const body = h("div.chapters");
openPage("rules", t.nav.rules, intro(titled(words.title), words.lede), body);

const guide = await load<Guide>(body, "/api/rules");
keepCurrent(guide.rules);

const chapter = (id: keyof typeof words.chapters, ...content: (Node | Node[])[]) =>
  h("section.stack", { id }, h("h2", words.chapters[id]), ...content);

fill(
  body,
  chapter("round", steps(guide)),
  guide.rules.swap && chapter("swap", swap(guide)),
  chapter("qualifying", qualifying()),
  chapter("results", endings(guide)),
  chapter("hands", ranking(guide)),
  hasJackpot(guide.rules) && chapter("jackpot", jackpot(guide)),
  guide.rules.bonus && chapter("bonus", bonus(guide.rules.bonus, moneyIn(guide.rules.currency))),
  chapter("house", houseRules(guide)),
  h(
    "div.send-off.felt",
    h("p", words.ready, " ", basicsHold(guide) ? words.basics : words.noBasics),
    h(
      "div.row",
      h("a.button.primary.large", { href: hrefOf(about("/")) }, words.play),
      h("a.button.large", { href: hrefOf(about("/learn")) }, words.practise),
    ),
  ),
);
// The browser looked for the address's chapter before there was one.
document.getElementById(location.hash.slice(1))?.scrollIntoView();
