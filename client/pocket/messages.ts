/** What passes between the shell and its worker. */

import type { Answer, Question } from "../platform/shell";

/** `afresh` passes over the browser's cache, which may hold whatever spoilt the last start. */
export type Start = { version: string; name: string; afresh: boolean };

export type ToWorker =
  { start: Start } | { ticket: number; question: Question } | { unwanted: number };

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
