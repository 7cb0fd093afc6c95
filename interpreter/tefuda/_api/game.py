"""A loaded game: its rules, who may sit down to it, and the table laid for them."""

import os
import pickle
from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Any, TypeVar

from tefuda._api.editions import could_be_for_first_edition, first_edition_file, outgrown_warning
from tefuda._api.native import Native
from tefuda._api.position_reader import read_position
from tefuda._api.records import Decks, Origin
from tefuda._api.seating import DeckChoice, deck_key, deck_warnings, read_deck, seat_count, seated_decks
from tefuda._codegen.backend import Lowered, PythonBackend
from tefuda._language.decks import cards_of
from tefuda._language.loader import load_files
from tefuda._language.transcript import Transcript
from tefuda._model.site import Site
from tefuda._model.work import BUDGET
from tefuda._native.engine import Engine
from tefuda._runtime.laying_out import laid_out
from tefuda._runtime.program import Program, seat_name
from tefuda._runtime.requirements import BrokenRule, broken_card_rules, broken_deck_rules
from tefuda._runtime.state import State
from tefuda._sources.bundled import ROOT
from tefuda._sources.deck_cards import DeckCards
from tefuda._sources.diagnostics import NOWHERE, Diagnostic, Error, Report
from tefuda._sources.nodes import Items, Scalar, Table, from_value
from tefuda._sources.values import to_plain

T = TypeVar("T")
_MOST_TEMPLATES = 64


def load(
    game: str | Path,
    packs: Sequence[str | Path] = (),
    options: Mapping[str, Any] | None = None,
    cards: Items | None = None,
    unsaved: Mapping[Path, str] | None = None,
) -> "Game":
    """Raises `Error` with every mistake found.

    `cards` replace any of the same name, and `unsaved` texts stand in for YAML files. A bundled game that has
    outgrown what was written for its first release is loaded as it then was, with a warning.
    """
    try:
        return _load(game, packs, options, cards, unsaved)
    except Error as clash:
        edition = first_edition_file(game) if packs or cards else None
        if edition is None or not all(could_be_for_first_edition(Path(pack), unsaved or {}) for pack in packs):
            raise
        try:
            loaded = _load(edition, packs, options, cards, unsaved)
        except Error:
            raise clash from None
        loaded.rules.reference = edition.stem
        loaded.outgrown = outgrown_warning(edition.stem, clash)
        loaded.rules.warnings.insert(0, loaded.outgrown)
        return loaded


def _load(
    game: str | Path,
    packs: Sequence[str | Path],
    options: Mapping[str, Any] | None,
    cards: Items | None,
    unsaved: Mapping[Path, str] | None,
) -> "Game":
    report = Report()
    transcript = load_files(game, packs, options or {}, report, cards, unsaved)
    report.raise_errors()
    loaded, rules = Game(transcript), transcript.rules
    loaded.check_cards(report)
    for deck in rules.playable_decks.values():
        # A house rule may outlaw the game's own decks; they are then refused only when chosen.
        tolerated = cards is not None or deck.from_sheet or (deck.own and bool(packs or options))
        for broken in loaded.broken_deck_rules(cards_of(deck)):
            (report.warn if tolerated else report.error)(f'the deck "{deck.name}" {broken.sentence}', deck.at)
    report.raise_errors()
    rules.warnings = report.diagnostics
    return loaded


