"""Checks a phrase used as a statement: one of the game's events, or something that the engine does itself."""

from collections.abc import Callable

from tefuda._language import names
from tefuda._language.card_changes import until
from tefuda._language.checker import STATEMENTS, checks, expression, typed
from tefuda._language.conversions import call, constant, converted, fitted, one_or_list
from tefuda._language.phrases import arguments, event_of, parts, role_of, to_raise, without_source
from tefuda._language.scope import Node, Scope, child, kind_of, local_of
from tefuda._model import tree
from tefuda._model.operations import OPERATIONS, called, of_kind
from tefuda._model.rules import FACE_FIELDS, Event
from tefuda._model.signatures import Operation
from tefuda._model.site import Site
from tefuda._model.tree import Expr
from tefuda._model.types import CARD, CARDS, NUMBER, PLAYER, TARGET, TEXT, UNKNOWN, ZONE, list_of

Parts = dict[str, Node]
_FIRST = constant(NUMBER, 1)


@checks(STATEMENTS, "command")
def _command(scope: Scope, node: Node) -> tree.Statement | None:
    return command(scope, node.children[0])


def command(scope: Scope, phrase: Node) -> tree.Statement | None:
    if is_built_in(scope, phrase.children[0]):
        return _built_in(scope, phrase)
    event = event_of(scope, phrase, (*USAGE, "choose", "may", "let", "forbid"))
    return _raise(scope, phrase, event) if event else None


def is_built_in(scope: Scope, verb: str) -> bool:
    return verb in RESERVED_VERBS or (verb in USAGE and verb not in scope.rules.events)


def _raise(scope: Scope, phrase: Node, event: Event) -> tree.Raise:
    phrase, by = (phrase, None) if scope.unit.is_card_skill else without_source(phrase, event)
    source = None if by is None else typed(scope, by, CARD, "the source of an event")
    given = arguments(scope, phrase, event, complete=True)
    args: dict[int, Expr] = {}
    for_each = None
    for index in sorted(given):
        type = event.params[index].type
        value = expression(scope, given[index], type)
        many = (
            converted(scope, value, list_of(type)) if type in (CARD, PLAYER, TARGET) and value.type != UNKNOWN else None
        )
        if many and for_each is None:
            args[index], for_each = many, index
            continue
        args[index] = fitted(scope, given[index], value, type, role_of(event, index))
        scope.needs_card(given[index], args[index])
        if value.type == TARGET != type and (mixed := local_of(value)) and mixed not in scope.unit.told_apart:
            other = "player" if type == CARD else "card"
            scope.warn(given[index], f'"{event.name}" is not for a {other}; first ask "if {mixed.name} is {other}:"')
        if index in event.follows and (local := local_of(args[index])) and not scope.queueing:
            scope.left[local] = event.name
    return tree.Raise(scope.site(phrase), to_raise(scope, phrase, event, args), for_each, source)


@checks(STATEMENTS, "retrigger")
def _retrigger(scope: Scope, node: Node) -> tree.Statement | None:
    word, phrase = node.children
    if (event := event_of(scope, phrase)) is None:
        return None
    if event.name == "move" or not any(param.type == CARD for param in event.params):
        scope.error(phrase, f'"trigger" runs skills such as "after EVENT this", which cannot be said of "{event.name}"')
        return None
    raised = _raise(scope.inner(), phrase, event)
    return tree.Retrigger(raised.site, "after" if word.endswith("after") else "before", raised.phrase, raised.for_each)


def _built_in(scope: Scope, phrase: Node) -> tree.Statement | None:
    verb, site = str(phrase.children[0]), scope.site(phrase)
    given = parts(scope, phrase, extras=verb == "move" or any(each.lasts for each in called("statement", verb)))
    scope.rules.has_rounds |= verb == "next_round"
    if verb in ("win", "lose") and given.keys() == {"", "with"} and given["with"] == "scores":
        scope.rules.uses_scores = True
        return _from_table(scope, phrase, given, OPERATIONS[f"{verb}_with_scores"])
    if verb in _OWN_FORMS:
        _, shapes, check = _OWN_FORMS[verb]
        if set(given) in shapes:
            return check(scope, phrase, given)
    else:
        for operation in called("statement", verb):
            if set(given) == set(operation.prepositions):
                return _show(scope, site, given) if verb == "show" else _from_table(scope, phrase, given, operation)
    scope.error(phrase, f"write {USAGE[verb]}")
    return None


def _from_table(scope: Scope, phrase: Node, given: Parts, operation: Operation) -> tree.Statement:
    args: list[Expr] = []
    if operation.name == "transform" and _copied(scope, given["to"]) is not None:
        operation, given = OPERATIONS["become_copy"], {"": given[""], "to": _copied(scope, given["to"])}
    for preposition, param in zip(operation.prepositions, operation.params, strict=False):
        node = given[preposition]
        if param.kind == "several":
            args.append(one_or_list(scope, node, expression(scope, node), param.element))
        else:
            args.append(_card_name(scope, node) if param == TEXT else typed(scope, node, param))
    if operation.moves:
        _note_move(scope, given[""], args[0])
    if not operation.lasts:
        return tree.Command(scope.site(phrase), operation, tuple(args))
    place = child(phrase, "place")
    args.append(
        constant(NUMBER, 0) if place is None else call("larger", typed(scope, place.children[1], NUMBER), _FIRST)
    )
    return tree.Command(scope.site(phrase), operation, tuple(args), until(scope, phrase))


