"""The API of docs/api.md. Each class wraps its namesake in `interface`, and shows only what is promised.

Arguments are checked on the way in, and records are spelt as text and dicts on the way out. The classes here
use a few of each other's private members, since any other name would become public.
"""

import os
from collections.abc import Iterator, Mapping, Sequence
from operator import getitem
from pathlib import Path
from typing import TYPE_CHECKING, Any, overload

from tefuda._api import interface as inner
from tefuda._api.moves import SeenMove
from tefuda._api.places import spelt_places
from tefuda._api.seating import DeckChoice
from tefuda._runtime.faults import Fault
from tefuda._sources.diagnostics import Diagnostic, Error

_Offer = Sequence[inner.Move] | Sequence[SeenMove]  # the second once it has been pickled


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
    return Game(inner.load(game if isinstance(game, str) else Path(game), list(map(Path, packs or ())), options))


class Game:
    """Made by `tefuda.load`. It can be pickled, and needs none of its files again."""

    def __init__(self, game: inner.Game) -> None:
        self._inner = game

    def __repr__(self) -> str:
        return f"<Game {self.name}>"

    @property
    def name(self) -> str:
        return self._inner.name

    @property
    def cards(self) -> list[dict[str, Any]]:
        """Every card, as a pack writes it."""
        return self._inner.cards_with_text()

    @property
    def decks(self) -> dict[str, Any]:
        """The decks that a player can choose: lists with a name for each copy of a card.

        In a game whose decks have sections, each deck is a dict of such lists, by section.
        """
        return {name: deck.written(list, self._inner.rules.sections) for name, deck in self._inner.decks.items()}

    @property
    def warnings(self) -> list[Diagnostic]:
        return list(self._inner.rules.warnings)

    def start(
        self,
        seed: int = 0,
        *,
        decks: Sequence[DeckChoice] | None = None,
        players: int | None = None,
        given: Mapping[str, Any] | None = None,
        chance: Sequence[Any] = (),
    ) -> "Match":
        """Sets up a match, or starts one from the position `given`.

        A deck is a name, a deck list file, a list of entries such as `3x Name`, or a dict of such lists
        by section. `chance` supplies outcomes for the set-up, as `Match.supply` does later.
        """
        game = self._inner
        try:
            return Match(inner.begin(game, game.origin(seed, decks, players, given, chance)))
        except Fault as fault:
            raise made_public(fault) from None

    def restore(self, save: str) -> "Match":
        """Opens a saved match. Raises `Error` if it is damaged, or if the rules have since changed."""
        try:
            return Match(inner.restore(self._inner, inner.read_save(save)))
        except Fault as fault:
            raise made_public(fault) from None


class Move:
    """One legal move. `str(move)` is its verb and arguments, as its player may see them."""

    __slots__ = ("_index", "_offer")
    _offer: _Offer
    _index: int

    @property
    def _inner(self) -> inner.Move | SeenMove:
        return self._offer[self._index]

    @property
    def verb(self) -> str:
        return self._inner.verb

    @property
    def args(self) -> tuple[str, ...]:
        """A card that is hidden from the player is `#2`, its place in its zone."""
        return self._inner.args

    @property
    def places(self) -> tuple[str | None, ...]:
        """For each argument that is a card, its zone and place there, such as `p1.zone.2`."""
        return spelt_places(self._inner.places)

    def __str__(self) -> str:
        return str(self._inner)

    def __repr__(self) -> str:
        return f"<Move {self}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Move) and _seen(self._inner) == _seen(unwrapped(other))

    def __hash__(self) -> int:
        return hash(_seen(self._inner))

    def __reduce__(self) -> tuple[Any, ...]:
        return getitem, (_wrapped([_seen(self._inner)]), 0)


def _seen(move: inner.Move | SeenMove) -> SeenMove:
    return move if isinstance(move, SeenMove) else move.as_seen()


class Moves(Sequence[Move]):
    """The legal moves. They keep their wording after the match has moved on."""

    # `__len__` holds the method of a list, which is several times quicker than one written here.
    __slots__ = ("__len__", "_count", "_offer")
    _offer: _Offer
    _count: int

    if TYPE_CHECKING:

        def __len__(self) -> int: ...

    @overload
    def __getitem__(self, index: int) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> list[Move]: ...
    def __getitem__(self, index: int | slice) -> Move | list[Move]:
        if type(index) is int and 0 <= index < self._count:
            move = Move()
            move._offer, move._index = self._offer, index  # noqa: SLF001
            return move
        return self._chosen(range(self._count)[index])

    def _chosen(self, indexes: int | range) -> Move | list[Move]:
        return self[indexes] if isinstance(indexes, int) else [self[each] for each in indexes]

    def __iter__(self) -> Iterator[Move]:
        return map(self.__getitem__, range(self._count))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Moves | list | tuple) and list(self) == list(other)

    def __repr__(self) -> str:
        return repr(list(self))

    def __reduce__(self) -> tuple[Any, ...]:
        return _wrapped, ([_seen(move) for move in self._offer],)


def _wrapped(offer: _Offer) -> Moves:
    moves = Moves()
    moves._offer, moves._count, moves.__len__ = offer, len(offer), offer.__len__  # type: ignore[method-assign]  # noqa: SLF001
    return moves


class Decision:
    """A player, counted from 0, and their legal moves."""

    __slots__ = ("moves", "player")
    player: int
    moves: Moves

    def __repr__(self) -> str:
        return f"<Decision for seat {self.player}: {self.moves!r}>"


