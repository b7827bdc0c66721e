/** No figure is shown under other rules than those that the page was drawn for. */

/** @import { PostedRules } from "../protocol.js" */

/**
 * The answer, if it is for the rules shown. If it is not, the page loads afresh, and this never
 * resolves.
 * @template {{rules: PostedRules}} T
 * @param {PostedRules} shown
 * @param {T} answer
 * @returns {Promise<T>}
 */
export const underRules = (shown, answer) =>
  new Promise((resolve) => {
    if (JSON.stringify(answer.rules) === JSON.stringify(shown)) resolve(answer);
    else location.reload();
  });
