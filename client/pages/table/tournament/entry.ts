/** The ways into a tournament: a guest's, by giving a name, and a host's, to the console. */

import tableWords from "#words/table";
import words from "#words/tournament";
import { suggestName } from "../../../platform/guest";
import { consolePath } from "../../../platform/open";
import type { View } from "../../../platform/protocol";
import { explain, Refusal } from "../../../platform/transport";
import { h } from "../../../ui/dom";
import { icon } from "../../../ui/icons";
import { showRefusal } from "../../../ui/notice";
import { send } from "../commands";
import { table } from "../store";
import { rename } from "../views/rename";

const say = words.lobby;

/** An empty field takes the name that it suggests, so one tap is enough. */
export function entryForm(label: string) {
  const known = table.view.you.name;
  const input = h("input", {
    value: known,
    placeholder: known ?? suggestName(),
    autocomplete: "nickname",
    enterkeyhint: "go",
  });
  const join = h("button.button.primary.large", label);

  async function enter(name: string) {
    if (![null, name].includes(table.view.you.name)) await rename(name);
    await send({ type: "sit" }, name);
  }

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    showRefusal("");
    join.disabled = true;
    await enter(input.value.trim() || input.placeholder).catch((error) => {
      const full = error instanceof Refusal && error.code === "table_full";
      showRefusal(full ? say.full : explain(error));
    });
    join.disabled = false;
  }

  return h("form.entering", { onsubmit }, h("label.field", tableWords.menu.name, input), join);
}

/** For someone who has no seat, and is offered none. */
export function whyKeptOut({ you, tournament }: View) {
  if (you.left_out === "removed") return tableWords.status.removed;
  return tournament?.door_closed ? say.closed : say.full;
}

/** A host who plays keeps their table open beside it. */
export const consoleLink = ({ you, tournament }: View) =>
  you.host &&
  tournament &&
  h(
    "a.button",
    { href: consolePath(tournament.id), target: you.seat !== null && "_blank" },
    icon("crown"),
    words.console,
  );
