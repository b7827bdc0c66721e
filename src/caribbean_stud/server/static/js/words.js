import { choose } from "./language.js";
import { en } from "./locales/en.js";
import { ko } from "./locales/ko.js";

/** The words that every page shares, in the player's language. */
export const t = choose({ en, ko });
