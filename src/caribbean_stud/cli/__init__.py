"""The `caribbean-stud` command."""

from caribbean_stud.cli.app import main

__all__ = ["main"]
