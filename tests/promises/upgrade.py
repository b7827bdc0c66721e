"""`upgrade DATABASE [N]` opens a casino and prints each statement's first word.

It is killed just before statement N, counted from 0, with no chance to roll back.
"""

import itertools
import os
import signal
import sys

from sqlalchemy import Engine, event

from caribbean_stud.app.hosted import HostedCasino


def main(database, fatal=None):
    numbers = itertools.count()

    @event.listens_for(Engine, "before_cursor_execute")
    def count(connection, cursor, statement, *_):
        if str(next(numbers)) == fatal:
            os.kill(os.getpid(), signal.SIGKILL)
        print(statement.split()[0].upper())

    HostedCasino(database).close()


if __name__ == "__main__":
    main(*sys.argv[1:])
