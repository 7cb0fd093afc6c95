"""Goofspiel for two and three, with tied prizes lost."""

import random
from collections import Counter
from functools import cache

import pyspiel

import tefuda
from open_spiel_lockstep import Pair, names

QUICK = 16
REACHED = {"2 players", "3 players", "tied prize", "tie for the last prize", "drawn game"}
RANKS = "A23456789TJQK"  # in the order of OpenSpiel's actions
SUITS = "SCH"  # by seat


@cache
def game() -> tefuda.Game:
    return tefuda.load("goofspiel", options={"tied_prize": "is_lost"})


def play(seed: int, invariants: bool) -> Counter[str]:
    players, rng = 2 + seed % 2, random.Random(seed)
    match = game().start(seed=seed, players=players)
    state = pyspiel.load_game("goofspiel", {"players": players, "returns_type": "total_points"}).new_initial_state()
    pair, seats = Pair(match, state, f"goofspiel for {players}, seed {seed}"), list(range(players))
    copying = (0, 0, 0.5, 1)[seed // 2 % 4]  # how often a player bids the prize's own rank, which makes ties
    for _ in range(len(RANKS) - 1):
        [prize] = names(match.state()["shared"]["prizes"])
        pair.deal([prize[0]], list(RANKS))
        pair.agree("players to act", match.waiting_for, seats if state.is_simultaneous_node() else [])
        bids = {}
        for seat in rng.sample(seats, players):
            match.turn_to(seat)
            actions = {f"bid {RANKS[action]}{SUITS[seat]}": action for action in state.legal_actions(seat)}
            pair.agree("legal moves", sorted(map(str, match.decision.moves)), sorted(actions))
            alike = f"bid {prize[0]}{SUITS[seat]}"
            text = alike if alike in actions and rng.random() < copying else rng.choice(list(actions))
            bids[seat] = actions[text]
            pair.played += (text,)
            match.play(text)
        state.apply_actions([bids[seat] for seat in seats])
        if invariants:
            match.verify()

    lost_before = len(match.state()["shared"]["lost"])
    for _ in seats:  # OpenSpiel makes the last bids by itself
        [only] = match.decision.moves
        match.play(only)
    pair.legal()
    lost = len(match.state()["shared"]["lost"])
    return Counter(
        {
            f"{players} players": 1,
            "tied prize": lost,
            "tie for the last prize": lost - lost_before,
            "drawn game": int(not match.winners),
        }
    )
