/** /odds: change any rule, and see the exact odds follow. */

import t from "#words/common";
import words from "#words/odds";
import study from "#words/study";
import { choosePreset, chosenCurrency } from "../../../platform/currency";
import { moneyIn } from "../../../platform/money";
import { openTable } from "../../../platform/open";
import type { Guide, Odds, PostedRules, Preset, Presets } from "../../../platform/protocol";
import { presetName } from "../../../platform/rules";
import { counted, explain, Refusal, request } from "../../../platform/transport";
import { answerIn, progressIn, waiting } from "../../../study/asking";
import { keepCurrent, sameRules } from "../../../study/current";
import { intro, openPage } from "../../../study/frame";
import { readLink, writeLink } from "../../../study/link";
import { circumstances, toRequest } from "../../../study/settings";
import { copyAddress } from "../../../study/share";
import { about, linked as address, readdress, terms } from "../../../study/subject";
import { setUpTournament } from "../../../tournament/setup";
import { button } from "../../../ui/controls";
import { fill, h, set, write } from "../../../ui/dom";
import { settingsForm } from "./form";
import { headline, results } from "./results";
import { startingPoints } from "./starts";
import { trafficForm } from "./traffic";

const TYPING_MS = 150;
/** "10," is on its way to "10,000", so a refusal waits to see whether typing goes on. */
const SCOLDING_MS = 600;
const FILE_NAME = "house-rules.toml";

const body = h("div");
openPage("odds", t.nav.odds, intro(words.title, words.lede), body);

fill(body, waiting());
const [guide, { presets }] = (await answerIn(body, (signal) =>
  Promise.all([
    request<Guide>(about("/api/rules"), { signal }),
    request<Presets>("/api/presets", { signal }),
  ]),
)) as [Guide, Presets];
const starts = startingPoints(presets);
const house = starts.of(guide.rules);
const standard = presets[0]?.rules ?? guide.standard;

const form = settingsForm(starts.usualIn, circumstances(guide).meter, edited);
const traffic = trafficForm(address, keepInAddress);
const top = h("div.headline.panel");
const details = h("div.results.stack");
const said = h("p.muted.small", { role: "status" });
const playButton = button("primary", words.play, () => play(openTable));

/** The odds of what is in the form; null if there are none. */
let latest: Promise<Odds | null>;
let asking = new AbortController();

const pause = (milliseconds: number) => new Promise((resume) => setTimeout(resume, milliseconds));

const query = (withTraffic: boolean) =>
  [writeLink(form.read()), withTraffic && String(traffic.changes())].filter(Boolean).join("&");

function keepInAddress() {
  readdress(query(true));
}

function edited() {
  write(said, "");
  mark(true);
  latest = compute({ typed: true });
}

/** Marks the figures on show as those of other settings than the form's, or unmarks them. */
function mark(stale: boolean) {
  set(details, { "aria-busy": String(stale) });
  const panels = [top, ...details.children] as HTMLElement[];
  for (const panel of panels) set(panel, { "data-stale": stale && t.stale });
}

function showProgress(done: number | null) {
  set(top, { "data-stale": null });
  progressIn(top)(done);
}

/** @returns the odds, or the fields at fault */
const ask = (signal: AbortSignal) =>
  counted<Odds>("/api/odds", { body: toRequest(form.read()), signal }, showProgress).catch(
    (error) => (error instanceof Refusal && error.fields ? error : Promise.reject(error)),
  );

/** Each call overtakes the last, whose answer is then never shown. */
async function compute({ typed = false } = {}) {
  asking.abort();
  asking = new AbortController();
  const { signal } = asking;
  if (typed) await pause(TYPING_MS);
  if (typed && !signal.aborted) keepInAddress();
  const answer = await answerIn(top, ask, signal);
  const refused = answer instanceof Refusal ? answer.fields : null;
  if (refused && typed) await pause(SCOLDING_MS);
  if (!answer || signal.aborted) return null;

  const odds = answer instanceof Refusal ? null : answer;
  form.refuse(refused ?? {});
  if (odds) {
    const { ante, meter, rules } = odds.yours;
    const money = moneyIn(rules.currency);
    form.suggest({ ante: money.typed(ante), meter: money.typed(meter) });
  }
  fill(top, odds ? headline(odds) : h("p.notice", { role: "alert" }, words.mend));
  fill(details, odds && results(odds, traffic));
  mark(false);
  return odds;
}

/** @param otherwise what to say if the form has none */
async function settled(otherwise: string) {
  const odds = await latest;
  if (!odds) {
    write(said, otherwise);
    (form.node.querySelector("[aria-invalid]") as HTMLElement | null)?.focus();
  }
  return odds;
}

async function play(open: (wanted: { rules: string }) => Promise<void>) {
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
  const line = h("code", `caribbean-stud ${command} --rules ${FILE_NAME}`);
  fill(said, words.saved[command], " ", line);
}

/** @param page which is to be about the same rules */
async function goTo(page: string) {
  keepInAddress();
  // Elsewhere "hours" is the length of a visit.
  if (await settled(words.mend)) location.assign(`${page}?${query(page === "/sheet")}`);
}

function copyLink() {
  keepInAddress();
  copyAddress(said);
}

function startFrom(rules: PostedRules) {
  const meterFits = rules.currency === guide.rules.currency && rules.seed <= guide.meter;
  const meter = meterFits ? circumstances(guide).meter : "";
  form.show({ ...starts.of(rules), ante: "", meter });
  edited();
}

const reset = () => startFrom(starts.standardIn(chosenCurrency.value || standard.currency));

const preset = ({ name, rules }: Preset) =>
  button("quiet", presetName(name), () => {
    choosePreset(name);
    startFrom(rules);
  });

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
    "div.workbench",
    top,
    h(
      "section.editor.panel",
      h(
        "div.editor-head",
        h("h2", words.yourRules),
        !sameRules(guide.rules, standard) &&
          !address.has("preset") &&
          button("quiet", words.useHouse, () => startFrom(guide.rules)),
        button("quiet", words.useStandard, reset),
      ),
      h("div.starts", presets.slice(1).map(preset)),
      form.node,
      h(
        "div.takeaway",
        playButton,
        button("", words.tournament, () => play(setUpTournament)),
        button("", words.study, () => goTo("/study")),
        button("", words.sheet, () => goTo("/sheet")),
        button("", words.save, save),
        button("", study.link.copy, copyLink),
        said,
      ),
    ),
    details,
  ),
);
