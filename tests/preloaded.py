"""What the process that `forks.py` copies has imported.

The command line is left out, since its console measures the terminal as it is imported.
"""

# ruff: noqa: F401
import gc

import psycopg
import pytest  # a copy runs the main script's imports again
import rich.progress
import rich.table
import typer
from numba.core.registry import cpu_target

import caribbean_stud.odds.exact.analysis
import caribbean_stud.server.app

cpu_target.target_context.refresh()  # as Numba does before it loads its first kernel
gc.freeze()
