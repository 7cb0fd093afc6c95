"""When lasting effects end, and how often limited skills have been used."""

from dataclasses import replace
from functools import cache

from tefuda._model.rules import NAME, Boundary, Event, Limit
from tefuda._runtime.implementations import implements
from tefuda._runtime.records import Args, Deadline
from tefuda._runtime.state import State


def running_depth(S: State, event: Event) -> int | None:
    S.budget -= 2 * len(S.resolution.running)
    for depth in range(len(S.resolution.running), 0, -1):
        if S.resolution.running[depth - 1][0] is event:
            return depth
    return None


@implements("running")
def running_args(S: State, event: Event) -> Args | None:
    """The arguments of the innermost such event, if one is running."""
    S.budget -= 2 * len(S.resolution.running)
    for each, args, _ in S.resolution.running[::-1]:
        if each is event:
            return args
    return None


@implements("source")
def source(S: State, event: Event) -> int:
    depth = running_depth(S, event)
    return S.resolution.running[depth - 1][2] if depth else 0


_plain = cache(Deadline)


def deadline(S: State, boundary: Boundary, you: int | None) -> Deadline:
    if boundary.card is not None:
        return Deadline(boundary.hook, card=boundary.card, follows=boundary.follows)
    if not (boundary.whose or boundary.next or boundary.event or boundary.follows):
        return _plain(boundary.hook)
    under_way = not boundary.phase or (S.turn.phase is not None and S.turn.phase.name == boundary.phase)
    return Deadline(
        boundary.hook,
        boundary.whose,
        you if boundary.whose else None,
        S.turn.number if boundary.next and under_way else -1,
        running_depth(S, boundary.event) if boundary.event and boundary.hook == boundary.event.ends else None,
        follows=boundary.follows,
    )


@implements("leaving")
def leaving(S: State, boundary: Boundary, card: int) -> Boundary:
    return replace(boundary, card=card)


def due(S: State, until: Deadline | None, hook: str) -> bool:
    return (
        until is not None
        and until.hook == hook
        and S.turn.number > until.after_turn
        and (not until.whose or (S.turn.active == until.player) == (until.whose == "your"))
        and (until.depth is None or until.depth >= len(S.resolution.running))
    )


def _key(S: State, limit: Limit, this: int, you: int | None) -> tuple[Deadline, str, int | None, int | str]:
    return deadline(S, limit.period, you), limit.key, you, S.cards.faces[this][NAME] if limit.per_name else this


@implements("allowed")
def allowed(S: State, limit: Limit, this: int, you: int | None) -> bool:
    used = S.effects.limits_used
    return (used.get(_key(S, limit, this, you), 0) if used else 0) < limit.times


@implements("spend")
def spend(S: State, limit: Limit, this: int, you: int | None) -> None:
    # A limit for each event holds only while such an event runs.
    if limit.period.event is None or running_depth(S, limit.period.event):
        key, used = _key(S, limit, this, you), S.effects.limits_used
        S.effects.limits_used = {**used, key: used.get(key, 0) + 1}
        S.budget -= len(used)
