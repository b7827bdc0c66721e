/** /odds: change any rule, and see the exact odds follow. */

import { Refusal, request } from "../../api.js";
import { openDialog } from "../../dialog.js";
import { fill, h, write } from "../../dom.js";
import { failure, insist, openPage, waiting } from "../frame.js";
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
const guide = await insist(body, () => request("/api/rules"));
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
const keepInAddress = () => history.replaceState(null, "", toAddress(form.read(), standard));

function edited() {
  write(said, "");
  latest = compute({ typed: true });
}

/** Each call overtakes the last, whose answer is then never shown. */
async function compute({ typed = false } = {}) {
  asking.abort();
  asking = new AbortController();
  const { signal } = asking;
  details.ariaBusy = "true";
  if (typed) await pause(TYPING_MS);
  if (signal.aborted) return null;
  if (typed) keepInAddress();
  try {
    /** @type {Odds} */
    const odds = await request("/api/odds", { body: toRequest(form.read()), signal });
    form.refuse({});
    fill(top, headline(odds));
    fill(details, results(odds));
    return odds;
  } catch (error) {
    const refused = error instanceof Refusal && error.answer?.fields;
    if (refused && typed) await pause(SCOLDING_MS);
    if (signal.aborted) return null;
    form.refuse(refused || {});
    // Figures for other settings than those in the form would mislead.
    fill(details);
    fill(
      top,
      refused ? h("p", { class: "notice", role: "alert" }, words.mend) : failure(error, edited),
    );
    return null;
  } finally {
    if (!signal.aborted) details.ariaBusy = "false";
  }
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
  fill(said, words.saved, " ", h("code", {}, `caribbean-stud serve --rules ${FILE_NAME}`));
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
    form.show(rules);
    edited();
  };
  return h("button", { class: "button quiet", onclick }, label);
}

const usual = { ...house, ...circumstances(guide) };
const linked = fromAddress(location.search, usual);
form.show(linked ? { ...usual, ...standard, ...linked } : usual);
fill(top, waiting());
latest = compute();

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
