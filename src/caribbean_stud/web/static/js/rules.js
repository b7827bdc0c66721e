/** What the pages ask of posted rules. */

/** @param {import("./protocol.js").PostedRules} rules */
export const hasJackpot = ({ prizes }) =>
  Object.values(prizes).some((prize) => Number.parseFloat(String(prize)) > 0);
