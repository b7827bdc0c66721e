"""Work that nobody asked for has nobody to report a fault to."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from caribbean_stud.casino.storage.database import Unavailable

log = logging.getLogger("caribbean_stud")


@contextmanager
def surviving(what: str) -> Iterator[None]:
    """One table's fault must not stop the others."""
    try:
        yield
    except Unavailable:
        pass  # it is tried again, and requests report the outage
    except Exception:
        log.exception("Fault in %s", what)
