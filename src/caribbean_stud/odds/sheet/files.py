"""A sheet as a file. All its text is ours, and none begins as a spreadsheet's formula does."""

import csv
import io
from decimal import Decimal
from html import escape

from caribbean_stud.odds.sheet.cells import Cell, Percent, Section, Sheet
from caribbean_stud.odds.sheet.words import words_in

_STYLE = """
@page { margin: 14mm }
body { max-width: 50em; margin: 0 auto; padding: 1em; font: 10pt/1.35 sans-serif }
:lang(ko) { word-break: keep-all }
h1 { margin: 0 }
h2 { margin: 0 0 .3em; font-size: 1.2em }
p { margin: .5em 0 }
section { margin-block: 1.5em; overflow-x: auto; break-inside: avoid }
section:first-of-type { padding: 1em; border: 2px solid }
section:first-of-type td { font-weight: bold }
table { width: 100%; border-collapse: collapse }
th, td { padding: .1em .5em; border-bottom: 1px solid #bbb; text-align: right }
th:first-child { text-align: left }
tbody th { font-weight: normal }
td { font-variant-numeric: tabular-nums }
"""


def as_csv(sheet: Sheet) -> bytes:
    """With a byte-order mark, without which Excel reads Korean in the system's own encoding."""
    text = io.StringIO()
    out = csv.writer(text)
    out.writerows([[sheet.title], [sheet.note]])
    if sheet.day:
        out.writerow([words_in(sheet.language)["date"], sheet.day])
    for section in sheet.sections:
        out.writerows([[], [section.title]])
        for row in filter(None, [section.columns, *section.rows]):
            out.writerow(f"{cell:f}" if isinstance(cell, Decimal) else cell for cell in row)
        out.writerows([paragraph] for paragraph in section.text)
    return text.getvalue().encode("utf-8-sig")


def as_html(sheet: Sheet) -> bytes:
    title, sections = escape(sheet.title), "\n".join(map(_section, sheet.sections))
    day = f"<p><time>{sheet.day}</time></p>" if sheet.day else ""
    return (
        f'<!doctype html>\n<html lang="{sheet.language}"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width">'
        f"<title>{title}</title><style>{_STYLE}</style>\n"
        f"<main><h1>{title}</h1>{day}\n{sections}\n<p>{escape(sheet.note)}</p></main></html>\n"
    ).encode()


def printed(cell: Cell) -> str:
    if isinstance(cell, Percent):
        return f"{cell:,%}"
    return cell if isinstance(cell, str) else f"{Decimal(cell):,f}"


def _section(section: Section) -> str:
    table = _table(section) if section.columns else ""
    text = "".join(f"<p>{escape(paragraph)}</p>" for paragraph in section.text)
    return f"<section><h2>{escape(section.title)}</h2>{table}{text}</section>"


def _table(section: Section) -> str:
    head = "".join(f"<th>{escape(column)}</th>" for column in section.columns)
    rows = (
        f"<tr><th>{name}</th>{''.join(f'<td>{cell}</td>' for cell in cells)}</tr>\n"
        for name, *cells in ([escape(printed(cell)) for cell in row] for row in section.rows)
    )
    return f"<table><thead><tr>{head}</tr></thead>\n<tbody>{''.join(rows)}</tbody></table>"
