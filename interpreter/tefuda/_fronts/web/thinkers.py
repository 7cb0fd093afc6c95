"""Hands bots' decisions to other processes, so that no table waits while one thinks."""

import asyncio
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from collections import defaultdict
from contextlib import suppress
from weakref import WeakKeyDictionary

from tefuda import Error, Game, Match
from tefuda._fronts.web import thinker

_AT_ONCE = 8  # for each kind of bot, so that slow ones never queue in front of quick ones
_MOST_IDLE = 4


class Thinkers:
    def __init__(self) -> None:
        self._idle: list[Process] = []
        self._turns: defaultdict[str, asyncio.Semaphore] = defaultdict(lambda: asyncio.Semaphore(_AT_ONCE))
        self._pickled: WeakKeyDictionary[Game, bytes] = WeakKeyDictionary()

    async def choose(self, match: Match, spec: str, seed: int) -> int:
        """The number of the bot's move. Cancelling this stops the bot."""
        if spec == "random":
            return thinker.choice(match, spec, seed)
        assert match.decision is not None
        if len(match.decision.moves) == 1:
            return 0
        if match._game not in self._pickled:
            self._pickled[match._game] = pickle.dumps(match._game)
        question = pickle.dumps((self._pickled[match._game], match.save(), spec, seed))
        async with self._turns[spec]:
            answer = await self._ask(question)
        if not answer.isdigit():
            raise Error(answer.removeprefix("!") or "its process ended")
        return int(answer)

    async def _ask(self, question: bytes) -> str:
        self._idle = [process for process in self._idle if process.returncode is None]
        process = self._idle.pop() if self._idle else await _start()
        assert process.stdin and process.stdout
        answer = b""
        try:
            process.stdin.write(question)
            answer = await process.stdout.readline()
        finally:
            if answer and len(self._idle) < _MOST_IDLE:
                self._idle.append(process)
            else:
                await _stop(process)
        return answer.decode().strip()

    async def close(self) -> None:
        while self._idle:
            await _stop(self._idle.pop())


async def _start() -> Process:
    # -P keeps the designer's folder off the module path.
    command = sys.executable, "-P", "-m", thinker.__name__
    return await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE)


async def _stop(process: Process) -> None:
    with suppress(ProcessLookupError):
        process.kill()
    await process.wait()
