/** The jackpot sign, whose digits roll like an odometer's. */

import { request } from "./api.js";
import { fill, h, set, write } from "./dom.js";
import { money } from "./format.js";
import { poll } from "./poll.js";
import { t } from "./words.js";

export function jackpotSign() {
  const meter = h("div", { class: "meter", role: "img" });
  const title = h("span", { class: "eyebrow" }, t.jackpot);
  const node = h("div", { class: "sign" }, title, meter);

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

  /** @param {boolean} current whether the amount is known to be today's */
  function mark(current) {
    node.classList.toggle("stale", !current);
    write(title, current ? t.jackpot : t.stale);
  }

  return { node, update, mark };
}

/**
 * A sign that keeps up with a meter by itself, and says so when it cannot.
 * @param {number} meter
 * @param {string} path
 */
export function liveSign(meter, path) {
  const sign = jackpotSign();
  sign.update(meter);
  poll(async () => {
    /** @type {import("./protocol.js").House | null} */
    const house = await request(path).catch(() => null);
    if (house) sign.update(house.meter);
    sign.mark(house !== null);
  });
  return sign.node;
}
