/** /deal: a showdown, and its questions one by one. The address holds the showdown. */

import { Refusal, request } from "../../api.js";
import { fill, h, set, write } from "../../dom.js";
import { useCurrency } from "../../format.js";
import { icon } from "../../icons.js";
import { bonusTable, limitLines, payTable, prizeTable } from "../../table/views/posted.js";
import { insist } from "../../trouble.js";
import { load } from "../asking.js";
import { keepCurrent } from "../current.js";
import { openTool } from "../frame.js";
import { keptFor } from "../kept.js";
import { cause, linked } from "../question.js";
import { underRules } from "../shown.js";
import { about, keepInAddress } from "../subject.js";
import { aboutAsk, aboutDealer } from "./explain.js";
import { showdown } from "./felt.js";
import { forget, nextSkill, note, resume, scorecard } from "./progress.js";
import { words } from "./words.js";

/** @import { Ask, PayoutDrill, Skill } from "../../protocol.js" */

const WITH_A_CAP = "/deal?limits.max_payout=1,000";

const body = openTool("deal", words);
/** @type {import("../../protocol.js").House} */
const { rules } = await load(body, "/api/house");
useCurrency(rules.currency);
resume(rules);
// Under any other rules, the same address is another showdown.
const bookmark = keptFor("dealing at", rules);

const felt = h("ul", { class: "showdown baize felt" });
const desk = h("div", { class: "desk panel stack" });
const scores = h("div", { class: "stack" }, scorecard());
/** @type {PayoutDrill} */
let drill;
let askedAt = 0;
let answered = false;

/** @type {(kind: string, label: string, onclick: () => unknown) => HTMLButtonElement} */
const button = (kind, label, onclick) =>
  h("button", { class: `button ${kind}`, type: "button", onclick }, label);

/** @param {Record<string, string>} wanted */
async function deal(wanted) {
  drill = await underRules(rules, await load(desk, `/api/deal?${new URLSearchParams(wanted)}`));
  keepInAddress({ skill: drill.skill, seed: String(drill.seed) });
  // A reload goes on where it was, so that no question counts twice.
  const { address, step } = bookmark.recall({ address: "", step: 0 });
  ask(address === location.search ? step : 0);
}

/** @param {number} step 0 is about the dealer, and the rest are the drill's `asks` */
function ask(step) {
  const question = drill.asks[step - 1];
  if (step && !question) return void deal({ skill: nextSkill(drill.skills) });
  fill(felt, showdown(drill, question?.seat ?? 0));
  fill(desk, question ? settling(question, step) : qualifying());
  askedAt = performance.now();
  if (answered) /** @type {HTMLElement | null} */ (desk.querySelector("input, button"))?.focus();
}

function qualifying() {
  const answer = (/** @type {boolean} */ yes) =>
    judge(0, "qualifying", yes === drill.dealer.qualifies, aboutDealer(drill));
  return [
    h("h2", {}, words.qualifies),
    h(
      "div",
      { class: "moves" },
      button("", words.yes, () => answer(true)),
      button("", words.no, () => answer(false)),
    ),
  ];
}

/** @type {(question: Ask, step: number) => HTMLElement[]} */
function settling(question, step) {
  const title = words.asks[question.bet](question.seat);
  const input = h("input", {
    inputmode: "decimal",
    autocomplete: "off",
    maxlength: 60,
    "aria-describedby": "asked",
  });
  const fault = h("p", { class: "fault loss small", role: "alert" });

  /** @param {number} sign */
  async function answer(sign) {
    if (sign && !input.value.trim()) return write(fault, words.needsAmount);
    const ms = performance.now() - askedAt;
    const path = about(`/api/amount?${new URLSearchParams({ text: input.value })}`);
    const reading = async () => underRules(rules, await request(path));
    const read = sign ? await insist(reading).catch((error) => error) : { amount: 0 };
    if (read instanceof Refusal) return write(fault, cause(read, rules));
    const right = sign * read.amount === question.net;
    if (form.isConnected) judge(step, question.skill, right, aboutAsk(question, drill, rules), ms);
  }

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    answer(1);
  }

  const form = h(
    "form",
    { class: "stack", onsubmit },
    h("label", { class: "field" }, words.amount, input),
    fault,
    h(
      "div",
      { class: "moves" },
      h("button", { class: "button" }, words.pay),
      button("", words.take, () => answer(-1)),
      button("", words.nothing, () => answer(0)),
    ),
  );
  return [h("h2", { id: "asked" }, title), form];
}

/** @type {(step: number, skill: Skill, right: boolean, why: string, ms?: number) => void} */
function judge(step, skill, right, why, ms = performance.now() - askedAt) {
  answered = true;
  note({ skill, right, ms: Math.round(ms) });
  bookmark.remember({ address: location.search, step: step + 1 });
  const next = button("primary", step < drill.asks.length ? words.next : words.another, () =>
    ask(step + 1),
  );
  fill(
    desk,
    h(
      "h2",
      { id: "verdict", class: right ? "gain" : "loss" },
      icon(right ? "check" : "close"),
      right ? words.right : words.wrong,
    ),
    h("p", { id: "why" }, why),
    set(next, { "aria-describedby": "verdict why" }),
  );
  next.focus();
  fill(scores, scorecard());
}

function startAfresh() {
  forget();
  fill(scores, scorecard());
}

fill(
  body,
  h(
    "div",
    { class: "asking" },
    felt,
    h(
      "div",
      { class: "stack" },
      desk,
      h(
        "details",
        { class: "panel" },
        h("summary", {}, words.posted),
        h(
          "div",
          { class: "stack" },
          payTable(rules),
          prizeTable(rules),
          bonusTable(rules),
          limitLines(rules),
        ),
      ),
      h(
        "section",
        { class: "panel stack" },
        h("h2", {}, words.progress),
        scores,
        h(
          "div",
          { class: "row" },
          button("quiet", words.reset, startAfresh),
          rules.max_payout === null &&
            h("a", { class: "button quiet", href: WITH_A_CAP }, words.withCap),
        ),
      ),
    ),
  ),
);
// A reload goes on at the same question, and would lose only an explanation or a typed amount.
keepCurrent(rules, () => !desk.querySelector("#verdict") && !desk.querySelector("input")?.value);
deal(Object.fromEntries([...linked].filter(([name]) => ["skill", "seed"].includes(name))));
