"""Whole games of Euchre. OpenSpiel plays one deal, so each deal is a new game of its."""

import random
from collections import Counter
from functools import cache

import pyspiel

import tefuda
from open_spiel_lockstep import Deal, hands, names, one_at_a_time

QUICK = 6
REACHED = {"all passed", "dealer stuck", "lone maker", "lone defender", "worth 1", "worth 2", "worth 4"}
CARDS = [rank + suit for rank in "9TJQKA" for suit in "CDHS"]  # in the order of OpenSpiel's actions
PASS, ALONE, WITH_PARTNER = 24, 29, 30


@cache
def game(stuck: bool, lone_defender: bool) -> tefuda.Game:
    options = {"stick_the_dealer": stuck, "lone_defender": lone_defender}
    return tefuda.load("euchre", options=options | {"upcard_stays": True, "alone_after_discard": True})


class Euchre(Deal):
    def word(self, action: int) -> str:
        if action < len(CARDS):
            discarding = self.state.current_phase() == pyspiel.euchre.Phase.DISCARD
            return f"{'discard' if discarding else 'play'} {CARDS[action]}"
        if action in (PASS, WITH_PARTNER):
            return "pass"
        if action == ALONE:
            return "go_alone"
        return "order_up" if self.state.num_passes() < 4 else f"call {'CDHS'[action - PASS - 1]}"

    def their_scores(self) -> list[float]:
        """OpenSpiel also takes a team's points from the other team."""
        return [max(points, 0) for points in self.state.returns()]


def play(seed: int, invariants: bool) -> Counter[str]:
    stuck, lone_defender = seed % 2 == 0, seed % 4 >= 2
    theirs = pyspiel.load_game("euchre", {"stick_the_dealer": stuck, "allow_lone_defender": lone_defender})
    match, rng, seen = game(stuck, lone_defender).start(seed=seed), random.Random(seed), Counter()
    shyness = (0, 0.5, 0.8)[seed % 3]

    def policy(rng: random.Random, seat: int, moves: list[str]) -> str:
        return "pass" if "pass" in moves and rng.random() < shyness else rng.choice(moves)

    while not match.over:
        shared, dealt, state = match.state()["shared"], hands(match), theirs.new_initial_state()
        dealer = int(shared["dealer"][1:]) - 1
        pair = Euchre(match, state, f"euchre, seed {seed}, deal {seen['deals'] + 1}")
        state.apply_action(dealer)
        pair.deal(one_at_a_time(dealt[dealer:] + dealt[:dealer]) + names(shared["upcard"]), CARDS)
        pair.play_out(policy, rng, invariants)
        pair.agree("game over", match.over, max(match.scores) >= 10)
        seen += {
            "deals": 1,
            "all passed": state.num_passes() == 8,
            "dealer stuck": stuck and state.num_passes() == 7,
            "lone maker": bool(state.declarer_go_alone()),
            "lone defender": state.lone_defender() >= 0,
            f"worth {max(state.returns()):.0f}": state.num_passes() < 8,
        }
    return seen
