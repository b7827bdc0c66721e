/** Whether this player wants rounds acted out quickly. */

import { signal } from "@preact/signals-core";
import type { View } from "../platform/protocol";
import { recall, remember } from "../platform/storage";

export const quick = signal(recall("quick", false));

export function toggleQuick() {
  quick.value = !quick.value;
  remember("quick", quick.value);
}

/** Beside a shared screen every page keeps the same time, so that none spoils a showdown. */
export const isQuick = ({ shared_screen }: View) => quick.peek() && !shared_screen;
