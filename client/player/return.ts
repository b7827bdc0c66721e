/** "Played here before?": coming back with a code. */

import words from "#words/player";
import { takeDeparted } from "../platform/identity";
import { explain, Refusal } from "../platform/transport";
import { button, closeButton } from "../ui/controls";
import { openDialog } from "../ui/dialog";
import { h } from "../ui/dom";
import { outcomeLine } from "../ui/waiting";
import { claiming } from "./claim";
import { CODE_FIELD, looksShort } from "./typed";

const say = words.back;

/** @param kind of button */
export const returnButton = (kind = "quiet") =>
  h("button", { class: `button returning ${kind}`, onclick: openReturn }, say.title);

export const openReturn = () => openReturnWith("");

export function openReturnWith(typed: string) {
  const outcome = outcomeLine();
  const input = h("input.code", {
    ...CODE_FIELD,
    value: typed,
    autofocus: true,
    placeholder: "XXXX-XXXX-XXXX-XXXX-XXXX",
  });

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    outcome.say("");
    const here = location.pathname.match(/^\/t\/(\w+)/)?.[1];
    const cancel = button("large", words.claim.cancel, openReturn);
    try {
      const { title, node } = await claiming(input.value, cancel, here);
      if (dialog.open) openDialog(title, node);
    } catch (error) {
      const wrong = error instanceof Refusal && ["bad_link", "bad_request"].includes(error.code);
      const hint = looksShort(input.value) ? say.short : say.wrong;
      outcome.say(wrong ? hint : explain(error), true);
    }
  }

  const dialog = openDialog(
    say.title,
    h(
      "form.stack",
      { onsubmit },
      h("label.field", say.label, input),
      outcome.node,
      h("button.button.primary", say.next),
    ),
    h("p.muted.small", say.none),
  );
}

/**
 * Says so, if this browser's player has gone, and offers the way back.
 * @param present whom it plays as now
 */
export function tellDeparted(present: string | null) {
  const name = takeDeparted();
  if (!name) return;
  const { title, why, otherTitle, otherWhy, clearedTitle, cleared, seen } = words.departed;
  if (POCKET) {
    // Another player is one that a file has brought.
    if (present === null) openDialog(clearedTitle, h("p", cleared), closeButton(seen));
    return;
  }
  openDialog(
    present === null ? title : otherTitle(present),
    h("p", (present === null ? why : otherWhy)(name)),
    returnButton(""),
    closeButton(seen),
  );
}
