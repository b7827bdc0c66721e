"""The par sheet, read back as a spreadsheet would read it."""

import csv
import io
import re
from fractions import Fraction
from math import factorial

import pytest

from caribbean_stud import Bonus, Rules, Swap
from caribbean_stud.odds import analyze
from caribbean_stud.odds.sheet.figures import DEVIATIONS, par_sheet
from caribbean_stud.odds.sheet.files import as_csv
from tests.support import run_cli

NUMBER = re.compile(r"-?\d+(\.\d+)?")
TABLES = [
    Rules(),
    Rules.preset("won"),
    Rules(bonus=Bonus(), swap=Swap(), max_payout=12_345, stake=33),
    Rules(jackpot_enabled=False, pays={"royal_flush": 10**15}),
    Rules(prizes={"royal_flush": 0, "straight_flush": 0, "high_card": 1}),
]


def sections(rules, language="en"):
    """By title, the rows under the headings."""
    sheet = par_sheet(analyze(rules), rules, 1000, "optimal", language=language)
    blocks = as_csv(sheet).decode("utf-8-sig").split("\r\n\r\n")[1:]
    return {title: rows for [title], _, *rows in (csv.reader(io.StringIO(n)) for n in blocks)}


def test_the_standard_game_has_its_published_figures():
    found = sections(Rules(bonus=Bonus()))
    game, jackpot = dict(found["The game: ante and call"]), dict(found["The jackpot bet"])
    assert float(game["Return to player, per ante"]) == pytest.approx(1 - 0.052243, abs=1e-6)
    assert float(game["Return to player, per amount wagered"]) == pytest.approx(
        1 - 0.025553, abs=1e-6
    )
    wins = 4_532_514_033_720 + 3_150_796_158_408  # the dealer does not qualify, or is beaten
    assert float(game["Hit frequency"]) == pytest.approx(wins / 19_933_230_517_200)
    assert float(game["Volatility index, 90%"]) == pytest.approx(1.644854 * 2.24295, rel=1e-5)
    assert jackpot["Cycle: coins for each top prize"] == "649740"
    assert jackpot["Break-even meter (USD)"] == "263205.26"
    assert found["Bonus pays"][0][:2] == ["Royal flush", "188"]
    first, *_, last = found["Return per ante after so many hands"]
    assert (first[0], last[0]) == ("1000", "10000000")
    assert float(first[4]) == pytest.approx(0.947757 + 1.959964 * 2.24295 / 1000**0.5, rel=1e-5)
    assert ["pays.flush", "5"] in found["The rules, as a rules file names them"]


@pytest.mark.parametrize("rules", TABLES)
def test_rows_add_up_to_their_totals_exactly(rules):
    tables = [rows for rows in sections(rules).values() if rows[-1][0] == "Total"]
    assert len(tables) == 1 + rules.has_jackpot + bool(rules.bonus)
    for *rows, total in tables:
        for column in (1, 2, 4):
            assert sum(Fraction(row[column]) for row in rows) == Fraction(total[column])
        assert Fraction(total[2]) == 1
        for _, count, chance, *_ in rows:
            assert abs(Fraction(chance) - Fraction(count) / Fraction(total[1])) < 1e-12
    assert abs(Fraction(tables[0][-1][4]) + analyze(rules).house_edge) < 1e-12


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("rules", TABLES)
def test_a_cell_is_a_plain_number_or_text_that_is_no_formula(rules, language):
    contents = as_csv(par_sheet(analyze(rules), rules, 1000, "optimal", language=language))
    assert contents.startswith(b"\xef\xbb\xbf")
    assert ("하우스 엣지".encode() in contents) == (language == "ko")
    for row in csv.reader(io.StringIO(contents.decode("utf-8-sig"))):
        for cell in filter(None, row):
            assert NUMBER.fullmatch(cell) or re.match(r"[^\W\d]|[\d.]+%", cell), cell


@pytest.mark.parametrize(
    ("language", "label", "long_run", "low"),
    [
        ("en", "Return to player, at this meter only", "long run differs", "below its seed"),
        ("ko", "환수율(이 전광판 금액일 때만)", "장기 환수율", "($10,000)보다 적습니다"),
    ],
)
def test_the_jackpots_return_is_said_to_be_at_this_meter(language, label, long_run, low):
    def said(rules, meter):
        sheet = par_sheet(analyze(rules, meter=meter), rules, 1000, "optimal", language=language)
        return [words in as_csv(sheet).decode() for words in (label, long_run, low)]

    assert said(Rules(), 10_000_00) == [True, True, False]
    assert said(Rules(), 9_999_99) == [True, True, True]
    assert not any(said(Rules(prizes={"royal_flush": 500, "straight_flush": 50}), None))
    assert not any(said(Rules(jackpot_enabled=False), 0))


@pytest.mark.parametrize(("level", "z"), DEVIATIONS.items())
def test_a_band_holds_its_share_of_the_normal_distribution(level, z):
    pi = Fraction("3.14159265358979323846264338327950288")
    area = 2 * sum(z * (-z * z / 2) ** n / factorial(n) / (2 * n + 1) for n in range(50))
    assert abs(area**2 / (2 * pi) - Fraction(level, 100) ** 2) < 1e-29


def test_the_command_writes_either_kind_and_refuses_any_other(tmp_path):
    for name, shown in {"a.CSV": "House edge,0.052243", "a.html": "<td>5.2243"}.items():
        assert run_cli("odds", "--sheet", tmp_path / name).returncode == 0
        assert shown in (tmp_path / name).read_text("utf-8")
    for name, said in {"a.xlsx": ".csv or .html", "no/a.csv": "Cannot write"}.items():
        done = run_cli("odds", "--sheet", tmp_path / name)
        assert (done.returncode, said in done.stderr) == (2, True)
