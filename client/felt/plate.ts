/** Who sits in a seat, what they are doing, and what they won. */

import t from "#words/common";
import words from "#words/table";
import { tone } from "../platform/format";
import type { Money } from "../platform/money";
import { fill, h, set, write } from "../ui/dom";
import { icon } from "../ui/icons";
import { tight } from "./chip";
import { nameplate } from "./name";
import type { Place } from "./scene";

/** Beside a longer amount, in characters, a desk's plate has no room for a word. */
const LONG = 6;

export function plateView() {
  const face = h("span.face");
  const name = h("span.name");
  const state = h("span.state");
  const amount = h("span");
  /** The same amount, for a phone's row of friends. */
  const brief = h("span", { "aria-hidden": "true" });
  const line = h("span.line", state, amount, brief);
  const node = h("div.plate", face, name, line);
  let named = "";

  function update({ sitter, result, ante, ...place }: Place, money: Money) {
    node.hidden = !sitter;
    const person = JSON.stringify([sitter?.name, sitter?.mark, sitter?.bot, sitter?.host]);
    if (sitter && person !== named) {
      const [badge, ...rest] = nameplate(sitter);
      fill(face, badge, h("span.lamp"), h("span.done", icon("check")));
      fill(name, rest).classList.toggle("crowned", sitter.host);
    }
    named = person;
    const outcome = result && (result.prize ? words.fanfare : t.outcomes[result.outcome]);
    write(state, outcome ?? doing(place.state));
    write(amount, result ? money.signed(result.net) : "");
    write(brief, result ? tight(result.net, money, true) : ante ? tight(ante, money) : "");
    const long = (amount.textContent ?? "").length > LONG;
    set(line, { "data-figure": long ? "long" : brief.hasChildNodes() });
    amount.className = `amount ${tone(result?.net ?? 0)}`;
    brief.className = `brief ${tone(result?.net ?? 0)}`;
  }

  return { node, update };
}

const doing = (state: Place["state"]) =>
  state === "vacant" || state === "idle" ? "" : words.states[state];