def _copied(scope: Scope, node: Node) -> Node:
    """The card in `copy(CARD)`."""
    is_copy = kind_of(node) == "call" and node.children[:-1] == ["copy"] and "copy" not in scope.rules.terms
    return node.children[1] if is_copy else None


def _card_name(scope: Scope, node: Node) -> Expr:
    """A text, or a card for its name. A match allows for every card that it could name."""
    name = expression(scope, node, TEXT)
    if name.type in (CARD, TARGET):
        return tree.Stat(TEXT, fitted(scope, node, name, CARD), FACE_FIELDS["name"])
    name, needs = fitted(scope, node, name, TEXT, "a card's name"), scope.unit.needs
    if name.known is not tree.UNDECIDED:
        names.card_named(scope, node, name.known, required=True)
    for part in tree.walk(name):
        if not (isinstance(part, Expr) and TEXT in (part.type, part.type.item)):
            continue
        if part.known is not tree.UNDECIDED:
            texts = part.known if isinstance(part.known, tuple) else (part.known,)
            needs.cards.update(scope.unit.game.card_names.intersection(texts))
        elif isinstance(part, tree.Name | tree.Counter) or (isinstance(part, tree.Stat) and part.field.name != "name"):
            needs.any_card = True
    return name


def _note_move(scope: Scope, node: Node, cards: Expr) -> None:
    if local := local_of(cards):
        scope.needs_card(node, cards)
        scope.unit.moved.add(local)


def _move(scope: Scope, phrase: Node, given: Parts) -> tree.Statement:
    if (place := child(phrase, "place")) is not None:
        scope.error(place, '"move" takes no "at"; give the card its place afterwards, with "shift"')
    if given.get("as", "face_down") != "face_down":
        scope.error(given["as"], 'only "face_down" can follow "as" here')
    zone = typed(scope, given["under" if "under" in given else "to"], ZONE, "where the cards go")
    cards = one_or_list(scope, given[""], expression(scope, given[""]), CARD, "what is moved")
    _note_move(scope, given[""], cards)
    lasts = None if child(phrase, "lasting") is None else until(scope, phrase)
    return tree.Move(scope.site(phrase), cards, zone, "under" in given, "as" in given, lasts)


def _create(scope: Scope, phrase: Node, given: Parts) -> tree.Statement | None:
    if kind_of(given[""]) != "within":
        scope.error(given[""], f"write {USAGE['create']}")
        return None
    written, zone_node = given[""].children
    if (original := _copied(scope, written)) is not None:
        what = typed(scope, original, CARD, "what is copied")
    else:
        what = _card_name(scope, written)
    scope.involves("you")
    number = child(phrase, "HOW_MANY")
    made = CARD if number is None else CARDS
    zone, card = typed(scope, zone_node, ZONE), tree.Local(made, "created")
    if "as" in given and kind_of(given["as"]) != "NAME":
        scope.error(given["as"], 'a new name for the card should follow "as"')
    elif "as" in given:
        card = scope.declare(str(given["as"]), made)
    return tree.Create(scope.site(phrase), what, zone, card, number and int(number.rstrip("x")[:12]))


def _show(scope: Scope, site: Site, given: Parts) -> tree.Statement:
    """Secret state can be shown too."""
    what = expression(scope, given[""])
    audience = one_or_list(scope, given["to"], expression(scope, given["to"]), PLAYER)
    whole = tree.opened(what)
    counter = whole.part if isinstance(whole, tree.OfEach) else whole
    if isinstance(counter, tree.Counter) and counter.variable.secret_values and counter.player:
        owners = whole.items if isinstance(whole, tree.OfEach) else counter.player
        return tree.ShowSecret(site, counter.variable, owners, audience)
    cards = one_or_list(scope, given[""], what, CARD, "what is shown")
    return tree.Command(site, called("statement", "show")[0], (cards, audience))


# Statements with a node of their own: how each is written, the sets of prepositions that it takes, and its checker.
_OWN_FORMS: dict[str, tuple[str, list[set[str]], Callable[[Scope, Node, Parts], tree.Statement | None]]] = {
    "move": ("move CARDS to ZONE", [{"", "to"}, {"", "under"}, {"", "to", "as"}, {"", "under", "as"}], _move),
    "create": ('create "Card Name" in ZONE', [{""}, {"", "as"}], _create),
}
USAGE = {verb: form[0] for verb, form in _OWN_FORMS.items()}
USAGE |= {each.word: called("statement", each.word)[0].written for each in of_kind("statement")}
RESERVED_VERBS = frozenset({"move", "create", *(each.word for each in of_kind("statement") if each.reserved)})
