import t from "#words/common";

/** All that the server said. `fields` has a code for each field of a form that it refused. */
type Answer = { code: string; message?: string; fields?: Record<string, string> };

export class Refusal extends Error {
  readonly code: string;
  readonly fields: Answer["fields"];

  /** @param status 0 when no answer came from our own server */
  constructor(
    readonly status: number,
    { code, message = code, fields }: Answer,
  ) {
    super(message);
    this.code = code;
    this.fields = fields;
  }

  /** Whether the same request may succeed a little later. */
  get passing() {
    return [0, 408, 429].includes(this.status) || this.status >= 500;
  }
}

export const offline = () => new Refusal(0, { code: "offline" });

/** A refusal in the player's language. Any other error is a bug, and is thrown on. */
export function explain(error: unknown) {
  if (!(error instanceof Refusal)) throw error;
  const sentences: Record<string, string> = t.refusals;
  return sentences[error.code] ?? t.refusals.unknown;
}
