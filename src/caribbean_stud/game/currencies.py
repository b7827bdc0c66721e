"""The currencies that a table can be in. Nothing is ever converted from one to another."""

from dataclasses import dataclass

from caribbean_stud.game.errors import RuleError, quoted
from caribbean_stud.game.fullwidth import narrowed


@dataclass(frozen=True, slots=True)
class Currency:
    sign: str
    decimals: int
    """Of its smallest unit."""
    name: str
    smallest: str
    also_typed: tuple[str, ...]
    """Before or after an amount, in lower case and without spaces, besides its sign and code."""

    @property
    def unit(self) -> int:
        """A dollar, a won or the like, in the smallest unit."""
        return int(10**self.decimals)


def _dollar(sign: str, whose: str, *also_typed: str) -> Currency:
    """A bare $, or the word, means the table's own dollar."""
    named = [whose.lower().replace(" ", "") + word for word in ("dollar", "dollars")]
    typed = (*also_typed, *named, "$", "dollar", "dollars", "달러", "불")
    return Currency(sign, 2, "dollars" if sign == "$" else f"{whose} dollars", "a cent", typed)


USD = "USD"
CURRENCIES = {
    USD: _dollar("$", "US", "us$", "미국달러"),
    "EUR": Currency("€", 2, "euros", "a cent", ("euro", "euros", "유로")),
    "GBP": Currency("£", 2, "pounds", "a penny", ("￡", "pound", "pounds", "파운드")),
    "HKD": _dollar("HK$", "Hong Kong", "홍콩달러"),
    "JPY": Currency("¥", 0, "yen", "a yen", ("￥", "円", "yen", "엔")),
    # The won key of a Korean keyboard types a backslash.
    "KRW": Currency("₩", 0, "won", "a won", ("￦", "\\", "won", "원")),
    "AUD": _dollar("A$", "Australian", "au$", "호주달러"),
    "CAD": _dollar("C$", "Canadian", "ca$", "can$", "캐나다달러"),
    "MOP": Currency("MOP$", 2, "patacas", "an avo", ("$", "pataca", "patacas", "파타카")),
    "MYR": Currency("RM", 2, "ringgit", "a sen", ("ringgit", "링깃")),
    "NZD": _dollar("NZ$", "New Zealand", "뉴질랜드달러"),
    "PHP": Currency("₱", 2, "Philippine pesos", "a centavo", ("p", "peso", "pesos", "페소")),
    "SGD": _dollar("S$", "Singapore", "sg$", "싱가포르달러"),
}
MARKS = {
    code: (code.lower(), each.sign.lower(), *each.also_typed) for code, each in CURRENCIES.items()
}


def parse_currency(text: str) -> str:
    code = narrowed(text).strip().upper()
    require_currency(code)
    return code


def require_currency(code: object) -> None:
    if not isinstance(code, str) or code not in CURRENCIES:
        raise RuleError(
            "bad_currency", f"{quoted(code)} is not a currency here: {', '.join(CURRENCIES)}."
        )


def require_mark(mark: str, currency: str) -> None:
    """Raise a ValueError, worded to follow the amount, if a sign or a word is another's."""
    meant = [code for code, marks in MARKS.items() if mark.replace(" ", "") in marks]
    if currency not in meant:
        both = meant[0], currency
        alike = all("$" in MARKS[code] for code in both)
        theirs, ours = ("US dollars" if alike and c == USD else CURRENCIES[c].name for c in both)
        raise ValueError(f"is in {theirs}, not {ours}")
