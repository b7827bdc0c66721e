import words from "#words/reasons";
import type { Advice } from "../platform/protocol";

/** Why a play is best, in one sentence. */
export const why = ({ reason, draw }: Advice) => (draw ? words.draws[draw] : words.reasons[reason]);
