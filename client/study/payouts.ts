/** Why a bet is paid as it is. The server has settled it, and this only puts that into words. */

import t from "#words/common";
import words from "#words/deal";
import { rankName } from "../felt/card";
import { handName } from "../felt/narration";
import { moneyIn } from "../platform/money";
import type { Ask, DrillSeat, PayoutDrill, PostedRules } from "../platform/protocol";

type Showdown = Pick<PayoutDrill, "dealer" | "seats" | "meter">;

const say = words.why;
const ORDER = "AKQJT98765432";

export function aboutDealer({ dealer }: Showdown) {
  const sorted = [...dealer.cards].sort(
    (a, b) => ORDER.indexOf(a.charAt(0)) - ORDER.indexOf(b.charAt(0)),
  );
  return (dealer.qualifies ? say.qualifies : say.short)(handName(dealer.category, sorted));
}

export function aboutAsk(
  { seat: number, bet, net }: Omit<Ask, "skill">,
  drill: Showdown,
  rules: PostedRules,
) {
  const money = moneyIn(rules.currency);
  const seat = drill.seats.find((each) => each.seat === number) as DrillSeat;
  const verdict = net
    ? words.answer[net > 0 ? "pay" : "take"](money(Math.abs(net)))
    : words.answer.nothing;
  const reasons = { game, bonus, jackpot }[bet](seat, rules, drill);
  return [verdict, bet !== "game" && seat.swap && say.dealt, ...reasons].filter(Boolean).join(" ");
}

function game(
  { outcome, category, ante, call, call_net, capped, deciding }: DrillSeat,
  rules: PostedRules,
  { dealer }: Showdown,
) {
  const money = moneyIn(rules.currency);
  if (outcome === "no_qualify") return [say.no_qualify(money(ante))];
  if (outcome === "push") return [say.push];
  const [own, dealers] = deciding.map((rank) => rankName(rank));
  const pays = rules.pays[category] ?? 0;
  const won = capped
    ? say.capped(money(ante), money(call), t.toOne(pays), money(call * pays), money(call_net))
    : say.win(money(ante), money(call), t.toOne(pays), money(call_net));
  return [
    own
      ? say.kicker(own, dealers)
      : say.hands(t.categories[category], t.categories[dealer.category]),
    outcome === "win" ? won : say.lose(money(ante), money(call)),
  ];
}

function bonus(seat: DrillSeat, rules: PostedRules) {
  const money = moneyIn(rules.currency);
  const six = seat.six ?? seat.category;
  const pays = rules.bonus?.pays[six];
  return [
    say.six(t.categories[six]),
    pays ? say.bonus(money(seat.bonus), t.toOne(pays)) : say.noBonus,
  ];
}

function jackpot(
  { swap, category, sharers, meter }: DrillSeat,
  rules: PostedRules,
  drill: Showdown,
) {
  const money = moneyIn(rules.currency);
  const dealt = swap?.dealt_category ?? category;
  const [hand, prize] = [t.categories[dealt], rules.prizes[dealt]];
  if (!prize) return [say.noPrize(hand)];
  const split = sharers > 1 && say.split(sharers);
  return typeof prize === "string"
    ? [say.share(hand, prize, money(meter)), meter < drill.meter && say.after, split]
    : [say.fixed(hand, money(prize)), rules.share_fixed_prizes && split];
}
