import { request } from "../../api.js";
import { openDialog } from "../../dialog.js";
import { h } from "../../dom.js";
import { icon } from "../../icons.js";
import { switchLanguage } from "../../language.js";
import { remember } from "../../storage.js";
import { t } from "../../words.js";
import { words } from "../words.js";
import { openHistory } from "./history.js";
import { openSettings } from "./host.js";
import { openPayTables } from "./pays.js";
import { openLastRound } from "./round.js";
import { openStandings } from "./standings.js";
import { outcomeLine } from "./waiting.js";

const say = words.menu;

/** @param {import("../main.js").Table} table */
export function openMenu(table) {
  const { you, last_round } = table.view();
  const outcome = outcomeLine();
  /** @type {(picture: import("../../icons.js").Icon, label: string, onclick: () => unknown, lang?: string) => HTMLElement} */
  const item = (picture, label, onclick, lang) =>
    h("button", { class: "button", onclick, lang }, icon(picture), label);
  const leave = async () => {
    await table.send({ type: "leave" });
    remember("table", null);
    location.assign("/");
  };

  openDialog(
    say.title,
    you.name !== null && nameForm(you.name, outcome),
    outcome.node,
    h(
      "div",
      { class: "pair menu" },
      you.name !== null && item("chart", words.history.title, openHistory),
      item("trophy", words.standings.title, () => openStandings(table.view().id)),
      last_round && item("shield", words.round.last, () => openLastRound(table.view())),
      item("book", words.payTable, () => openPayTables(table.view().rules)),
      you.host && item("settings", words.host.title, () => openSettings(table)),
      item("globe", t.otherLanguage.name, switchLanguage, t.otherLanguage.code),
      you.seat !== null && item("leave", say.leave, () => outcome.report(leave())),
    ),
    h(
      "nav",
      { class: "elsewhere", "aria-label": t.nav.label },
      /** @type {const} */ (["rules", "learn", "odds"]).map((page) =>
        // In a new tab, so that the table stays open.
        h("a", { class: "button quiet", href: `/${page}`, target: "_blank" }, t.nav[page]),
      ),
    ),
    h(
      "ul",
      { class: "shortcuts", "aria-label": say.keys },
      Object.entries(say.shortcuts).map(([key, does]) => h("li", {}, h("kbd", {}, key), does)),
    ),
    h("p", { class: "fine" }, t.playMoney),
  );
}

/** @type {(name: string, outcome: ReturnType<typeof outcomeLine>) => HTMLElement} */
function nameForm(name, outcome) {
  const input = h("input", { value: name, autocomplete: "nickname", enterkeyhint: "done" });
  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    outcome.report(request("/api/me", { method: "PATCH", body: { name: input.value } }), say.saved);
  }
  return h(
    "form",
    { class: "entry", onsubmit },
    h("label", { class: "field" }, say.name, input),
    h("button", { class: "button" }, say.save),
  );
}
