/** Choosing a bet. The choice is remembered, so one tap repeats it, and only the player raises it. */

import words from "#words/table";
import { chipButton } from "../../../felt/chip";
import { maySitOut, type Scene, type Wager } from "../../../felt/scene";
import { play } from "../../../felt/sound";
import type { View } from "../../../platform/protocol";
import { hasJackpot } from "../../../platform/rules";
import { recall, remember } from "../../../platform/storage";
import { button } from "../../../ui/controls";
import { fill, h, set, write } from "../../../ui/dom";
import { icon } from "../../../ui/icons";
import { between, presets } from "../antes";
import { chooseBonus } from "../dialogs/bonus";
import { table } from "../store";

/** A bet is remembered for each kind of chips. */
function storageKey({ rules: { currency }, settings: { preset, chips_shared_by } }: View) {
  const usual = chips_shared_by === "house" && currency === "USD";
  return usual ? "wager" : `wager ${preset ?? chips_shared_by} ${currency}`;
}

/** @param coinWorth the coach's word on the coin */
export function bettingView(
  onBet: (wager: Wager) => void,
  onPass: () => void,
  coinWorth: HTMLElement,
) {
  let wager: Wager;
  let offered = "";
  let chosenIn = 0;

  const row = h("div.presets", { role: "group", "aria-label": words.spots.ante });
  function step(pick: (antes: number[]) => number | undefined) {
    const { settings, rules } = table.view;
    const ante = pick(between(settings.ante_steps, rules.min_ante, largest()));
    if (ante) choose({ ante });
  }
  const lower = () => step((all) => all.findLast((ante) => ante < wager.ante));
  const raise = () => step((all) => all.find((ante) => ante > wager.ante));
  const less = button("step less", icon("minus"), lower, {
    "aria-label": words.less,
    "aria-keyshortcuts": "ArrowDown",
  });
  const more = button("step more", icon("plus"), raise, {
    "aria-label": words.more,
    "aria-keyshortcuts": "ArrowUp",
  });
  const coin = h("span");
  const coinState = h("small", { "aria-hidden": "true" });
  const drop = button(
    "drop",
    [h("span.lamp"), h("span", coin, coinState, coinWorth)],
    () => choose({ jackpot: !wager.jackpot }),
    { "aria-keyshortcuts": "J" },
  );
  const bonusState = h("small");
  const bonus = button(
    "side",
    h("span", `${words.spots.bonus} `, bonusState),
    () => chooseBonus({ chosen: wager.bonus, most: spare() }, (bonus) => choose({ bonus })),
    { "aria-keyshortcuts": "X" },
  );
  const bet = h("button.button.primary.bet", {
    "aria-keyshortcuts": "B",
    onclick: () => {
      remember(storageKey(table.view), wager);
      onBet(wager);
    },
  });
  const pass = button("quiet pass", words.pass, onPass, { "aria-keyshortcuts": "S" });
  const node = h("div.betting", bet, pass, less, row, more, drop, bonus); // a keyboard meets Bet first
  const notice = h("p.raised", { role: "alert" });

  const largest = () => table.view.you[wager.jackpot ? "largest_ante_with_coin" : "largest_ante"];
  /** What the ante, all that it needs and the coin leave for the bonus. */
  const spare = () =>
    table.view.you.balance -
    wager.ante * table.view.settings.antes_needed -
    (wager.jackpot ? table.view.rules.stake : 0);
  /** The limit has been raised past the player's choice, and they have not made another. */
  const tooSmall = () => wager.ante < table.view.rules.min_ante;

  function choose(change: Partial<Wager>) {
    wager = { ...wager, ...change };
    remember(storageKey(table.view), wager);
    play(change.jackpot ? "coin" : "chip");
    chosenIn = table.view.round;
    table.redraw();
  }

  /** New chips start at the usual ante, however the old ones were staked at the last. */
  function startAfresh() {
    wager = { ...wager, ante: table.view.settings.usual_ante };
    remember(storageKey(table.view), wager);
  }

  function update(view: View) {
    const { min_ante, max_ante, ante_step, stake, bonus: limits } = view.rules;
    const { largest_ante, largest_ante_with_coin } = view.you;
    wager ??= {
      ante: view.settings.usual_ante,
      jackpot: false,
      bonus: 0,
      ...recall(storageKey(view), {}),
    };
    if (view.tournament && view.tournament.state !== "playing") startAfresh();
    write(notice, !node.hidden && tooSmall() ? words.raised(table.money(min_ante)) : "");
    // While a hand is played its price is out of the wallet, which says nothing of the next bet.
    if (node.hidden) return;

    drop.hidden = !hasJackpot(view.rules);
    drop.disabled = !largest_ante_with_coin;
    wager = { ...wager, jackpot: wager.jackpot && !drop.hidden && !drop.disabled };
    // Only the player stakes all that they have.
    if (wager.ante > largest() && largest() < max_ante && chosenIn !== view.round) {
      wager.ante = view.settings.usual_ante;
    }
    wager.ante = Math.min(wager.ante - (wager.ante % ante_step), largest());
    const fits = limits && limits.min_bet <= wager.bonus && wager.bonus <= limits.max_bet;
    if (!fits || wager.bonus > spare()) wager.bonus = 0;
    set(bonus, {
      hidden: !limits,
      "data-on": wager.bonus > 0,
    });
    write(bonusState, wager.bonus ? table.money(wager.bonus) : words.bonus.off);

    const antes = presets(view.settings.ante_steps, min_ante, max_ante, ante_step);
    if (offered !== String(antes)) {
      offered = String(antes);
      fill(
        row,
        antes.map((ante) =>
          set(
            chipButton(ante, table.money, () => choose({ ante })),
            { "data-meaning": ante },
          ),
        ),
      );
    }
    row.querySelectorAll("button").forEach((button, index) => {
      const ante = antes[index] ?? 0;
      set(button, { "aria-pressed": String(ante === wager.ante), disabled: ante > largest() });
    });
    less.disabled = wager.ante <= min_ante;
    more.disabled = wager.ante >= largest();
    set(drop, {
      "aria-pressed": String(wager.jackpot),
      "data-meaning": `${stake} ${wager.jackpot}`,
    });
    write(coin, words.coin(table.money(stake)));
    write(coinState, wager.jackpot ? words.coinIn : words.coinOut);
    // The player's own choice changes what the button says, and that is no surprise to them.
    set(bet, { disabled: tooSmall(), "data-meaning": `${min_ante} ${largest_ante} ${stake}` });
    const price = table.money(wager.ante + wager.bonus + (wager.jackpot ? stake : 0));
    write(bet, tooSmall() ? words.chooseAnte : words.bet(price));
    pass.hidden = !maySitOut(view);
  }

  /** The wager to show on the felt. The last result stays there until the player chooses anew. */
  const draft = ({ opened }: Scene) =>
    !node.hidden && !tooSmall() && (!opened || chosenIn === table.view.round) ? wager : null;

  return { node, notice, update, draft, startAfresh };
}
