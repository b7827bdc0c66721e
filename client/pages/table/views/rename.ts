import words from "#words/table";
import { request } from "../../../platform/transport";
import { h } from "../../../ui/dom";
import { insist } from "../../../ui/trouble";

const say = words.menu;

export function nameForm(
  name: string,
  outcome: ReturnType<typeof import("../../../ui/waiting").outcomeLine>,
) {
  const input = h("input", { value: name, autocomplete: "nickname", enterkeyhint: "done" });
  function onsubmit(event: SubmitEvent) {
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
