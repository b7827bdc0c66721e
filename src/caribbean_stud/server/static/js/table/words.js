import { choose } from "../language.js";
import { en } from "./locales/en.js";
import { ko } from "./locales/ko.js";

/** The table's own words, in the player's language. */
export const words = choose({ en, ko });
