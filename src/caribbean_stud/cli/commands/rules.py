"""`caribbean-stud rules`"""

from typing import Annotated

import typer

from caribbean_stud.cli.options import JsonOption, RulesOption, load_rules
from caribbean_stud.cli.printing.console import print_json
from caribbean_stud.cli.printing.presets import presets_json, show_presets
from caribbean_stud.game.formats.printed_rules import format_rules
from caribbean_stud.game.formats.rules_json import rules_to_json


def rules(
    listing: Annotated[bool, typer.Option("--list", help="List the presets instead.")] = False,
    rules_file: RulesOption = None,
    as_json: JsonOption = False,
) -> None:
    """Print a rules file, to edit and pass to --rules."""
    house = load_rules(rules_file)
    if as_json:
        print_json(presets_json() if listing else rules_to_json(house))
    elif listing:
        show_presets()
    else:
        print(format_rules(house), end="")
