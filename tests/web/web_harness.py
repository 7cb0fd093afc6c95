"""Starts `tefuda serve`, and plays at it by clicking or by calling it as the page does."""

import shutil
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random

ROOT = Path(__file__).resolve().parents[2]
SERVE = [sys.executable, "-m", "tefuda", "serve"]


@contextmanager
def served(*arguments: object) -> Iterator[str]:
    """Yields the host's link. The server must stop cleanly, having met no exception."""
    command = [*SERVE, *map(str, arguments), "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as server:
        try:
            link = server.stdout.readline().strip()
            assert link, server.stderr.read()
            yield link
        finally:
            server.send_signal(signal.SIGINT)
            try:
                errors = server.communicate(timeout=30)[1]
            finally:
                server.kill()
            print(errors, file=sys.stderr)
    assert "Traceback" not in errors, errors


def chromium() -> str | None:
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)


def launch(playwright):
    return playwright.chromium.launch(executable_path=chromium(), args=["--disable-background-networking"])


def await_turn(page) -> bool:
    """Waits until the page has a move to make, or the game is over; says whether it has a move."""
    return "yours" in page.wait_for_selector("#prompt.yours, #prompt.over").get_attribute("class")


def click_a_move(page, random: Random) -> None:
    """Clicks cards, targets and buttons until a move is made, and waits for the table to answer."""
    version = page.get_attribute("#prompt", "data-version")
    cards = page.locator(".playable")
    if count := cards.count():
        card = cards.nth(random.randrange(count))
        while True:
            # The left edge, which shows even when the cards overlap.
            card.click(position={"x": 8, "y": 8})
            if page.locator("#card-menu:visible button").count():
                buttons = page.locator("#card-menu button")
                buttons.nth(random.randrange(buttons.count())).click()
                break
            if not (count := page.locator(".target").count()) or _has_moved(page, version):
                break
            card = page.locator(".target").nth(random.randrange(count))
    else:
        buttons = page.locator("#prompt [data-move]")
        buttons.nth(random.randrange(buttons.count())).click()
    page.wait_for_selector(f'#prompt:not([data-version="{version}"])')


def _has_moved(page, version: str) -> bool:
    return page.get_attribute("#prompt", "data-version") != version
