"""Real processes that start at once, as copies of one that has imported the slow libraries."""

import multiprocessing
import os
import runpy
import signal
import subprocess
import sys
from functools import partial

from pebble import ProcessPool

FORKS = multiprocessing.get_context("forkserver")
FORKS.set_forkserver_preload(["tests.preloaded"])


def forked_pool(*arguments, **options):
    return ProcessPool(*arguments, **{**options, "context": FORKS})


class ForkedCommand:
    """`caribbean-stud` with these arguments, as a `Popen` whose streams are the files named."""

    def __init__(self, arguments, *, stdin=os.devnull, stdout, stderr, env=None, cwd=None):
        self.args = list(map(str, arguments))
        surroundings = (stdin, stdout, stderr), dict(env or os.environ), cwd or os.curdir
        self._process = FORKS.Process(target=_run, args=(self.args, *surroundings))
        self._process.start()
        self.pid = self._process.pid

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self.poll() is None:
            raise subprocess.TimeoutExpired(self.args, timeout)
        return self.poll()

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)

    def kill(self):
        self.send_signal(signal.SIGKILL)


def _run(arguments, streams, env, cwd):
    from caribbean_stud.server import app

    # Few tests ask the analyst anything, so it starts with their first question.
    app.create_app = partial(_without_warming_up, app.create_app)
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    for number, path in enumerate(streams):
        os.dup2(os.open(path, os.O_WRONLY | os.O_APPEND if number else os.O_RDONLY), number)
    sys.stdin, sys.argv = os.fdopen(0, encoding="utf-8"), ["caribbean-stud", *arguments]
    runpy.run_module("caribbean_stud", run_name="__main__")


def _without_warming_up(create_app, *arguments, **options):
    return create_app(*arguments, **{**options, "warm_up": False})
