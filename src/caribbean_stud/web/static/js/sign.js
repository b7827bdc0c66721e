/** The jackpot sign, whose digits roll like an odometer's. */

import { fill, h, set } from "./dom.js";
import { money } from "./format.js";
import { t } from "./words.js";

export function jackpotSign() {
  const meter = h("div", { class: "meter", role: "img" });
  const node = h("div", { class: "sign" }, h("span", { class: "eyebrow" }, t.jackpot), meter);

  /** @param {number} amount */
  function update(amount) {
    const text = money(amount, { cents: true });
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

  return { node, update };
}
