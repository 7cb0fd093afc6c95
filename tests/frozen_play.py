"""Seeded play whose record depends only on which moves are legal, not on how they are worded."""

import hashlib
import random

MOST_MOVES = 400


def play_on(match, seed, most=MOST_MOVES):
    """Plays up to `most` moves. Gives a digest of who was asked and of every move on offer."""
    chooser, offered = random.Random(seed), hashlib.sha256()
    for _ in range(most):
        if (decision := match.decision) is None:
            break
        moves = list(decision.moves)
        spelt = [
            (move.verb, [place or arg for place, arg in zip(move.places, move.args, strict=True)]) for move in moves
        ]
        offered.update(repr((decision.player, spelt)).encode())
        [move] = chooser.choices(moves, [1 if move.verb in ("end", "pass", "fold") else 5 for move in moves])
        match.play(move)
    return {"offered": offered.hexdigest()[:16], "over": match.over, "scores": match.scores}
