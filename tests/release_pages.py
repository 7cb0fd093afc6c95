"""Follows a page of the manual as its reader would: types its commands and makes its edits.

A `console` block holds commands after `$`, each with some lines of its output, where `...` is any text.
A block with `file=` is added to the end of that file, or `below=` a line, or `replaces=` one.
"""

import os
import re
import shlex
import subprocess
import sys
import urllib.request
from contextlib import contextmanager
from pathlib import Path

from typer.testing import CliRunner

from tefuda._fronts.cli import application

DOCS = Path(__file__).resolve().parent.parent / "docs"
_FAILURE = re.compile(r"error: |[1-9]\d* (failed|finding)")


def run(*words, typed=""):
    """A command in this process, which saves starting Python."""
    words = [str(word) for word in words]
    return CliRunner().invoke(application(words[0]), words, input=typed, catch_exceptions=False)


@contextmanager
def serving(command, **options):
    """Starts a table on a free port, and gives its link."""
    with subprocess.Popen([*command, "--port", "0"], stdout=subprocess.PIPE, text=True, **options) as server:
        try:
            yield server.stdout.readline().strip()
        finally:
            server.kill()


def fetch(link):
    assert link.startswith("http://127.0.0.1:")
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(link, timeout=120) as reply:
        return reply.read().decode()


def follow(page):
    """Returns the commands that were run. Changes the working folder as the page does."""
    text = (DOCS / page).read_text(encoding="utf-8")
    commands = []
    for block in re.finditer(r"^```(\w+)(.*)\n((?s:.*?))^```$", text, re.MULTILINE):
        kind, flags, body = block.groups()
        if kind == "console":
            for entry in re.split(r"^\$ ", body, flags=re.MULTILINE)[1:]:
                command, *shown = entry.splitlines()
                _type(shlex.split(command), shown)
                commands.append(command)
        elif kind != "sh":  # installing has its own tests
            edit = dict(flag.split("=", 1) for flag in shlex.split(flags))
            assert f"`{edit['file']}`" in text[: block.start()].rstrip().split("\n\n")[-1], "the text names the file"
            _edit(body, **edit)
    return commands


def _type(words, shown):
    if words[0] == "cd":
        return os.chdir(words[1])
    assert words[0] == "tefuda"
    if words[1] == "serve":
        with serving([sys.executable, "-m", *words]) as link:
            assert "<html" in fetch(link)
        output = re.sub(r":\d+/", ":8000/", link)
    else:
        result = run(*words[1:], typed="1\n1\nquit\n")
        output = result.output
        assert result.exit_code == any(map(_FAILURE.search, shown)), output
    for line in shown:
        pattern = ".*".join(map(re.escape, line.split("...")))
        assert re.search(f"^{pattern}$", output, re.MULTILINE), f"{line!r} is not in:\n{output}"


def _edit(body, file, below=None, replaces=None):
    path = Path(file)
    lines = path.read_text(encoding="utf-8").splitlines(keepends=True) if path.exists() else []
    if below or replaces:
        [number] = [n for n, line in enumerate(lines) if line.rstrip() == below or (replaces and replaces in line)]
        lines[number] = lines[number] + body if below else body
    else:
        lines.append(body)
    path.write_text("".join(lines), encoding="utf-8")
