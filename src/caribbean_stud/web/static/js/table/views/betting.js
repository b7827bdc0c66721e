/** Choosing a bet. The choice is remembered, so one tap repeats it. */

import { chip } from "../../chips.js";
import { fill, h, set, write } from "../../dom.js";
import { money } from "../../format.js";
import { icon } from "../../icons.js";
import { recall, remember } from "../../storage.js";
import { presets, steps } from "../antes.js";
import { play } from "../sound.js";
import { words } from "../words.js";

/** @import { View } from "../../protocol.js" */
/** @typedef {{ante: number, jackpot: boolean}} Wager */

/**
 * @param {object} parts
 * @param {(wager: Wager, event: MouseEvent) => void} parts.onBet
 * @param {(event: MouseEvent) => void} parts.onPass
 * @param {() => void} parts.onChoose
 * @param {HTMLElement} parts.coinWorth the coach's word on the coin
 */
export function bettingView({ onBet, onPass, onChoose, coinWorth }) {
  /** @type {Wager} */
  let wager = recall("wager", { ante: 1000, jackpot: false });
  /** @type {View} */
  let view;
  let offered = "";
  let chosenIn = 0;

  const row = h("div", { class: "presets", role: "group", "aria-label": words.spots.ante });
  /** @type {(name: "less" | "more", key: string, next: (all: number[]) => number | undefined) => HTMLButtonElement} */
  const stepper = (name, key, next) =>
    h(
      "button",
      {
        class: `button step ${name}`,
        "aria-label": words[name],
        "aria-keyshortcuts": key,
        onclick: () => {
          const ante = next(steps(view.rules.min_ante, view.rules.max_ante));
          if (ante) choose({ ante });
        },
      },
      icon(name === "less" ? "minus" : "plus"),
    );
  const less = stepper("less", "ArrowDown", (all) => all.findLast((ante) => ante < wager.ante));
  const more = stepper("more", "ArrowUp", (all) => all.find((ante) => ante > wager.ante));
  const coin = h("span");
  const coinState = h("small", { "aria-hidden": "true" });
  const drop = h(
    "button",
    {
      class: "button drop",
      "aria-keyshortcuts": "J",
      onclick: () => choose({ jackpot: !wager.jackpot }),
    },
    h("span", { class: "lamp" }),
    h("span", {}, coin, coinWorth, coinState),
  );
  const bet = h("button", {
    class: "button primary bet",
    "aria-keyshortcuts": "B",
    onclick: (event) => onBet(wager, event),
  });
  const pass = h(
    "button",
    { class: "button quiet pass", "aria-keyshortcuts": "S", onclick: onPass },
    words.pass,
  );
  const node = h("div", { class: "betting" }, less, row, more, drop, bet, pass);

  /** @param {Partial<Wager>} change */
  function choose(change) {
    wager = { ...wager, ...change };
    remember("wager", wager);
    play(change.jackpot ? "coin" : "chip");
    chosenIn = view.round;
    onChoose();
  }

  /** @param {View} latest */
  function update(latest) {
    view = latest;
    const { min_ante, max_ante, stake } = view.rules;
    drop.hidden = !Object.values(view.rules.prizes).some(Boolean);
    wager = {
      ante: Math.min(Math.max(wager.ante, min_ante), max_ante),
      jackpot: wager.jackpot && !drop.hidden,
    };
    const antes = presets(min_ante, max_ante);
    if (offered !== String(antes)) {
      offered = String(antes);
      const button = (/** @type {number} */ ante) =>
        h("button", { "aria-label": money(ante), onclick: () => choose({ ante }) }, chip(ante));
      fill(row, antes.map(button));
    }
    row.querySelectorAll("button").forEach((button, index) => {
      set(button, { "aria-pressed": String(antes[index] === wager.ante) });
    });
    set(less, { "aria-disabled": String(wager.ante === min_ante) });
    set(more, { "aria-disabled": String(wager.ante === max_ante) });
    set(drop, { "aria-pressed": String(wager.jackpot) });
    write(coin, words.coin(money(stake)));
    write(coinState, wager.jackpot ? words.coinIn : words.coinOut);
    write(bet, words.bet(money(wager.ante + (wager.jackpot ? stake : 0))));
    const company = view.seats.filter(({ bot }) => !bot).length > 1;
    pass.hidden = !(company && view.you.actions.includes("pass"));
  }

  /**
   * The wager to show on the felt. The last result stays there until the player chooses anew.
   * @param {import("../scene.js").Scene} scene
   */
  const draft = ({ opened }) =>
    !node.hidden && (!opened || chosenIn === view.round) ? wager : null;

  return { node, update, draft };
}
