/** The page's language. A page is built once for each, and its boot script picks the build. */

import own from "#words/language.json";
import { shell } from "./shell";
import { remember } from "./storage";

/** The name of each language by its code, from the build. */
declare const LANGUAGES: Record<string, string>;

export const language = own.code;

document.documentElement.lang = language;

const all = Object.entries(LANGUAGES).map(([code, name]) => ({ code, name }));

/** The one that the switch offers. Taken again and again, it goes round them all. */
export const nextLanguage =
  all[(all.findIndex(({ code }) => code === language) + 1) % all.length] ?? own;

/** Every page survives a reload, so text is written once and never has to be swapped. */
export function switchLanguage() {
  remember("language", nextLanguage.code);
  if (POCKET) shell().reload();
  else location.reload();
}
