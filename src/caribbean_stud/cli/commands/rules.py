"""`caribbean-stud rules`"""

from caribbean_stud.cli.options import JsonOption, RulesOption, load_rules
from caribbean_stud.cli.printing.console import print_json
from caribbean_stud.game.formats.printed_rules import format_rules
from caribbean_stud.game.formats.rules_json import rules_to_json


def rules(rules_file: RulesOption = None, as_json: JsonOption = False) -> None:
    """Print a rules file, to edit and pass to --rules."""
    house = load_rules(rules_file)
    if as_json:
        print_json(rules_to_json(house))
    else:
        print(format_rules(house), end="")
