import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { checkDeal } from "../../client/pages/table/fairness/deal";

/** @typedef {import("../../client/pages/table/fairness/deal").Deal} Deal */

/** @param {string} name */
const load = (name) => JSON.parse(readFileSync(`tests/data/${name}`, "utf8"));

const honest = () => load("record-format-1.json");
const remembered = { commitment: honest().commitment, seat: 2, seed: "행운" };
const allHold = { commitment: true, seed: true, deck: true };

for (const { name, server_seed, seeds, commitment, deck: order } of load("shuffle-vectors.json")) {
  test(`vector: ${name}`, () => {
    const deck = order.split(" ");
    /** @type {Deal["seats"]} */
    const given = seeds.length ? seeds : [{ seat: 1, seed: "" }];
    const seats = given.map((at) => ({ ...at, cards: deck.slice(at.seat * 5 - 5, at.seat * 5) }));
    const record = { commitment, server_seed, deck, seats, dealer: { cards: deck.slice(35, 40) } };
    const [mine] = seats;
    assert(mine);
    const result = checkDeal(record, { commitment, seat: mine.seat, seed: mine.seed });
    assert.deepEqual(result, { ok: true, checks: allHold });
  });
}

test("a record that the library wrote holds, and is left as it was", () => {
  const record = honest();
  record.seats.reverse();
  const before = structuredClone(record);
  assert.deepEqual(checkDeal(record, remembered), { ok: true, checks: allHold });
  assert.deepEqual(record, before);
});

test("with nothing remembered, only the deck is vouched for", () => {
  assert.deepEqual(checkDeal(honest(), null), {
    ok: true,
    checks: { commitment: null, seed: null, deck: true },
  });
});

test("a commitment that is not the seed's hash fails even with nothing remembered", () => {
  assert.deepEqual(checkDeal({ ...honest(), commitment: "0".repeat(64) }, null), {
    ok: false,
    checks: { commitment: false, seed: null, deck: true },
  });
});

/** @type {[string, Partial<typeof remembered>, string][]} */
const otherMemories = [
  ["another commitment", { commitment: "0".repeat(64) }, "commitment"],
  ["another seed", { seed: "불운" }, "seed"],
  ["another seat", { seat: 1 }, "seed"],
  ["a seat that was left out", { seat: 3 }, "seed"],
];
for (const [name, change, check] of otherMemories) {
  test(`a consistent record fails against the memory of ${name}`, () => {
    assert.deepEqual(checkDeal(honest(), { ...remembered, ...change }), {
      ok: false,
      checks: { ...allHold, [check]: false },
    });
  });
}

const spare = honest().deck.slice(40, 45);
const dealerPlace = { seat: 8, seed: "", cards: honest().dealer.cards };
/** @type {[string, (record: any) => unknown, string[]][]} */
const forgeries = [
  ["another server seed", (r) => (r.server_seed = "0".repeat(64)), ["commitment", "deck"]],
  ["a server seed that is not hex", (r) => (r.server_seed = "oops"), ["commitment", "deck"]],
  ["a neighbour's seed changed", (r) => (r.seats[0].seed += "!"), ["deck"]],
  ["undealt cards moved", (r) => r.deck.push(...r.deck.splice(50, 1)), ["deck"]],
  ["a short deck", (r) => r.deck.pop(), ["deck"]],
  ["a hand from elsewhere", (r) => (r.seats[1].cards = spare), ["deck"]],
  ["another dealer's hand", (r) => (r.dealer.cards = spare), ["deck"]],
  ["another up card", (r) => r.dealer.cards.reverse(), ["deck"]],
  ["a seat listed twice", (r) => r.seats.push(r.seats[2]), ["deck"]],
  ["an eighth seat", (r) => r.seats.push(dealerPlace), ["deck"]],
];
for (const [name, forge, failing] of forgeries) {
  test(`a record with ${name} fails`, () => {
    const record = honest();
    forge(record);
    assert.deepEqual(checkDeal(record, remembered), {
      ok: false,
      checks: { ...allHold, ...Object.fromEntries(failing.map((check) => [check, false])) },
    });
  });
}

test("a swap draws the seat's own place in the deck, for a card that it held", () => {
  const swapped = () => load("record-format-2.json");
  assert.equal(checkDeal(swapped(), null).checks.deck, true);
  for (const forged of [
    { drawn: swapped().deck[41] },
    { discarded: swapped().deck[51] },
    { discarded: null },
  ]) {
    const record = swapped();
    Object.assign(record.seats[0], forged);
    assert.equal(checkDeal(record, null).checks.deck, false);
  }
});
