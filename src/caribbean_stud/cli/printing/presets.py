"""The tables that come with the program."""

from caribbean_stud.game.formats.rules_json import rules_to_json
from caribbean_stud.game.rules import PRESETS, Rules, preset_file


def presets_json() -> dict[str, object]:
    listed = [{"name": name, "rules": rules_to_json(Rules.preset(name))} for name in PRESETS]
    return {"presets": listed}


def show_presets() -> None:
    for name in PRESETS:
        rules, about = Rules.preset(name), preset_file(name).splitlines()[0].removeprefix("# ")
        limits = f"{rules.money(rules.min_ante)} to {rules.money(rules.max_ante)}"
        print(f"{name:<15}{limits:<20}{about}")
