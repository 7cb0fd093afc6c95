"""Games of Spades of up to four deals. OpenSpiel plays one deal, so each deal is a new game of its."""

import random
from collections import Counter
from functools import cache

import pyspiel

import tefuda
from open_spiel_lockstep import RANKS, Deal, at_random, hands, one_at_a_time

QUICK = 10
REACHED = {"nil made", "nil failed", "ten bags", "spade led"}
CARDS = [rank + suit for suit in "CDHS" for rank in RANKS]  # in the order of OpenSpiel's actions
LOGGED = {"nil made": "scores 100", "nil failed": "scores -100", "ten bags": "for ten bags"}


@cache
def game() -> tefuda.Game:
    options = {"spades_break": False, "nil_tricks_count": True, "bids_within_13": True, "most_deals": 4}
    return tefuda.load("spades", options=options)


class Spades(Deal):
    def word(self, action: int) -> str:
        return f"play {CARDS[action]}" if action < len(CARDS) else f"bid {action - len(CARDS)}"


def bid_low(rng: random.Random, seat: int, moves: list[str]) -> str:
    """Makes its bids and piles up bags."""
    return rng.choice(moves[1:3] if moves[0] == "bid 0" else moves)


def first_seat_ducks(rng: random.Random, seat: int, moves: list[str]) -> str:
    """The first seat bids nil and follows low, while the others play high, which often makes the nil."""
    if moves[0] == "bid 0":
        return moves[0] if seat == 0 else rng.choice(moves[1:5])
    following = len({move[-1] for move in moves}) == 1
    if seat == 0 and not following:
        moves = [move for move in moves if not move.endswith("S")]
    return (min if seat == 0 and following else max)(moves, key=lambda move: RANKS.index(move[-2]))


def play(seed: int, invariants: bool) -> Counter[str]:
    match, rng, seen = game().start(seed=seed), random.Random(seed), Counter()
    policy = (at_random, bid_low, first_seat_ducks)[seed % 3]
    while not match.over:
        table, state = match.state(), pyspiel.load_game("spades").new_initial_state()
        pair = Spades(match, state, f"spades, seed {seed}, deal {seen['deals'] + 1}")
        pair.deal(one_at_a_time(hands(match)), CARDS)
        state.set_current_player(int(table["shared"]["dealer"][1:]) % 4)  # the dealer's left
        # OpenSpiel reads the bags from a score's last digit, wrongly if it is below 0, so it is given just the bags.
        state.set_current_scores([table[seat]["bags"] for seat in ("p1", "p2")])
        pair.play_out(policy, rng, invariants)
        seen += {"deals": 1, "spade led": sum(text.endswith("S") for text in pair.played[4::4])}
    log = [line["text"] for line in match.log()]
    return seen + Counter(case for case, ending in LOGGED.items() for text in log if text.endswith(ending))
