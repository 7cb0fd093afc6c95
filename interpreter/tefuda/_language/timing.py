"""Checks periods, boundaries and limits: `your next turn ends`, `once per turn`."""

from tefuda._language.scope import Node, Scope, child
from tefuda._model.rules import Boundary, Limit
from tefuda._sources.diagnostics import suggest


def period(scope: Scope, node: Node, edge: str = "", also: tuple[str, ...] = ()) -> Boundary:
    rules = scope.rules
    name = child(node, "NAME")
    words = {str(each) for each in node.children if each is not name}
    whose = next((word for word in ("your", "their") if word in words), "")
    if whose:
        scope.you(node, f'leave out "{whose}"')
    found = Boundary(f"{name} {edge}", whose, "next" in words)
    if "phase" in words:
        if name not in rules.phases:
            scope.error(name, f'there is no phase "{name}"{suggest(name, rules.phases)}')
        found.hook, found.phase = f"{name} phase {edge}", str(name)
    elif name in rules.events:
        found.event = rules.events[name]
        if found.next:
            scope.error(node, '"next" goes with a turn or a phase, not with an event')
    elif name in rules.phases:
        scope.error(name, f'"{name}" is a phase; write "{name} phase"')
    elif name == "round" and words:
        scope.error(node, f'a round is everyone\'s, and is the one under way; leave out "{min(words)}"')
    elif name not in (known := ("turn", "round", *also)):
        scope.error(name, f'"{name}" is not a turn, phase or event{suggest(name, [*known, *rules.events])}')
    return found


def boundary(scope: Scope, node: Node, also: tuple[str, ...] = ()) -> Boundary:
    return period(scope, node.children[0], str(node.children[1]), also)


def standing(scope: Scope, node: Node, when: Boundary) -> Boundary:
    """A period or moment that a skill waits for every time."""
    if when.next:
        scope.error(node, '"next" only fits inside an effect, counted from when it happens')
    return when


def limit(scope: Scope, node: Node) -> Limit:
    """It is counted for each card and player."""
    number = child(node.children[0], "NUMBER")
    per_name = child(node, "per_name")
    if per_name is not None and per_name.children[0] != "name":
        scope.error(per_name, 'only "per name" can follow a limit')
    when = period(scope, node.children[1], "ends", also=("game",))
    scope.involves("you")
    return Limit(scope.unit.key(), 1 if number is None else int(number[:12]), when, per_name is not None)
