"""A loaded game, from which matches start."""

import os
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

from tefuda._api import saves
from tefuda._api.match import Match
from tefuda._api.position_reader import read_position
from tefuda._api.recording import Origin
from tefuda._api.replay import replay
from tefuda._api.seating import DeckChoice, Decks, seat_count, seated_decks
from tefuda._codegen.backend import PythonBackend
from tefuda._language.loader import load_rules
from tefuda._model.rules import Rules
from tefuda._model.site import Site
from tefuda._runtime.driver import run
from tefuda._runtime.faults import Fault
from tefuda._runtime.program import Program, seat_name
from tefuda._runtime.requirements import broken_card_rules, broken_deck_rules
from tefuda._runtime.state import State
from tefuda._runtime.turns import laid_out
from tefuda._sources.diagnostics import NOWHERE, Diagnostic, Error, Report
from tefuda._sources.nodes import Items, Scalar, Table, from_value
from tefuda._sources.values import to_plain

T = TypeVar("T")
_MOST_TEMPLATES = 64


def load(
    game: str | os.PathLike[str],
    packs: Sequence[str | os.PathLike[str]] = (),
    options: Mapping[str, Any] | None = None,
) -> "Game":
    """Loads a bundled game by name, or a game file. Raises `Error` with every mistake found."""
    if not isinstance(game, str | os.PathLike):
        raise Error(f"game must be a bundled game's name or a path, not {game!r}")
    if isinstance(packs, str | os.PathLike):
        packs = [packs]
    return load_with(game if isinstance(game, str) else Path(game), [Path(pack) for pack in packs or ()], options or {})


def load_with(
    game: str | Path,
    packs: Sequence[str | Path],
    options: Mapping[str, Any],
    cards: Items | None = None,
    unsaved: Mapping[Path, str] | None = None,
) -> "Game":
    """As `load`; `cards` replace any of the same name, and `unsaved` texts stand in for YAML files."""
    report = Report()
    rules = load_rules(game, packs, options, report, cards, unsaved)
    report.raise_errors()
    loaded = Game(rules)
    for name, rule in broken_card_rules(loaded._program):
        report.error(f'"{name}" breaks the rule "{rule.name}" ({rule.at})', rules.cards[name].at)
    for deck in rules.playable_decks.values():
        # A house rule may outlaw the game's own decks; they are then refused only when chosen.
        tolerated = cards is not None or (deck.own and bool(packs or options))
        for problem in broken_deck_rules(loaded._program, deck.cards):
            (report.warn if tolerated else report.error)(f'the deck "{deck.name}" {problem}', deck.at)
    report.raise_errors()
    rules.warnings = report.diagnostics
    return loaded


