"""Plays the classic games in tefuda and OpenSpiel at once, and fails at the first difference."""

import importlib
import itertools
import random
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from types import ModuleType

import pyspiel

import tefuda

RANKS = "23456789TJQKA"
# Both lists are in the order of OpenSpiel's action numbers.
FRENCH = [rank + suit for rank in RANKS for suit in "CDHS"]
LEDUC = ["JS", "JH", "QS", "QH", "KS", "KH"]
DIRECTIONS = ["none", "left", "across", "right"]

# Picks one of the legal moves, by their text, for a seat.
Policy = Callable[[random.Random, int, list[str]], str]


def lockstep_names() -> list[str]:
    return sorted(file.stem for file in (Path(__file__).parent / "lockstep_games").glob("[!_]*.py"))


def lockstep_module(name: str) -> ModuleType:
    """A game's file in lockstep_games/.

    Its `play(seed, invariants)` plays one game and counts the notable cases in it. The tests play the first `QUICK`
    seeds, which must reach the cases in `REACHED`, if it has that.
    """
    return importlib.import_module(f"lockstep_games.{name}")


class Pair:
    """A match, and an OpenSpiel state that should stay the same as it."""

    def __init__(self, match: tefuda.Match, state: pyspiel.State, title: str, played: tuple[str, ...] = ()):
        self.match, self.state, self.title, self.played = match, state, title, played

    def copy(self) -> "Pair":
        return type(self)(self.match.copy(), self.state.clone(), self.title, self.played)

    def agree(self, what: str, ours: object, theirs: object) -> None:
        if ours != theirs:
            raise AssertionError(f"{self.title}, after {list(self.played)}: {what}: {ours} here, {theirs} in OpenSpiel")

    def word(self, action: int) -> str:
        """An OpenSpiel action as the text of a move."""
        raise NotImplementedError

    def their_scores(self) -> list[float]:
        return self.state.returns()

    def legal(self) -> dict[str, int]:
        """Compares the engines, and returns each legal move's action; none once the game is over."""
        self.agree("game over", self.match.over, self.state.is_terminal())
        if self.match.over:
            self.match.verify()
            self.agree("scores", self.match.scores, self.their_scores())
            return {}
        actions = {self.word(action): action for action in self.state.legal_actions()}
        self.agree("player to act", self.match.decision.player, self.state.current_player())
        self.agree("legal moves", sorted(map(str, self.match.decision.moves)), sorted(actions))
        return actions

    def play(self, text: str, action: int) -> None:
        self.played += (text,)
        self.match.play(text)
        self.state.apply_action(action)

    def deal(self, names: list[str], numbering: list[str]) -> None:
        for name in names:
            self.agree("a card is dealt", True, self.state.is_chance_node())
            self.state.apply_action(numbering.index(name))

    def play_out(self, policy: Policy, rng: random.Random, invariants: bool) -> None:
        while actions := self.legal():
            if invariants:
                self.match.verify()
            text = policy(rng, self.state.current_player(), list(actions))
            self.play(text, actions[text])


class Deal(Pair):
    """One deal of a match that may go on, against a whole game of OpenSpiel's. It compares the points gained."""

    def __init__(self, match: tefuda.Match, state: pyspiel.State, title: str, played: tuple[str, ...] = ()):
        super().__init__(match, state, title, played)
        self.before, self.round = match.scores, self.round_now()

    def round_now(self) -> int:
        return self.match.state().get("round", 1)

    def legal(self) -> dict[str, int]:
        if not self.state.is_terminal():
            return super().legal()
        self.agree("deal over", self.match.over or self.round_now() == self.round + 1, True)
        self.match.verify()
        gained = [now - before for now, before in zip(self.match.scores, self.before, strict=True)]
        self.agree("scores", gained, self.their_scores())
        return {}


def names(cards: list[dict[str, str]]) -> list[str]:
    return [card["card"] for card in cards]


def hands(match: tefuda.Match) -> list[list[str]]:
    table = match.state()
    return [names(table[f"p{seat + 1}"]["hand"]) for seat in range(len(match.scores))]


def one_at_a_time(dealt: list[list[str]]) -> list[str]:
    return [name for cards in zip(*dealt, strict=True) for name in cards]


def at_random(rng: random.Random, seat: int, moves: list[str]) -> str:
    return rng.choice(moves)


class Leduc(Pair):
    def word(self, action: int) -> str:
        return ("fold", "call", "raise")[action]

    def play(self, text: str, action: int) -> None:
        super().play(text, action)
        if self.state.is_chance_node():
            self.deal(names(self.match.state()["shared"]["board"]), LEDUC)

    def endings(self) -> set[tuple[int, ...]]:
        """Walks every line of play from here, and returns OpenSpiel's history of each."""
        actions = self.legal()
        self.match.verify()
        found = set() if actions else {tuple(self.state.history())}
        for text, action in actions.items():
            branch = self.copy()
            branch.play(text, action)
            found |= branch.endings()
        return found


