/** Which results the player at this page has seen, and when to ask about the others. */

import { persist } from "../api.js";
import { markSeen, tellMissed } from "./missed.js";
import { lastResult } from "./scene.js";

/** @import { View } from "../protocol.js" */

/** @param {() => View} newest */
export function createWitness(newest) {
  /** The round in which the server was last asked, and whether an unseen result was on the felt. */
  let asked = "";
  let leaving = false;

  /** The player's own result, while it lies on the felt or is being acted out. */
  function onFelt() {
    const view = newest();
    const result = view.phase === "betting" && lastResult(view, view.you.seat);
    if (!result || !view.last_round) return null;
    const { round, dealer } = view.last_round;
    return { ...result, table: view.id, round, dealer };
  }

  /** @param {import("./scene.js").Scene} scene */
  function watch({ act, view }) {
    if (act || leaving || document.hidden || view.you.name === null) return;
    const own = onFelt();
    // A hand that the clock played may have had nobody in front of it.
    if (own && !own.automatic) markSeen([own]);
    const before = asked;
    asked = `${view.commitment} ${own?.automatic ?? false}`;
    if (!before || (asked !== before && !own)) ask(!before);
  }

  /** @param {boolean} back from being away, when even what lies on the felt may be news */
  function ask(back) {
    /** @param {import("../protocol.js").PastRound} past */
    function onShow({ table, round, automatic }) {
      const own = onFelt();
      return leaving || (own?.table === table && own.round === round && !(back && automatic));
    }
    persist(
      () => tellMissed(onShow),
      () => true,
    ).catch(() => {});
  }

  return {
    watch,
    /** The page has been out of sight, or out of touch. */
    wasAway() {
      asked = "";
    },
    /** Whoever acts has seen what is in front of them. */
    acts() {
      const own = onFelt();
      if (own) markSeen([own]);
    },
    /** @param {boolean} going What settles on the way out is for the next page to tell. */
    leaves(going) {
      leaving = going;
    },
  };
}
