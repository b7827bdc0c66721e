"""What is in front of the player, and what each key does to it."""

from __future__ import annotations

from dataclasses import asdict, dataclass, replace
from uuid import uuid4

from caribbean_stud.app.practice import Practice
from caribbean_stud.app.questions.coach import advice
from caribbean_stud.casino.table.commands import Bet, Decide, Swap
from caribbean_stud.casino.views.shapes import PastRound, View
from caribbean_stud.cli.commands.play.hint import hint
from caribbean_stud.cli.commands.play.keys import AMOUNT, BACKSPACE, ENTER
from caribbean_stud.game.antes import round_amounts
from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.money import parse_money
from caribbean_stud.game.rules import Rules, standard_in
from caribbean_stud.game.settlement import Wager

_LONGEST_AMOUNT = 20
_BONUSES = 3


@dataclass(frozen=True, slots=True)
class Scene:
    practice: Practice
    wager: Wager
    """The next bet, or the one that is down."""
    view: View
    last: PastRound | None
    note: str = ""
    typed: str = ""
    """An ante that is being typed."""
    doubted: str = ""
    """The last key, if it must be pressed again to count."""
    turned: tuple[str, ...] | None = None
    """The dealer's cards that have been turned up, while the dealer is opening."""

    @staticmethod
    def of(practice: Practice, wager: Wager | None = None) -> Scene:
        last = next(iter(practice.history(1)["rounds"]), None)
        return Scene(practice, wager or Wager(practice.rules.usual_ante), practice.view(), last)

    @property
    def rules(self) -> Rules:
        return self.practice.rules

    @property
    def dealt(self) -> bool:
        return self.view["phase"] == "deciding"

    @property
    def can_swap(self) -> bool:
        return "swap" in self.view["you"]["actions"]

    @property
    def chips(self) -> int:
        """Those that are not on the table."""
        return self.view["you"]["balance"] + self.view["you"]["held"]

    @property
    def shortfall(self) -> str:
        """Why the wager cannot be dealt, if it cannot."""
        cost = self.wager.cost(self.rules)
        short = not self.dealt and cost > self.chips
        return f"This bet needs {self.rules.money(cost)} in chips, to cover the call." * short

    @property
    def choices(self) -> dict[str, str]:
        """The keys on offer, and what they do."""
        rules, you = self.rules, self.view["you"]
        if self.turned is not None:
            return {}
        if self.dealt:
            swap = {"1-5": f"Swap {rules.money(you['fee'])}"} if self.can_swap else {}
            call = f"Call {rules.money(you['call'])}"
            return {"c": call, "f": "Fold", **swap, "h": "Hint", "q": "Quit"}
        if self.typed:
            bonus = {"b": "Set the 5+1"} if rules.bonus else {}
            return {"Enter": "Set the ante", **bonus, "Backspace": "Correct", "q": "Quit"}
        top_up = {"t": f"Take {rules.money(rules.starting_chips)}"}
        coin = {"j": "Jackpot coin"} if rules.has_jackpot else {}
        bonus = {"b": "5+1"} if rules.bonus else {}
        first = top_up if self.shortfall else {"Enter": "Deal"}
        return {**first, "+ - 0-9": "Ante", **coin, **bonus, "q": "Quit"}

    def press(self, key: str) -> Scene:
        try:
            return self._deciding(key) if self.dealt else self._betting(key)
        except RuleError as error:
            return self._saying(str(error))

    def _saying(self, note: str = "", *, typed: str = "", doubted: str = "") -> Scene:
        return replace(self, note=note, typed=typed, doubted=doubted)

    def _wagering(self, wager: Wager) -> Scene:
        self.rules.check_ante(wager.ante)
        self.rules.check_bonus(wager.bonus)
        return replace(self._saying(), wager=wager)

    def _betting(self, key: str) -> Scene:
        rules, wager = self.rules, self.wager
        if AMOUNT.fullmatch(self.typed + key):
            return self._saying(typed=(self.typed + key)[:_LONGEST_AMOUNT])
        if key == BACKSPACE:
            return self._saying(typed=self.typed[:-1])
        if self.typed:
            amount = parse_money(self.typed, rules.currency)
            if key == "b" and rules.bonus:
                return self._wagering(replace(wager, bonus=amount))
            rules.check_ante(amount)
            scene = self._wagering(replace(wager, ante=amount))
            return scene if key == ENTER else scene.press(key)
        if key in ("+", "-"):
            return self._wagering(replace(wager, ante=self._next_ante(up=key == "+")))
        if key == "j":
            return self._wagering(replace(wager, jackpot=rules.has_jackpot and not wager.jackpot))
        if key == "b" and rules.bonus:
            return self._wagering(replace(wager, bonus=self._next_bonus()))
        if key == "t" and self.shortfall:
            self.practice.buy_in()
        elif key in (ENTER, "d") and not self.shortfall:
            self.practice.send(
                Bet(id=uuid4(), type="bet", round=self.view["round"], **asdict(wager))
            )
        else:
            return self._saying("" if self.shortfall else "Press Enter to deal.")
        return Scene.of(self.practice, wager)

    def _deciding(self, key: str) -> Scene:
        practice, money = self.practice, self.rules.money
        you, round = self.view["you"], self.view["round"]
        if key == "h":
            best = advice(practice, practice.player, practice.table).done()
            return self._saying(hint(best, self.rules))
        if key == "f" and you["fold_forfeits"] and key != self.doubted:
            note = f"Folding gives up a {money(you['fold_forfeits'])} prize. Press f again to fold."
            return self._saying(note, doubted=key)
        if key in ("c", "f"):
            practice.send(Decide(id=uuid4(), type="call" if key == "c" else "fold", round=round))
        elif key in tuple("12345") and self.can_swap:
            card = you["cards"][int(key) - 1]
            if key != self.doubted:
                note = f"Press {key} again to swap {card} for {money(you['fee'])}."
                return self._saying(note, doubted=key)
            practice.send(Swap(id=uuid4(), type="swap", round=round, card=card))
        else:
            return replace(self, note=self.note or "Press c to call or f to fold.")
        return Scene.of(practice, self.wager)

    def _next_ante(self, *, up: bool) -> int:
        ante, steps = self.wager.ante, self.view["settings"]["ante_steps"]
        if up:
            return min((step for step in steps if step > ante), default=steps[-1])
        return max((step for step in steps if step < ante), default=steps[0])

    def _next_bonus(self) -> int:
        """Through the first few round amounts, and then off again."""
        bonus, step = self.rules.bonus, standard_in(self.rules.currency).ante_step
        amounts = round_amounts(bonus.min_bet, bonus.max_bet, 5 * step) if bonus else ()
        return min((each for each in amounts[:_BONUSES] if each > self.wager.bonus), default=0)
