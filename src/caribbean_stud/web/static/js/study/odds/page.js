/** /odds: change any rule, and see the exact odds follow. */

import { ANALYST_MS, Refusal, request } from "../../api.js";
import { openDialog } from "../../dialog.js";
import { fill, h, set, write } from "../../dom.js";
import { t } from "../../words.js";
import { load, obtain, waiting } from "../asking.js";
import { keepCurrent } from "../current.js";
import { openPage } from "../frame.js";
import { settingsForm } from "./form.js";
import { headline, results } from "./results.js";
import { circumstances, fromAddress, settingsOf, toAddress, toRequest } from "./settings.js";
import { words } from "./words.js";

/** @typedef {import("../../protocol.js").Odds} Odds */

const TYPING_MS = 150;
/** "10," is on its way to "10,000", so a refusal waits to see whether typing goes on. */
const SCOLDING_MS = 600;
const FILE_NAME = "house-rules.toml";

const body = h("div");
openPage(
  "odds",
  h("div", { class: "intro" }, h("h1", {}, words.title), h("p", { class: "lede" }, words.lede)),
  body,
);

/** @type {import("../../protocol.js").Guide} */
const guide = await load(body, "/api/rules");
const [house, standard] = [settingsOf(guide.rules), settingsOf(guide.standard)];

const form = settingsForm(standard, edited);
const top = h("div", { class: "headline panel" });
const details = h("div", { class: "results stack" });
const said = h("p", { class: "muted small", role: "status" });
const saveButton = h("button", { class: "button primary", onclick: save }, words.save);

/** @type {Promise<Odds | null>} The odds of what is in the form; null if there are none. */
let latest;
let asking = new AbortController();

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));
const keepInAddress = () =>
  history.replaceState(history.state, "", toAddress(form.read(), standard));

function edited() {
  write(said, "");
  mark(true);
  latest = compute({ typed: true });
}

/**
 * Marks the figures on show as those of other settings than the form's, or unmarks them.
 * @param {boolean} stale
 */
function mark(stale) {
  set(details, { "aria-busy": String(stale) });
  const panels = /** @type {HTMLElement[]} */ ([top, ...details.children]);
  for (const panel of panels) set(panel, { "data-stale": stale && t.stale });
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<Odds | {fields: Record<string, string>}>} the odds, or the fields at fault
 */
const ask = (signal) =>
  request("/api/odds", { body: toRequest(form.read()), signal, patience: ANALYST_MS }).catch(
    (error) =>
      error instanceof Refusal && error.answer.fields ? error.answer : Promise.reject(error),
  );

/** Each call overtakes the last, whose answer is then never shown. */
async function compute({ typed = false } = {}) {
  asking.abort();
  asking = new AbortController();
  const { signal } = asking;
  if (typed) await pause(TYPING_MS);
  if (typed && !signal.aborted) keepInAddress();
  const answer = await obtain(top, ask, signal);
  const refused = answer && "fields" in answer ? answer.fields : null;
  if (refused && typed) await pause(SCOLDING_MS);
  if (!answer || signal.aborted) return null;

  const odds = "fields" in answer ? null : answer;
  form.refuse(refused ?? {});
  fill(top, odds ? headline(odds) : h("p", { class: "notice", role: "alert" }, words.mend));
  fill(details, odds && results(odds));
  mark(false);
  return odds;
}

async function save() {
  const odds = await latest;
  if (!odds) {
    write(said, words.notSaved);
    /** @type {HTMLElement | null} */ (form.node.querySelector("[aria-invalid]"))?.focus();
    return;
  }
  const href = URL.createObjectURL(new Blob([odds.rules_file], { type: "application/toml" }));
  h("a", { href, download: FILE_NAME }).click();
  const command = odds.playable ? "serve" : "odds";
  const line = h("code", {}, `caribbean-stud ${command} --rules ${FILE_NAME}`);
  fill(said, words.saved[command], " ", line);
}

async function copyLink() {
  keepInAddress();
  try {
    await navigator.clipboard.writeText(location.href);
    write(said, words.copied);
  } catch {
    // A plain-HTTP address has no clipboard.
    const link = h("input", { readonly: true, value: location.href });
    openDialog(words.copy, h("label", { class: "field" }, words.copyByHand, link));
    link.focus();
    link.select();
  }
}

/** @type {(label: string, rules: import("./settings.js").Settings) => Node} */
function preset(label, rules) {
  const onclick = () => {
    form.show({ ...rules, ...circumstances(guide) });
    edited();
  };
  return h("button", { class: "button quiet", onclick }, label);
}

const usual = { ...house, ...circumstances(guide) };
const linked = fromAddress(location.search, usual);
form.show(linked ? { ...usual, ...standard, ...linked } : usual);
fill(top, waiting());
latest = compute();
// The address holds the form, so a reload loses nothing unless someone is typing or waiting.
keepCurrent(guide.rules, () => !body.querySelector("input:focus, [data-stale]"));

fill(
  body,
  h(
    "div",
    { class: "workbench" },
    top,
    h(
      "section",
      { class: "editor panel" },
      h(
        "div",
        { class: "editor-head" },
        h("h2", {}, words.yourRules),
        JSON.stringify(house) !== JSON.stringify(standard) && preset(words.useHouse, house),
        preset(words.useStandard, standard),
      ),
      form.node,
      h(
        "div",
        { class: "takeaway" },
        saveButton,
        h("button", { class: "button", onclick: copyLink }, words.copy),
        said,
      ),
    ),
    details,
  ),
);