class Game:
    """It can be pickled, and needs none of its files again."""

    def __init__(self, transcript: Transcript, budget: int = BUDGET, lowered: Lowered | None = None) -> None:
        self.rules, self.transcript, self._budget = transcript.rules, transcript, budget
        self._lowered = {} if lowered is None else lowered
        self._program = self._compiled(traced=False)
        self._templates: dict[tuple[Program, int, Decks, bool], State] = {}
        self._seatings: dict[Any, Decks] = {}
        self.native = Native(self._program, self._lowered)
        self.changed_stats: Mapping[tuple[str, str], int] = {}  # since the game whose `native` it shares
        self._engines: dict[bool, Engine] = {}
        self.outgrown: Diagnostic | None = None  # why it is an earlier edition, if it is

    def __reduce__(self) -> tuple[Any, ...]:
        return Game, (self.transcript, self._budget)

    def with_budget(self, budget: int) -> "Game":
        """A twin in which an effect counts as endless after so much work."""
        twin = Game(self.transcript, budget, self._lowered)
        twin.native, twin.changed_stats = self.native, self.changed_stats
        return twin

    def with_stats(self, stats: Mapping[tuple[str, str], int]) -> "Game":
        """A twin with other printed numbers, by card and stat. Its card rules are not checked."""
        transcript: Transcript = pickle.loads(pickle.dumps(self.transcript))
        for (card, stat), value in stats.items():
            transcript.rules.cards[card].stats[stat] = value
        transcript.forget_passages()
        twin = Game(transcript, self._budget)
        twin.native, twin.changed_stats = self.native, {**self.changed_stats, **stats}
        return twin

    def engine(self, traced: bool = False) -> Engine:
        """Builds the native engine if need be. Raises `Unavailable`."""
        if traced not in self._engines:
            self._engines[traced] = self.native.engine(traced, self._budget, self.changed_stats)
        return self._engines[traced]

    def _compiled(self, traced: bool) -> Program:
        return Program(self.rules, PythonBackend(self.rules, traced, self._lowered), self._budget)

    @cached_property
    def _traced(self) -> Program:
        return self._compiled(traced=True)

    @property
    def name(self) -> str:
        return self.rules.name

    @cached_property
    def decks(self) -> dict[str, DeckCards]:
        """The decks that a player can choose."""
        return {name: cards_of(deck) for name, deck in self.rules.playable_decks.items()}

    def cards_with_text(self) -> list[dict[str, Any]]:
        """As a pack writes them. Programs read the `text` of bundled cards, so it is added where it is generated."""
        from tefuda._prose import generated_text  # most programs never need it

        rules, found = self.rules, []
        bundled = cache(lambda file: ROOT / "cards" in Path(file).resolve().parents)
        for card in rules.cards.values():
            found.append(written := card.as_json())
            if (
                "text" in rules.fields
                and "text" not in written
                and (card.text or card.keywords)
                and bundled(card.at.file)
            ):
                written["text"] = {language: generated_text(rules, card, language) for language in ("en", "ja")}
        return found

    def check_cards(self, report: Report) -> None:
        """Reports each card that breaks a card rule."""
        for name, rule in broken_card_rules(self._program):
            report.error(f'"{name}" breaks the rule "{rule.name}" ({rule.at})', self.rules.cards[name].at)

    def check_deck(self, deck: DeckChoice, report: Report) -> None:
        """Reports the mistakes in a deck list, or the deck rules that it breaks."""
        read_deck(self._program, deck, report)

    def deck_warnings(self, decks: Sequence[DeckChoice]) -> list[Diagnostic]:
        """What had to be guessed in these lists, if they can be played."""
        return deck_warnings(self._program, decks)

    def broken_deck_rules(self, deck: DeckCards) -> list[BrokenRule]:
        return broken_deck_rules(self._program, deck)

    def seat_count(self, players: int | None, implied: int = 0) -> int:
        return seat_count(self.rules, players, implied)

    def seating(self, chosen: Sequence[DeckChoice], players: int) -> Decks:
        """Checking decks takes longer than a short game, so the result is kept, unless it came from a file."""
        key = players, *(deck_key(self.rules, deck) for deck in chosen)
        if None in key:
            return seated_decks(self._program, chosen, players)
        if key not in self._seatings:
            _remember(self._seatings, key, seated_decks(self._program, chosen, players))
        return self._seatings[key]

    @cached_property
    def _usual_decks(self) -> Decks:
        return self.seating((), self.rules.default_players)

    def origin(
        self,
        seed: int,
        decks: Sequence[DeckChoice] | None = None,
        players: int | None = None,
        given: Any = None,
        chance: Sequence[Any] = (),
    ) -> Origin:
        """Checks what a match is to start from. `given` may be a node, so that its mistakes have a place."""
        if type(seed) is not int:
            raise Error(f"seed must be a whole number, not {seed!r}")
        if given is None and decks is None and players is None:
            return Origin(seed, self.rules.default_players, self._usual_decks, None, tuple(chance))
        if isinstance(decks, str | os.PathLike | Mapping):
            raise Error(f"decks must be a list with a deck for each seat, not {decks!r}")
        if given is None:
            players = self.seat_count(players, len(decks or ()))
            return Origin(seed, players, self.seating(decks or (), players), None, tuple(chance))
        if decks:
            raise Error("give decks or a position, not both")
        node = given if isinstance(given, Table | Items | Scalar) else from_value(given, NOWHERE)
        keys = node.entries if isinstance(node, Table) else {}
        listed = max((count for count in self.rules.seats if seat_name(count - 1) in keys), default=0)
        # A written position lists every seat; one typed by hand may leave out the empty ones.
        players = self.seat_count(players, listed if "begun" in keys else max(listed, self.rules.default_players))
        if node.at.file:
            read_position(self._program, players, False, node)
        return Origin(seed, players, (), to_plain(node) or {}, tuple(chance))

    def lay_table(self, origin: Origin, narrating: bool, ran: set[Site] | None) -> tuple[State, dict[str, int]]:
        """For a `Match`: its state before any rule has run, and the slot of each labelled card."""
        program = self._program if ran is None else self._traced
        if origin.given is None:
            key = program, origin.players, origin.decks, narrating
            S = (self._templates.get(key) or _remember(self._templates, key, laid_out(*key))).copy()
            labels: dict[str, int] = {}
        else:
            S, labels = read_position(program, origin.players, narrating, from_value(origin.given, NOWHERE))
        S.chance.seed, S.chance.supplied = origin.seed, origin.chance
        if ran is not None:
            ran |= S.ran  # `while` skills have already run
            S.ran = ran
        return S, labels


def _remember(cache: dict[Any, T], key: Any, value: T) -> T:
    if len(cache) >= _MOST_TEMPLATES:
        cache.clear()
    cache[key] = value
    return value
