"""Checks `gets`, `gains`, `loses` and `forbid`: what lasts, or holds under `while`."""

from dataclasses import dataclass

from tefuda._language import names, timing
from tefuda._language.checker import STATEMENTS, checks, expression, typed
from tefuda._language.conversions import call, listing, one_or_list
from tefuda._language.phrases import arguments, event_to_forbid, filters
from tefuda._language.scope import Node, Scope, child, kind_of
from tefuda._model import tree
from tefuda._model.operations import OPERATIONS
from tefuda._model.rules import GAME_ENDS, LEAVES_PLAY, Boundary, Zone
from tefuda._model.site import Site
from tefuda._model.tree import Expr
from tefuda._model.types import CARD, KEYWORD, NUMBER, UNKNOWN

_WAYS_TO_CHANGE = {
    "name": 'to make it another card, write "transform CARD to NAME"',
    "type": 'to make it another card, write "transform CARD to NAME"',
    "controller": 'to take control of it, write "shift CARD to ZONE"',
    "face_down": 'set it with ".face_down = true"',
    "keywords": 'write "gains KEYWORD"',
}


def until(scope: Scope, node: Node, changes_cards: bool = False) -> Boundary | None:
    """How long it lasts. It remembers the card that made it."""
    scope.involves("this")
    lasting, wherever = child(node, "lasting"), child(node, "WHEREVER")
    if (written := wherever if lasting is None else lasting) is None:
        return None
    if scope.mode == "continuous":
        words = "wherever it goes" if lasting is None else "until"
        scope.error(written, f'under "while" this lasts as long as the condition; leave out "{words}"')
        return None
    if lasting is None:
        found = Boundary(GAME_ENDS)
    elif kind_of(lasting.children[0]) == "leaving":
        found = _leaving(scope, lasting.children[0].children[0].children[0], changes_cards)
    else:
        found = timing.boundary(scope, lasting.children[0], also=("game",))
    found.follows |= wherever is not None
    return found if found.follows or found.hook != GAME_ENDS or found.event else None


def _leaving(scope: Scope, name: Node, changes_cards: bool) -> Boundary:
    if name != "it":
        return Boundary(LEAVES_PLAY, card=typed(scope, name, CARD, "what leaves play"))
    if not changes_cards:
        scope.error(name, 'name the card here, as in "until this leaves play"')
    return Boundary(LEAVES_PLAY, follows=True)


def subject(scope: Scope, node: Node) -> Expr:
    return one_or_list(scope, node.children[0], expression(scope, node.children[0]), CARD)


@dataclass
class _Subject:
    """What the parts of one line share."""

    scope: Scope
    site: Site
    written: Node
    cards: Expr
    until: Boundary | None
    base: bool = False  # an earlier part has said `base`


@checks(STATEMENTS, "changes")
def _changes(scope: Scope, node: Node) -> tree.Statement | None:
    line = _Subject(scope, scope.site(node), node.children[0], subject(scope, node), until(scope, node, True))
    found, verb = [], ""
    for part in (each for each in node.children[1:] if kind_of(each) in (*_PARTS, "another")):
        verb = verb if part.data == "another" and verb != "gets" else "gains" if part.data == "another" else part.data
        found.append(_PARTS[verb](line, part))
    changes = tuple([each for each in found if each])
    if scope.mode != "continuous" and not (line.until and line.until.follows) and (pile := _unseen_zone(line.cards)):
        advice = 'to keep it, add "until it leaves play" or "wherever it goes"'
        scope.warn(node, f'this ends for each card as it leaves "{pile.name}"; {advice}')
    return tree.Changes(line.site, line.cards, changes) if len(changes) > 1 else changes[0] if changes else None


def _unseen_zone(cards: Expr) -> Zone | None:
    """One that these are taken from, where a change would hardly ever be noticed."""
    match cards := tree.opened(cards):
        case tree.Contents(among=(zone,)):
            return zone if zone.seen_by == "nobody" and not zone.in_play else None
        case tree.Where():
            return _unseen_zone(cards.items)
        case tree.Call():
            return next(filter(None, map(_unseen_zone, cards.args[: 1 + (cards.operation.name == "join")])), None)
    return None


