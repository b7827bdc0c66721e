"""A dealer's exam: whole rounds, and each step of them with its answer.

Links to an exam are passed round a class, so a seed must always give the same rounds.
"""

from collections.abc import Iterator, Sequence
from typing import Literal, TypedDict, TypeVar

from caribbean_stud.casino.views.shapes import OpenedDealer, PostedRules, post_rules
from caribbean_stud.game.hands import Category
from caribbean_stud.game.rules import Rules
from caribbean_stud.game.settlement import Decision, Play, claims_jackpot
from caribbean_stud.study.lots import Lots
from caribbean_stud.study.payouts import Ask, DrillSeat, any_meter, require_payable, worked
from caribbean_stud.study.showdowns import Skill, prized, shared, skills
from caribbean_stud.study.whole_rounds import Duty, Fault, faults, whole_round

T = TypeVar("T")
Move = Literal["collect", "yes", "no", "pay", "take", "push"] | Fault
"""A fault is the move of flagging it."""

_BET_AT_FAULT = {
    Fault.WRONG_CALL: "game",
    Fault.ANTE_LIMITS: "game",
    Fault.BONUS_LIMITS: "bonus",
    Fault.NO_LIGHT: "jackpot",
}


class ExamStep(TypedDict):
    about: Literal["folds", "dealer", "game", "bonus", "jackpot"]
    seat: int
    """0 for the folds and the dealer."""
    skill: Skill | Duty
    right: list[Move]
    """The moves that earn the mark, the best first."""
    net: int
    """What the dealer pays, or if negative takes."""


class ExamRound(TypedDict):
    meter: int
    dealer: OpenedDealer
    seats: list[DrillSeat]
    folds: list[int]
    kept: list[int]
    """The folded seats whose cards a side bet still needs."""
    steps: list[ExamStep]


class Exam(TypedDict):
    rules: PostedRules
    rounds: list[ExamRound]


def exam(seed: int, length: int, rules: Rules, practised: str = "") -> Exam:
    """A longer exam begins with the rounds of a shorter. A skill being `practised` is in each."""
    require_payable(rules)
    featured: list[Skill | Duty] = [*skills(rules), Duty.FOLDS]
    featured = [each for each in (*featured, Duty.FAULTS) if each == practised] or featured
    sound = 1 if practised == Duty.FAULTS else len(faults(rules))
    planted = [*faults(rules), *[None] * sound]
    rounds = [
        _round(
            _in_turn(featured, f"{seed} skills", number),
            _in_turn(planted, f"{seed} faults", number),
            Lots(f"{seed} round {number}"),
            rules,
        )
        for number in range(length)
    ]
    return {"rules": post_rules(rules), "rounds": rounds}


def _in_turn(kinds: Sequence[T], name: str, number: int) -> T:
    """Each comes once, in any order, before any comes again."""
    lap, place = divmod(number, len(kinds))
    return Lots(f"{name} {lap}").sample(kinds, len(kinds))[place]


def _round(skill: Skill | Duty, fault: Fault | None, lots: Lots, rules: Rules) -> ExamRound:
    cards, plays, faulty = whole_round(skill, fault, lots, rules)
    meter = any_meter(lots, rules)
    dealer, seats, asks = worked(cards, plays, meter, rules)
    folds = [number for number, play in plays.items() if play.decision is Decision.FOLD]
    antes = sum(plays[number].wager.ante for number in folds)
    said: Move = "yes" if dealer["qualifies"] else "no"
    steps: list[ExamStep] = [
        {"about": "folds", "seat": 0, "skill": Duty.FOLDS, "right": ["collect"], "net": -antes},
        {"about": "dealer", "seat": 0, "skill": Skill.QUALIFYING, "right": [said], "net": 0},
    ]
    winners = [ask["seat"] for ask in asks if ask["bet"] == "jackpot" and ask["net"]]
    sharers = [number for number in winners if plays[number].dealt.category in shared(rules)]
    for seat in seats:
        number = seat["seat"]
        own = [ask for ask in asks if ask["seat"] == number]
        shares = number in sharers and len(sharers) > 1
        steps += _steps(
            seat, plays[number], own, fault if number == faulty else None, shares, rules
        )
        if number == faulty and fault is Fault.WRONG_CALL:
            slips = seat["ante"], rules.ante_step, 5 * rules.ante_step
            seat["call"] += lots.choice([*slips, -seat["ante"], -rules.ante_step])
    return {
        "meter": meter,
        "dealer": dealer,
        "seats": seats,
        "folds": folds,
        "kept": [number for number in folds if _still_in(plays[number], rules)],
        "steps": steps,
    }


def _still_in(play: Play, rules: Rules) -> bool:
    wager = play.wager
    return bool(wager.bonus or (wager.coin(rules) and claims_jackpot(wager, play.decision, rules)))


def _steps(
    seat: DrillSeat, play: Play, asks: list[Ask], fault: Fault | None, sharing: bool, rules: Rules
) -> Iterator[ExamStep]:
    number, folded = seat["seat"], play.decision is Decision.FOLD
    if fault is Fault.NO_LIGHT:
        asks = [*asks, {"seat": number, "bet": "jackpot", "skill": Skill.JACKPOT, "net": 0}]
    for ask in asks:
        bet, net = ask["bet"], ask["net"]
        if (bet == "game" and folded) or (bet == "jackpot" and not _hopeful(play, rules)):
            continue
        skill: Skill | Duty = ask["skill"]
        right: list[Move] = ["pay" if net > 0 else "take" if net else "push"]
        if fault and _BET_AT_FAULT[fault] == bet:
            # Whoever pays nothing for want of a light has caught that fault too.
            skill, right, net = Duty.FAULTS, [fault, *right * (fault is Fault.NO_LIGHT)], 0
        elif folded:
            skill = Duty.FOLDS
        elif skill is Skill.SHARED_JACKPOT and not sharing:
            skill = Skill.JACKPOT
        yield {"about": bet, "seat": number, "skill": skill, "right": right, "net": net}


def _hopeful(play: Play, rules: Rules) -> bool:
    """Whether a player might ask for a prize, rightly or not."""
    return play.hand.category >= Category.STRAIGHT or play.dealt.category in prized(rules)
