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


def spelt(cards: list[str]) -> str:
    """Cards as a position of OpenSpiel's has them: a letter for each rank, and how many."""
    return "".join(f"{chr(ord('a') + rank)}{count}" for rank, count in sorted(Counter(ranks(cards)).items()))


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


def play(seed: int, invariants: bool) -> Counter[str]:
    players = 2 + seed % 5
    match, theirs = game().start(seed=seed, players=players), pyspiel.load_game("go_fish", {"players": players})
    pond, dealt_a_book = names(match.state()["shared"]["deck"]), any(match.scores)
    if dealt_a_book:  # OpenSpiel would deal that player four more cards, so it starts from the position after the deal
        seats = [f"{spelt(hand)}:{books}" for hand, books in zip(hands(match), match.scores, strict=True)]
        state = theirs.new_initial_state("\n".join(["Ask", "0", *seats, spelt(pond)]))
    else:
        state = theirs.new_initial_state()
    pair = GoFish(match, state, f"go_fish for {players}, seed {seed}")
    pair.pond, pair.seen = ranks(pond), Counter({"dealt a book": int(dealt_a_book)})
    if not dealt_a_book:
        pair.deal([name[0] for hand in hands(match) for name in hand], list(RANKS))
    pair.play_out(at_random, random.Random(seed), invariants)
    return pair.seen
