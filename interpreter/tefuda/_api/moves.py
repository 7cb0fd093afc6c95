"""Decisions and moves as a program sees them. Their text is built only when it is asked for."""

from collections.abc import Iterator, Sequence
from typing import Any, overload

from tefuda._model.rules import NAME
from tefuda._model.types import CARD, Type
from tefuda._runtime.knowledge import seats_seeing
from tefuda._runtime.spelling import spell, word
from tefuda._runtime.state import RawMove, State


class Move:
    """One legal move. `str(move)` is its verb and arguments, as its player may see them."""

    __slots__ = ("_among", "_raw")
    _raw: RawMove
    _among: "Moves"

    @property
    def verb(self) -> str:
        return str(self._raw[0].name)

    @property
    def args(self) -> tuple[str, ...]:
        """A card that is hidden from the player is `#2`, its place in its zone."""
        return tuple([self._among._seen(value, type) for value, type in self._typed()])

    @property
    def places(self) -> tuple[str | None, ...]:
        """For each argument that is a card, its zone and place there, such as `p1.zone.2`."""
        return tuple([self._among._place(value) if type == CARD else None for value, type in self._typed()])

    def _typed(self) -> Iterator[tuple[Any, Type]]:
        return zip(self._raw[1:], self._raw[0].types, strict=True)

    def _names(self) -> list[Any]:
        """The arguments with nothing hidden."""
        return [spell(self._among._state, value, type) for value, type in self._typed()]

    def __str__(self) -> str:
        return f"{self.verb} {', '.join(self.args)}".rstrip()

    def __repr__(self) -> str:
        return f"<Move {self}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Move) and (self.verb, self.args, self.places) == (
            other.verb,
            other.args,
            other.places,
        )

    def __hash__(self) -> int:
        return hash((self.verb, self.args, self.places))


class Moves(Sequence[Move]):
    """The legal moves, with enough of the position to word them after the match has moved on."""

    __slots__ = ("_player", "_raws", "_state", "_zones", "face_down", "shown")
    _raws: list[RawMove]
    _state: State
    _player: int
    _zones: list[tuple[int, ...]]
    face_down: frozenset[int]
    shown: dict[int, int]

    @classmethod
    def _of(cls, S: State, raws: list[RawMove]) -> "Moves":
        moves = cls()
        moves._raws, moves._state, moves._zones, moves._player = raws, S, S.zones[:], S.player
        moves.face_down, moves.shown = S.face_down, S.shown
        return moves

    def __len__(self) -> int:
        return len(self._raws)

    @overload
    def __getitem__(self, index: int) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> list[Move]: ...
    def __getitem__(self, index: int | slice) -> Move | list[Move]:
        if type(index) is slice:
            return [self[each] for each in range(*index.indices(len(self._raws)))]
        move = Move()
        move._raw, move._among = self._raws[index], self
        return move

    def __iter__(self) -> Iterator[Move]:
        return map(self.__getitem__, range(len(self._raws)))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Moves | list | tuple) and list(self) == list(other)

    def __repr__(self) -> str:
        return repr(list(self))

    def _locate(self, card: int) -> tuple[int, int]:
        zone = self._state.where[card]
        zone = zone if zone >= 0 else ~zone
        return zone, self._zones[zone].index(card) + 1 if card in self._zones[zone] else 0

    def _place(self, card: int) -> str:
        zone, number = self._locate(card)
        return f"{self._state.places[zone].key}.{number}"

    def _seen(self, value: Any, type: Type) -> str:
        if type.kind == "list":
            return "[" + ", ".join(self._seen(item, type.element) for item in value) + "]"
        if type.kind == "event" and value:
            typed = [
                (arg, p.type) for arg, p in zip(value[1], value[0].params, strict=True) if p.preposition is not None
            ]
            return f"{value[0].name} {', '.join(self._seen(*each) for each in typed)}".rstrip()
        if type != CARD or not value:
            return word(spell(self._state, value, type))
        zone, number = self._locate(value)
        if seats_seeing(self, value, self._state.places[zone]) >> self._player & 1:
            return str(self._state.faces[value][NAME])
        return f"#{number}"


class Decision:
    """A player, counted from 0, and their legal moves."""

    __slots__ = ("moves", "player")
    player: int
    moves: Moves

    def __repr__(self) -> str:
        return f"<Decision for seat {self.player}: {self.moves!r}>"
