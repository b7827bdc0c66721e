/** The table in words: the line under it, and the fuller account that screen readers hear. */

import t from "#words/common";
import words from "#words/table";
import { type Money, moneyIn } from "../platform/money";
import type { Category, OpenedDealer, SettledSeat, View } from "../platform/protocol";
import { netOn } from "./bets";
import { cardName, rankName } from "./card";
import { pauseLine } from "./pause";
import { isLastHand, lastResult, nameOf, offerOf, playerOf, type Scene } from "./scene";

export function status(scene: Scene) {
  const money = moneyIn(scene.view.rules.currency);
  const { view, act, opened } = scene;
  const { you, tournament } = view;
  const offer = offerOf(scene);
  const say = words.status;
  if (act && !view.paused)
    return act === "showdown" && view.shared_screen ? say.together : say[act];
  if (you.left_out === "seat_freed" || you.left_out === "removed") return say[you.left_out];
  if (view.paused) return pauseLine(view);
  if (you.seat === null) return offer ? say.sit : tournament ? say.late : say.full;
  if (offer === "call") return say.decide;
  if (offer === "sit" && you.left_out !== "out") return tournament ? say.playedFor : say.away;
  if (you.left_out) return say[you.left_out];
  if (view.phase === "deciding") return you.cards.length ? say.othersDeciding : say.nextRound;
  if (you.held) return say.othersBetting;
  const result = opened && lastResult(view, you.seat);
  if (result) return resultLine(result, money);
  if (tournament?.waiting) return say.nextRound;
  if (tournament) return isLastHand(tournament) ? say.lastBet : say.secretBet;
  return offer === "top_up" ? say.broke : say.bet;
}

export const swapPrompt = ({ you, rules }: View) =>
  words.swap.prompt(you.fee ? moneyIn(rules.currency)(you.fee) : "");

/** @param cards highest first, if they hold no pair */
export function handName(category: Category, cards: (string | null)[]) {
  const ranks = cards.map((card) => rankName(card ?? ""));
  const [first = "", second = ""] = ranks;
  if (category === "high_card") return words.highCards(first, second);
  const paired = ranks.find((rank, index) => ranks.lastIndexOf(rank) > index);
  return category === "pair" && paired ? words.pairOf(paired) : t.categories[category];
}

export function dealerVerdict({ qualifies, category, cards }: OpenedDealer) {
  if (!qualifies) return words.doesNotQualify;
  return words.qualifies(category === "high_card" ? words.aceKing : handName(category, cards));
}

function resultLine({ outcome, automatic, prize, net }: SettledSeat, money: Money) {
  const what = prize ? words.fanfare : words.results[outcome];
  return [automatic && words.timedOut, what, money.signed(net)].filter(Boolean).join(" · ");
}

export function spoken(scene: Scene) {
  const money = moneyIn(scene.view.rules.currency);
  const { view, opened } = scene;
  const { you } = view;
  const list = (cards: string[]) => cards.map(cardName).join(", ");
  if (scene.act) return "";
  if (you.category && !you.decision) {
    const name = handName(you.category, you.cards);
    const dealt = words.spoken.dealt(name, list(you.cards), list(view.dealer.cards));
    return you.actions.includes("swap") ? `${dealt} ${swapPrompt(view)}` : dealt;
  }
  if (!opened) return status(scene);
  const result = lastResult(view, you.seat);
  return [
    words.spoken.dealer(list(opened.dealer.cards)),
    dealerVerdict(opened.dealer),
    result && resultLine(result, money),
    result?.six &&
      `${t.bonus}: ${t.categories[result.six.category]}, ${money.signed(netOn(result, "bonus") ?? 0)}`,
    ...opened.seats
      .filter(({ prize }) => prize)
      .map(({ seat, prize }) => words.spoken.prize(nameOf(playerOf(opened, seat)), money(prize))),
  ]
    .filter(Boolean)
    .join(". ");
}
