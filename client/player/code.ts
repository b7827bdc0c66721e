/** A player's lasting code. The server keeps only its hash, so it is shown once, as it is made. */

import words from "#words/player";
import { currentPlayer } from "../platform/guest";
import type { Me } from "../platform/protocol";
import { request } from "../platform/transport";
import { fill, h } from "../ui/dom";
import { openLoaded, outcomeLine } from "../ui/waiting";

const say = words.code;

export const openCode = () =>
  openLoaded(say.title, async () => {
    const me = await currentPlayer();
    return [h("p", {}, say.about(me.name)), codeMaker(me)];
  });

/** A button that gives way to the code that it makes. */
export function codeMaker(
  { has_code }: Me,
  options: { label?: string; kind?: string; onMade?: () => void } = {},
) {
  const { label = has_code ? say.replace : say.make, kind = has_code ? "" : "primary" } = options;
  const outcome = outcomeLine();
  const button = h("button", { class: `button ${kind}`, onclick }, label);
  const node = h(
    "div",
    { class: "stack code-maker", tabindex: -1 },
    has_code && h("p", { class: "muted small" }, say.exists),
    button,
    outcome.node,
  );

  async function onclick() {
    button.disabled = true; // a second code would void the one on show
    await outcome.report(request("/api/me/code", { method: "POST" }).then(show));
    button.disabled = false;
  }

  function show({ code }: { code: string }) {
    const text = h("code", { translate: "no" }, code);
    // The clipboard API is missing on plain-HTTP addresses, and this works on all.
    function copy() {
      getSelection()?.selectAllChildren(text);
      outcome.say(document.execCommand("copy") ? say.copied : say.copyYourself);
    }
    fill(
      node,
      text,
      h("p", {}, h("b", {}, say.keep), has_code && ` ${say.replaced}`),
      h("button", { class: "button primary", onclick: copy }, say.copy),
      outcome.node,
      h("p", { class: "muted small" }, say.use),
    ).focus();
    options.onMade?.();
  }

  return node;
}
