/** Which results the player at this page has seen, and when to ask about the others. */

import { lastResult, type Scene } from "../../felt/scene";
import type { PastRound } from "../../platform/protocol";
import { persist } from "../../platform/transport";
import { markSeen, tellMissed } from "../../player/missed";
import { table } from "./store";

/** The round in which the server was last asked, and whether an unseen result was on the felt. */
let asked = "";
let leaving = false;

/** The player's own result, while it lies on the felt or is being acted out. */
function onFelt() {
  const { view } = table;
  const result = view.phase === "betting" && lastResult(view, view.you.seat);
  if (!result || !view.last_round) return null;
  const { round, dealer } = view.last_round;
  return { ...result, table: view.id, round, dealer };
}

function watch({ act, view }: Scene) {
  if (act || leaving || document.hidden || view.you.name === null) return;
  const own = onFelt();
  // A hand that the clock played may have had nobody in front of it.
  if (own && !own.automatic) markSeen([own]);
  const before = asked;
  asked = `${view.commitment} ${own?.automatic ?? false}`;
  if (!before || (asked !== before && !own)) ask(!before);
}

/** @param back from being away, when even what lies on the felt may be news */
function ask(back: boolean) {
  function onShow({ table, round, automatic }: PastRound) {
    const own = onFelt();
    return leaving || (own?.table === table && own.round === round && !(back && automatic));
  }
  persist(() => tellMissed(onShow)).catch(() => {});
}

export const witness = {
  watch,
  /** The page has been out of sight, or out of touch. */
  wasAway() {
    asked = "";
  },
  /** Whoever acts has seen what is in front of them. */
  acts() {
    const own = onFelt();
    if (own && !leaving) markSeen([own]);
  },
  /** @param going What settles on the way out is for the next page to tell. */
  leaves(going: boolean) {
    leaving = going;
  },
};
