"""Decisions and their moves. A move's words are worked out only when they are asked for."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, overload

from tefuda._api.places import Place
from tefuda._model.rules import NAME, Verb
from tefuda._model.types import CARD, Type
from tefuda._model.values import narrowed
from tefuda._runtime.knowledge import seats_seeing
from tefuda._runtime.memory import Memory, caught_up, recall
from tefuda._runtime.records import RawMove, Trail
from tefuda._runtime.spelling import same_word, spell, word
from tefuda._runtime.state import State, last_zone
from tefuda._sources.diagnostics import Position


@dataclass(frozen=True, slots=True)
class SeenMove:
    """All that its player sees of a move. It stands for the move apart from any match."""

    verb: str
    args: tuple[str, ...]
    places: tuple[Place | None, ...]
    listed_places: tuple[Place, ...] = ()

    def __str__(self) -> str:
        return _text(self)


class Move:
    """One legal move. Two are equal when their player cannot tell them apart."""

    __slots__ = ("among", "index")

    def __init__(self, among: "Moves", index: int) -> None:
        self.among, self.index = among, index

    @property
    def player(self) -> int:
        return self.among.player

    @property
    def definition(self) -> Verb:
        verb: Verb = self.among.raws[self.index][0]
        return verb

    @property
    def defined_at(self) -> Position | None:
        """Where its action, or the statement that asks for it, is written."""
        verb = self.definition
        return verb.event.at if verb.event else verb.site.at if verb.site else None

    @property
    def verb(self) -> str:
        return self.definition.name

    @property
    def args(self) -> tuple[str, ...]:
        """A card that is hidden from the player is `#2`, its place in its zone."""
        return tuple([self.among.seen(value, type) for value, type in self._typed()])

    @property
    def names(self) -> tuple[Any, ...]:
        """The arguments with nothing hidden, as a save spells them."""
        return tuple([self.among.spelt(value, type) for value, type in self._typed()])

    @property
    def written(self) -> list[Any]:
        """The same as a scenario writes them, where a list stays a list."""

        def items(value: Any, type: Type) -> Any:
            if type.kind == "list":
                return [items(item, type.element) for item in value]
            return word(self.among.spelt(value, type))

        return [
            items(value, type) if type.kind == "list" or name is None else name
            for name, (value, type) in zip(self.names, self._typed(), strict=True)
        ]

    @property
    def places(self) -> tuple[Place | None, ...]:
        """Of each argument that is a card."""
        return tuple([self.among.place(value) if type == CARD else None for value, type in self._typed()])

    def listed(self, index: int) -> list[tuple[Any, Place | None]]:
        """The items of an argument that is a list: each with nothing hidden, and with its place if it is a card."""
        verb, *values = self.among.raws[self.index]
        items = _items(values[index], verb.types[index]) if verb.types[index].kind == "list" else ()
        return [
            (self.among.spelt(item, type), self.among.place(item) if type == CARD else None) for item, type in items
        ]

    @property
    def listed_places(self) -> tuple[Place, ...]:
        """Of the cards in those of its arguments that are lists."""
        lists = (index for index, type in enumerate(self.definition.types) if type.kind == "list")
        return tuple([place for index in lists for _, place in self.listed(index) if place])

    def _typed(self) -> Iterator[tuple[Any, Type]]:
        raw = self.among.raws[self.index]
        return map(narrowed, raw[1:], raw[0].types)

    def by_sight(self) -> str:
        """Its text with each card by its place that the player only remembers."""
        args = [self.among.seen(value, type, from_memory=False) for value, type in self._typed()]
        return str(SeenMove(self.verb, tuple(args), ()))

    def as_seen(self) -> SeenMove:
        return SeenMove(self.verb, self.args, self.places, self.listed_places)

    def does_the_same(self, other: "Move") -> bool:
        """Of two moves of one decision, whatever their player sees."""
        return self.among.raws[self.index] == other.among.raws[other.index]

    def __str__(self) -> str:
        return _text(self)

    def __repr__(self) -> str:
        return f"<Move {self}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Move) and self.as_seen() == other.as_seen()

    def __hash__(self) -> int:
        return hash(self.as_seen())


def _items(value: Any, type: Type) -> Iterator[tuple[Any, Type]]:
    if type.kind != "list":
        yield narrowed(value, type)
    for item in value if type.kind == "list" else ():
        yield from _items(item, type.element)


def lists_these(move: Move, index: int, wanted: Sequence[Any], is_called: Callable[[Any, Place], bool]) -> bool:
    """Whether an argument has just these items, each by its name or by what else `is_called` accepts."""
    left = move.listed(index)
    for name in sorted(
        wanted, key=lambda name: move.definition.any_order and any(same_word(name, each) for each, _ in left)
    ):
        candidates = left if move.definition.any_order else left[:1]
        fitting = [
            (each, place) for each, place in candidates if same_word(name, each) or (place and is_called(name, place))
        ]
        if not fitting:
            return False
        left.remove(fitting[0])
    return not left


def _text(move: Move | SeenMove) -> str:
    return f"{move.verb} {', '.join(move.args)}".rstrip()


class Moves(Sequence[Move]):
    """The legal moves, with enough of the position to word them after the match has moved on."""

    __slots__ = ("face_down", "memories", "player", "raws", "renamed", "shown", "state", "trail", "zones")
    raws: list[RawMove]
    player: int
    face_down: frozenset[int]
    shown: dict[int, int]
    renamed: tuple[tuple[int, str], ...]
    trail: Trail
    memories: dict[int, Any]
    state: State
    zones: list[tuple[int, ...]]

    def __len__(self) -> int:
        return len(self.raws)

    @overload
    def __getitem__(self, index: int) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> list[Move]: ...
    def __getitem__(self, index: int | slice) -> Move | list[Move]:
        chosen = range(len(self.raws))[index]
        return Move(self, chosen) if isinstance(chosen, int) else [Move(self, each) for each in chosen]

    def __iter__(self) -> Iterator[Move]:
        return (Move(self, index) for index in range(len(self.raws)))

    def place(self, card: int) -> Place:
        zone, number = self._locate(card)
        area = self.state.places[zone]
        return Place(area.player, area.name, number)

    def spelt(self, value: Any, type: Type) -> Any:
        """An argument with nothing hidden."""
        return self._name(value) if type == CARD and value else spell(self.state, value, type)

    def _name(self, card: int) -> str:
        """As it was when the moves were offered."""
        since = self.state.cards.renamed[len(self.renamed) :]
        return next((name for each, name in since if each == card), str(self.state.cards.faces[card][NAME]))

    def seen(self, value: Any, type: Type, from_memory: bool = True) -> str:
        """An argument as the player sees it."""
        if type.kind == "list":
            return "[" + ", ".join(self.seen(item, type.element, from_memory) for item in value) + "]"
        if type.kind == "event" and value:
            typed = [
                (arg, p.type) for arg, p in zip(value[1], value[0].params, strict=True) if p.preposition is not None
            ]
            return f"{value[0].name} {', '.join(self.seen(*each, from_memory) for each in typed)}".rstrip()
        value, type = narrowed(value, type)
        if type != CARD or not value:
            return word(self.spelt(value, type))
        zone, number = self._locate(value)
        if seats_seeing(value, self.state.places[zone], self.face_down, self.shown) >> self.player & 1:
            return self._name(value)
        return self._name(value) if from_memory and value in self._memory().seen else f"#{number}"

    def _memory(self) -> Memory:
        S, seats = self.state, 1 << self.player
        memory = recall(S, seats) if S.knowledge.trail is self.trail else caught_up(S, seats, self.trail, self.memories)
        self.memories = {seats: memory}
        return memory

    def _locate(self, card: int) -> tuple[int, int]:
        zone = last_zone(self.state, card)
        if card not in self.zones[zone]:  # it may have been shifted since
            zone = next((each for each, cards in enumerate(self.zones) if card in cards), zone)
        return zone, self.zones[zone].index(card) + 1 if card in self.zones[zone] else 0


def cards_on_offer(S: State) -> set[int]:
    typed = (pair for verb, *values in S.resolution.moves or () for pair in zip(values, verb.types, strict=True))
    return {item for pair in typed for item, type in _items(*pair) if type == CARD}


def offered(S: State) -> Moves:
    """This runs at every decision, where an `__init__` would take twice as long."""
    moves, resolution, cards, knowledge = Moves(), S.resolution, S.cards, S.knowledge
    moves.raws = resolution.moves  # type: ignore[assignment]
    moves.state = S
    moves.player = resolution.player
    moves.zones = cards.zones[:]
    moves.face_down = cards.face_down
    moves.renamed = cards.renamed
    moves.shown, moves.trail, moves.memories = knowledge.shown, knowledge.trail, knowledge.memories
    return moves


class Decision:
    """A player, counted from 0, and their legal moves."""

    __slots__ = ("moves", "player")

    def __init__(self, moves: Moves) -> None:
        self.player = moves.player
        self.moves: Sequence[Move] = moves
