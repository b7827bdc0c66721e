"""The rules in whole sentences."""

from collections.abc import Iterator, Mapping
from fractions import Fraction

from caribbean_stud.game.hands import Category
from caribbean_stud.game.money import Share
from caribbean_stud.game.rules import Rules
from caribbean_stud.odds.hand.jackpot import posted_prizes
from caribbean_stud.odds.sheet.cells import in_words


def rules_in_words(rules: Rules, say: Mapping[str, str]) -> Iterator[str]:
    """A paragraph for each part of the game."""
    money = rules.money

    def listed(pays: Mapping[Category, int]) -> str:
        return ", ".join(
            say["to_one"].format(hand=say[hand], pays=f"{pay:,}")
            for hand, pay in pays.items()
            if pay or pays is rules.pays
        )

    def part(share: Fraction) -> str:
        return f"{in_words(100 * share)}%"

    def prize(won: int | Share) -> str:
        return say["of_meter"].format(part(won.of_meter)) if isinstance(won, Share) else money(won)

    yield say["deal_rule"].format(*map(money, (rules.min_ante, rules.max_ante, rules.ante_step)))
    if rules.swap:
        yield say["swap_rule" if rules.swap.fee else "free_swap_rule"].format(rules.swap.fee)
    yield say["showdown_rule"]
    cap = say["cap_rule"].format(money(rules.max_payout)) if rules.max_payout else say["no_cap"]
    yield f"{say['pays_rule'].format(listed(rules.pays))} {cap}"
    if rules.has_jackpot:
        prizes = (f"{say[hand]} {prize(won)}" for hand, won in posted_prizes(rules).items())
        yield " ".join(
            [
                say["coin_rule"].format(money(rules.stake), ", ".join(prizes)),
                say["paid_after_fold" if rules.pays_after_fold else "lost_by_fold"],
                say["fixed_split" if rules.share_fixed_prizes else "fixed_in_full"],
                say["meter_rule"].format(money(rules.meter_cents_per_coin), money(rules.seed)),
            ]
        )
    if bonus := rules.bonus:
        pays = listed(bonus.pays) or say["no_pays"]
        yield say["bonus_rule"].format(money(bonus.min_bet), money(bonus.max_bet), pays)
