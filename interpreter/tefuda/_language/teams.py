"""Reads the teams that a game starts with."""

from tefuda._sources.diagnostics import Error, Report
from tefuda._sources.nodes import Items, Scalar, Table
from tefuda._sources.values import whole_number


def read_teams(game: Table, seats: range, report: Report) -> tuple[int, ...]:
    """By seat, the number of its team. Empty if everyone plays alone."""
    written = game.entries.get("teams")
    try:
        if isinstance(written, Scalar):
            return _in_turn(written, seats)
        return _as_listed(written, seats) if isinstance(written, Items) else ()
    except Error as error:
        report.add(error.diagnostics)
        return ()


def _in_turn(written: Scalar, seats: range) -> tuple[int, ...]:
    if not 1 <= (count := whole_number(written)) <= seats[0]:
        raise Error(f"with {seats[0]} players there can be 1 to {seats[0]} teams", written.at)
    return tuple([seat % count for seat in range(seats[-1])])


def _as_listed(written: Items, seats: range) -> tuple[int, ...]:
    names = {f"p{seat + 1}": seat for seat in range(seats[-1])}
    found: dict[int, int] = {}
    for number, team in enumerate(written.items):
        for member in team.items if isinstance(team, Items) else ():
            assert isinstance(member, Scalar)
            if (seat := names.get(member.text)) is None:
                raise Error(f'"{member.text}" is not a seat; the seats are {", ".join(names)}', member.at)
            if seat in found:
                raise Error(f"{member.text} is listed twice; a player is in one team", member.at)
            found[seat] = number
    return tuple([found.get(seat, len(written.items) + seat) for seat in names.values()])
