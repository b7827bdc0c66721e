/** What a browser keeps of a drill, apart for each set of rules that has other answers. */

import { recall, remember } from "../platform/storage";

/**
 * The first rules to keep anything have the plain `name`, and with it whatever an earlier release
 * left there without saying its rules.
 * @param terms all of the rules that the answers depend on
 */
export function keptFor(name: string, terms: unknown) {
  const own = JSON.stringify(terms);
  const first = () => recall(`${name} is for`, own);
  const key = () => (first() === own ? name : `${name} ${own}`);
  return {
    recall: <T>(fallback: T): T => recall(key(), fallback),
    remember(value: unknown) {
      remember(`${name} is for`, first());
      remember(key(), value);
    },
  };
}
