"""Go Fish for two to six."""

import random
from collections import Counter
from functools import cache

import pyspiel

import tefuda
from open_spiel_lockstep import RANKS, Pair, at_random, hands, names

QUICK = 10
REACHED = {"drew the rank asked for", "drew to an empty hand", "asked with the pond empty"}
KINDS = "twos threes fours fives sixes sevens eights nines tens jacks queens kings aces"


@cache
def game() -> tefuda.Game:
    return tefuda.load("go_fish")


def ranks(cards: list[str]) -> list[int]:
    return [RANKS.index(name[0]) for name in cards]


class GoFish(Pair):
    pond: list[int]  # the ranks left to draw, top card first
    seen: Counter[str]

    def word(self, action: int) -> str:
        seat, rank = divmod(action, len(RANKS))
        return f"ask p{seat + 1}, {KINDS.split()[rank]}"

    def play(self, text: str, action: int) -> None:
        self.seen["asked with the pond empty"] += not self.pond
        super().play(text, action)
        while self.state.is_chance_node():
            fishing = str(self.state).startswith("Fish")
            self.seen["drew to an empty hand"] += not fishing
            self.seen["drew the rank asked for"] += fishing and self.pond[0] == action % len(RANKS)
            self.state.apply_action(self.pond.pop(0))

    def their_scores(self) -> list[float]:
        """OpenSpiel's returns say only who has won, so the books are compared as well."""
        returns = self.state.returns()
        most = [seat for seat, books in enumerate(self.match.scores) if books == max(self.match.scores)]
        self.agree("most books", most, [seat for seat, result in enumerate(returns) if result >= 0])
        self.agree("winners", self.match.winners, most if len(most) == 1 else [])
        self.seen["tie for most books"] += len(most) > 1
        return list(self.state.player_books())


def topped_up(match: tefuda.Match, seed: int) -> tefuda.Match:
    """OpenSpiel deals four more cards to a player who is dealt a book, so this gives them here too."""
    position = match.position()
    pond = position["shared"]["deck"]
    for seat, books in enumerate(match.scores):
        position[f"p{seat + 1}"]["hand"] += [pond.pop(0) for _ in range(4 * books)]
    return game().start(seed=seed, given=position)


def play(seed: int, invariants: bool) -> Counter[str]:
    players = 2 + seed % 5
    match = game().start(seed=seed, players=players)
    if dealt_a_book := any(match.scores):
        match = topped_up(match, seed)
    table, state = match.state(), pyspiel.load_game("go_fish", {"players": players}).new_initial_state()
    pair = GoFish(match, state, f"go_fish for {players}, seed {seed}")
    pair.pond, pair.seen = ranks(names(table["shared"]["deck"])), Counter({"dealt a book": int(dealt_a_book)})
    for seat, hand in enumerate(hands(match)):
        pair.deal([name[0] for name in names(table[f"p{seat + 1}"]["books"]) + hand], list(RANKS))
    pair.play_out(at_random, random.Random(seed), invariants)
    return pair.seen
