import { choose } from "../../language.js";
import { en } from "./en.js";
import { ko } from "./ko.js";

export const words = choose({ en, ko });
