/** /deal: a showdown, and its questions one by one. The address holds the showdown. */

import words from "#words/deal";
import { bonusTable, limitLines, payTable, prizeTable } from "../../../felt/posted";
import { hrefOf } from "../../../platform/address";
import { moneyIn } from "../../../platform/money";
import type { Ask, PayoutDrill, PostedRules, Skill } from "../../../platform/protocol";
import { persist, Refusal, request } from "../../../platform/transport";
import { load } from "../../../study/asking";
import { keepCurrent, underRules } from "../../../study/current";
import { confirmErase } from "../../../study/erase";
import { openTool } from "../../../study/frame";
import { writeLink } from "../../../study/link";
import { aboutAsk, aboutDealer } from "../../../study/payouts";
import { cause } from "../../../study/question";
import { CAP, settingsOf } from "../../../study/settings";
import { about, keepInAddress, linked } from "../../../study/subject";
import { button } from "../../../ui/controls";
import { fill, h, set, write } from "../../../ui/dom";
import { icon } from "../../../ui/icons";
import { showdown } from "./felt";
import { bookmarks, nextSkill, resume } from "./progress";
import { scorecard } from "./scorecard";

const body = openTool("deal", words);
const wanted = new URLSearchParams(
  [...linked].filter(([name]) => ["skill", "seed"].includes(name)),
);
let drill = await load<PayoutDrill>(body, String(wanted) ? `/api/deal?${wanted}` : "/api/deal");
const { rules } = drill;
const answers = resume(rules);
const bookmark = bookmarks(rules);
const money = moneyIn(rules.currency);
const withCap = writeLink({ ...settingsOf(rules), [CAP]: money.typed(money.usual(1000)) });

const felt = h("ul.showdown.baize.felt");
const desk = h("div.desk.panel.stack");
const scores = h("div.stack");
answers.all.subscribe((all) => fill(scores, scorecard(all)));

let askedAt = 0;
let answered = false;

async function dealAnother() {
  const skill = nextSkill(answers.all.value, drill.skills);
  drill = await underRules(rules, await load<PayoutDrill>(desk, `/api/deal?skill=${skill}`));
  begin();
}

function begin() {
  keepInAddress({ skill: drill.skill, seed: String(drill.seed) });
  ask(bookmark.stepIn(drill));
}

/** @param step 0 is about the dealer, and the rest are the drill's `asks` */
function ask(step: number) {
  const question = drill.asks[step - 1];
  if (step && !question) return void dealAnother();
  fill(felt, showdown(drill, question?.seat ?? 0));
  fill(desk, question ? settling(question, step) : qualifying());
  askedAt = performance.now();
  if (answered) (desk.querySelector("input, button") as HTMLElement | null)?.focus();
}

function qualifying() {
  const answer = (yes: boolean) =>
    judge(0, "qualifying", yes === drill.dealer.qualifies, aboutDealer(drill));
  return [
    h("h2", words.qualifies),
    h(
      "div.moves",
      button("", words.yes, () => answer(true)),
      button("", words.no, () => answer(false)),
    ),
  ];
}

function settling(question: Ask, step: number) {
  const title = words.asks[question.bet](question.seat);
  const input = h("input", {
    inputmode: "decimal",
    autocomplete: "off",
    enterkeyhint: "next",
    maxlength: 60,
    "aria-describedby": "asked",
  });
  const fault = h("p.fault.loss.small", { role: "alert" });

  async function answer(sign: number) {
    if (sign && !input.value.trim()) return write(fault, words.needsAmount);
    const ms = performance.now() - askedAt;
    const path = about(`/api/amount?${new URLSearchParams({ text: input.value })}`);
    const reading = async () =>
      underRules(rules, await request<{ rules: PostedRules; amount: number }>(path));
    const read = sign
      ? await persist(reading, { aloud: true }).catch((error) => error)
      : { amount: 0 };
    if (read instanceof Refusal) return write(fault, cause(read, rules));
    const right = sign * read.amount === question.net;
    if (form.isConnected) judge(step, question.skill, right, aboutAsk(question, drill, rules), ms);
  }

  const pay = button("", words.pay, () => answer(1), { type: "button" });

  /** An amount is half of an answer, so Enter only leads on to which way it goes. */
  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (input.value.trim()) pay.focus();
    else write(fault, words.needsAmount);
  }

  const form = h(
    "form.stack",
    { onsubmit },
    h("label.field", words.amount, input),
    fault,
    h(
      "div.moves",
      pay,
      button("", words.take, () => answer(-1), { type: "button" }),
      button("", words.nothing, () => answer(0), { type: "button" }),
    ),
  );
  return [h("h2", { id: "asked" }, title), form];
}

function judge(
  step: number,
  skill: Skill,
  right: boolean,
  why: string,
  ms = performance.now() - askedAt,
) {
  answered = true;
  answers.add({ skill, right, ms: Math.round(ms) });
  bookmark.put(drill, step + 1);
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
}

fill(
  body,
  h(
    "div.asking",
    felt,
    h(
      "div.stack",
      desk,
      h(
        "details.panel",
        h("summary", words.posted),
        h("div.stack", payTable(rules), prizeTable(rules), bonusTable(rules), limitLines(rules)),
      ),
      h(
        "section.panel.stack",
        h("h2", words.progress),
        scores,
        h(
          "div.row",
          button("quiet", words.erase.title, () => confirmErase(words.erase, answers.erase)),
          rules.max_payout === null &&
            h("a.button.quiet", { href: hrefOf(`/deal?${withCap}`) }, words.withCap),
          h("a.button.quiet", { href: hrefOf(about("/exam")) }, words.exam),
        ),
      ),
    ),
  ),
);
// A reload goes on at the same question, and would lose only an explanation or a typed amount.
keepCurrent(rules, () => !desk.querySelector("#verdict") && !desk.querySelector("input")?.value);
begin();
