import words from "#words/table";
import tournamentWords from "#words/tournament";
import { aliasOf } from "../../../felt/scene";
import { persist, request } from "../../../platform/transport";
import { h } from "../../../ui/dom";
import type { Outcome } from "../../../ui/waiting";
import { live } from "../store";

const say = words.menu;

export const rename = (name: string) =>
  persist(() => request("/api/me", { method: "PATCH", body: { name } }), { aloud: true });

export function nameForm(name: string, outcome: Outcome) {
  const input = h("input", { value: name, autocomplete: "nickname", enterkeyhint: "done" });
  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    outcome.report(rename(input.value), say.saved);
  }
  return h(
    "form.entry",
    { onsubmit },
    h("label.field", say.name, input),
    h("button.button", say.save),
    live(h("p.alias.muted.small"), aliasOf, (view) => {
      const alias = aliasOf(view);
      return alias && tournamentWords.lobby.alias(alias);
    }),
  );
}
