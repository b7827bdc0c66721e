/** No figure is shown under other rules than those that the page was drawn for. */

import type { PostedRules } from "../platform/protocol";

/**
 * The answer, if it is for the rules shown. If it is not, the page loads afresh, and this never
 * resolves.
 */
export const underRules = <T extends { rules: PostedRules }>(
  shown: PostedRules,
  answer: T,
): Promise<T> =>
  new Promise((resolve) => {
    if (JSON.stringify(answer.rules) === JSON.stringify(shown)) resolve(answer);
    else location.reload();
  });
