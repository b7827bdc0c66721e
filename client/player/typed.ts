/** The two kinds of code are easily typed in each other's place. Their lengths tell them apart. */

/** A Korean syllable is several keys. */
const keysIn = (typed: string) => typed.normalize("NFKD").match(/[\p{L}\p{N}]/gu)?.length ?? 0;

export const looksShort = (typed: string) => keysIn(typed) === 7;

/** It has 20, but a slip or a Korean double vowel should not hide it. */
export const looksLasting = (typed: string) => Math.abs(keysIn(typed) - 20) <= 2;

/** What a field for a code is given, so that a phone leaves its letters alone. */
export const CODE_FIELD = {
  required: true,
  autocomplete: "off",
  autocapitalize: "characters",
  autocorrect: "off",
  spellcheck: "false",
  enterkeyhint: "go",
};
