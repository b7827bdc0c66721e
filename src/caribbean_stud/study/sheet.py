"""The par sheet, for /sheet and as a file."""

from typing import TYPE_CHECKING, Literal, TypedDict

from caribbean_stud.game.rules import Rules

if TYPE_CHECKING:
    from caribbean_stud.odds.sheet.cells import Sheet

Language = Literal["en", "ko"]


class SheetSection(TypedDict):
    title: str
    columns: list[str]
    rows: list[list[str]]


class PrintedSheet(TypedDict):
    title: str
    note: str
    sections: list[SheetSection]


def printed_sheet(rules: Rules, ante: int, meter: int, language: Language) -> PrintedSheet:
    from caribbean_stud.odds.sheet.files import printed

    sheet = _sheet(rules, ante, meter, language)
    return {
        "title": sheet.title,
        "note": sheet.note,
        "sections": [
            {
                "title": each.title,
                "columns": list(each.columns),
                "rows": [list(map(printed, row)) for row in each.rows],
            }
            for each in sheet.sections
        ],
    }


def sheet_file(rules: Rules, ante: int, meter: int, language: Language) -> bytes:
    from caribbean_stud.odds.sheet.files import as_csv

    return as_csv(_sheet(rules, ante, meter, language))


def _sheet(rules: Rules, ante: int, meter: int, language: Language) -> "Sheet":
    from caribbean_stud.odds import analyze
    from caribbean_stud.odds.sheet.figures import par_sheet

    odds = analyze(rules, ante=ante, meter=meter)
    return par_sheet(odds, rules, ante, "optimal", language=language)
