/** What the pages ask of posted rules. */

import { t } from "./words.js";

/** @param {import("./protocol.js").PostedRules} rules */
export const hasJackpot = ({ prizes }) =>
  Object.values(prizes).some((prize) => Number.parseFloat(String(prize)) > 0);

/**
 * A preset's name, and what is special about it.
 * @param {string} name
 */
export const aboutPreset = (name) =>
  /** @type {Record<string, string[]>} */ (t.presets)[name] ?? [name, ""];
