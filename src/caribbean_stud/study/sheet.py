"""The par sheet, for /sheet and as a file."""

from datetime import date
from typing import TYPE_CHECKING, Literal, TypedDict

from caribbean_stud.game.rules import Rules
from caribbean_stud.odds.hand.traffic import Traffic
from caribbean_stud.study.steps import Count, Step
from caribbean_stud.study.swap_steps import swap_steps

if TYPE_CHECKING:
    from caribbean_stud.odds.sheet.cells import Sheet

Language = Literal["en", "ko"]


class SheetSection(TypedDict):
    title: str
    columns: list[str]
    rows: list[list[str]]
    text: list[str]


class PrintedSheet(TypedDict):
    title: str
    note: str
    sections: list[SheetSection]


def sheet_steps(rules: Rules, ante: int) -> list[Step]:
    from caribbean_stud.odds.sheet.antes import capped_antes

    antes = dict.fromkeys([ante, *capped_antes(rules)])
    return [step for each in antes for step in swap_steps(rules, each)]


def printed_sheet(
    rules: Rules, ante: int, meter: int, language: Language, traffic: Traffic
) -> Count[PrintedSheet]:
    """It has no date, since an answer is remembered. The page adds its reader's."""
    from caribbean_stud.odds.sheet.files import printed

    sheet = yield from _sheet(rules, ante, meter, language, traffic)
    return {
        "title": sheet.title,
        "note": sheet.note,
        "sections": [
            {
                "title": each.title,
                "columns": list(each.columns),
                "rows": [list(map(printed, row)) for row in each.rows],
                "text": list(each.text),
            }
            for each in sheet.sections
        ],
    }


def sheet_file(
    rules: Rules, ante: int, meter: int, language: Language, traffic: Traffic, day: date | None
) -> Count[bytes]:
    from caribbean_stud.odds.sheet.files import as_csv

    return as_csv((yield from _sheet(rules, ante, meter, language, traffic, day)))


def _sheet(
    rules: Rules,
    ante: int,
    meter: int,
    language: Language,
    traffic: Traffic,
    day: date | None = None,
) -> "Count[Sheet]":
    from caribbean_stud.odds import analyze
    from caribbean_stud.odds.sheet.antes import capped_antes
    from caribbean_stud.odds.sheet.figures import par_sheet

    by_ante = {}
    for each in capped_antes(rules):
        by_ante[each] = analyze(rules, ante=each)
        yield
    odds = analyze(rules, ante=ante, meter=meter)
    yield
    return par_sheet(
        odds, rules, ante, "optimal", language=language, by_ante=by_ante, traffic=traffic, day=day
    )
