"""Runs Python as a process of its own, and says what that took."""

import json
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

# A process's peak memory counts its parent's at the start, so a small one has to stand between.
WATCHER = """import resource, subprocess, sys, time
started = time.perf_counter()
status = subprocess.call(sys.argv[1:], stdout=subprocess.DEVNULL)
seconds, used = time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN)
print([seconds, used.ru_utime + used.ru_stime, used.ru_maxrss])
sys.exit(status)"""


class Cost(NamedTuple):
    seconds: float  # by the clock
    cpu_seconds: float
    megabytes: float  # at the peak of its largest process


def cost_of(*arguments: object, folder: Path | None = None) -> Cost:
    watched = [sys.executable, "-c", WATCHER, sys.executable, *map(str, arguments)]
    done = subprocess.run(watched, cwd=folder, capture_output=True, text=True)
    if done.returncode:
        raise SystemExit(f"failed: {arguments}\n{done.stderr}")
    seconds, cpu_seconds, peak = json.loads(done.stdout)
    return Cost(seconds, cpu_seconds, peak / 2 ** (20 if sys.platform == "darwin" else 10))
