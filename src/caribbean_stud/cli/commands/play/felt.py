"""The game drawn as a table, on a terminal with colour."""

from collections.abc import Iterable

from rich.console import ConsoleDimensions, Group
from rich.padding import Padding
from rich.table import Column, Table
from rich.text import Text

from caribbean_stud.cli.commands.play import words
from caribbean_stud.cli.commands.play.scene import Scene
from caribbean_stud.cli.printing.console import card_face, category_name, console
from caribbean_stud.game.cards import BY_NAME, Card
from caribbean_stud.game.currencies import CURRENCIES
from caribbean_stud.game.hands import HAND_SIZE, Category, Hand
from caribbean_stud.game.money import Share, format_percent
from caribbean_stud.game.rules import Rules

FELT, RAIL, PRINT = "grey93 on dark_green", "grey93 on grey15", "dark_sea_green2"
GOLD, GAIN, LOSS = "bold gold1", "bold green1", "bold light_salmon1"
BLACK_CARD, RED_CARD = "grey0 on grey100", "red3 on grey100"
CARD_BACK, EMPTY_PLACE = "indian_red on dark_red", "on green4"
WIDTH = 78


def draw(scene: Scene, size: ConsoleDimensions) -> Table:
    rules = scene.rules
    hands, held = _hands(scene)
    middle = Table.grid(expand=True)
    if size.width >= WIDTH:
        middle.add_column(ratio=1)
        middle.add_row(hands, _pay_table(rules, held))
    else:
        middle.add_row(hands)
    gap = int(size.height >= 22)
    meter = Text.assemble("JACKPOT ", (rules.money(scene.view["meter"]), GOLD))
    jackpot = meter if rules.has_jackpot else Text()
    whole = Table.grid(Column(width=min(WIDTH, size.width)))
    for part, height, style in (
        (_ends(Text("CARIBBEAN STUD", "bold"), jackpot), 0, RAIL),
        (Group(middle, *[Text()] * gap, *_news(scene)), gap, FELT),
        (Group(_stakes(scene), _keys(scene)), 0, RAIL),
    ):
        whole.add_row(Padding(part, (height, 2), style=style))
    return whole


def _hands(scene: Scene) -> tuple[Group, Category | None]:
    """The dealer's cards above the player's, and what the player holds."""
    hand: Hand | None = None
    dealer: list[Card | None] = []
    dealer_name = ""
    if scene.dealt:
        hand, turned = words.held(scene.view["you"]["cards"]), scene.turned or ()
        down = [None] * (HAND_SIZE - 1 - len(turned))
        [up] = scene.view["dealer"]["cards"]
        dealer = [*(BY_NAME[name] for name in turned), *down, BY_NAME[up]]
    elif scene.last:
        hand, opened = words.held(scene.last["cards"]), words.held(scene.last["dealer"]["cards"])
        dealer, dealer_name = [*opened], words.dealer_name(opened)
    hands = Group(
        Text.assemble(("DEALER  ", PRINT), dealer_name),
        *_row_of(dealer),
        Text(),
        Text.assemble(("YOU  ", PRINT), (words.hand_name(hand) if hand else "", "bold")),
        *_row_of(hand or ()),
    )
    return hands, hand.category if hand else None


def _row_of(cards: Iterable[Card | None]) -> list[Text]:
    """Five cards side by side. None is face down, and no cards at all are the empty places."""
    pictures = [_picture(card) for card in cards] or [[Text(" " * 6, EMPTY_PLACE)] * 4] * HAND_SIZE
    return [Text(" ", no_wrap=True).join(line) for line in zip(*pictures, strict=True)]


def _picture(card: Card | None) -> list[Text]:
    if card is None:
        return [Text(line, CARD_BACK) for line in ("/\\" * 3, "\\/" * 3) * 2]
    rank, suit = card_face(card)
    style = f"bold {RED_CARD if card.suit in 'dh' else BLACK_CARD}"
    lines = (f" {rank:<5}", f" {suit:<5}", f"{suit:>5} ", f"{rank:>5} ")
    return [Text(line, style) for line in lines]


def _pay_table(rules: Rules, held: Category | None) -> Table:
    right = [
        Column(heading, justify="right")
        for heading in ("CALL", " JACKPOT" if rules.has_jackpot else "")
    ]
    table = Table("", *right, box=None, padding=(0, 0, 0, 1), header_style=f"not bold {PRINT}")
    for category, pay in rules.pays.items():
        prize = rules.prizes[category]
        posted = format_percent(prize.of_meter) if isinstance(prize, Share) else rules.money(prize)
        table.add_row(
            category_name(category).capitalize(),
            f"{pay:,} to 1",
            posted if prize and rules.has_jackpot else "",
            style=GOLD if category is held else PRINT,
        )
    return table


def _news(scene: Scene) -> tuple[Text, Text]:
    rules, last, headline = scene.rules, None if scene.dealt else scene.last, Text()
    if last:
        net = last["net"]
        headline = Text.assemble(
            (words.verdict(last, rules), GOLD if last["prize"] else "bold"),
            (f"  {rules.money(net, signed=True)}  ", GAIN if net > 0 else LOSS if net else "bold"),
            (f"({words.items(last, rules)})", PRINT),
        )
    elif not scene.dealt:
        headline = Text(_posted_limits(rules), PRINT)
    elif scene.turned is None:
        headline = Text("Call, fold or swap?" if scene.can_swap else "Call or fold?", "bold")
    note, newline, detail = words.note(scene).partition("\n")
    if last and not note:
        return headline, words.six(last)
    return headline, Text.assemble((note, GOLD), (newline + detail, PRINT))


def _posted_limits(rules: Rules) -> str:
    limits = f"Ante {rules.money(rules.min_ante)} to {rules.money(rules.max_ante)}."
    cap = f" A call wins at most {rules.money(rules.max_payout)}." if rules.max_payout else ""
    return f"{limits}{cap} Dealer qualifies with ace-king."


def _stakes(scene: Scene) -> Table:
    rules, wager = scene.rules, scene.wager
    sign = CURRENCIES[rules.currency].sign
    ante = f"{sign}{scene.typed.lstrip(sign)}_" if scene.typed else rules.money(wager.ante)
    light = "●" if console.encoding.startswith("utf") else "*"
    stakes = Text.assemble("Ante ", (ante, "bold"))
    if wager.jackpot:
        coin = f" {rules.money(rules.stake)}"
        stakes += Text.assemble("   Coin ", (light, "red1"), (coin, "bold"))
    elif rules.has_jackpot:
        stakes += "   Coin off"
    if rules.bonus:
        stakes += f"   5+1 {rules.money(wager.bonus) if wager.bonus else 'off'}"
    return _ends(stakes, Text.assemble("Chips ", (rules.money(scene.chips), "bold")))


def _keys(scene: Scene) -> Text:
    return Text("   ").join(
        Text.assemble((f" {key} ", "bold grey0 on grey74"), f" {does}")
        for key, does in scene.choices.items()
    )


def _ends(left: Text, right: Text) -> Table:
    line = Table.grid(Column(), Column(justify="right"), expand=True)
    line.add_row(left, right)
    return line
