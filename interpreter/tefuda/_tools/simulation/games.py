"""Plays one game between bots, and keeps the few facts that are counted."""

from collections.abc import Sequence
from typing import NamedTuple

from tefuda._api.interface import Fault, Game, Match, Move, Origin, begin
from tefuda._sources.deck_cards import DeckCards
from tefuda._tools.bots import make_bot

MOST_DECISIONS = 10_000
_GAMES_PER_SEED = 10**9
_MOST_SEATS = 100


class Fixture(NamedTuple):
    """A game to be played. It holds the decks' cards, so that a worker needs no file."""

    seed: int
    decks: tuple[DeckCards, ...]
    bots: tuple[str, ...]  # by seat
    variant: int = 0  # which of the run's games
    purpose: str = ""  # this and the next are for whoever counts the result
    deck_names: tuple[str, ...] = ()


class SeatCards(NamedTuple):
    drawn: set[str]
    uses: set[tuple[str, str]]  # each action that the seat took, after the name of its first card


class Outcome(NamedTuple):
    result: str  # win, draw, unfinished or fault
    winner: int | None
    scores: list[int]
    ending: str  # the rule that ended the game, or the fault
    first_player: int
    turns: int
    decisions: int
    cards: list[SeatCards] | None
    save: str | None  # of a faulty game

    @property
    def finished(self) -> bool:
        return self.result in ("win", "draw")


class Setting(NamedTuple):
    """What is the same for every game of a run."""

    variants: Sequence[Game]
    invariants: bool = False
    cards: bool = False  # whether to note who drew and played what


def game_seed(run_seed: int, number: int) -> int:
    return run_seed * _GAMES_PER_SEED + number


def bot_seed(match_seed: int, seat: int) -> int:
    return match_seed * _MOST_SEATS + seat


def play_game(setting: Setting, fixture: Fixture) -> Outcome:
    seed, invariants, decisions = fixture.seed, setting.invariants, 0
    choosers = [make_bot(spec, bot_seed(seed, seat)).choose for seat, spec in enumerate(fixture.bots)]
    uses = [set[tuple[str, str]]() for _ in choosers] if setting.cards else None
    try:
        match = begin(setting.variants[fixture.variant], Origin(seed, len(choosers), fixture.decks, None))
        while True:
            if invariants:
                match.verify()
            decision = match.decision
            if decision is None or decisions == MOST_DECISIONS:
                break
            decisions += 1
            move = choosers[decision.player](match)
            if uses and match.between_actions:
                uses[decision.player].update(_use(move))
            match.play(move)
    except Fault as fault:
        save = fault.match and fault.match.save().text()
        return Outcome("fault", None, [], str(fault.diagnostics[0]), 0, 0, decisions, None, save)
    winner = match.winner
    return Outcome(
        "unfinished" if not match.over else "draw" if winner is None else "win",
        winner,
        match.scores,
        ending_of(match),
        match.first_player,
        match.turn,
        decisions,
        [SeatCards(drawn, uses[seat]) for seat, drawn in enumerate(match.cards_drawn())] if uses else None,
        None,
    )


def _use(move: Move) -> list[tuple[str, str]]:
    return [
        (name, move.verb) for name, place in zip(move.names, move.places, strict=True) if place and not place.in_pool
    ][:1]


def ending_of(match: Match) -> str:
    """The rule that ended a game, such as `rule "last_card"`."""
    site = match.ending
    return site.source if site else ""
