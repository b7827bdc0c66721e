/** What a browser keeps of a drill, apart for each set of rules that has other answers. */

import { recall, remember } from "../storage.js";

/**
 * The first rules to keep anything have the plain `name`, and with it whatever an earlier release
 * left there without saying its rules.
 * @param {string} name
 * @param {unknown} terms all of the rules that the answers depend on
 */
export function keptFor(name, terms) {
  const own = JSON.stringify(terms);
  const first = () => recall(`${name} is for`, own);
  const key = () => (first() === own ? name : `${name} ${own}`);
  return {
    /** @type {<T>(fallback: T) => T} */
    recall: (fallback) => recall(key(), fallback),
    /** @param {unknown} value */
    remember(value) {
      remember(`${name} is for`, first());
      remember(key(), value);
    },
  };
}
