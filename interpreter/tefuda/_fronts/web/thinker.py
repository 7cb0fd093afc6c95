"""A process in which bots think. It answers each question on standard input with the number of a move."""

import os
import pickle
import queue
import sys
import threading
from typing import Any

from tefuda._api.interface import Match, restore
from tefuda._sources.diagnostics import Error
from tefuda._tools.engines import bot_move


def choice(match: Match, seat: int, spec: str, seed: int) -> int:
    match.turn_to(seat)
    assert match.decision is not None
    return list(match.decision.moves).index(bot_move(match, spec, seed))


def _listen(questions: "queue.Queue[Any]") -> None:
    """Ends the process once the server has gone, even in the middle of a long think."""
    try:
        while True:
            questions.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


def main() -> None:
    if hasattr(os, "nice"):
        os.nice(5)
    questions: queue.Queue[Any] = queue.Queue()
    threading.Thread(target=_listen, args=(questions,), daemon=True).start()
    while True:
        new_game, save, seat, spec, seed = questions.get()
        if new_game:
            game = pickle.loads(new_game)
        try:
            answer = str(choice(restore(game, save), seat, spec, seed))
        except Error as error:
            answer = "!" + error.diagnostics[0].message.replace("\n", " ")
        sys.stdout.buffer.write(answer.encode() + b"\n")
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
