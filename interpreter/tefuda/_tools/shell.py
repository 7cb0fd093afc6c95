"""Writes a command as the user's shell reads it, so that it can be pasted."""

import os
import re
import shlex
import sys
from pathlib import Path

_PLAIN = re.compile(r"[\w@%+=:,./-]+")  # letters of any script need no quotes
_PLAIN_ON_WINDOWS = re.compile(r"[\w+=:./\\-]+")
_EXPANDED_BY_POWERSHELL = re.compile("[$`\u201c-\u201e]")  # even between double quotes


def command_line(*words: str | Path) -> str:
    """The `tefuda` command with these arguments."""
    # Git Bash sets this.
    on_windows = sys.platform == "win32" and "MSYSTEM" not in os.environ
    return " ".join(["tefuda", *map(_for_windows if on_windows else _for_posix, map(str, words))])


def _for_posix(word: str) -> str:
    return word if _PLAIN.fullmatch(word) else shlex.quote(word)


def _for_windows(word: str) -> str:
    """cmd knows only double quotes. It sets PROMPT, and PowerShell does not."""
    if _PLAIN_ON_WINDOWS.fullmatch(word):
        return word
    if _EXPANDED_BY_POWERSHELL.search(word) and "PROMPT" not in os.environ:
        return "'" + re.sub("['\u2018-\u201b]", r"\g<0>\g<0>", word) + "'"
    # A backslash escapes a quote that follows it.
    return '"' + re.sub(r'(\\*)("|\Z)', r"\1\1\2\2", word) + '"'