class Game:
    """Made by `tefuda.load`. It can be pickled, and needs none of its files again."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._program = Program(rules, PythonBackend(rules, traced=False))
        self._templates: dict[tuple[Program, int, Decks, bool], State] = {}
        self._seatings: dict[Any, Decks] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return Game, (self._rules,)

    def __repr__(self) -> str:
        return f"<Game {self.name}>"

    @cached_property
    def _traced(self) -> Program:
        return Program(self._rules, PythonBackend(self._rules, traced=True))

    @property
    def name(self) -> str:
        return self._rules.name

    @property
    def cards(self) -> list[dict[str, Any]]:
        """Every card, as a pack writes it."""
        return [card.as_json() for card in self._rules.cards.values()]

    @property
    def decks(self) -> dict[str, list[str]]:
        """The decks that a player can choose, with a name for each copy of a card."""
        return {name: list(deck.cards) for name, deck in self._rules.playable_decks.items()}

    @property
    def warnings(self) -> list[Diagnostic]:
        return list(self._rules.warnings)

    def start(
        self,
        seed: int = 0,
        *,
        decks: Sequence[DeckChoice] | None = None,
        players: int | None = None,
        given: Mapping[str, Any] | None = None,
        chance: Sequence[Any] = (),
    ) -> Match:
        """Sets up a match, or starts one from the position `given`.

        A deck is a name, a deck list file, or a list of entries such as `3x Name`. `chance` supplies
        outcomes for the set-up, as `Match.supply` does later.
        """
        return self._begin(self._origin(seed, decks, players, given, chance))

    def _origin(
        self,
        seed: int,
        decks: Sequence[DeckChoice] | None,
        players: int | None,
        given: Any,
        chance: Sequence[Any] = (),
    ) -> Origin:
        """`given` may also be a node, so that mistakes in it are reported with their place."""
        if type(seed) is not int:
            raise Error(f"seed must be a whole number, not {seed!r}")
        if given is None and decks is None and players is None:
            return Origin(seed, self._rules.default_players, self._usual_decks, None, tuple(chance))
        if isinstance(decks, str | os.PathLike):
            raise Error(f"decks must be a list with a deck for each seat, not {decks!r}")
        if given is None:
            players = self._seat_count(players, len(decks or ()))
            return Origin(seed, players, self._seating(decks or (), players), None, tuple(chance))
        if decks:
            raise Error("give decks or a position, not both")
        node = given if isinstance(given, Table | Items | Scalar) else from_value(given, NOWHERE)
        keys = node.entries if isinstance(node, Table) else {}
        listed = max((count for count in self._rules.seats if seat_name(count - 1) in keys), default=0)
        # A written position lists every seat; one typed by hand may leave out the empty ones.
        players = self._seat_count(players, listed if "begun" in keys else max(listed, self._rules.default_players))
        if node.at.file:
            read_position(self._program, players, False, node)
        return Origin(seed, players, (), to_plain(node) or {}, tuple(chance))

    def _seat_count(self, players: int | None, implied: int) -> int:
        return seat_count(self._rules, players, implied)

    @cached_property
    def _usual_decks(self) -> Decks:
        return self._seating((), self._rules.default_players)

    def _seating(self, chosen: Sequence[DeckChoice], players: int) -> Decks:
        """Checking decks takes longer than a short game, so the result is kept, unless it came from a file."""
        inline = [tuple(map(str, deck)) if isinstance(deck, list | tuple) else deck for deck in chosen]
        if not all(isinstance(deck, tuple) or (isinstance(deck, str) and deck in self._rules.decks) for deck in inline):
            return seated_decks(self._program, chosen, players)
        key = players, *inline
        if key not in self._seatings:
            _remember(self._seatings, key, seated_decks(self._program, chosen, players))
        return self._seatings[key]

    def _begin(self, origin: Origin, ran: set[Site] | None = None) -> Match:
        """With `ran`, the match adds to it every statement that it runs."""
        S, labels = self._prepared(origin, False, ran)
        match = Match(self, S, origin, labels, [])
        try:
            run(S)
        except Fault as fault:
            raise match._stopped_by(fault) from None
        match.over = S.scores is not None
        return match

    def _prepared(self, origin: Origin, narrating: bool, ran: set[Site] | None) -> tuple[State, dict[str, int]]:
        program = self._program if ran is None else self._traced
        if origin.given is None:
            key = program, origin.players, origin.decks, narrating
            S = (self._templates.get(key) or _remember(self._templates, key, laid_out(*key))).copy()
            labels: dict[str, int] = {}
        else:
            S, labels = read_position(program, origin.players, narrating, from_value(origin.given, NOWHERE))
        S.seed, S.supplied = origin.seed, origin.chance
        if ran is not None:
            ran |= S.ran  # `while` skills have already run
            S.ran = ran
        return S, labels

    def restore(self, save: str) -> Match:
        """Opens a saved match. Raises `Error` if it is damaged, or if the rules have since changed."""
        contents = saves.read(save)
        if changes := "; ".join(saves.differences(self._rules, contents)):
            if contents.get("name", self.name) != self.name:
                raise Error(f'this is a match of "{contents["name"]}", not of "{self.name}"')
            problem = "this match was saved under other rules, and would not replay the same"
            raise Error(f"{problem}; changed since: {changes}")
        match, damage = replay(self, contents, len(contents["moves"]), exact=True)
        if damage:
            raise saves.damaged(damage)
        match._set_supplied(tuple(contents.get("supplied", ())))
        return match


def _remember(cache: dict[Any, T], key: Any, value: T) -> T:
    if len(cache) >= _MOST_TEMPLATES:
        cache.clear()
    cache[key] = value
    return value
