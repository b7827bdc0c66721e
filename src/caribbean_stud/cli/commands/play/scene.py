"""What is in front of the player, and what each key does to it."""

from __future__ import annotations

from dataclasses import dataclass, replace

from caribbean_stud.cli.commands.play.hint import hint
from caribbean_stud.cli.commands.play.keys import BACKSPACE, ENTER
from caribbean_stud.cli.commands.play.practice import SEAT, Practice, buy_in
from caribbean_stud.game.antes import round_amounts
from caribbean_stud.game.bets.jackpot import forfeited_prize
from caribbean_stud.game.cards import Card
from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.money import parse_money
from caribbean_stud.game.round import Round
from caribbean_stud.game.settlement import Decision

_AMOUNT_KEYS = frozenset("0123456789$€£¥₩,.")
_LONGEST_AMOUNT = 20


@dataclass(frozen=True, slots=True)
class Scene:
    practice: Practice
    note: str = ""
    typed: str = ""
    """An ante that is being typed."""
    warned: bool = False
    """The last key was a fold that would give up a prize."""
    discard: Card | None = None
    """The last key chose this card, and the same key again swaps it."""
    thinking: bool = False
    """A hint is wanted. The first takes a while, so the scene is shown before it is worked out."""
    turned: int | None = None
    """How many more of the dealer's cards are face up, while the dealer is opening."""

    @property
    def choices(self) -> dict[str, str]:
        """The keys on offer, and what they do."""
        practice, wager = self.practice, self.practice.wager
        if self.turned is not None:
            return {}
        if practice.round:
            call = f"Call {practice.rules.money(wager.call)}"
            fee = practice.rules.money(wager.fee(practice.rules))
            swap = {"1-5": f"Swap {fee}"} if practice.can_swap else {}
            return {"c": call, "f": "Fold", **swap, "h": "Hint", "q": "Quit"}
        if self.typed:
            bonus = {"b": "Set the 5+1"} if practice.rules.bonus else {}
            return {"Enter": "Set the ante", **bonus, "Backspace": "Correct", "q": "Quit"}
        top_up = f"Take {practice.rules.money(buy_in(practice.rules))}"
        first = {"Enter": "Deal"} if practice.can_deal else {"t": top_up}
        coin = {"j": "Jackpot coin"} if practice.rules.has_jackpot else {}
        bonus = {"b": "5+1"} if practice.rules.bonus else {}
        return {**first, "+ - 0-9": "Ante", **coin, **bonus, "q": "Quit"}

    def press(self, key: str) -> Scene:
        try:
            if self.practice.round:
                return self._deciding(key, self.practice.round)
            return self._betting(key)
        except RuleError as error:
            return Scene(self.practice, note=str(error))

    def with_hint(self) -> Scene:
        practice = self.practice
        assert practice.round
        return Scene(practice, hint(practice.round.view(SEAT), practice.rules, practice.meter))

    def _betting(self, key: str) -> Scene:
        practice = self.practice
        if key in _AMOUNT_KEYS:
            return Scene(practice, typed=(self.typed + key)[:_LONGEST_AMOUNT])
        if key == BACKSPACE:
            return Scene(practice, typed=self.typed[:-1])
        if self.typed:
            amount = parse_money(self.typed, practice.rules.currency)
            if key == "b" and practice.rules.bonus:
                return Scene(practice.with_bonus(amount))
            scene = Scene(practice.with_ante(amount))
            return scene if key == ENTER else scene.press(key)
        if key in (ENTER, "d"):
            return Scene(practice.deal())
        if key in ("+", "-"):
            return Scene(practice.with_ante(_next_ante(practice, up=key == "+")))
        if key == "j":
            return Scene(practice.toggle_coin())
        if key == "b" and practice.rules.bonus:
            return Scene(practice.next_bonus())
        if key == "t" and not practice.can_deal:
            return Scene(practice.top_up())
        return Scene(practice, "Press Enter to deal." if practice.can_deal else "")

    def _deciding(self, key: str, round: Round) -> Scene:
        practice = self.practice
        if key == "f" and not self.warned and (prize := _prize_at_stake(round, practice.meter)):
            note = f"Folding gives up a {practice.rules.money(prize)} prize. Press f again to fold."
            return Scene(practice, note, warned=True)
        if key in ("c", "f"):
            return Scene(practice.decide(Decision.CALL if key == "c" else Decision.FOLD))
        if key in tuple("12345") and practice.can_swap:
            card = round.view(SEAT).hand.cards[int(key) - 1]
            if card == self.discard:
                return Scene(practice.swap(card))
            fee = practice.rules.money(practice.wager.fee(practice.rules))
            return Scene(practice, f"Press {key} again to swap {card} for {fee}.", discard=card)
        if key == "h":
            return Scene(practice, "Working out the odds...", thinking=True)
        return replace(self, note=self.note or "Press c to call or f to fold.")


def _next_ante(practice: Practice, *, up: bool) -> int:
    ante, least, most = practice.wager.ante, practice.rules.min_ante, practice.rules.max_ante
    steps = round_amounts(least, most, practice.rules.ante_step)
    if up:
        return min((step for step in steps if step > ante), default=most)
    return max((step for step in steps if step < ante), default=least)


def _prize_at_stake(round: Round, meter: int) -> int:
    view = round.view(SEAT)
    return forfeited_prize(view.dealt.category, view.wager.jackpot, meter, round.rules)
