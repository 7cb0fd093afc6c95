"""Hands bots' decisions to other processes, so that no table waits while one thinks."""

import asyncio
import os
import pickle
import signal
import subprocess
import sys
from asyncio.subprocess import PIPE, Process
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from typing import Any
from weakref import WeakKeyDictionary

from tefuda._api.interface import Game, Match
from tefuda._fronts.web import thinker
from tefuda._sources.diagnostics import Error

_AT_ONCE = 8  # for each kind of bot, so that slow ones never queue in front of quick ones
_PATIENCE = 1.0  # seconds to wait for a busy process, since starting another takes about as long
# Outside the terminal's group, Ctrl-C cannot reach a process that is still importing.
if sys.platform == "win32":
    _APART: dict[str, Any] = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}
else:
    _APART: dict[str, Any] = {"process_group": 0}


@dataclass(eq=False)
class _Worker:
    process: Process
    game: Game | None = None  # the one that it holds


class Thinkers:
    def __init__(self) -> None:
        self._idle: asyncio.Queue[_Worker] = asyncio.Queue()
        self._workers: set[_Worker] = set()
        self._next_in_line = asyncio.Lock()
        self._turns: defaultdict[str, asyncio.Semaphore] = defaultdict(lambda: asyncio.Semaphore(_AT_ONCE))
        self._pickled: WeakKeyDictionary[Game, bytes] = WeakKeyDictionary()

    async def choose(self, match: Match, seat: int, spec: str, seed: int) -> int:
        """The number of the bot's move. Cancelling this stops the bot."""
        if spec == "random":
            return thinker.choice(match, seat, spec, seed)
        match.turn_to(seat)
        assert match.decision is not None
        if len(match.decision.moves) == 1:
            return 0
        async with self._turns[spec]:
            answer = await self._ask(await self._worker(), match, seat, spec, seed)
        if not answer.isdigit():
            raise Error(answer.removeprefix("!") or "its process ended")
        return int(answer)

    async def _worker(self) -> _Worker:
        # One at a time, so that a burst of questions does not start a process for each.
        async with self._next_in_line:
            with suppress(TimeoutError):
                async with asyncio.timeout(_PATIENCE if self._workers else 0):
                    while (worker := await self._idle.get()).process.returncode is not None:
                        self._workers.discard(worker)
                    return worker
            # -P keeps the designer's folder off the module path.
            command = sys.executable, "-P", "-m", thinker.__name__
            worker = _Worker(await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE, **_APART))
            self._workers.add(worker)
            return worker

    async def _ask(self, worker: _Worker, match: Match, seat: int, spec: str, seed: int) -> str:
        process, game, answer = worker.process, match.game, b""
        assert process.stdin and process.stdout
        try:
            if game not in self._pickled:
                self._pickled[game] = pickle.dumps(game)
            new_game, worker.game = None if worker.game is game else self._pickled[game], game
            process.stdin.write(pickle.dumps((new_game, match.save(), seat, spec, seed)))
            answer = await process.stdout.readline()
        finally:
            if answer and self._idle.qsize() < _AT_ONCE:
                self._idle.put_nowait(worker)
            else:
                await self._stop(worker)
        return answer.decode().strip()

    async def _stop(self, worker: _Worker) -> None:
        self._workers.discard(worker)
        with suppress(ProcessLookupError):
            worker.process.kill()
        await worker.process.wait()

    def kill(self) -> None:
        """Needs no event loop."""
        for worker in list(self._workers):
            if worker.process.returncode is None:
                with suppress(OSError):
                    os.kill(worker.process.pid, signal.SIGTERM)

    async def close(self) -> None:
        for worker in list(self._workers):
            await self._stop(worker)
