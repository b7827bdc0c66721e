/** /odds: change any rule, and see the exact odds follow. */

import { counted, explain, Refusal } from "../../api.js";
import { openDialog } from "../../dialog.js";
import { fill, h, set, write } from "../../dom.js";
import { useCurrency } from "../../format.js";
import { setUpTournament } from "../../home/tournament.js";
import { openTable } from "../../open.js";
import { aboutPreset } from "../../rules.js";
import { t } from "../../words.js";
import { load, obtain, progressIn, waiting } from "../asking.js";
import { keepCurrent } from "../current.js";
import { openPage } from "../frame.js";
import { readLink, writeLink } from "../link.js";
import { readdress, terms } from "../subject.js";
import { settingsForm } from "./form.js";
import { headline, results } from "./results.js";
import { typed as asTyped, circumstances, toRequest } from "./settings.js";
import { startingPoints } from "./starts.js";
import { words } from "./words.js";

/** @typedef {import("../../protocol.js").Odds} Odds */

const TYPING_MS = 150;
/** "10," is on its way to "10,000", so a refusal waits to see whether typing goes on. */
const SCOLDING_MS = 600;
const FILE_NAME = "house-rules.toml";

const body = h("div");
openPage(
  "odds",
  t.nav.odds,
  h("div", { class: "intro" }, h("h1", {}, words.title), h("p", { class: "lede" }, words.lede)),
  body,
);

/** @type {import("../../protocol.js").Guide} */
const guide = await load(body, "/api/rules");
/** @type {import("../../protocol.js").Presets} */
const { presets } = await load(body, "/api/presets");
const starts = startingPoints(presets);
const house = starts.of(guide.rules);
const standard = presets[0]?.rules ?? guide.standard;

const form = settingsForm(starts.usualIn, circumstances(guide).meter, edited);
const top = h("div", { class: "headline panel" });
const details = h("div", { class: "results stack" });
const said = h("p", { class: "muted small", role: "status" });
const playButton = h(
  "button",
  { class: "button primary", onclick: () => play(openTable) },
  words.play,
);

/** @type {Promise<Odds | null>} The odds of what is in the form; null if there are none. */
let latest;
let asking = new AbortController();

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));
const keepInAddress = () => readdress(writeLink(form.read()));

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

/** @param {number | null} done */
function showProgress(done) {
  set(top, { "data-stale": null });
  progressIn(top)(done);
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<Odds | {fields: Record<string, string>}>} the odds, or the fields at fault
 */
const ask = (signal) =>
  counted("/api/odds", { body: toRequest(form.read()), signal }, showProgress).catch((error) =>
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
  if (odds) {
    useCurrency(odds.yours.rules.currency);
    form.suggest({ ante: asTyped(odds.yours.ante), meter: asTyped(odds.yours.meter) });
  }
  fill(top, odds ? headline(odds) : h("p", { class: "notice", role: "alert" }, words.mend));
  fill(details, odds && results(odds));
  mark(false);
  return odds;
}

/** @param {string} otherwise what to say if the form has none */
async function settled(otherwise) {
  const odds = await latest;
  if (!odds) {
    write(said, otherwise);
    /** @type {HTMLElement | null} */ (form.node.querySelector("[aria-invalid]"))?.focus();
  }
  return odds;
}

/** @param {(wanted: {rules: string}) => Promise<void>} open */
async function play(open) {
  playButton.disabled = true;
  const odds = await settled(words.notOpened);
  if (odds?.can_open) {
    await open({ rules: odds.rules_file }).catch((error) => write(said, explain(error)));
  } else if (odds) {
    write(said, words.tooLarge);
  }
  playButton.disabled = false;
}

async function save() {
  const odds = await settled(words.notSaved);
  if (!odds) return;
  const href = URL.createObjectURL(new Blob([odds.rules_file], { type: "application/toml" }));
  h("a", { href, download: FILE_NAME }).click();
  const command = odds.playable ? "serve" : "odds";
  const line = h("code", {}, `caribbean-stud ${command} --rules ${FILE_NAME}`);
  fill(said, words.saved[command], " ", line);
}

/** @param {string} page which is to be about the same rules */
async function goTo(page) {
  keepInAddress();
  if (await settled(words.mend)) location.assign(page + location.search);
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

/** @type {(label: string, rules: import("../../protocol.js").PostedRules) => Node} */
function preset(label, rules) {
  const onclick = () => {
    const meterFits = rules.currency === guide.rules.currency && rules.seed <= guide.meter;
    const meter = meterFits ? circumstances(guide).meter : "";
    form.show({ ...starts.of(rules), ante: "", meter });
    edited();
  };
  return h("button", { class: "button quiet", onclick }, label);
}

const linked = readLink(location);
form.show(
  linked
    ? { ...starts.of(standard), ...linked }
    : { ...house, ...circumstances(guide), ...terms() },
);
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
        JSON.stringify(guide.rules) !== JSON.stringify(standard) &&
          preset(words.useHouse, guide.rules),
        preset(words.useStandard, standard),
      ),
      h(
        "div",
        { class: "starts" },
        presets.slice(1).map(({ name, rules }) => preset(aboutPreset(name)[0] ?? name, rules)),
      ),
      form.node,
      h(
        "div",
        { class: "takeaway" },
        playButton,
        h("button", { class: "button", onclick: () => play(setUpTournament) }, words.tournament),
        h("button", { class: "button", onclick: () => goTo("/study") }, words.study),
        h("button", { class: "button", onclick: () => goTo("/sheet") }, words.sheet),
        h("button", { class: "button", onclick: save }, words.save),
        h("button", { class: "button", onclick: copyLink }, words.copy),
        said,
      ),
    ),
    details,
  ),
);
