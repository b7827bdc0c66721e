"""Saying that an answer is for something that no table with these rules would offer."""

from caribbean_stud.cli.printing.console import notices
from caribbean_stud.game.errors import RuleError
from caribbean_stud.game.rules import Rules


def show_caveats(rules: Rules, ante: int, meter: int | None, bonus: int = 0) -> None:
    """On standard error, so that JSON stays JSON."""
    for check, amount in ((rules.check_ante, ante), (rules.check_bonus, bonus)):
        try:
            check(amount)
        except RuleError as error:
            notices.print(f"The table would refuse this bet of {rules.money(amount)}. {error}")
    if meter is not None and rules.has_jackpot and meter < rules.seed:
        notices.print(
            f"A meter of {rules.money(meter)} is below its seed. "
            f"At the table it is never less than {rules.money(rules.seed)}."
        )
