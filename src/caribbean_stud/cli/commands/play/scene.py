"""What is in front of the player, and what each key does to it."""

from __future__ import annotations

from dataclasses import dataclass, replace

from caribbean_stud.cli.commands.play.hint import hint
from caribbean_stud.cli.commands.play.keys import BACKSPACE, ENTER
from caribbean_stud.cli.commands.play.practice import SEAT, Practice, buy_in
from caribbean_stud.game.antes import ante_steps
from caribbean_stud.game.bets.jackpot import forfeited_prize
from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.money import format_money, parse_money
from caribbean_stud.game.round import Round
from caribbean_stud.game.settlement import Decision

_AMOUNT_KEYS = frozenset("0123456789$,.")
_LONGEST_AMOUNT = 20


@dataclass(frozen=True, slots=True)
class Scene:
    practice: Practice
    note: str = ""
    typed: str = ""
    """An ante that is being typed."""
    warned: bool = False
    """The last key was a fold that would give up a prize."""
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
            call = f"Call {format_money(wager.call)}"
            return {"c": call, "f": "Fold", "h": "Hint", "q": "Quit"}
        if self.typed:
            return {"Enter": "Set the ante", "Backspace": "Correct", "q": "Quit"}
        top_up = f"Take {format_money(buy_in(practice.rules))}"
        first = {"Enter": "Deal"} if practice.can_deal else {"t": top_up}
        coin = {"j": "Jackpot coin"} if practice.rules.has_jackpot else {}
        return {**first, "+ - 0-9": "Ante", **coin, "q": "Quit"}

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
            scene = Scene(practice.with_ante(parse_money(self.typed)))
            return scene if key == ENTER else scene.press(key)
        if key in (ENTER, "d"):
            return Scene(practice.deal())
        if key in ("+", "-"):
            return Scene(practice.with_ante(_next_ante(practice, up=key == "+")))
        if key == "j":
            return Scene(practice.toggle_coin())
        if key == "t" and not practice.can_deal:
            return Scene(practice.top_up())
        return Scene(practice, "Press Enter to deal." if practice.can_deal else "")

    def _deciding(self, key: str, round: Round) -> Scene:
        practice = self.practice
        if key == "f" and not self.warned and (prize := _prize_at_stake(round, practice.meter)):
            note = f"Folding gives up a {format_money(prize)} prize. Press f again to fold."
            return Scene(practice, note, warned=True)
        if key in ("c", "f"):
            return Scene(practice.decide(Decision.CALL if key == "c" else Decision.FOLD))
        if key == "h":
            return Scene(practice, "Working out the odds...", thinking=True)
        return replace(self, note=self.note or "Press c to call or f to fold.")


def _next_ante(practice: Practice, *, up: bool) -> int:
    ante, least, most = practice.wager.ante, practice.rules.min_ante, practice.rules.max_ante
    steps = ante_steps(least, most)
    if up:
        return min((step for step in steps if step > ante), default=most)
    return max((step for step in steps if step < ante), default=least)


def _prize_at_stake(round: Round, meter: int) -> int:
    view = round.view(SEAT)
    return forfeited_prize(view.hand.category, view.wager.jackpot, meter, round.rules)
