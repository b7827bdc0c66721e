import words from "#words/tournament";
import { nameplate } from "../felt/name";
import { number } from "../platform/format";
import type { Entrant } from "../platform/protocol";
import { h } from "../ui/dom";

/**
 * Standings as a list.
 * @param own the viewer's seat
 */
export const ladder = (
  standings: Entrant[],
  own: number | null,
  amount: (chips: number) => string,
) =>
  h(
    "ol.ladder",
    standings.map((each) =>
      h(
        "li",
        { "data-own": each.seat === own, "data-out": each.out, "data-place": each.place },
        h("span.place", number(each.place)),
        h("span.name", nameplate(each)),
        h("b", each.out ? words.out : amount(each.chips)),
      ),
    ),
  );
