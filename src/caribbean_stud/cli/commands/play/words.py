"""What the practice game says, whether it is drawn as a table or printed as lines."""

from collections import Counter

from rich.text import Text

from caribbean_stud.cli.commands.play.practice import Practice, Result
from caribbean_stud.cli.commands.play.scene import Scene
from caribbean_stud.cli.printing.console import cards_text, category_name, net_text
from caribbean_stud.game.cards import RANKS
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
_SPELLED = "two three four five six seven eight nine ten jack queen king ace"
_RANK_NAMES = dict(zip(RANKS, _SPELLED.split(), strict=True))


def hand_name(hand: Hand) -> str:
    top = _RANK_NAMES[hand.ranks[0]]
    if hand.category is Category.HIGH_CARD:
        return "ace-king high" if qualifies(hand) else f"{top} high"
    if hand.category is Category.PAIR:
        return f"pair of {top}{'es' if top == 'six' else 's'}"
    return category_name(hand.category)


def dealer_name(dealer: Hand) -> str:
    return f"{hand_name(dealer)}, {'qualifies' if qualifies(dealer) else 'does not qualify'}"


def verdict(result: Result, rules: Rules) -> str:
    settled = result.settlement
    prize = f" Jackpot prize: {rules.money(settled.prize)}!" if settled.prize else ""
    return f"{_VERDICTS[settled.outcome]}.{prize}"


def items(result: Result, rules: Rules) -> str:
    settled = result.settlement
    parts = [f"ante {rules.money(settled.ante_net, signed=True)}"]
    if settled.outcome is not Outcome.FOLD:
        call = rules.money(settled.call_net, signed=True) if settled.call_net else "returned"
        parts.append(f"call {call}")
    if settled.coin:
        parts.append(f"coin {rules.money(-settled.coin)}")
    if settled.fee:
        parts.append(f"swap {rules.money(-settled.fee)}")
    if settled.bonus_category:
        parts.append(f"5+1 {rules.money(settled.bonus_net, signed=True)}")
    return ", ".join(parts)


def six(result: Result) -> Text:
    """The cards that won the 5+1 bonus, if it won."""
    category = result.settlement.bonus_category
    if category is None or result.settlement.bonus_net < 0:
        return Text()
    return Text.assemble("5+1 bonus: ", cards_text(result.six), f" ({category_name(category)})")


def note(scene: Scene) -> str:
    practice = scene.practice
    if scene.typed:
        limits = map(practice.rules.money, (practice.rules.min_ante, practice.rules.max_ante))
        return "Type an ante from {} to {}.".format(*limits)
    return scene.note or ("" if practice.round else practice.shortfall)


def summary(practice: Practice) -> Text:
    left = practice.leave()
    results, lines = left.results, [Text()]
    rules = left.rules
    if not results:
        return Text("\nNo rounds played.")
    if practice.round:
        last = results[-1]
        played = "folded" if last.settlement.outcome is Outcome.FOLD else "called"
        net = net_text(last.settlement.net, rules)
        lines.append(Text.assemble(f"Your last hand was {played} for you: ", net, "."))
    count = Counter(result.settlement.outcome for result in results)
    tally = {
        "won": count[Outcome.WIN] + count[Outcome.NO_QUALIFY],
        "lost": count[Outcome.LOSE],
        "pushed": count[Outcome.PUSH],
        "folded": count[Outcome.FOLD],
    }
    outcomes = ", ".join(f"{times:,} {word}" for word, times in tally.items() if times)
    best = max((result.hand for result in results), key=lambda hand: hand.strength)
    top_ups = f", after {rules.money(left.top_ups)} in top-ups" if left.top_ups else ""
    rows = {
        "Rounds": Text(f"{len(results):,}: {outcomes}"),
        "Best hand": cards_text(best) + f"  {hand_name(best)}",
        "Net": net_text(left.net, rules),
        "Chips": Text(rules.money(left.chips) + top_ups),
        "Same cards": Text(f"--seed {left.seed}"),
    }
    lines += [Text.assemble((f"{name:<12}", "bold"), row) for name, row in rows.items()]
    return Text("\n").join(lines)
