"""A loaded game, from which matches start."""

import os
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from types import NoneType
from typing import Any, TypeVar

from tefuda._api import saves
from tefuda._api.match import Match
from tefuda._api.position_reader import PositionReader
from tefuda._api.recording import Origin
from tefuda._api.replay import replay
from tefuda._codegen.backend import PythonBackend
from tefuda._language.decks import deck_entries
from tefuda._language.loader import load_rules
from tefuda._model.rules import CHOSEN_DECK, EVERYTHING, Needs, Rules
from tefuda._model.site import Site
from tefuda._runtime.auras import refresh
from tefuda._runtime.cards import add_card
from tefuda._runtime.driver import RULE_ERRORS, as_fault, run
from tefuda._runtime.faults import Fault
from tefuda._runtime.listeners import register_rules, relisten, standing_skills
from tefuda._runtime.program import Program, seat_name
from tefuda._runtime.requirements import broken_card_rules, broken_deck_rules
from tefuda._runtime.state import State
from tefuda._runtime.turns import set_up
from tefuda._sources.deck_lists import read_deck_list
from tefuda._sources.diagnostics import NOWHERE, Diagnostic, Error, Position, Report, diagnostic, suggest
from tefuda._sources.files import shown_path
from tefuda._sources.nodes import Items, Scalar, Table, from_value
from tefuda._sources.values import clean_name, to_plain

