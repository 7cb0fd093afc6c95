"""How long `tefuda serve` takes to answer a move with many tables open, beside a bare Starlette endpoint."""

import argparse
import json
import multiprocessing
import statistics
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from random import Random
from socket import socket
from typing import Any
from urllib.parse import urlsplit

import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from tefuda._fronts.web.server import listen

TARGET_MS = 50
Sample = tuple[float, int]  # milliseconds, and bytes in the answer


class Client:
    def __init__(self, port: int) -> None:
        self._connection = HTTPConnection("127.0.0.1", port, timeout=60)
        self.last: Sample = 0.0, 0

    def call(self, path: str, body: dict[str, Any] | None = None) -> Any:
        start = time.perf_counter()
        method, text = ("GET", None) if body is None else ("POST", json.dumps(body).encode())
        self._connection.request(method, path, text, {"Content-Type": "application/json"})
        response = self._connection.getresponse()
        answer = response.read()
        self.last = 1000 * (time.perf_counter() - start), len(answer)
        if response.status != 200:
            raise RuntimeError(f"{response.status}: {answer[:200]!r}")
        return json.loads(answer)


def play(port: int, link: str, number: int, seats: list[str], seconds: float, think: float) -> list[Sample]:
    """One player, who follows the table as the page does and starts again when a match ends."""
    client, random, samples = Client(port), Random(number), []
    stop = time.monotonic() + seconds
    time.sleep(random.uniform(0, think))
    state = client.call(f"{link}/state")
    while time.monotonic() < stop:
        held = f"log={state['log']['key']}&lines={state['log']['start'] + len(state['log']['lines'])}"
        if state["result"]:
            again = {"seats": seats, "seed": str(random.randrange(10**6)), "epoch": state["host"]["epoch"]}
            client.call(f"{link}/new", again | {"replace": True})
            state = client.call(f"{link}/state")
        elif state["offer"]:
            time.sleep(random.uniform(0, 2 * think))
            move = {"version": state["version"], "move": random.randrange(len(state["offer"]["moves"]))}
            state = client.call(f"{link}/move?{held}", move)
            samples.append(client.last)
        else:
            state = client.call(f"{link}/state?{held}&after={state['version']}")
    return samples


def measure_tables(game: str, bot: str, tables: int, seconds: float, think: float) -> list[Sample]:
    command = [sys.executable, "-m", "tefuda", "serve", game, "--port", "0", "--bot", "human"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            assert server.stdout
            host = urlsplit(server.stdout.readline().strip())
            if host.port is None:
                raise SystemExit(f"the server did not start; try: tefuda serve {game}")
            port, client = host.port, Client(host.port)
            seats = ["human"] + [bot] * (len(client.call(f"{host.path}/state")["sides"]) - 1)
            links = [client.call(f"{host.path}/new", {"seats": seats, "seed": str(n)})["link"] for n in range(tables)]
            with ThreadPoolExecutor(tables) as pool:
                runs = pool.map(lambda n: play(port, links[n], n, seats, seconds, think), range(tables))
                return [sample for run in runs for sample in run]
        finally:
            server.terminate()


def bare_server(listener: socket, size: int) -> None:
    answer = json.dumps("x" * size)

    async def endpoint(request: Request) -> Response:
        await request.json()
        return Response(answer, media_type="application/json")

    app = Starlette(routes=[Route("/", endpoint, methods=["POST"])])
    uvicorn.Server(uvicorn.Config(app, log_level="error")).run([listener])


def measure_bare(size: int, clients: int, seconds: float, think: float) -> list[Sample]:
    def ask(number: int) -> list[Sample]:
        client, random, samples, stop = Client(port), Random(number), [], time.monotonic() + seconds
        while time.monotonic() < stop:
            time.sleep(random.uniform(0, 2 * think))
            client.call("/", {"move": 0})
            samples.append(client.last)
        return samples

    with listen("127.0.0.1", 0) as listener:
        port = listener.getsockname()[1]
        server = multiprocessing.Process(target=bare_server, args=(listener, size))
        server.start()
        try:
            Client(port).call("/", {})
            with ThreadPoolExecutor(clients) as pool:
                return [sample for run in pool.map(ask, range(clients)) for sample in run]
        finally:
            server.terminate()
            server.join()


def show(title: str, samples: list[Sample]) -> float:
    cuts = statistics.quantiles([ms for ms, _ in samples], n=100, method="inclusive")
    print(f"{title:<32}{len(samples):>9}{cuts[49]:>10.1f}{cuts[94]:>10.1f}{cuts[98]:>10.1f}", flush=True)
    return cuts[94]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=["digiko", "yandere"])
    parser.add_argument("--tables", type=int, default=50)
    parser.add_argument("--seconds", type=float, default=30, help="for each game")
    parser.add_argument("--think", type=float, default=1, help="a player's mean seconds for a move, up to 2")
    parser.add_argument("--bot", default="greedy")
    given = parser.parse_args()
    print(f"{given.tables} tables, each a player ({given.think:g} s a move) against {given.bot}")
    print(f"{'':<32}{'requests':>9}{'p50 ms':>10}{'p95 ms':>10}{'p99 ms':>10}")
    worst, sizes = 0.0, []
    for game in given.games:
        samples = measure_tables(game, given.bot, given.tables, given.seconds, given.think)
        worst = max(worst, show(f"a move in {game}", samples))
        sizes += [size for _, size in samples]
    size = int(statistics.mean(sizes))
    show(f"bare Starlette, {size // 1000} kB answer", measure_bare(size, given.tables, given.seconds / 2, given.think))
    print(f"target, p95 within {TARGET_MS} ms: {'met' if worst <= TARGET_MS else 'missed'}")


if __name__ == "__main__":
    main()
