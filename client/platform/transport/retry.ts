/** The one way to try again. */

import { signal } from "@preact/signals-core";
import { Refusal } from "./refusal";

const GIVE_UP_MS = 120_000;

/** Why the page may be out of date, or null once the server has been heard again. */
export const trouble = signal<Refusal | null>();

type Options = {
  /** Hears of each passing failure, and may give up. */
  goOn?: (refusal: Refusal) => boolean;
  /** For what the player asked for: they are told of trouble, and it is never done much later. */
  aloud?: boolean;
};

/** Spread out, so that a restarted server is not met by every phone at once. */
const backoff = (failures: number) =>
  Math.min(250 * 2 ** failures, 3000) * (0.75 + Math.random() / 2);

/**
 * Asks until the server answers or refuses for good.
 * @param ask may report that it got through before it failed, and then the pauses start short again
 */
export async function persist<T>(
  ask: (gotThrough: () => void) => Promise<T>,
  options: Options = {},
) {
  const { goOn = () => true, aloud = false } = options;
  const deadline = aloud ? performance.now() + GIVE_UP_MS : Infinity;
  let failures = 0;
  try {
    for (;;) {
      try {
        return await ask(() => {
          failures = 0;
        });
      } catch (error) {
        const passing = error instanceof Refusal && error.passing;
        if (!passing || !goOn(error) || performance.now() > deadline) throw error;
        if (aloud) trouble.value = error;
      }
      await new Promise((resume) => setTimeout(resume, backoff(failures++)));
    }
  } finally {
    if (aloud && failures) trouble.value = null;
  }
}