DeckChoice = str | os.PathLike[str] | Sequence[str]
Decks = tuple[tuple[str, ...], ...]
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
    return load_with(
        game if isinstance(game, str) else Path(game), [Path(pack) for pack in packs or ()], options or {}
    )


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
        self._defaults: dict[int | None, tuple[int, Decks]] = {}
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
        if (
            decks is None
            and given is None
            and type(seed) is int
            and type(players) in (int, NoneType)
            and (known := self._defaults.get(players))
        ):
            return self._begin(Origin(seed, *known, None, tuple(chance)))
        origin = self._origin(seed, decks, players, given, chance)
        if decks is None and given is None:
            self._defaults[players] = origin.players, origin.decks
        return self._begin(origin)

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
        if isinstance(decks, str | os.PathLike):
            raise Error(f"decks must be a list with a deck for each seat, not {decks!r}")
        if given is None:
            players = self._seat_count(players, len(decks or ()))
            return Origin(seed, players, self._seating(decks or (), players), None, tuple(chance))
        if decks:
            raise Error("give decks or a position, not both")
        node = given if isinstance(given, Table | Items | Scalar) else from_value(given, NOWHERE)
        named = [n for n in self._rules.seats if isinstance(node, Table) and seat_name(n - 1) in node.entries]
        # A written position lists every seat; one typed by hand may leave out the empty ones.
        written = isinstance(node, Table) and "begun" in node.entries
        players = self._seat_count(players, max(named, default=0), exact=written)
        if node.at.file:
            reader = PositionReader(self._program, players, False)
            _guarded(reader.S, lambda: reader.read(node))
        return Origin(seed, players, (), to_plain(node) or {}, tuple(chance))

    def _seat_count(self, players: int | None, named: int, exact: bool = True) -> int:
        rules = self._rules
        if players is None:
            return (
                named
                if named in rules.seats and (exact or named > rules.default_players)
                else rules.default_players
            )
        if type(players) is not int or players not in rules.seats:
            span = " to ".join(map(str, sorted({rules.seats[0], rules.seats[-1]})))
            raise Error(f"{self.name} is for {span} players, not {players!r}")
        return players

    def _seating(self, chosen: Sequence[DeckChoice], players: int) -> Decks:
        """Each seat's cards. Seats with no deck given take the game's decks in order."""
        key = (players, *(tuple(deck) if isinstance(deck, list) else deck for deck in chosen))
        try:
            return self._seatings[key]
        except (KeyError, TypeError):
            pass
        named = list(self._rules.playable_decks)
        if not self._rules.uses_decks:
            if chosen:
                raise Error(f"{self.name} is played without deck lists")
            return self._seatings.setdefault(key, ())
        if len(chosen) > players or (len(chosen) < players and not named):
            raise Error(f"{self.name} needs one deck for each of its {players} seats, but got {len(chosen)}")
        report = Report()
        choices = [*chosen, *(named[seat % len(named)] for seat in range(len(chosen), players))]
        decks = tuple(self._deck(choice, report) for choice in choices)
        report.raise_errors()
        if all(
            isinstance(choice, list | tuple) or choice in named for choice in choices
        ):  # a file may change
            _remember(self._seatings, key, decks)
        return decks

    def _deck(self, choice: DeckChoice, report: Report) -> tuple[str, ...]:
        rules, errors = self._rules, report.errors
        deck = rules.playable_decks.get(clean_name(choice)) if isinstance(choice, str) else None
        if deck:
            title, at, names = f'the deck "{deck.name}"', deck.at, list(deck.cards)
        elif isinstance(choice, list | tuple):
            lines = [Scalar(str(line), NOWHERE) for line in choice]
            title, at, names = "this deck", NOWHERE, deck_entries(lines, rules.cards, report)
        elif isinstance(choice, os.PathLike) or (
            isinstance(choice, str) and (os.path.exists(choice) or Path(choice).suffix)
        ):
            title, at = "this deck", Position(shown_path(Path(choice)))
            names = read_deck_list(Path(choice), rules.cards, report)
        else:
            report.error(
                f'no deck or file is named "{choice}"{suggest(str(choice), rules.playable_decks)}', NOWHERE
            )
            return ()
        if report.errors == errors:
            report.add(
                diagnostic(f"{title} {problem}", at) for problem in broken_deck_rules(self._program, names)
            )
        # In the order of their names, so that the same cards give the same game however they are listed.
        return tuple(sorted(names))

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

    def _prepared(
        self, origin: Origin, narrating: bool, ran: set[Site] | None
    ) -> tuple[State, dict[str, int]]:
        program = self._program if ran is None else self._traced
        labels: dict[str, int] = {}
        if origin.given is None:
            key = program, origin.players, origin.decks, narrating
            S = (self._templates.get(key) or _remember(self._templates, key, self._dealt(*key))).copy()
        else:
            reader = PositionReader(program, origin.players, narrating)
            S, labels = (
                _guarded(reader.S, lambda: reader.read(from_value(origin.given, NOWHERE))),
                reader.labels,
            )
        S.seed, S.supplied = origin.seed, origin.chance
        if ran is not None:
            ran |= S.ran  # `while` skills have already run
            S.ran = ran
        return S, labels

    def _dealt(self, program: Program, players: int, decks: Decks, narrating: bool) -> State:
        """The table before the set-up."""
        rules = self._rules
        piles = {
            index: decks[place.player or 0]
            if place.zone.starts_with == CHOSEN_DECK
            else rules.decks[place.zone.starts_with].cards
            for index, place in enumerate(program.places)
            if place.zone.starts_with and (place.player or 0) < players
        }
        S = State(
            program,
            program.hearing({name for pile in piles.values() for name in pile}, Needs(), narrating),
            players,
        )
        register_rules(S)
        for zone, pile in piles.items():
            for name in pile:
                card = add_card(S, program.printing(name)[program.places[zone].player], zone)
                relisten(S, card, (), standing_skills(S, card))
        _guarded(S, lambda: refresh(S, EVERYTHING))
        S.stack.append((set_up, ()))
        return S

    def restore(self, save: str) -> Match:
        """Opens a saved match. Raises `Error` if it is damaged, or if the rules have since changed."""
        contents = saves.read(save)
        if changes := saves.differences(self._rules, contents):
            raise Error(
                f"this match was saved under other rules, and would not replay the same; changed since: {'; '.join(changes)}"
            )
        match, problem = replay(self, contents, len(contents["moves"]), exact=True)
        if problem:
            raise saves.damaged(problem)
        match._set_supplied(tuple(contents.get("supplied", ())))
        return match


def _guarded(S: State, step: Callable[[], T]) -> T:
    try:
        return step()
    except RULE_ERRORS as error:
        raise as_fault(S, error) from None


def _remember(cache: dict[Any, T], key: Any, value: T) -> T:
    if len(cache) >= _MOST_TEMPLATES:
        cache.clear()
    cache[key] = value
    return value
