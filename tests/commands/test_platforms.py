"""What differs on Windows and macOS, as far as it can be tried anywhere."""

import io
import shlex
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from tefuda._fronts.cli import clearing
from tefuda._fronts.cli.streams import screened_streams
from tefuda._tools import processes, workers
from tefuda._tools.shell import command_line

PROJECT = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text(encoding="utf-8"))["project"]


@pytest.mark.parametrize("word", ["a.json", "my game/it's $5.json", "対戦 1.json", "a\\b", "~a", ""])
def test_a_posix_shell_reads_a_printed_command_back(monkeypatch, word):
    monkeypatch.setattr(sys, "platform", "darwin")
    assert shlex.split(command_line("replay", word)) == ["tefuda", "replay", word]


@pytest.mark.parametrize(
    ("shell_sets", "word", "typed"),
    [
        ("", r"faults\対戦-1.json", r"faults\対戦-1.json"),
        ("", r"C:\My Games\it's.json", '"C:\\My Games\\it\'s.json"'),
        ("", "cats&dogs", '"cats&dogs"'),
        ("", "a,b(1)", '"a,b(1)"'),
        ("", "my game\\", '"my game\\\\"'),
        ("", "it's $5", "'it''s $5'"),
        ("PROMPT", "it's $5", '"it\'s $5"'),
        ("MSYSTEM", r"faults\a.json", r"'faults\a.json'"),
    ],
)
def test_a_printed_command_suits_powershell_cmd_and_git_bash(monkeypatch, shell_sets, word, typed):
    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        windows.setattr("os.environ", {shell_sets: "1"})
        line = command_line("replay", word)
    assert line == f"tefuda replay {typed}"


class Screen(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize(
    ("old_console", "term", "written", "commands"),
    [(False, "xterm", "\x1b[H\x1b[2J\x1b[3J", []), (True, "", "", ["cls"]), (False, "dumb", "\n" * 31, [])],
)
def test_the_screen_is_cleared_in_a_way_that_it_obeys(monkeypatch, old_console, term, written, commands):
    ran = []
    monkeypatch.setattr(clearing, "detect_legacy_windows", lambda: old_console)
    monkeypatch.setattr(subprocess, "run", lambda command, **_: ran.append(command))
    monkeypatch.setattr(sys, "stdout", screen := Screen())
    monkeypatch.setenv("TERM", term)
    monkeypatch.setenv("LINES", "30")
    with screened_streams():
        clearing.clear_screen()
    assert (screen.getvalue(), ran) == (written, commands)


def test_more_workers_than_windows_can_wait_for_at_once(monkeypatch):
    def wait_for_few(handles, timeout=None, wait=processes.wait):
        assert len(handles) < 64
        return wait(handles, timeout)

    monkeypatch.setattr("multiprocessing.connection.wait", wait_for_few)
    monkeypatch.setattr(workers, "core_count", lambda: 64)
    assert list(workers.run_tasks(pow, 2, range(100), jobs=0)) == [2**n for n in range(100)]


def test_a_failure_in_a_spawned_worker_is_raised_here(monkeypatch):
    monkeypatch.setattr(processes, "_FORKING", False)
    results = workers.run_tasks(divmod, 7, [2, 0], jobs=2)
    assert next(results) == (3, 1)
    with pytest.raises(ZeroDivisionError):
        next(results)


def test_the_all_extra_has_every_extra_that_is_for_users():
    extras = PROJECT["optional-dependencies"]
    wanted = sorted(extras.keys() - {"all", "test", "dev", "benchmarks"})
    assert extras["all"] == [f"tefuda[{','.join(wanted)}]"]
