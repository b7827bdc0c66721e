/** What a browser keeps of a drill, apart for each set of rules that has other answers. */

import { signal } from "@preact/signals-core";
import { recall, remember } from "../platform/storage";

/** How often the browser has refused to keep something. */
export const unsaved = signal(0);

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
      if (!remember(key(), value)) unsaved.value++;
    },
  };
}

/** Older answers are forgotten, so that the figures follow a player who improves. */
export const REMEMBERED = 200;

/** A drill's store: the answers given so far. `isSound` picks them out of whatever storage held. */
export function keptAnswers<A>(name: string, terms: unknown, isSound: (each?: A) => unknown) {
  const kept = keptFor(name, terms);
  /** @param known for when storage has nothing, as when it is forbidden */
  function read(known: A[] = []) {
    const stored = kept.recall(known);
    return Array.isArray(stored) ? stored.filter(isSound) : [];
  }
  const all = signal(read());
  function keep(answers: A[]) {
    all.value = answers.slice(-REMEMBERED);
    kept.remember(all.value);
  }
  // Another tab may be drilling too. A sleeping one hears nothing, so an answer reads afresh.
  addEventListener("storage", () => {
    all.value = read();
  });
  return { all, add: (answer: A) => keep([...read(all.value), answer]), erase: () => keep([]) };
}
