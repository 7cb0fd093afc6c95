"""Clears the screen between two people, with its scrollback where the terminal allows that."""

import os
import shutil
import subprocess
import sys

from rich.console import detect_legacy_windows

from tefuda._fronts.cli.streams import unscreened

_CLEAR_WITH_SCROLLBACK = "\x1b[H\x1b[2J\x1b[3J"


def clear_screen() -> None:
    screen = unscreened(sys.stdout)
    sys.stdout.flush()
    if not screen.isatty():
        print()
    elif detect_legacy_windows():
        # The old console would print the codes. This empties its whole buffer.
        subprocess.run("cls", shell=True, check=False)
    elif os.environ.get("TERM") == "dumb":
        print("\n" * shutil.get_terminal_size().lines)
    else:
        screen.write(_CLEAR_WITH_SCROLLBACK)
    sys.stdout.flush()
