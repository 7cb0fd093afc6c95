"""Cells, and what lies next to what."""

from functools import partial

from tefuda._model.rules import ATTACHED
from tefuda._runtime.budget import work
from tefuda._runtime.implementations import implements
from tefuda._runtime.state import State
from tefuda._runtime.values import position

_Step = tuple[int, int]  # rows down, and columns to the right
_SIDES = {"above": (-1, 0), "left": (0, -1), "right": (0, 1), "below": (1, 0)}
_ALL_ROUND = sorted([*_SIDES.values(), (-1, -1), (-1, 1), (1, -1), (1, 1)])
_ALONG_LINES = ((0, 1), (1, 0), (1, 1), (1, -1))


@implements("zone")
def zone_of(S: State, card: int) -> int | None:
    return zone if (zone := S.cards.where[card]) >= ATTACHED else None


@implements("cells")
def cells(S: State, first: int) -> tuple[int, ...]:
    place = S.places[first]
    assert place.zone.grid
    work(S, 2 * len(place.zone.grid.cells))
    return tuple([each.index + (place.player or 0) for each in place.zone.grid.cells])


@implements("cell")
def cell(S: State, any_cell: int, row: int, column: int) -> int | None:
    place = S.places[any_cell]
    grid = place.zone.grid
    if grid is None or not (0 < row <= grid.rows and 0 < column <= grid.columns):
        return None
    return grid.cells[(row - 1) * grid.columns + column - 1].index + (place.player or 0)


@implements("row_of_cell")
def row_of_cell(S: State, zone: int | None) -> int:
    return 0 if zone is None else S.places[zone].zone.row


@implements("column_of_cell")
def column_of_cell(S: State, zone: int | None) -> int:
    return 0 if zone is None else S.places[zone].zone.column


@implements("row")
def row(S: State, card: int) -> int:
    return row_of_cell(S, zone_of(S, card))


@implements("column")
def column(S: State, card: int) -> int:
    return column_of_cell(S, zone_of(S, card))


def _next_cell(step: _Step, S: State, zone: int | None) -> int | None:
    return None if zone is None else cell(S, zone, row_of_cell(S, zone) + step[0], column_of_cell(S, zone) + step[1])


def _top_card(S: State, zone: int | None) -> int:
    if zone is None or not (cards := S.cards.zones[zone]):
        return 0
    return cards[0 if S.places[zone].ordered else -1]


def _next_card(step: _Step, S: State, card: int) -> int:
    return _top_card(S, _next_cell(step, S, zone_of(S, card)))


def _cells_near(steps: list[_Step], S: State, zone: int | None) -> tuple[int, ...]:
    return tuple([found for step in steps if (found := _next_cell(step, S, zone)) is not None])


def _cards_near(steps: list[_Step], S: State, card: int) -> tuple[int, ...]:
    if row(S, card):
        return tuple([found for step in steps if (found := _next_card(step, S, card))])
    if not (number := position(S, card)):
        return ()
    cards = S.cards.zones[S.cards.where[card]]
    return cards[max(number - 2, 0) : number - 1] + cards[number : number + 1]


for _side, _step in _SIDES.items():
    implements(_side)(partial(_next_card, _step))
    implements(f"cell_{_side}")(partial(_next_cell, _step))
implements("neighbours")(partial(_cards_near, [*_SIDES.values()]))
implements("surrounding")(partial(_cards_near, _ALL_ROUND))
implements("neighbouring_cells")(partial(_cells_near, [*_SIDES.values()]))
implements("surrounding_cells")(partial(_cells_near, _ALL_ROUND))


@implements("lines")
def lines(S: State, first: int, length: int) -> tuple[tuple[int, ...], ...]:
    found, starts = [], cells(S, first)
    work(S, 40 * len(starts))
    for down, across in _ALONG_LINES[: 4 if length > 1 else max(length, 0)]:
        for start in starts:
            if _next_cell((down * (length - 1), across * (length - 1)), S, start) is not None:
                work(S, 16 * length)
                line = [_top_card(S, _next_cell((down * n, across * n), S, start)) for n in range(length)]
                found.append(tuple(filter(None, line)))
    return tuple(found)
