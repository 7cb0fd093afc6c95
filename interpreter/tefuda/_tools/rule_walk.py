"""Finds every routine of a game, and every piece of a routine."""

from collections.abc import Iterable, Iterator
from typing import Any

from tefuda._model import ir
from tefuda._model.rules import Rules, Skilled, Verb


def skill_owners(rules: Rules) -> list[Skilled]:
    return [*rules.rules.values(), *rules.keywords.values(), *rules.types.values(), *rules.cards.values()]


def routines(rules: Rules) -> list[ir.Routine]:
    """Those that can take part in play, whatever the options."""
    found = [rules.setup]
    for event in rules.events.values():
        found += [event.body, event.then, event.moves]
    for phase in rules.phases.values():
        found += [phase.condition, phase.at_start, phase.at_end]
    for owner in skill_owners(rules):
        found += [routine for skill in owner.skills for routine in (skill.routine, skill.condition)]
    return [routine for routine in found if routine]


def pieces(roots: Iterable[Any], into_routines: bool = True) -> Iterator[ir.Statement | ir.Expr | Verb]:
    """Each statement, expression and verb under the roots, once."""
    waiting, seen = list(roots), set()
    while waiting:
        piece = waiting.pop()
        if isinstance(piece, list | tuple):
            waiting += piece
        elif isinstance(piece, ir.Routine) and into_routines:
            waiting += piece.body
        elif isinstance(piece, ir.Delay):
            waiting.append(piece.routine)
        elif isinstance(piece, ir.Statement | ir.Expr | Verb) and piece not in seen:
            seen.add(piece)
            yield piece
            waiting += [getattr(piece, name) for name in piece.__dataclass_fields__]
