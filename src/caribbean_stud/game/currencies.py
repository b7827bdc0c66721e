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
    """Before or after an amount, in lower case, besides its sign and code."""

    @property
    def unit(self) -> int:
        """A dollar, a won or the like, in the smallest unit."""
        return int(10**self.decimals)


USD = "USD"
CURRENCIES = {
    USD: Currency("$", 2, "dollars", "a cent", ("us$", "dollar", "dollars", "달러")),
    "EUR": Currency("€", 2, "euros", "a cent", ("euro", "euros", "유로")),
    "GBP": Currency("£", 2, "pounds", "a penny", ("￡", "pound", "pounds", "파운드")),
    "HKD": Currency("HK$", 2, "Hong Kong dollars", "a cent", ("$", "dollar", "dollars", "달러")),
    "JPY": Currency("¥", 0, "yen", "a yen", ("￥", "円", "yen", "엔")),
    # The won key of a Korean keyboard types a backslash.
    "KRW": Currency("₩", 0, "won", "a won", ("￦", "\\", "won", "원")),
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


def marked_by(mark: str) -> list[str]:
    """The currencies that a sign, a code or a word can mean."""
    return [
        code
        for code, each in CURRENCIES.items()
        if mark.lower() in (code.lower(), each.sign.lower(), *each.also_typed)
    ]
