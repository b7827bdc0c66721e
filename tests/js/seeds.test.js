import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";

import { followBets, remembered, seedFor } from "../../client/pages/table/fairness/seeds";

const stored = new Map();
Object.defineProperty(globalThis, "localStorage", {
  value: { getItem: stored.get.bind(stored), setItem: stored.set.bind(stored) },
});
beforeEach(() => stored.clear());

/** @type {(version: number, commitment: string, more?: object) => any} */
const view = (version, commitment, more) => ({
  ...{ id: "table", round: 5, phase: "betting", seats: [], you: { seat: 1 } },
  ...{ version, commitment, last_round: null, ...more },
});

/** The commitment that round 5 is held to, if its record has this seed. */
function heldTo(seed = "another", { seat = 1, dealer = "As" } = {}) {
  /** @type {any} */
  const record = { seats: [{ seat, seed }] };
  return remembered("table", { round: 5, seat, dealer: { cards: [dealer] } }, record)?.commitment;
}

test("a seed is kept for one commitment, and never sent under another", () => {
  const seed = seedFor(view(1, "old"));
  assert.equal(seedFor(view(2, "old")), seed);
  assert.notEqual(seedFor(view(9, "new")), seed);
  assert.equal(heldTo(), "new");
});

test("a commitment that changes while the bet stands is held to the first", () => {
  seedFor(view(1, "old"));
  followBets(view(2, "new", { seats: [{ seat: 1, status: "bet" }] }));
  followBets(view(3, "new", { phase: "deciding" }));
  followBets(view(4, "next", { round: 6, last_round: { commitment: "new" } }));
  assert.equal(heldTo(), "old");
});

for (const round of [4, 5]) {
  test(`a bet undone by going back to round ${round} counts only if its seed is used`, () => {
    const seed = seedFor(view(1, "old"));
    followBets(view(9, "new", { round }));
    assert.equal(heldTo(), undefined);
    assert.equal(heldTo(seed), "old");
  });
}

test("a tab that lags behind undoes nothing", () => {
  seedFor(view(7, "old"));
  followBets(view(3, "earlier", { round: 4 }));
  assert.equal(heldTo(), "old");
});

test("a round that was seen to end is not mistaken for a later one of its number", () => {
  seedFor(view(1, "old"));
  const last_round = { commitment: "old", dealer: { cards: ["As"] } };
  followBets(view(4, "next", { round: 6, last_round }));
  assert.equal(heldTo(), "old");
  assert.equal(heldTo("another", { dealer: "Kd" }), undefined);
});

test("a note that the first release stored serves its own seat, and no other", () => {
  const note = { table: "table", round: 5, commitment: "old", seed: "mine", seat: 1 };
  stored.set("caribbean-stud:seeds", JSON.stringify([note]));
  followBets(view(20, "later", { round: 8 }));
  assert.equal(heldTo("mine"), "old");
  assert.equal(heldTo("theirs", { seat: 2 }), undefined);
});