def _gets(line: _Subject, node: Node) -> tree.Statement | None:
    scope, (name, change) = line.scope, node.children[-2:]
    sign, amount = "_".join(change.children[0].split()), change.children[1]
    line.base |= child(node, "BASE") is not None
    if name in (*names.CARD_WORDS, "keywords"):
        tip = f"; {_WAYS_TO_CHANGE[name]}" if name in _WAYS_TO_CHANGE else ""
        scope.error(name, f'"gets" changes stats, and a card\'s {name} is not one{tip}')
        return None
    stat = names.card_field(scope, name, line.written.children == ["this"], also=())
    if stat and (stat.role in ("kept", "printed") or stat.type.kind in ("card", "event")):
        advice = (
            "declare it under card_state" if line.until and line.until.follows else f'set this with ".{name} = ..."'
        )
        scope.error(name, f'"gets" changes stats; {advice}')
    elif stat and sign != "=" and stat.type != NUMBER:
        scope.error(change, f'"{name}" is not a number; write "gets {name} = ..."')
    elif stat and name in scope.rules.keywords and scope.rules.keywords[name].number:
        scope.error(name, f'"{name}" is a keyword; write "gains {name} 1", which adds to it, or "loses {name}"')
    value = typed(scope, amount, stat.type if stat and sign == "=" else NUMBER if stat else UNKNOWN)
    scope.rules.sets_bases |= line.base
    return tree.Modify(line.site, line.cards, "base" if line.base and sign == "=" else sign, stat, value, line.until)


def _gains(line: _Subject, node: Node) -> tree.Statement | None:
    scope, (written, *number) = line.scope, node.children
    declared = scope.rules.keywords
    if kind_of(written) == "call" and written.children[0] in declared and not number:
        written, *number = written.children  # `NAME (A + B)`
    if written == "skills" and written not in declared:
        scope.error(written, 'end this line in ":", and write the skills on the next lines, indented')
        return None
    if kind_of(written) == "field" and written.children[1] == "skills" and "skills" not in scope.unit.kept:
        scope.rules.lends_skills = True
        models = one_or_list(scope, written, expression(scope, written.children[0]), CARD)
        lent = call("skills_of", models if models.type.kind == "list" else listing(CARD, models))
        return tree.Modify(line.site, line.cards, "gains", None, lent, line.until)
    keywords = _keywords(scope, written)
    takes_number = kind_of(written) == "NAME" and written in declared and declared[written].number
    if takes_number and len(number) == 1:
        keywords = call("numbered", keywords, typed(scope, number[0], NUMBER))
    elif takes_number:
        scope.error(written, f'"{written}" needs its number, as in "{written} 1"')
    elif number:
        scope.error(number[0], 'a keyword has a number only if it says "takes_number: true"')
    return tree.Modify(line.site, line.cards, "gains", None, keywords, line.until)


def _loses(line: _Subject, node: Node) -> tree.Statement | None:
    scope, written = line.scope, node.children[0]
    word = str(written) if kind_of(written) == "NAME" and written not in scope.rules.keywords else ""
    if word == "keywords":
        return tree.LosesKeywords(line.site, line.cards, line.until)
    if word == "effects":
        if scope.mode == "continuous" or line.until:
            scope.error(written, 'effects that are lost do not come back, so this cannot have "while" or "until"')
        return tree.Command(line.site, OPERATIONS["lose_effects"], (line.cards,))
    keywords = None if written == "skills" else _keywords(scope, written)
    return tree.Modify(line.site, line.cards, "loses", None, keywords, line.until)


_PARTS = {"gets": _gets, "gains": _gains, "loses": _loses}


def _keywords(scope: Scope, node: Node) -> Expr:
    """One keyword, or a list of them."""
    if kind_of(node) == "NAME" and (node in scope.rules.keywords or not names.is_a_value(scope, node)):
        return names.keyword_named(scope, node)
    return one_or_list(scope, node, expression(scope, node, KEYWORD), KEYWORD)


@checks(STATEMENTS, "forbid")
def _forbid(scope: Scope, node: Node) -> tree.Statement | None:
    phrase = node.children[0]
    if (event := event_to_forbid(scope, phrase)) is None:
        return None
    return tree.Forbid(scope.site(node), filters(scope, event, arguments(scope, phrase, event)), until(scope, node))
