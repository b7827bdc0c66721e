/** A player's lasting code. The server keeps only its hash, so it is shown once, as it is made. */

import words from "#words/player";
import { currentPlayer } from "../platform/guest";
import type { Me } from "../platform/protocol";
import { request } from "../platform/transport";
import { button, workButton } from "../ui/controls";
import { fill, h } from "../ui/dom";
import { openLoaded, outcomeLine } from "../ui/waiting";

const say = words.code;

export const openCode = () =>
  openLoaded(say.title, async () => {
    const me = await currentPlayer();
    return [h("p", say.about(me.name)), codeMaker(me)];
  });

/** A button that gives way to the code that it makes. */
export function codeMaker(
  { has_code }: Me,
  options: { label?: string; kind?: string; onMade?: () => void } = {},
) {
  const { label = has_code ? say.replace : say.make, kind = has_code ? "" : "primary" } = options;
  const outcome = outcomeLine();
  const make = () => request<{ code: string }>("/api/me/code", { method: "POST" }).then(show);
  const node = h(
    "div.stack.code-maker",
    { tabindex: -1 },
    has_code && h("p.muted.small", say.exists),
    workButton(kind, label, () => outcome.report(make())), // a second code would void the first
    outcome.node,
  );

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
      h("p", h("b", say.keep), has_code && ` ${say.replaced}`),
      button("primary", say.copy, copy),
      outcome.node,
      h("p.muted.small", say.use),
    ).focus();
    options.onMade?.();
  }

  return node;
}
