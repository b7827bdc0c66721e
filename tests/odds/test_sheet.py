"""The par sheet, read back as a spreadsheet would read it."""

import csv
import io
import re
from datetime import date
from fractions import Fraction
from math import factorial

import pytest

from caribbean_stud import Bonus, Rules, Share, Swap
from caribbean_stud.odds import analyze
from caribbean_stud.odds.hand.traffic import Traffic
from caribbean_stud.odds.sheet.antes import capped_antes
from caribbean_stud.odds.sheet.figures import DEVIATIONS, par_sheet
from caribbean_stud.odds.sheet.files import as_csv
from caribbean_stud.study.sheet import sheet_file, sheet_steps
from caribbean_stud.study.steps import finish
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
        ("ko", "환수율(이 전광판 금액일 때만)", "환수율은 이와 다릅니다", "($10,000)보다 적습니다"),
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


def saved(rules, traffic=None, language="en"):
    """The rows of the page's file, by their first cells."""
    file = finish(sheet_file(rules, 1000, rules.seed, language, traffic or Traffic(), None))
    rows = csv.reader(io.StringIO(file.decode("utf-8-sig")))
    return {name: cells for name, *cells in filter(None, rows)}


def test_the_summary_comes_first_and_an_hour_holds_the_edge_of_each_bet():
    assert next(iter(sections(Rules()))) == "Summary"
    found = saved(Rules(bonus=Bonus()), Traffic(6, 40, Fraction(12), Fraction(25)))
    for name, figure in {
        "House edge, per ante": "0.05224",
        "Element of risk": "0.02555",
        "Return of the 5+1 bonus": "0.9144",
        "Return of the jackpot, in the long run": "0.7154",
        "Hold of the jackpot, in the long run": "0.2846",
        "Hands an hour": "240",
        "Coins an hour": "60",
        "Hold from the game (USD)": f"{240 * 10 * 0.052243:.2f}",
        "Coins between its wins, on average": "649740",
        "Days between its wins, at one table": f"{649_740 / (60 * 12):.1f}",
    }.items():
        assert found[name] == [figure], name
    game, coin = (Fraction(*found[f"Hold from the {bet} (USD)"]) for bet in ("game", "jackpot"))
    assert float(coin) == pytest.approx(60 * (1 - 0.7154), abs=0.01)
    for total in ("Hold in all (USD)", "Expected hold for a table-hour (USD)"):
        assert Fraction(*found[total]) == game + coin


def test_a_lone_prize_of_the_whole_meter_returns_the_contribution_and_the_seed():
    nothing = dict.fromkeys(Rules().prizes, 0)
    found = saved(Rules(prizes=nothing | {"royal_flush": Share(Fraction(1))}))
    seeding = 10_000 / 649_740
    assert found["Cost of reseeding, included in the return"] == [f"{seeding:.4f}"]
    assert found["Long-run return"] == [f"{0.7 + seeding:.4f}"]
    assert found["Long-run hold"] == [f"{0.3 - seeding:.4f}"]
    assert float(*found["Average meter (USD)"]) == pytest.approx(10_000 + 0.7 * 649_739, rel=1e-3)
    assert saved(Rules(prizes=nothing | {"flush": 5000}))["Average meter"] == ["no long-run level"]
    assert "Long-run return" not in saved(Rules(jackpot_enabled=False))


def test_a_cap_adds_to_the_edge_what_it_cuts_from_each_win():
    found, free = saved(Rules(max_payout=3_000_00)), analyze(Rules())
    wins = [line for line in free.outcomes if line.category]
    for ante in (15, 25, 50, 100, 250, 500):
        cut = sum(n.chance * max(0, n.net - 1 - Fraction(3_000, ante)) for n in wins)
        assert float(found[f"{ante}.00"][0]) == pytest.approx(free.house_edge + cut, abs=1e-6)


def test_few_antes_are_priced_and_the_table_takes_each():
    assert capped_antes(Rules()) == capped_antes(Rules(max_payout=100_000_00)) == []
    assert capped_antes(Rules(max_payout=99_999_99)) == [499_00, 500_00]
    wide = Rules(max_payout=1, ante_step=2, min_ante=2, max_ante=10**12)
    assert 4 <= len(capped_antes(wide)) <= 8
    for ante in capped_antes(wide):
        wide.check_ante(ante)
    steps = sheet_steps(Rules(max_payout=3_000_00, swap=Swap()), 10_00)
    assert {ante for _, _, ante, _ in steps} == {10_00, 15_00, 250_00, 500_00}


def test_the_rules_are_told_as_they_are_set():
    rules = Rules(max_payout=2_000_00, pays={"flush": 6}, pays_after_fold=True, bonus=Bonus())
    told, standard = " ".join(saved(rules)), " ".join(saved(Rules()))
    for words in ("at most $2,000", "flush 6 to 1", "still wins its prize", "1,000 to 1"):
        assert (words in told, words in standard) == (True, False)
    assert "straight flush 10% of the meter" in standard
    assert "adds $0.70 to the meter" in standard


def test_the_command_writes_korean_with_its_traffic_and_the_date(tmp_path):
    file, before = tmp_path / "a.html", date.today()
    (rules := tmp_path / "cap.toml").write_text("[limits]\nmax_payout = 50000")
    run_cli("odds", "--rules", rules, "--sheet", file, "--language", "ko", "--players", "7")
    page = file.read_text("utf-8")
    for words in ('lang="ko"', "시간당 패 수</th><td>350<", "<th>250.00</th>"):
        assert words in page
    assert before <= date.fromisoformat(re.search("<time>(.*?)<", page)[1]) <= date.today()
    refused = run_cli("odds", "--coins", "101")
    assert (refused.returncode, "--coins" in refused.stderr) == (2, True)
