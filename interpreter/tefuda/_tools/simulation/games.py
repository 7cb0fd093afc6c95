"""Plays one game between bots, and keeps the few facts that are counted."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from tefuda._api.interface import Fault, Game, Match, Move, Origin, begin
from tefuda._sources.deck_cards import DeckCards
from tefuda._tools.bots import make_bot
from tefuda._tools.simulation.course import Course, Scribe, final_worth, shared_cards

MOST_DECISIONS = 10_000
QUICK_BOT = "greedy:1"  # for experiments, which gain more from more games than from better play
_GAMES_PER_SEED = 10**9
MOST_SEATS = 100


class Fixture(NamedTuple):
    """A game to be played. It holds the decks' cards, so that a worker needs no file."""

    seed: int
    decks: tuple[DeckCards, ...]
    bots: tuple[str, ...]  # by seat
    variant: int = 0  # which of the run's games
    purpose: str = ""  # this and the next are for whoever counts the result
    deck_names: tuple[str, ...] = ()
    withheld: tuple[frozenset[str], ...] = ()  # by seat: the cards that it may not take from a shared zone
    legal: bool = True  # false if its decks may break a deck rule, so that no invariant need hold
    most_decisions: int = MOST_DECISIONS


class Outcome(NamedTuple):
    result: str  # win, draw, loss (nobody won), unfinished or fault
    winner: int | None
    scores: list[int]
    ending: str  # the rule that ended the game, or the fault
    first_player: int
    turns: int
    decisions: int
    course: Course | None
    save: str | None  # of a faulty game
    winners: tuple[int, ...] = ()
    teams: tuple[tuple[int, ...], ...] = ()  # as they stood at the end; a player with no partner is one alone
    rounds: int = 1
    native: bool = False  # which engine played it

    @property
    def finished(self) -> bool:
        return self.result in ("win", "draw", "loss")


class Setting(NamedTuple):
    """What is the same for every game of a run."""

    variants: Sequence[Game]
    invariants: bool = False
    cards: bool = False  # whether to note who drew and played what
    worth: bool = False  # whether to note the heuristic at the end, even without the cards
    native: bool = False  # whether to play in the native engine, where there is one


def game_seed(run_seed: int, number: int) -> int:
    return run_seed * _GAMES_PER_SEED + number


def bot_seed(match_seed: int, seat: int) -> int:
    return match_seed * MOST_SEATS + seat


def play_game(setting: Setting, fixture: Fixture) -> Outcome:
    seed, invariants, decisions = fixture.seed, setting.invariants and fixture.legal, 0
    choosers: list[Callable[[Match], Move]] = [
        make_bot(spec, bot_seed(seed, seat)).choose for seat, spec in enumerate(fixture.bots)
    ]
    for seat, barred in enumerate(fixture.withheld):
        choosers[seat] = partial(_choose_without, barred, choosers[seat])
    try:
        match = begin(setting.variants[fixture.variant], Origin(seed, len(choosers), fixture.decks, None))
        scribe = Scribe(match) if setting.cards else None
        while True:
            if invariants:
                match.verify()
            decision = match.decision
            if decision is None or decisions == fixture.most_decisions:
                break
            decisions += 1
            move = choosers[decision.player](match)
            (scribe or match).play(move)
    except Fault as fault:
        save = fault.match and fault.match.save().text()
        return Outcome("fault", None, [], str(fault.diagnostics[0]), 0, 0, decisions, None, save)
    return Outcome(
        "unfinished" if not match.over else "win" if match.winners else "draw" if match.drawn else "loss",
        match.winner,
        match.scores,
        ending_of(match),
        match.first_player,
        match.turn,
        decisions,
        scribe.course() if scribe else Course([], final_worth(match)) if setting.worth else None,
        None,
        tuple(match.winners),
        tuple(match.teams),
        match.round,
    )


def _choose_without(barred: frozenset[str], choose: Callable[[Match], Move], match: Match) -> Move:
    """A seat that has no other move takes a barred card after all."""
    moves = match.offer()
    allowed = [move.index for move in moves if barred.isdisjoint(shared_cards(move))]
    if len(allowed) in (0, len(moves)):
        return choose(match)
    return moves[allowed[choose(match.narrowed(allowed)).index]]


def ending_of(match: Match) -> str:
    """The rule that ended a game, such as `rule "last_card"`."""
    site = match.ending
    return site.source if site else ""
