"""What a whole process costs."""

import subprocess
import sys

# A child's peak memory starts at its parent's, so a small process stands between.
_MEASURE = """
import resource, subprocess, sys
ran = subprocess.run(sys.argv[1:], stdout=subprocess.PIPE, text=True)
ran.returncode and sys.exit(ran.stdout)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(used.ru_utime + used.ru_stime, used.ru_maxrss * (1 if sys.platform == "darwin" else 1024))
"""


def usage(*arguments: str) -> tuple[float, float]:
    """The CPU seconds and peak megabytes of Python with these arguments, which must succeed."""
    command = [sys.executable, "-c", _MEASURE, sys.executable, *arguments]
    seconds, peak = map(float, subprocess.check_output(command).split())
    return seconds, peak / 1e6
