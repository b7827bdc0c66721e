"""What the practice game says, whether it is drawn as a table or printed as lines."""

import sys
from collections import Counter
from collections.abc import Iterable

from rich.text import Text

from caribbean_stud.app.practice import Practice
from caribbean_stud.casino.views.shapes import PastRound
from caribbean_stud.cli.commands.play.scene import Scene
from caribbean_stud.cli.printing.console import cards_text, category_name, net_text
from caribbean_stud.game.bets.results import Spot
from caribbean_stud.game.cards import BY_NAME, RANKS
from caribbean_stud.game.hands import Category, Hand
from caribbean_stud.game.rules import Rules
from caribbean_stud.game.settlement import Outcome, qualifies

_VERDICTS = {
    Outcome.WIN: "You win",
    Outcome.LOSE: "Dealer wins",
    Outcome.PUSH: "Push",
    Outcome.NO_QUALIFY: "Dealer does not qualify",
    Outcome.FOLD: "You fold",
}
_SPOTS = {Spot.JACKPOT: "coin", Spot.BONUS: "5+1"}
_SPELLED = "two three four five six seven eight nine ten jack queen king ace"
_RANK_NAMES = dict(zip(RANKS, _SPELLED.split(), strict=True))


def held(cards: Iterable[str] | None) -> Hand:
    return Hand(BY_NAME[name] for name in cards or ())


def hand_name(hand: Hand) -> str:
    top = _RANK_NAMES[hand.ranks[0]]
    if hand.category is Category.HIGH_CARD:
        return "ace-king high" if qualifies(hand) else f"{top} high"
    if hand.category is Category.PAIR:
        return f"pair of {top}{'es' if top == 'six' else 's'}"
    return category_name(hand.category)


def dealer_name(dealer: Hand) -> str:
    return f"{hand_name(dealer)}, {'qualifies' if qualifies(dealer) else 'does not qualify'}"


def verdict(past: PastRound, rules: Rules) -> str:
    prize = f" Jackpot prize: {rules.money(past['prize'])}!" if past["prize"] else ""
    return f"{_VERDICTS[past['outcome']]}.{prize}"


def items(past: PastRound, rules: Rules) -> str:
    """The verdict has any prize."""
    parts = []
    for bet in past["bets"]:
        net = bet["returned"] * (bet["spot"] is not Spot.JACKPOT) - bet["staked"]
        came_to = (
            "returned" if not net and bet["spot"] is Spot.CALL else rules.money(net, signed=True)
        )
        parts.append(f"{_SPOTS.get(bet['spot'], bet['spot'])} {came_to}")
    return ", ".join(parts)


def six(past: PastRound) -> Text:
    """The cards that won the 5+1 bonus, if it won."""
    if (won := past["six"]) is None:
        return Text()
    cards = cards_text(BY_NAME[name] for name in won["cards"])
    return Text.assemble("5+1 bonus: ", cards, f" ({category_name(Category(won['category']))})")


def note(scene: Scene) -> str:
    if scene.typed:
        limits = map(scene.rules.money, (scene.rules.min_ante, scene.rules.max_ante))
        return "Type an ante from {} to {}.".format(*limits)
    return scene.note or scene.shortfall


def summary(practice: Practice, seed: int, *, held_a_hand: bool) -> Text:
    """Of a player who has left."""
    rules, history, lines = practice.rules, practice.history(sys.maxsize), [Text()]
    if not (rounds := history["rounds"]):
        return Text("\nNo rounds played.")
    if held_a_hand:
        played = "folded" if rounds[0]["outcome"] == Outcome.FOLD else "called"
        net = net_text(rounds[0]["net"], rules)
        lines.append(Text.assemble(f"Your last hand was {played} for you: ", net, "."))
    count = Counter(past["outcome"] for past in rounds)
    tally = {
        "won": count[Outcome.WIN] + count[Outcome.NO_QUALIFY],
        "lost": count[Outcome.LOSE],
        "pushed": count[Outcome.PUSH],
        "folded": count[Outcome.FOLD],
    }
    outcomes = ", ".join(f"{times:,} {word}" for word, times in tally.items() if times)
    best = max((held(past["cards"]) for past in rounds), key=lambda hand: hand.strength)
    chips = practice.view()["you"]["balance"]
    taken = chips - history["net"] - history["starting_chips"]
    top_ups = f", after {rules.money(taken)} in top-ups" if taken else ""
    rows = {
        "Rounds": Text(f"{len(rounds):,}: {outcomes}"),
        "Best hand": cards_text(best) + f"  {hand_name(best)}",
        "Net": net_text(history["net"], rules),
        "Chips": Text(rules.money(chips) + top_ups),
        "Same cards": Text(f"--seed {seed}"),
    }
    lines += [Text.assemble((f"{name:<12}", "bold"), row) for name, row in rows.items()]
    return Text("\n").join(lines)
