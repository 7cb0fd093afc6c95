"""Starts `tefuda serve`, and plays at it by clicking or by calling it as the page does."""

import shutil
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from random import Random
from threading import Thread

import httpx
import uvicorn

from modding_helpers import run
from tefuda._api.interface import start
from tefuda._fronts.web.editions import Edition
from tefuda._fronts.web.keeping import kept_in
from tefuda._fronts.web.room import Room, start_match
from tefuda._fronts.web.server import _Server, application, listen, origin_of
from tefuda._sources.files import write_whole

ROOT = Path(__file__).resolve().parents[1]
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True}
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
        self.url = str(client.base_url).rstrip("/") + path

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

    def my_turn(self) -> dict:
        return self.until(lambda state: state["offer"] or state["result"])

    def play_until(self, condition, seed: int = 1) -> dict:
        """At random, against whatever bots there are, or to the end."""
        state, random = self.my_turn(), Random(seed)
        while not state["result"] and not condition(state):
            self.play(random, state)
            state = self.my_turn()
        return state

    def choose(self, verb: str, *args: str) -> dict:
        state = self.state()
        moves = [(move["verb"], *move["args"][: len(args)]) for move in state["offer"]["moves"]]
        return self.act("move", move=moves.index((verb, *args)))

    def follow(self, response) -> "Link":
        assert response.status_code == 200, response.text
        return Link(self.client, response.json()["link"])

    def seat(self, number: int) -> "Link":
        return Link(self.client, self.state()["host"]["links"][str(number)])


@contextmanager
def hosted(game: object, seats=("human", "human"), seed: int = 1, packs=(), given=None, state=None) -> Iterator[Link]:
    """The host's link to a server inside this process. With `state`, it keeps its tables there."""
    edition = Edition(str(game), packs, {})
    room = Room(edition)
    with ExitStack() as stack:
        if state:
            room.problems = room.keep_in(stack.enter_context(kept_in(state)))
        match = start(edition.game, seed, given=given) if given else start_match(edition, seed, [], len(seats))
        yield stack.enter_context(_running(room, room.add(edition, match, list(seats))))


@contextmanager
def _running(room, table) -> Iterator[Link]:
    table.pace = "instant"
    server = _Server(uvicorn.Config(application(room), log_config=None, ws="none"), room)
    with listen("127.0.0.1", 0) as listener, client_for(origin_of(listener)) as client:
        thread = Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            link = Link(client, f"/table/{table.host_token}")
            link.room = room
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


def zone(state: dict, key: str) -> dict:
    parts = (part for side in (*state["sides"], state["shared"]) for row in side["rows"] for part in row)
    return next(each for part in parts for each in part.get("cells", [part]) if each["key"] == key)


def names(state: dict, key: str) -> list:
    return [card.get("name") for card in zone(state, key)["cards"]]


def counter(state: dict, seat: int, label: str) -> str:
    return next(each["values"][0] for each in state["sides"][seat]["counters"] if each["label"] == label)


def starter(folder: Path) -> Path:
    """The game that `tefuda new` makes."""
    assert run("new", folder / "grove").exit_code == 0
    return folder / "grove" / "grove.yaml"


def chromium() -> str | None:
    """The shell draws no browser around the page, which nearly halves the work."""
    programs = "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"
    return next(filter(None, map(shutil.which, programs)), None)


def launch(playwright):
    frugal = "background-networking", "gpu", "software-rasterizer", "site-isolation-trials"
    return playwright.chromium.launch(executable_path=chromium(), args=[f"--disable-{each}" for each in frugal])


def press(page, key: str) -> None:
    page.click(f'[data-key="{key}"]')


def download(page, key: str, folder: Path) -> Path:
    press(page, "more")
    with page.expect_download() as coming:
        press(page, key)
    path = folder / coming.value.suggested_filename
    coming.value.save_as(path)
    press(page, "close")
    return path


def await_turn(page) -> bool:
    """Waits until the page has a move to make, or the game is over; says whether it has a move."""
    return "yours" in page.wait_for_selector("#prompt.yours, #prompt.over").get_attribute("class")


# A point at which the element really is uppermost, found in one call, since Playwright's own checks cost far more.
_CLICKABLE = """(luck) => {
    const kinds = ["#card-menu:not([hidden]) button", "#prompt:has([data-key=cancel]) .move", ".target", ".playable"];
    const kind = [...kinds, "#prompt [data-move]"].find((each) => document.querySelector(each));
    const found = document.querySelectorAll(kind);
    const element = found[Math.floor(luck * found.length)];
    element.scrollIntoView({ block: "nearest", inline: "nearest" });
    const box = element.getBoundingClientRect();
    const points = [[8, 8], [box.width / 2, box.height / 2], [8, box.height - 8], [box.width - 8, box.height - 8]];
    const point = points.map(([x, y]) => [box.left + x, box.top + y])
        .find((each) => element.contains(document.elementFromPoint(...each)));
    if (!point) throw new Error(`something covers ${element.outerHTML.slice(0, 200)}`);
    return point;
}"""
_SENT = """(version) => import("/static/link.js").then(({ table }) => table.busy || table.report.version != version)"""


def click_a_move(page, random: Random) -> None:
    """Clicks cards, targets and buttons until a move is made, and waits for the table to answer."""
    version = page.get_attribute("#prompt", "data-version")
    for _ in range(30):
        page.mouse.click(*page.evaluate(_CLICKABLE, random.random()))
        if page.evaluate(_SENT, version):
            page.wait_for_selector(f'#prompt:not([data-version="{version}"])')
            return
    raise AssertionError("no move came of thirty clicks")
