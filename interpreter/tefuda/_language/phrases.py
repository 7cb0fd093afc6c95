"""Matches a phrase such as `verb OBJECT to OTHER` with the parameters of its event."""

from tefuda._language.conversions import op
from tefuda._language.scope import Node, Scope, kind_of
from tefuda._model import ir
from tefuda._model.rules import Event
from tefuda._model.types import CARD, PLAYER
from tefuda._sources.diagnostics import suggest


def parts(scope: Scope, phrase: Node) -> dict[str, Node]:
    """A phrase's expressions by preposition; the object has none."""
    found: dict[str, Node] = {}
    preposition = ""
    for each in phrase.children[1:]:
        if kind_of(each) == "preposition":
            preposition = str(each.children[0])
            if preposition in found:
                scope.error(each, f'"{preposition}" is given twice')
        else:
            found[preposition] = each
    return found


def event_of(scope: Scope, phrase: Node, also: tuple[str, ...] = ()) -> Event | None:
    verb, events = phrase.children[0], scope.rules.events
    if verb not in events:
        scope.error(verb, f'there is no event or action "{verb}"{suggest(verb, [*events, *also])}')
    return events.get(verb)


def arguments(scope: Scope, phrase: Node, event: Event, complete: bool = False) -> dict[int, Node]:
    """The expression for each parameter that the phrase gives, by the parameter's index."""
    given = parts(scope, phrase)
    indexes = {param.preposition: index for index, param in enumerate(event.params) if param.preposition is not None}
    usage = f'write "{event.phrase}"'
    extra = [preposition for preposition in given if preposition not in indexes]
    for preposition in extra:
        what = f'"{preposition}"' if preposition else "object"
        scope.error(given[preposition], f'"{event.name}" takes no {what}; {usage}')
    missing = [event.params[index].name for preposition, index in indexes.items() if preposition not in given]
    if complete and missing and not extra:
        scope.error(phrase, f'"{event.name}" also needs its {" and ".join(missing)}; {usage}')
    return {indexes[preposition]: node for preposition, node in given.items() if preposition in indexes}


def with_actor(scope: Scope, phrase: Node, event: Event, args: list[ir.Expr]) -> tuple[ir.Expr, ...]:
    """An action that a rule raises is taken by the player who controls its first card, or else by `you`."""
    if event.verb is None:
        return tuple(args)
    card = next((arg for arg in args if arg.type == CARD), None)
    if card is None:
        return (*args, scope.you(phrase, f'"{event.name}" is an action, and someone must take it'))
    held = ir.Local(PLAYER, "actor")
    fallback = scope.names.get("you") or ir.Op(PLAYER, "active")
    actor = op(PLAYER, "if", op(PLAYER, "unset", held), fallback, held)
    return (*args, ir.Bind(PLAYER, held, op(PLAYER, "controller", card), actor))
