import { h } from "../dom.js";
import { money, number } from "../format.js";
import { nameplate } from "../table/views/name.js";
import { words } from "./words.js";

/**
 * Standings as a list.
 * @param {import("../protocol.js").Entrant[]} standings
 * @param {number | null} own the viewer's seat
 * @param {(chips: number) => string} amount
 */
export const ladder = (standings, own, amount = money) =>
  h(
    "ol",
    { class: "ladder" },
    standings.map((each) =>
      h(
        "li",
        { "data-own": each.seat === own, "data-out": each.out, "data-place": each.place },
        h("span", { class: "place" }, number(each.place)),
        h("span", { class: "name" }, nameplate(each)),
        h("b", {}, each.out ? words.out : amount(each.chips)),
      ),
    ),
  );
