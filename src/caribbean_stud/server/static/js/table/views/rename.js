import { request } from "../../api.js";
import { h } from "../../dom.js";
import { insist } from "../../trouble.js";
import { words } from "../words.js";

const say = words.menu;

/** @type {(name: string, outcome: ReturnType<typeof import("../dialogs/waiting.js").outcomeLine>) => HTMLElement} */
export function nameForm(name, outcome) {
  const input = h("input", { value: name, autocomplete: "nickname", enterkeyhint: "done" });
  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    const body = { name: input.value };
    outcome.report(
      insist(() => request("/api/me", { method: "PATCH", body })),
      say.saved,
    );
  }
  return h(
    "form",
    { class: "entry", onsubmit },
    h("label", { class: "field" }, say.name, input),
    h("button", { class: "button" }, say.save),
  );
}
