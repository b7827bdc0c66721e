"""Hatch runs this when it builds a wheel, editable or not."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Client(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        bundler = runpy.run_path(str(Path(__file__).with_name("bundle.py")))
        bundler["bundle"]()
        build_data["artifacts"] += bundler["BUILT"], bundler["POCKET"]  # which git ignores
        if version == "editable":  # a checkout builds again after every edit
            build_data["dependencies"] += (
                each for each in self.metadata.build.requires if each.startswith("deno")
            )
