"""The analyst's process. It has the usual priority: at the lowest, a busy machine starves it."""

import multiprocessing
import os
import signal
import threading
from typing import Any

from pebble import ProcessPool


def start() -> ProcessPool:
    spawn: Any = multiprocessing.get_context("spawn")
    return ProcessPool(1, initializer=_settle_in, context=spawn)


def stop(worker: ProcessPool) -> None:
    """One that does not end when it is told to is killed."""
    worker.stop()  # type: ignore[no-untyped-call]
    worker.join()


def load_kernels() -> bool:
    """Returns whether any had to be compiled."""
    from caribbean_stud import Bonus, Rules, Wager
    from caribbean_stud.odds import advise, analyze
    from caribbean_stud.odds.compiler import on_compile
    from caribbean_stud.odds.exact import swap_sweep
    from caribbean_stud.odds.simulation.plan import plan_trip
    from caribbean_stud.study import engine

    compiled, engine.advise = threading.Event(), advise
    with on_compile(compiled.set):
        advise("As Kd Jh 8c 3s", "3d")
        analyze()
        swap_sweep.load()
        plan_trip(Rules(bonus=Bonus()), Wager(1000, bonus=100), 10_000, 1, "optimal", 0, seed=0)
    return compiled.is_set()


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server to handle
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # even while compiling: it has nothing to save
    threading.Thread(target=_end_with_the_server, daemon=True).start()


def _end_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
