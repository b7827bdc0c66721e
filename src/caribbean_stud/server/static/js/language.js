/** The page's language: the player's choice, or else the first of the browser's that we speak. */

import { recall, remember } from "./storage.js";

/** @type {"en" | "ko"} */
export const language =
  [recall("language", ""), ...navigator.languages]
    .map((tag) => String(tag).split("-")[0])
    .find((code) => code === "en" || code === "ko") ?? "en";

document.documentElement.lang = language;

/**
 * Picks the catalogue to use from one per language.
 * @template T
 * @param {{en: T, ko: T}} catalogues
 */
export const choose = (catalogues) => catalogues[language];

/** Every page survives a reload, so text is written once and never has to be swapped. */
export function switchLanguage() {
  remember("language", language === "en" ? "ko" : "en");
  location.reload();
}
