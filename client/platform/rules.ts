/** What the pages ask of posted rules. */

import t from "#words/common";
import type { Category, PostedRules } from "./protocol";

export const hasJackpot = ({ prizes }: PostedRules) =>
  Object.values(prizes).some((prize) => Number.parseFloat(String(prize)) > 0);

/** A preset's name, and what is special about it. */
export const aboutPreset = (name: string) =>
  (t.presets as Record<string, string[]>)[name] ?? [name, ""];

export const presetName = (name: string) => aboutPreset(name)[0] ?? name;

/** Strongest first. */
export const CATEGORIES = Object.keys(t.categories).reverse() as Category[];
