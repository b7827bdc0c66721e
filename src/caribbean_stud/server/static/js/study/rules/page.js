/** /rules: the game in a minute, and then everything that this house posts. */

import { fill, h } from "../../dom.js";
import { useCurrency } from "../../format.js";
import { hasJackpot } from "../../rules.js";
import { t } from "../../words.js";
import { load } from "../asking.js";
import { basicsHold } from "../caveats.js";
import { keepCurrent } from "../current.js";
import { openPage } from "../frame.js";
import { about, titled } from "../subject.js";
import { bonus, swap } from "./extras.js";
import { houseRules, jackpot } from "./house.js";
import { ranking } from "./ranking.js";
import { endings, qualifying, steps } from "./round.js";
import { words } from "./words.js";

const body = h("div", { class: "chapters" });
openPage(
  "rules",
  t.nav.rules,
  h(
    "div",
    { class: "intro" },
    h("h1", {}, titled(words.title)),
    h("p", { class: "lede" }, words.lede),
  ),
  body,
);

/** @type {import("../../protocol.js").Guide} */
const guide = await load(body, "/api/rules");
useCurrency(guide.rules.currency);
keepCurrent(guide.rules, () => true);

/**
 * @param {keyof typeof words.chapters} id
 * @param {(Node | Node[])[]} content
 */
const chapter = (id, ...content) =>
  h("section", { id, class: "stack" }, h("h2", {}, words.chapters[id]), ...content);

fill(
  body,
  chapter("round", steps(guide)),
  guide.rules.swap && chapter("swap", swap(guide)),
  chapter("qualifying", qualifying()),
  chapter("results", endings(guide)),
  chapter("hands", ranking(guide)),
  hasJackpot(guide.rules) && chapter("jackpot", jackpot(guide)),
  guide.rules.bonus && chapter("bonus", bonus(guide.rules.bonus)),
  chapter("house", houseRules(guide)),
  h(
    "div",
    { class: "send-off felt" },
    h("p", {}, words.ready, " ", basicsHold(guide.rules) ? words.basics : words.noBasics),
    h(
      "div",
      { class: "row" },
      h("a", { class: "button primary large", href: about("/") }, words.play),
      h("a", { class: "button large", href: about("/learn") }, words.practise),
    ),
  ),
);
// The browser looked for the address's chapter before there was one.
document.getElementById(location.hash.slice(1))?.scrollIntoView();
