/**
 * Which kind of hand to deal next, and what a player's answers say about them.
 *
 * The drill deals close hands far more often than a table does, and more often still once they are
 * missed. So each mistake is weighed by how often its kind really comes, over the chance that the
 * drill had of dealing it just then. The mean of those is unbiased however the chances moved.
 */

/** @typedef {import("../../protocol.js").Kind} Kind */
/** @typedef {{kind: Kind, right: boolean, loss: number}} Answer `loss` is in antes, weighed */

/**
 * In each hundred hands, before any mistake. Plain hands come too, or nothing would be known of
 * the three-quarters of all deals that they are.
 * @type {Record<Kind, number>}
 */
const SHARES = {
  first_rule: 13,
  second_rule: 10,
  third_rule: 13,
  no_match: 13,
  no_queen_or_jack: 10,
  low_fourth_card: 11,
  small_pair: 12,
  ace_queen: 12,
  strong: 3,
  weak: 3,
};
export const KINDS = /** @type {Kind[]} */ (Object.keys(SHARES));

/** Older answers are forgotten, so that the figures follow a player who improves. */
export const REMEMBERED = 200;
/** A miss brings its kind back until this many more of that kind have been answered. */
const GRUDGE = 4;

/**
 * @param {Answer[]} answers
 * @param {Kind} kind
 */
export const recentMisses = (answers, kind) =>
  answers
    .filter((answer) => answer.kind === kind)
    .slice(-GRUDGE)
    .filter((answer) => !answer.right).length;

/**
 * The next kind, and the chance that it had of being chosen.
 * @param {Answer[]} answers
 */
export function pick(answers) {
  const tickets = KINDS.flatMap((kind) =>
    Array(SHARES[kind] * (1 + 2 * recentMisses(answers, kind))).fill(kind),
  );
  /** @type {Kind} */
  const kind = tickets[Math.floor(Math.random() * tickets.length)];
  return { kind, chance: tickets.filter((ticket) => ticket === kind).length / tickets.length };
}

/**
 * @param {Answer[]} answers
 * @param {ReturnType<typeof pick>} dealt
 * @param {number} frequency of that kind at a real table
 * @param {number} cost of the answer, in antes
 * @returns {Answer[]}
 */
export const record = (answers, { kind, chance }, frequency, cost) =>
  [...answers, { kind, right: cost === 0, loss: (cost * frequency) / chance }].slice(-REMEMBERED);

/**
 * What mistakes add to the house edge, and the standard error of that.
 * @param {Answer[]} answers at least one
 */
export function addedEdge(answers) {
  const count = answers.length;
  const mean = answers.reduce((sum, { loss }) => sum + loss, 0) / count;
  const squares = answers.reduce((sum, { loss }) => sum + (loss - mean) ** 2, 0);
  return { mean, error: Math.sqrt(squares / count / Math.max(1, count - 1)) };
}

/**
 * The answers in whatever storage held.
 * @param {unknown} stored
 * @returns {Answer[]}
 */
export const sound = (stored) =>
  Array.isArray(stored)
    ? stored.filter((each) => KINDS.includes(each?.kind) && Number.isFinite(each.loss))
    : [];
