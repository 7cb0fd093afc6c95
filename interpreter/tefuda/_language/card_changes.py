"""Checks `gets`, `gains`, `loses` and `forbid`: what lasts, or holds under `while`."""

from tefuda._language import names, timing
from tefuda._language.checker import STATEMENTS, checks, expression, typed
from tefuda._language.conversions import call, one_or_list
from tefuda._language.phrases import arguments, event_of, filters
from tefuda._language.scope import Node, Scope, child, kind_of
from tefuda._model import tree
from tefuda._model.operations import OPERATIONS
from tefuda._model.rules import Boundary
from tefuda._model.tree import Expr
from tefuda._model.types import CARD, KEYWORD, NUMBER, UNKNOWN

_WAYS_TO_CHANGE = {
    "name": 'to make it another card, write "transform CARD to NAME"',
    "type": 'to make it another card, write "transform CARD to NAME"',
    "controller": 'to take control of it, write "shift CARD to ZONE"',
    "face_down": 'set it with ".face_down = true"',
    "keywords": 'write "gains KEYWORD"',
}


def until(scope: Scope, node: Node) -> Boundary | None:
    """How long it lasts. It remembers the card that made it."""
    scope.involves("this")
    if (lasting := child(node, "lasting")) is None:
        return None
    if scope.mode == "continuous":
        scope.error(lasting, 'under "while" this lasts as long as the condition; leave out "until"')
        return None
    return timing.boundary(scope, lasting.children[0])


def subject(scope: Scope, node: Node) -> Expr:
    return one_or_list(scope, node.children[0], expression(scope, node.children[0]), CARD)


@checks(STATEMENTS, "gets")
def _gets(scope: Scope, node: Node) -> tree.Statement | None:
    whose, name, change = node.children[:3]
    sign, amount = "_".join(change.children[0].split()), change.children[1]
    if name in (*names.CARD_WORDS, "keywords"):
        tip = f"; {_WAYS_TO_CHANGE[name]}" if name in _WAYS_TO_CHANGE else ""
        scope.error(name, f'"gets" changes stats, and a card\'s {name} is not one{tip}')
        return None
    stat = names.card_field(scope, name, whose.children == ["this"], also=())
    if stat and (stat.role in ("kept", "printed") or stat.type.kind in ("card", "event")):
        scope.error(name, f'"gets" changes stats; set this with ".{name} = ..."')
    elif stat and sign != "=" and stat.type != NUMBER:
        scope.error(change, f'"{name}" is not a number; write "gets {name} = ..."')
    elif stat and name in scope.rules.keywords and scope.rules.keywords[name].number:
        scope.error(name, f'"{name}" is a keyword; write "gains {name} 1", which adds to it, or "loses {name}"')
    value = typed(scope, amount, stat.type if stat and sign == "=" else NUMBER if stat else UNKNOWN)
    return tree.Modify(scope.site(node), subject(scope, node), sign, stat, value, until(scope, node))


@checks(STATEMENTS, "gains")
def _gains(scope: Scope, node: Node) -> tree.Statement | None:
    written, *number = [each for each in node.children[1:] if kind_of(each) != "lasting"]
    declared = scope.rules.keywords
    if kind_of(written) == "call" and written.children[0] in declared and not number:
        written, *number = written.children  # `NAME (A + B)`
    if written == "skills" and written not in declared:
        scope.error(written, 'end this line in ":", and write the skills on the next lines, indented')
        return None
    keywords = _keywords(scope, written)
    takes_number = kind_of(written) == "NAME" and written in declared and declared[written].number
    if takes_number and len(number) == 1:
        keywords = call("numbered", keywords, typed(scope, number[0], NUMBER))
    elif takes_number:
        scope.error(written, f'"{written}" needs its number, as in "{written} 1"')
    elif number:
        scope.error(number[0], 'a keyword has a number only if it says "takes_number: true"')
    return tree.Modify(scope.site(node), subject(scope, node), "gains", None, keywords, until(scope, node))


@checks(STATEMENTS, "loses")
def _loses(scope: Scope, node: Node) -> tree.Statement | None:
    written, site = node.children[1], scope.site(node)
    word = str(written) if kind_of(written) == "NAME" and written not in scope.rules.keywords else ""
    if word == "keywords":
        return tree.LosesKeywords(site, subject(scope, node), until(scope, node))
    if word == "effects":
        if scope.mode == "continuous" or child(node, "lasting") is not None:
            scope.error(written, 'effects that are lost do not come back, so this cannot have "while" or "until"')
        return tree.Command(site, OPERATIONS["lose_effects"], (subject(scope, node),))
    keywords = None if written == "skills" else _keywords(scope, written)
    return tree.Modify(site, subject(scope, node), "loses", None, keywords, until(scope, node))


def _keywords(scope: Scope, node: Node) -> Expr:
    """One keyword, or a list of them."""
    if kind_of(node) == "NAME" and (node in scope.rules.keywords or not names.is_a_value(scope, node)):
        return names.keyword_named(scope, node)
    return one_or_list(scope, node, expression(scope, node, KEYWORD), KEYWORD)


@checks(STATEMENTS, "forbid")
def _forbid(scope: Scope, node: Node) -> tree.Statement | None:
    phrase = node.children[0]
    if (event := event_of(scope, phrase)) is None:
        return None
    return tree.Forbid(scope.site(node), filters(scope, event, arguments(scope, phrase, event)), until(scope, node))
