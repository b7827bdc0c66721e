/** The jackpot sign, whose digits roll like an odometer's. */

import t from "#words/common";
import { money } from "../platform/format";
import { poll } from "../platform/poll";
import type { House } from "../platform/protocol";
import { request } from "../platform/transport";
import { fill, h, set, write } from "../ui/dom";

export function jackpotSign() {
  const meter = h("div", { class: "meter", role: "img" });
  const title = h("span", { class: "eyebrow" }, t.jackpot);
  const node = h("div", { class: "sign" }, title, meter);

  function update(amount: number) {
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

  /** @param current whether the amount is known to be today's */
  function mark(current: boolean) {
    node.classList.toggle("stale", !current);
    write(title, current ? t.jackpot : t.stale);
  }

  return { node, update, mark };
}

/** A sign that keeps up with a meter by itself, and says so when it cannot. */
export function liveSign(meter: number, path: string) {
  const sign = jackpotSign();
  sign.update(meter);
  poll(async () => {
    const house: House | null = await request(path).catch(() => null);
    if (house) sign.update(house.meter);
    sign.mark(house !== null);
  });
  return sign.node;
}
