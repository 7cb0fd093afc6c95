"""Runs a command as a process of its own, stops it as a terminal would, and sees what it leaves behind."""

import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import NamedTuple

import psutil

PATIENCE = 60
HEED_HANG_UP = "import signal; signal.signal(signal.SIGHUP, signal.SIG_DFL)"  # the tests may run under nohup
# Stands in for work that never ends: it makes the file `stuck`, so that a test knows when to send its signal.
STUCK = """
def stuck(*_, **__):
    open("stuck", "w").close()
    while True:
        pass
"""


class Stopped(NamedTuple):
    status: int
    out: str
    err: str


def program(prelude=""):
    """`prelude` is Python that runs first."""
    return [sys.executable, "-c", f"{HEED_HANG_UP}\n{STUCK}\n{prelude}\nfrom tefuda._fronts.cli import main\nmain()"]


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


class Running:
    def __init__(self, process, folder, out, err):
        self.process, self._folder, self._files = process, Path(folder), (out, err)

    def said(self):
        return [os.pread(file.fileno(), 2**24, 0).decode() for file in self._files]

    def children(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    def until(self, condition):
        until(lambda: condition() or self.process.poll() is not None)
        assert self.process.poll() is None, self.said()

    def until_stuck(self):
        self.until((self._folder / "stuck").exists)

    def stop(self, number=signal.SIGINT):
        """Signals the whole group, and then the command again, as an impatient person or `timeout` does."""
        children = self.children()
        os.killpg(self.process.pid, number)
        self.process.send_signal(number)
        stopped = Stopped(self.process.wait(PATIENCE), *self.said())
        until(lambda: not any(map(is_alive, children)))
        assert "Traceback" not in self.said()[1], self.said()[1]
        return stopped


@contextmanager
def started(folder, *words, prelude=""):
    command = [*program(prelude), *map(str, words)]
    with TemporaryFile() as out, TemporaryFile() as err:
        streams = {"stdin": subprocess.PIPE, "stdout": out, "stderr": err}
        with subprocess.Popen(command, cwd=folder, start_new_session=True, **streams) as process:
            try:
                yield Running(process, folder, out, err)
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)