class Match:
    """Made by `Game.start`. `over` is true once the game has ended."""

    __slots__ = ("_decision", "_inner", "_offer", "over")

    def __init__(self, match: inner.Match) -> None:
        self._inner, self.over = match, match.over
        self._decision: Decision | None = None
        self._offer: _Offer | None = None  # of that decision

    @property
    def decision(self) -> Decision | None:
        """Who must move, and how they can. None once the game is over."""
        decision = self._decision
        if decision is None and not self.over:
            try:
                offer = self._offer = self._inner.offer()
            except Fault as fault:
                raise made_public(fault, self) from None
            decision = self._decision = Decision()
            decision.player = offer.player
            decision.moves = moves = Moves()
            moves.__len__ = count = offer.raws.__len__  # type: ignore[method-assign]
            moves._offer, moves._count = offer, count()  # noqa: SLF001
        return decision

    @property
    def waiting_for(self) -> list[int]:
        """The seats that could move now. While several choose at once, `turn_to` makes the decision another's."""
        return self._inner.waiting_for

    def turn_to(self, seat: int) -> None:
        self._inner.turn_to(self._seat(seat))
        self._decision = self._offer = None

    def play(self, move: Move | str | Sequence[Any]) -> None:
        """Plays a move: one from `decision.moves`, or anything that `find` takes.

        An illegal move raises `Error` and changes nothing. A hole in the rules raises `Fault`.
        """
        try:
            if type(move) is Move and move._offer is self._offer:  # noqa: SLF001
                index = move._index  # noqa: SLF001
            else:
                index = self._inner.legal(unwrapped(move) if isinstance(move, Move) else move).index
            self._decision = self._offer = None
            self.over = self._inner.play_index(index)
        except Fault as fault:
            raise made_public(fault, self) from None

    def find(self, move: Move | str | Sequence[Any]) -> Move | None:
        """The first legal move that fits, or None.

        Give its text, or a list of its verb and first arguments. In a list, a card goes by its name,
        label or place, even where the player cannot see it.
        """
        if (decision := self.decision) is None:
            return None
        found = self._inner.find(unwrapped(move) if isinstance(move, Move) else move)
        return None if found is None else decision.moves[found.index]

    @property
    def scores(self) -> list[int]:
        """By seat: points, or 1, -1 or 0 in a game without them."""
        return self._inner.scores

    @property
    def winner(self) -> int | None:
        """The sole winner's seat, once the game is over."""
        return self._inner.winner

    @property
    def winners(self) -> list[int]:
        """Every winning seat. Empty until the game is over, in a draw, and if all have lost."""
        return self._inner.winners

    def state(self, *, detail: bool = False) -> dict[str, Any]:
        """Everything, in the shape of a scenario's `given`. `detail` adds each card's place and current values."""
        return self._inner.state(detail=detail)

    def view(self, seat: int, *, detail: bool = False) -> dict[str, Any]:
        """What one seat may see, in the same shape."""
        return self._inner.view(self._seat(seat), detail=detail)

    def _seat(self, seat: int) -> int:
        if type(seat) is not int or not 0 <= seat < self._inner.players:
            raise Error(f"seat must be a number from 0 to {self._inner.players - 1}, not {seat!r}")
        return seat

    def position(self) -> dict[str, Any]:
        """A `given` from which a match on the same seed goes on exactly as this one will."""
        return self._inner.position()

    def log(self, seat: int | None = None, language: str = "en") -> list[dict[str, Any]]:
        """The lines that a seat may read; with no seat, everything. The language is `en` or `ja`."""
        if language not in ("en", "ja"):
            raise Error(f'language must be "en" or "ja", not {language!r}')
        return [line.as_json() for line in self._inner.log(None if seat is None else self._seat(seat), language)]

    def copy(self) -> "Match":
        return Match(self._inner.copy())

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> "Match":
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        return Match, (self._inner,)

    def save(self) -> str:
        """JSON text that `Game.restore` turns back into this match."""
        return self._inner.save().text()

    def supply(self, *outcomes: Any) -> None:
        """Fixes the next outcomes of chance: a value for a `random(...)`, or a list of top cards for a shuffle."""
        self._inner.supplied += outcomes

    def resample(self, seat: int, seed: int) -> "Match":
        """A copy in which all that `seat` does not know, future chance included, is dealt afresh."""
        try:
            return Match(self._inner.resample(self._seat(seat), seed))
        except Fault as fault:
            raise made_public(fault, self) from None

    def verify(self) -> None:
        """Raises `Fault` if a card is lost or doubled, or one of the game's invariants is broken."""
        try:
            self._inner.verify()
        except Fault as fault:
            raise made_public(fault, self) from None


@overload
def unwrapped(wrapper: Game) -> inner.Game: ...
@overload
def unwrapped(wrapper: Match) -> inner.Match: ...
@overload
def unwrapped(wrapper: Move) -> inner.Move | SeenMove: ...
def unwrapped(wrapper: Game | Match | Move) -> object:
    """What a public object stands for, to hand to a tool."""
    return wrapper._inner  # noqa: SLF001


def made_public(fault: Fault, known: Match | None = None) -> Fault:
    """The fault, with a public `match`: `known`, if that is the one that met it."""
    if isinstance(fault.match, inner.Match):
        fault.match = known if known and unwrapped(known) is fault.match else Match(fault.match)
    return fault
