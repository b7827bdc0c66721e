/** The cells of a table that sets the player's rules beside the standard game. */

import type { Odds, Report } from "../../../platform/protocol";
import { h } from "../../../ui/dom";

/** Two cells: a figure under the player's rules, marked if it differs, and in the standard game. */
export function beside({ yours, standard }: Odds, figure: (report: Report) => string) {
  const [mine, usual] = [figure(yours), figure(standard)];
  return [h(mine === usual ? "span" : "mark", {}, mine), h("span.muted", usual)];
}

export const explained = (name: string, hint: string) => h("span", name, h("small", hint));
