"""What checked rule text reads, changes, hides and asks of a match."""

from typing import Any

from tefuda._model import rules as model
from tefuda._model import tree
from tefuda._model.rules import EVERYTHING, Boundary, Needs, Rules, Zone
from tefuda._model.tree import UNDECIDED, Expr, walk
from tefuda._model.types import CARD

_FLAGS = {"before": model.BEFORE, "after": model.AFTER, "instead": model.INSTEAD, "forbid": model.FORBID}


def reads(rules: Rules, *roots: Any, continuous: bool = False) -> int:
    """A bit for each thing whose change may change what these give.

    A stored card reads as nothing once it has moved. Under `while`, the runtime watches for that only if there is one.
    """
    bits, stored_card = model.IDENTITY, 0 if continuous else model.MOVES
    for node in walk(*roots):
        match node:
            case tree.Counter():
                bits |= node.variable.bit | stored_card * (node.type == CARD)
            case tree.Stat():
                bits |= node.field.bit | stored_card * (node.type == CARD and not node.own_host)
                bits |= model.ABILITIES * (node.field.name in rules.keywords)
            case tree.Contents():
                bits |= (node.among[0].bit if len(node.among) == 1 else model.MOVES) | model.FACING * node.face_up_only
            case tree.Call():
                bits |= node.operation.reads
                if node.operation.name in ("has", "keywords"):
                    named = node.args[-1].known
                    bits |= sum(each.bit for name, each in rules.keywords.items() if named in (name, UNDECIDED))
            case tree.Past():
                bits |= model.PAST | model.CLOCK | model.MOVES
            case tree.During() if continuous:
                bits |= model.CLOCK
            case tree.Forbidden() | tree.During():
                return EVERYTHING
            case tree.Clauses() if node.limits:
                return EVERYTHING
    return bits


def writes(rules: Rules, block: tree.Block) -> int:
    """A bit for each thing that the body of a `while` skill may change."""
    bits = 0
    for node in walk(block):
        if isinstance(node, tree.Modify):
            bits |= node.stat.bit if node.stat else _keyword_bit(rules, node.value)
        elif isinstance(node, tree.LosesKeywords | tree.GainsSkills):
            bits |= model.ABILITIES
        elif isinstance(node, tree.Forbid):
            bits |= model.BANS
    return bits


def _keyword_bit(rules: Rules, keyword: Expr | None) -> int:
    """Each keyword has a bit, so that giving one does not disturb the skills that look for another."""
    return rules.keywords[keyword.known].bit if keyword and keyword.known in rules.keywords else model.ABILITIES


def reads_hidden(*roots: Any) -> bool:
    """Whether it is worked out from something that not everyone sees."""
    for node in walk(*roots):
        match node:
            case tree.Contents() if any(zone.seen_by != "everyone" for zone in node.among):
                return True
            case tree.Counter() if node.variable.secret_values:
                return True
            case tree.Name() if node.local.secret:
                return True
            case tree.Call() if node.operation.name == "every_card":
                return True
    return False


def telling_if_empty(items: Expr) -> bool | tuple[Zone, ...]:
    """Whether skipping a choice from this list could give a secret away; or the zones whose face-down cards would."""
    if not any(map(_selects, walk(items))):
        return False
    if reads_hidden(items):
        return True
    read = (each for each in walk(items) if isinstance(each, tree.Contents) and not each.face_up_only)
    return tuple({zone: None for each in read for zone in each.among})


def _selects(node: tree.Node) -> bool:
    match node:
        case tree.Call():
            return node.operation.selects
        case tree.Name():
            return node.local.secret
    return isinstance(node, tree.Where | tree.Conditional)


def ruled_out(skill: tree.Skill) -> bool:
    """Whether the options decide that it never runs."""
    return any(guard.test.known is False for guard in skill.clauses.guards)


def note_needs(needs: Needs, rules: Rules, *roots: Any) -> None:
    for node in walk(*roots):
        match node:
            case tree.Call():
                needs.any_card |= node.operation.name == "all_cards"
            case tree.Expr():
                pass
            case tree.Trigger() if not ruled_out(node):
                hear(needs, node.phrase, _FLAGS[node.moment] | model.TRACKED * bool(node.source))
            case tree.Timed():
                _wait_for(needs, node.moment)
            case tree.Whenever():
                bits = reads(rules, node.test, node.clauses)
                needs.checks |= bits if bits & ~model.WHO_IS_OUT else bits | model.CLOCK
            case tree.Clauses():
                needs.zones |= {node.zone} if node.zone else set()
                _wait_for(needs, *(limit.period for limit in node.limits))
            case tree.Action() if node.limit:
                _wait_for(needs, node.limit.period)
            case tree.During():
                _track(needs, node.period)
            case tree.Forbid():
                hear(needs, node.phrase, model.FORBID)
                _wait_for(needs, node.until)
            case tree.Modify():
                _wait_for(needs, node.until)
                if node.change == "gains":
                    needs.keywords.update(keywords_given(rules, node))
            case tree.Command() | tree.Move() | tree.LosesKeywords() | tree.GainsSkills():
                _wait_for(needs, node.until)
            case tree.Later():
                _wait_for(needs, node.delay.boundary)
            case tree.Listen():
                _wait_for(needs, node.recurring.boundary)


def keywords_given(rules: Rules, gains: tree.Modify) -> list[str]:
    """All that it could give."""
    given = gains.value
    if isinstance(given, tree.Call) and given.operation.name == "numbered":
        given = given.args[0]
    if given is None or given.known is UNDECIDED:
        return list(rules.keywords)
    return list(filter(None, given.known if isinstance(given.known, tuple) else [given.known]))


def hear(needs: Needs, phrase: tree.Phrase, flag: int) -> None:
    """For a move, also between which zones."""
    needs.hear(phrase.event, flag)
    if phrase.event.name == "move":
        zones = (tree.opened(phrase.args[index]) if index in phrase.args else None for index in (1, 2))
        left, entered = (zone.zone.bit if isinstance(zone, tree.ZoneOf) else EVERYTHING for zone in zones)
        needs.moves.add((left, entered))


def _track(needs: Needs, period: Boundary) -> None:
    if period.event:
        hear(needs, tree.Phrase(period.event, {}), model.TRACKED)


def _wait_for(needs: Needs, *moments: Boundary | None) -> None:
    for moment in filter(None, moments):
        _track(needs, moment)
        needs.moments.add(moment.hook)
