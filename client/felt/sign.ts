/** The jackpot sign, whose digits roll like an odometer's. */

import t from "#words/common";
import type { Money } from "../platform/money";
import { fill, h, set, write } from "../ui/dom";

export function jackpotSign() {
  const meter = h("div.meter", { role: "img" });
  const title = h("span.eyebrow", t.jackpot);
  const node = h("div.sign", title, meter);

  function update(amount: number, money: Money) {
    const text = money(amount, { cents: true });
    if (meter.getAttribute("aria-label") === text) return;
    set(meter, { "aria-label": text, "--marks": text.length });
    if (meter.children.length !== text.length) {
      fill(
        meter,
        [...text].map(() => h("span")),
      );
    }
    meter.querySelectorAll("span").forEach((place, index) => {
      const mark = text.charAt(index);
      const digit = /\d/.test(mark);
      set(place, { class: digit && "wheel", "data-mark": mark, "--digit": digit && mark });
    });
  }

  /** @param current whether the amount is known to be today's */
  function mark(current: boolean) {
    node.classList.toggle("stale", !current);
    write(title, current ? t.jackpot : t.stale);
  }

  return { node, update, mark };
}
