"""Starts `tefuda serve`, and plays at it by clicking or by calling it as the page does."""

import shutil
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from threading import Thread

import httpx
import uvicorn

from tefuda._fronts.web.editions import Edition
from tefuda._fronts.web.room import Room, start_match
from tefuda._fronts.web.server import _Server, application, listen, origin_of
from tefuda._sources.files import write_whole

ROOT = Path(__file__).resolve().parents[1]
SERVE = [sys.executable, "-m", "tefuda", "serve"]


def copy_of(game: str, folder: Path) -> Path:
    """A bundled game's file, in a copy that a test may edit."""
    for name in ("games", "cards"):
        shutil.copytree(ROOT / name, folder / name, dirs_exist_ok=True)
    return folder / "games" / f"{game}.yaml"


def edit(file: Path, old: str, new: str) -> None:
    text = file.read_text(encoding="utf-8")
    assert old in text
    write_whole(file, text.replace(old, new))


class Link:
    """Calls one link's addresses, as the page does."""

    def __init__(self, client, path: str) -> None:
        self.client, self.path = client, path

    def get(self, name: str, **query):
        return self.client.get(f"{self.path}/{name}", params=query)

    def post(self, name: str, /, **body):
        return self.client.post(f"{self.path}/{name}", json=body)

    def state(self, **query) -> dict:
        return self.get("state", **query).raise_for_status().json()

    def act(self, name: str, /, **body) -> dict:
        return self.post(name, version=self.state()["version"], **body).raise_for_status().json()

    def until(self, condition) -> dict:
        state = self.state()
        while not condition(state):
            state, before = self.state(after=state["version"]), state
            assert state["version"] != before["version"], "nothing more happened"
        return state

    def play(self, random: Random, state: dict | None = None) -> dict:
        state = state or self.state()
        move = random.randrange(len(state["offer"]["moves"]))
        return self.post("move", version=state["version"], move=move).raise_for_status().json()

    def play_many(self, count: int, seed: int = 0) -> dict:
        state, random = self.state(), Random(seed)
        for _ in range(count):
            state = self.play(random, state)
        return state

    def follow(self, response) -> "Link":
        assert response.status_code == 200, response.text
        return Link(self.client, response.json()["link"])

    def seat(self, number: int) -> "Link":
        return Link(self.client, self.state()["host"]["links"][str(number)])


@contextmanager
def hosted(game: object, seats=("human", "human"), seed: int = 1, packs=()) -> Iterator[Link]:
    """The host's link to a server inside this process."""
    edition = Edition(str(game), packs, {})
    room = Room(edition)
    table = room.add(edition, start_match(edition, seed, [], len(seats)), list(seats))
    table.pace = "instant"
    server = _Server(uvicorn.Config(application(room), log_config=None, ws="none"), room)
    with listen("127.0.0.1", 0) as listener, client_for(origin_of(listener)) as client:
        thread = Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            link = Link(client, f"/table/{table.host_token}")
            link.room, link.url = room, f"{origin_of(listener)}{link.path}"
            yield link
        finally:
            server.should_exit = True
            thread.join()


def client_for(origin: str = "") -> httpx.Client:
    # Plain HTTP needs no certificates, and loading them is slow.
    return httpx.Client(base_url=origin, trust_env=False, verify=False, timeout=60)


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


_CLICKABLE = """() => ["#card-menu:not([hidden]) button", ".target", ".playable", "#prompt [data-move]"]
    .map((selector) => [selector, document.querySelectorAll(selector).length])
    .find(([, count]) => count)"""


def click_a_move(page, random: Random) -> None:
    """Clicks cards, targets and buttons until a move is made, and waits for the table to answer."""
    version = page.get_attribute("#prompt", "data-version")
    selector, count = page.evaluate(_CLICKABLE)
    while True:
        # Near the left edge, which shows even when cards overlap.
        page.locator(selector).nth(random.randrange(count)).click(position={"x": 8, "y": 8})
        if selector not in (".target", ".playable"):
            break
        selector, count = page.evaluate(_CLICKABLE) or ("", 0)
        if selector != ".target" and "#card-menu" not in selector:
            break
    page.wait_for_selector(f'#prompt:not([data-version="{version}"])')
