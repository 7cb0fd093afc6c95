"""Cribbage beside OpenSpiel's: whole games for two, three and four."""

import random
from collections import Counter
from functools import cache

import pyspiel

import tefuda
from open_spiel_lockstep import Pair, hands, names

QUICK = 6
REACHED = {"2 players", "3 players", "4 players", "his heels", "31"}

CARDS = [rank + suit for suit in "CDHS" for rank in "A23456789TJQK"]  # in the order of OpenSpiel's numbers
TARGET = 121
BONUS = 1000  # that OpenSpiel shares among the winners, and takes from the losers


@cache
def game() -> tefuda.Game:
    return tefuda.load("cribbage", options={"short_crib_flush": True, "whole_show": True})


def cards_of(move: tefuda.Move) -> tuple[str, ...]:
    return tuple(sorted(str(move).translate(str.maketrans("", "", "[,]")).split()[1:]))


class Cribbage(Pair):
    def their_moves(self) -> dict[tuple[str, ...], int]:
        """By the cards that they name. A pass names none."""
        actions = self.state.legal_actions()
        return {tuple(sorted(self.state.action_to_string(action).split()[1:])): action for action in actions}

    def their_line(self, heading: str) -> list[int]:
        [line] = [line for line in self.state.observation_string(0).splitlines() if line.startswith(heading)]
        return [int(number) for number in line.split(":")[1].split()]

    def catch_up(self) -> None:
        """Deals OpenSpiel the same cards, and plays its forced passes: here a player says go without being asked."""
        while not self.state.is_terminal():
            if self.state.is_chance_node():
                shared = self.match.state()["shared"]
                dealt = [name for hand in hands(self.match) for name in hand] + names(shared["crib"])
                self.deal(names(shared["starter"]) or dealt, CARDS)
            elif list(moves := self.their_moves()) == [()]:
                self.state.apply_action(moves[()])
            else:
                return


def matching(rng: random.Random, moves: list[tuple[str, ...]], last: str) -> tuple[str, ...]:
    """The nearest rank to the card before, which makes long runs and fours of a kind."""
    return min(moves, key=lambda cards: (abs(CARDS.index(cards[0]) % 13 - CARDS.index(last) % 13), rng.random()))


def play(seed: int, invariants: bool) -> Counter[str]:
    players, rng = 2 + seed % 3, random.Random(seed)
    match = game().start(seed=seed, players=players, chance=["p1"])
    state = pyspiel.load_game("cribbage", {"players": players}).new_initial_state()
    pair, last = Cribbage(match, state, f"cribbage for {players}, seed {seed}"), CARDS[0]
    seen = Counter([f"{players} players"])
    while True:
        pair.catch_up()
        pair.agree("game over", match.over, state.is_terminal())
        pair.agree("scores", match.scores, [min(score, TARGET) for score in pair.their_line("Scores")])
        if invariants:
            match.verify()
        if match.over:
            break
        ours, theirs = {cards_of(move): move for move in match.decision.moves}, pair.their_moves()
        pair.agree("player to act", match.decision.player, state.current_player())
        pair.agree("legal moves", sorted(ours), sorted(theirs))
        cards = matching(rng, sorted(ours), last) if seed % 2 else rng.choice(sorted(ours))
        last = cards[0]
        if ours[cards].verb == "play":
            seen["31"] += pair.their_line("Running total")[0] + min(CARDS.index(last) % 13 + 1, 10) == 31
        pair.played += (str(ours[cards]),)
        match.play(ours[cards])
        state.apply_action(theirs[cards])
        if ours[cards].verb == "lay_away" and state.is_chance_node():
            seen["his heels"] += names(match.state()["shared"]["starter"])[0][0] == "J"

    if match.scores.count(TARGET) > (2 if players == 4 else 1):
        seen["rivals reach 121 in one show, and OpenSpiel picks the first seat"] += 1
    else:
        pair.agree("winners", match.winners, [seat for seat, gain in enumerate(state.returns()) if gain > BONUS / 2])
    return +seen
