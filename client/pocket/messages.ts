/** What passes between the shell and its worker. */

import type { Answer, Question } from "../platform/shell";

export type ToWorker =
  | { start: { version: string; name: string } }
  | { ticket: number; question: Question }
  | { unwanted: number };

/** How much is downloaded, from 0 to 1, and then how the start ended. */
export type Progress = number | "ready" | "lost";

export type FromWorker =
  { progress: Progress } | { ticket: number; answer: Answer } | { elsewhere: Change };

/** What one tab tells the others of the books. */
export type Change = "played" | "replaced";

/** An answer that is thrown. */
export class Refused extends Error implements Answer {
  readonly status = 422;
  constructor(readonly body: unknown) {
    super();
  }
}

export const refused = (code: string) => new Refused({ code });
