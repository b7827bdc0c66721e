"""A sheet as a file. All its text is ours, and none begins as a spreadsheet's formula does."""

import csv
import io
from decimal import Decimal
from html import escape

from caribbean_stud.odds.sheet.cells import Cell, Percent, Section, Sheet

_STYLE = """
body { max-width: 50em; margin: 2em auto; padding: 0 1em; font: 10pt/1.35 sans-serif }
table { width: 100%; margin-block: 1.5em; border-collapse: collapse; break-inside: avoid }
caption { font-size: 1.2em; font-weight: bold; text-align: left }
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
    for section in sheet.sections:
        out.writerows([[], [section.title], section.columns])
        for row in section.rows:
            out.writerow(f"{cell:f}" if isinstance(cell, Decimal) else cell for cell in row)
    return text.getvalue().encode("utf-8-sig")


def as_html(sheet: Sheet) -> bytes:
    title, tables = escape(sheet.title), "\n".join(map(_table, sheet.sections))
    return (
        f'<!doctype html>\n<html lang="{sheet.language}"><meta charset="utf-8">'
        f"<title>{title}</title><style>{_STYLE}</style>\n"
        f"<main><h1>{title}</h1><p>{escape(sheet.note)}</p>\n{tables}</main></html>\n"
    ).encode()


def printed(cell: Cell) -> str:
    if isinstance(cell, Percent):
        return f"{cell:,%}"
    return cell if isinstance(cell, str) else f"{Decimal(cell):,f}"


def _table(section: Section) -> str:
    head = "".join(f"<th>{escape(column)}</th>" for column in section.columns)
    rows = (
        f"<tr><th>{name}</th>{''.join(f'<td>{cell}</td>' for cell in cells)}</tr>\n"
        for name, *cells in ([escape(printed(cell)) for cell in row] for row in section.rows)
    )
    return (
        f"<table><caption>{escape(section.title)}</caption><thead><tr>{head}</tr></thead>\n"
        f"<tbody>{''.join(rows)}</tbody></table>"
    )
