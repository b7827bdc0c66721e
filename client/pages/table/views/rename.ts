import words from "#words/table";
import { persist, request } from "../../../platform/transport";
import { h } from "../../../ui/dom";
import type { Outcome } from "../../../ui/waiting";

const say = words.menu;

export function nameForm(name: string, outcome: Outcome) {
  const input = h("input", { value: name, autocomplete: "nickname", enterkeyhint: "done" });
  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    const body = { name: input.value };
    outcome.report(
      persist(() => request("/api/me", { method: "PATCH", body }), { aloud: true }),
      say.saved,
    );
  }
  return h(
    "form.entry",
    { onsubmit },
    h("label.field", say.name, input),
    h("button.button", say.save),
  );
}
