import words from "#words/news";
import type { View } from "../platform/protocol";

/** That the game is paused, and who may resume it. */
export const pauseLine = ({ you, unattended }: View) =>
  words.pause[unattended ? "anyone" : you.host ? "yours" : "theirs"];
