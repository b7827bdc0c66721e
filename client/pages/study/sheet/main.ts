/** /sheet: the par sheet, to print or to save as CSV. The server writes all of it but the date. */

import words from "#words/sheet";
import { language } from "../../../platform/language";
import type { PrintedSheet, SheetSection } from "../../../platform/protocol";
import { addressOf, counted, Refusal } from "../../../platform/transport";
import { answerIn, progressIn, waiting } from "../../../study/asking";
import { openPage } from "../../../study/frame";
import { textField } from "../../../study/question";
import { about, linked, readdress, terms } from "../../../study/subject";
import { button } from "../../../ui/controls";
import { fill, h, set, write } from "../../../ui/dom";
import { dataTable } from "../../../ui/tables";

const TYPING_MS = 400;
const USUAL: Record<string, string> = { players: "4", rounds: "50", hours: "24", coins: "50" };
const TRAFFIC = Object.entries(words.traffic);

const form = h(
  "form",
  { oninput: edited },
  TRAFFIC.map(([name, { label }]) => textField(name, label, { placeholder: USUAL[name] })),
);
const inputs = [...form.querySelectorAll("input")];
const fault = h("p.loss", { role: "alert" });
const title = h("h1", words.name);
const day = h("time.muted");
const save = h("a.button", words.save);
const actions = h(
  "div.row",
  { hidden: true },
  button("primary", words.print, () => print()),
  save,
);
const open = TRAFFIC.some(([name]) => linked.has(name));
const traffic = h("details.traffic", { open }, h("summary", words.change), form, fault);
const place = h("div.stack.sections", waiting());
openPage(
  "tool sheet-page",
  words.name,
  h("div.stack", h("div", title, day), actions, traffic, place),
);

let asking = new AbortController();
let timer = 0;
ask();

function edited() {
  const query = new URLSearchParams(location.search);
  for (const { name, value } of inputs) {
    if (value.trim()) query.set(name, value);
    else query.delete(name);
  }
  asking.abort();
  asking = new AbortController();
  clearTimeout(timer);
  set(place, { "aria-busy": "true" });
  timer = window.setTimeout(() => {
    readdress(String(query));
    ask();
  }, TYPING_MS);
}

async function ask() {
  const { signal } = asking;
  const typed = inputs.filter(({ value }) => value.trim()).map(({ name, value }) => [name, value]);
  const query = new URLSearchParams({ ...terms(), ...Object.fromEntries(typed), language });
  const atFault = (refusal: Refusal) => TRAFFIC.find(([name]) => refusal.fields?.[name]);
  const request = (signal: AbortSignal) =>
    counted<PrintedSheet>(about(`/api/sheet?${query}`), { signal }, progressIn(place)).catch(
      (error: Refusal) => (atFault(error) ? error : Promise.reject(error)),
    );
  const answer = await answerIn(place, request, signal);
  if (signal.aborted || !answer) return;

  const [name, wrong] = (answer instanceof Refusal && atFault(answer)) || [];
  for (const input of inputs) set(input, { "aria-invalid": input.name === name && "true" });
  write(fault, wrong?.wanted ?? "");
  set(actions, { hidden: answer instanceof Refusal });
  set(place, { "aria-busy": null });
  if (answer instanceof Refusal) fill(place);
  else show(answer, query);
}

function show(sheet: PrintedSheet, query: URLSearchParams) {
  const now = new Date();
  const date = new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()))
    .toISOString()
    .slice(0, 10);
  write(title, sheet.title);
  write(set(day, { datetime: date }), now.toLocaleDateString(language, { dateStyle: "long" }));
  set(save, { href: addressOf(about(`/api/sheet.csv?${query}&date=${date}`)) });
  fill(place, sheet.sections.map(section), h("p.muted.small", sheet.note));
}

function section({ title, columns, rows, text }: SheetSection) {
  return h(
    "section",
    { class: columns.length > 3 ? "panel" : "panel short" },
    h("h2", title),
    columns.length > 0 &&
      h(
        "div.across",
        { tabindex: 0, role: "group", "aria-label": title },
        dataTable("", columns, rows),
      ),
    text.map((paragraph) => h("p", paragraph)),
  );
}
