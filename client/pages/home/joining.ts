/** "Have a code?": the way to a table for someone who has heard its short code. */

import t from "#words/common";
import words from "#words/home";
import { openPath } from "../../platform/address";
import { explain, persist, Refusal, request } from "../../platform/transport";
import { openReturnWith } from "../../player/return";
import { CODE_FIELD, looksLasting } from "../../player/typed";
import { button } from "../../ui/controls";
import { h, set } from "../../ui/dom";
import { outcomeLine } from "../../ui/waiting";

const say = words.code;

export function codeForm() {
  const outcome = outcomeLine();
  // The server reads what is typed. To tidy it here would break a syllable that is being composed.
  const input = h("input", {
    ...CODE_FIELD,
    placeholder: say.label,
    "aria-label": say.label,
    oninput: () => refuse(""),
  });
  const join = h("button.button", say.join);
  const comeBack = button("quiet", say.use, () => openReturnWith(input.value), {
    type: "button",
    hidden: true,
  });

  function refuse(why: string) {
    outcome.say(why, true);
    set(input, { "aria-invalid": why ? "true" : null });
    comeBack.hidden = why !== say.lasting;
    if (why) node.scrollIntoView({ block: "nearest" });
  }

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    const body = { code: input.value };
    if (looksLasting(body.code)) return refuse(say.lasting);
    refuse("");
    join.disabled = true;
    try {
      const { id } = await persist(() => request<{ id: string }>("/api/join", { body }), {
        aloud: true,
        goOn: ({ code }) => code !== "too_many_codes",
      });
      openPath(`/t/${id}`);
    } catch (error) {
      const unreadable = error instanceof Refusal && error.code === "bad_request";
      refuse(unreadable ? t.refusals.bad_code : explain(error));
    }
    join.disabled = false;
  }

  const node = h("form.by-code", { onsubmit }, input, join, outcome.node, comeBack);
  return node;
}