def walk_leduc(game: tefuda.Game) -> int:
    """Plays every deal in every way, and returns the number of different games."""
    theirs, found = pyspiel.load_game("leduc_poker"), set()
    for deal in map(list, itertools.permutations(LEDUC, 3)):
        pair = Leduc(game.start(chance=[deal]), theirs.new_initial_state(), f"leduc dealt {deal}")
        pair.deal(deal[:2], LEDUC)
        found |= pair.endings()
    return len(found)


class Hearts(Pair):
    def word(self, action: int) -> str:
        direction = self.state.history()[0]
        giving = DIRECTIONS[direction] != "none" and len(self.played) < 12
        return f"{'give' if giving else 'play'} {FRENCH[action]}"


def feed_the_first_seat(rng: random.Random, seat: int, moves: list[str]) -> str:
    """The first seat keeps and plays its high cards while the others duck, which often shoots the moon."""
    high = (seat == 0) == moves[0].startswith("play")
    return moves[-1] if high else moves[0]


def hoard_hearts(rng: random.Random, seat: int, moves: list[str]) -> str:
    """Hearts stay unbroken, until a leader has nothing else."""
    return rng.choice([move for move in moves if not move.endswith(("H", "QS"))] or moves)


def play_hearts(game: tefuda.Game, seed: int, invariants: bool) -> Counter[str]:
    """Plays one game, and returns what was notable in it."""
    match = game.start(seed=seed)
    direction = match.state()["shared"]["pass_direction"]
    pair = Hearts(match, pyspiel.load_game("hearts").new_initial_state(), f"hearts, seed {seed}")
    pair.state.apply_action(DIRECTIONS.index(direction))
    pair.deal(one_at_a_time(hands(match)), FRENCH)
    policy = (at_random, at_random, feed_the_first_seat, hoard_hearts)[seed % 4]
    pair.play_out(policy, random.Random(seed), invariants)
    return Counter({f"pass {direction}": 1, "moon shot": int(sum(match.scores) == 26)})


class CrazyEights(Pair):
    deck: list[str]  # what is left to draw, top card first

    def play(self, text: str, action: int) -> None:
        super().play(text, action)
        if text == "draw":
            self.deal([self.deck.pop(0)], FRENCH)

    def word(self, action: int) -> str:
        if action < len(FRENCH):
            return f"play {FRENCH[action]}"
        return ("draw", "pass", *(f"nominate {suit}" for suit in "CDHS"))[action - len(FRENCH)]

    def their_hand(self, seat: int) -> list[str]:
        # An observation opens with two entries for each card: not held, and held.
        held = self.state.observation_tensor(seat)[1 : 2 * len(FRENCH) : 2]
        return [name for name, has in zip(FRENCH, held, strict=True) if has]

    def their_scores(self) -> list[float]:
        """OpenSpiel charges a number card by its index in the pack, so its final hands are scored here."""
        theirs = [self.their_hand(seat) for seat in range(self.state.num_players())]
        self.agree("final hands", list(map(sorted, hands(self.match))), list(map(sorted, theirs)))
        costs = {rank: int(rank) if rank.isdigit() else 10 for rank in RANKS} | {"8": 50}
        return [-sum(costs[name[0]] for name in hand) for hand in theirs]


def play_when_able(rng: random.Random, seat: int, moves: list[str]) -> str:
    """Keeps its eights for last."""
    plays = [move for move in moves if move.startswith("play")]
    return rng.choice([move for move in plays if not move.startswith("play 8")] or plays or moves)


def seldom_play(rng: random.Random, seat: int, moves: list[str]) -> str:
    """Empties the deck, and makes long runs of passes."""
    return rng.choice(moves) if rng.random() < 0.3 else moves[-1]


def play_crazy_eights(game: tefuda.Game, seed: int, players: int, invariants: bool) -> Counter[str]:
    """Plays one game, and returns what was notable in it."""
    match = game.start(seed=seed, players=players)
    shared, dealt = match.state()["shared"], hands(match)
    dealer = int(shared["dealer"][1:]) - 1
    state = pyspiel.load_game("crazy_eights", {"players": players}).new_initial_state()
    pair = CrazyEights(match, state, f"crazy_eights for {players}, seed {seed}")
    pair.deck = names(shared["deck"])
    state.apply_action(len(FRENCH) + dealer)
    pair.deal(one_at_a_time(dealt[dealer + 1 :] + dealt[: dealer + 1]) + names(shared["pile"]), FRENCH)
    policy = (at_random, at_random, play_when_able, seldom_play)[seed % 4]
    pair.play_out(policy, random.Random(seed), invariants)
    return Counter(
        {
            "ended by passes": int(pair.played[-1] == "pass"),
            "ended by an empty hand": int(pair.played[-1] != "pass"),
            "ended on an eight": int(pair.played[-1].startswith("play 8")),
            "deck emptied": int(not pair.deck),
            "passed after five draws": int("draw," * 5 + "pass" in ",".join(pair.played)),
        }
    )
