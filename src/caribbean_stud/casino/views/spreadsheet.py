"""A tournament's final standings as a CSV file."""

import csv
import io
from decimal import Decimal

from caribbean_stud.casino.views.room_shapes import Finisher, Result
from caribbean_stud.game.currencies import CURRENCIES

_COLUMNS = ("place", "name", "table", "seat", "chips", "amount", "currency", "status")


def standings_csv(result: Result) -> bytes:
    """With a byte-order mark, without which Excel reads Korean in the system's own encoding."""
    text, currency = io.StringIO(), result["currency"]
    out = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    out.writerow(_COLUMNS)
    for each in result["standings"]:
        who = each["place"], _as_text(each["name"]), each["table"], each["seat"]
        amount = Decimal(each["chips"]).scaleb(-CURRENCIES[currency].decimals)
        out.writerow([*who, each["chips"], amount, currency, _status(each)])
    return text.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    """A spreadsheet runs `=1+1` as a formula and reads `007` as 7, even between quotes."""
    return name if name[0].isalpha() else f"'{name}"


def _status(finisher: Finisher) -> str:
    return "removed" if finisher["removed"] else "out" if finisher["out"] else "in"
