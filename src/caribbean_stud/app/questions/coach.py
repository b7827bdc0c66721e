"""Questions for the coach."""

from caribbean_stud.app.casino import Casino
from caribbean_stud.app.questions.asking import Player, Work, question
from caribbean_stud.app.questions.play import PageSize, RoundId
from caribbean_stud.app.questions.typed import Stakes, Subject, field
from caribbean_stud.casino.table.allowed import refusal, require_coach
from caribbean_stud.game.cards import Card, parse_ranks
from caribbean_stud.game.hands import Hand
from caribbean_stud.study import coach
from caribbean_stud.study.hand import WeighedHand, weigh_hand


@question("tables/{id}/advice")
def advice(casino: Casino, player: Player, id: str) -> Work[coach.TableAdvice]:
    """The best play for the hand that you hold: `swap` if it is not null, else `decision`."""
    snapshot = casino.look(id, player)
    table, mine = snapshot.table, snapshot.hand_of(player)
    require_coach(table)
    if mine is None:
        raise refusal("not_in_round")
    return Work(coach.at_table, (mine, table.rules, snapshot.meter, table.round), private=True)


@question("me/review")
def review(
    casino: Casino,
    player: Player,
    limit: PageSize = 100,
    before: RoundId | None = None,
    table: str | None = None,
) -> Work[coach.Review]:
    """Your history, with what each decision was worth."""
    return Work(coach.review, (casino.past_rounds(player, limit, before, table),), private=True)


@question("coin", cheap=True)
def coin(about: Subject) -> coach.CoinWorth:
    """What the jackpot coin is worth at any meter."""
    return coach.coin_worth(about.rules)


@question("hand")
def hand(
    casino: Casino, stakes: Stakes, cards: str, up: str, table: str | None = None
) -> Work[WeighedHand]:
    """The best play for five `cards` against an `up` card. Either may be ranks alone."""
    rules, wager, meter = stakes.as_taken()
    if table is not None:
        require_coach(casino.look(table).table)
    for name, parse, text in (("cards", Hand.parse, cards), ("up", Card.parse, up)):
        with field(name):
            _ = parse_ranks(text) or parse(text)
    return Work(weigh_hand, (cards, up, wager, meter, rules))
