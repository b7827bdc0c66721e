"""Resolve the dependencies to wheels for the systems that the tests do not run on."""

import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

from packaging.requirements import Requirement

PYTHONS = ("3.11", "3.13")
SYSTEMS = {
    "macosx_13_0_x86_64": {"sys_platform": "darwin", "platform_machine": "x86_64"},
    "macosx_14_0_arm64": {"sys_platform": "darwin", "platform_machine": "arm64"},
    "win_amd64": {"sys_platform": "win32", "platform_machine": "AMD64"},
}


def needed_on(system: dict[str, str]) -> list[str]:
    """pip would read the markers for this machine, whatever platform it is asked about."""
    settings = tomllib.loads(Path("pyproject.toml").read_text("utf-8"))
    project, to_build = settings["project"], settings["build-system"]["requires"]
    extras = project["optional-dependencies"]
    listed = [*to_build, *project["dependencies"], *extras["plot"], *extras["postgres"]]
    return [
        str(each).partition(";")[0]
        for each in map(Requirement, listed)
        if not each.marker or each.marker.evaluate(system)
    ]


def main() -> None:
    for platform, system in SYSTEMS.items():
        for python in PYTHONS:
            with tempfile.TemporaryDirectory() as folder:
                pip = [sys.executable, "-m", "pip", "download", "-qq", "--only-binary=:all:"]
                target = [f"--platform={platform}", f"--python-version={python}"]
                subprocess.run([*pip, *target, "-d", folder, *needed_on(system)], check=True)
                wheels = sorted(
                    "-".join(each.name.split("-")[:2]) for each in Path(folder).iterdir()
                )
            numeric = [each for each in wheels if each.startswith(("numba", "numpy"))]
            print(f"{platform}, Python {python}: {len(wheels)} wheels,", *numeric, flush=True)


if __name__ == "__main__":
    main()
