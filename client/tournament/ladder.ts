import words from "#words/tournament";
import { colourOf } from "../felt/badge";
import { nameplate } from "../felt/name";
import { number } from "../platform/format";
import type { Entrant } from "../platform/protocol";
import { h } from "../ui/dom";

type Ranked = Omit<Entrant, "removed"> & { removed?: boolean; number?: number };

/** Why someone is no longer playing, if they are not. */
export const fate = ({ out, removed }: Ranked) => (removed ? words.removed : out ? words.out : "");

/**
 * Standings as a list.
 * @param own the viewer's seat, or their number if these are a whole room's
 */
export const ladder = (
  standings: Ranked[],
  own: number | null,
  amount: (chips: number) => string,
) =>
  h(
    "ol.ladder",
    { "--digits": String(standings.at(-1)?.place ?? 1).length },
    standings.map((each) =>
      h(
        "li",
        {
          "data-own": (each.number ?? each.seat) === own,
          "data-out": each.out,
          "data-place": each.place,
          "--person": colourOf(each.seat),
        },
        h("span.place", number(each.place)),
        h("span.name", nameplate(each)),
        h("b", fate(each) || amount(each.chips)),
      ),
    ),
  );
