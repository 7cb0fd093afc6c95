"""Checks the statements that name, set and modify things, and those that hold a block."""

from tefuda._language import names, timing
from tefuda._language.analysis import reads_hidden
from tefuda._language.checker import MAX_NESTING, STATEMENTS, body, checks, condition, expression, items_of, typed
from tefuda._language.conversions import converted, fitted, one_or_list
from tefuda._language.expressions import combined
from tefuda._language.phrases import arguments, event_of, filters
from tefuda._language.scope import MISTAKE, Node, Scope, child, kind_of, local_of
from tefuda._model import tree
from tefuda._model.rules import Boundary, Delay, Field
from tefuda._model.tree import Expr
from tefuda._model.types import CARD, NOTHING, NUMBER, UNKNOWN, ZONE

_WAYS_TO_CHANGE = {
    "name": 'to make it another card, write "transform CARD to NAME"',
    "type": 'to make it another card, write "transform CARD to NAME"',
    "controller": 'to take control of it, write "shift CARD to ZONE"',
    "face_down": 'set it with ".face_down = true"',
}


def path(scope: Scope, node: Node) -> Expr:
    if len(node.children) > MAX_NESTING:
        return scope.error(node, "this is too long; split it into steps with let")
    value = expression(scope, node.children[0])
    for name in node.children[1:]:
        value = names.field_of(scope, name, value)
    return value


@checks(STATEMENTS, "let")
def _let(scope: Scope, node: Node) -> tree.Statement | None:
    value = expression(scope, node.children[1])
    if value.type == NOTHING:
        value = converted(scope, value, CARD) or MISTAKE
    local = scope.declare(names.new_name(scope, node.children[0]), value.type, assignable=True)
    local.secret = value.type == ZONE or reads_hidden(value)
    return tree.Let(scope.site(node), local, value)


@checks(STATEMENTS, "assign")
def _assign(scope: Scope, node: Node) -> tree.Statement | None:
    target_node, sign, value_node = node.children
    target = tree.opened(path(scope, target_node))
    if sign == "=":
        value = expression(scope, value_node, target.type)
    else:
        value = combined(scope, sign[0], target_node, target, value_node)
    name = str(last) if kind_of(last := target_node.children[-1]) == "NAME" else "this"
    if problem := _unassignable(target, name):
        scope.error(target_node, problem)
        return None
    value = fitted(scope, value_node, value, target.type, f'the new value of "{name}"')
    if local := local_of(target):
        scope.left.pop(local, None)
        local.secret |= not scope.unit.rehearsing and reads_hidden(value)
        if local.type.vague and not value.type.vague:
            local.type = value.type
    if sign != "=" and isinstance(value, tree.Call):
        return tree.Assign(scope.site(node), target, value.args[1], value.operation)
    return None if target is MISTAKE else tree.Assign(scope.site(node), target, value)


def _unassignable(target: Expr, name: str) -> str | None:
    match target:
        case tree.Counter() if target.variable.secret_values:
            return f'"{name}" is secret; a player sets it with "secretly choose {name} from ..."'
        case tree.Name(local=tree.Local(assignable=True)) | tree.Counter() | tree.Mistake():
            return None
        case tree.Call() if target.operation.name == "face_down":
            return None
        case tree.Stat(field=Field(role="state" | "kept")):
            return None
        case tree.Stat(field=Field(role="stat")):
            return f'"{name}" is printed on the card; change it with "gets {name} +1" or "gets {name} = ..."'
        case tree.OfEach():
            return 'this names several things; set each in a "for each"'
    return f'"{name}" cannot be set; only state, and names made with "let", can'


def _until(scope: Scope, node: Node) -> Boundary | None:
    """How long a modifier or a ban lasts. It remembers the card that made it."""
    scope.involves("this")
    if (lasting := child(node, "lasting")) is None:
        return None
    if scope.mode == "continuous":
        scope.error(lasting, 'under "while" this lasts as long as the condition; leave out "until"')
        return None
    return timing.boundary(scope, lasting.children[0])


def _modify(scope: Scope, node: Node, change: str, stat: Field | None, value: Expr | None) -> tree.Statement:
    cards = one_or_list(scope, node.children[0], path(scope, node.children[0]), CARD)
    return tree.Modify(scope.site(node), cards, change, stat, value, _until(scope, node))


@checks(STATEMENTS, "gets")
def _gets(scope: Scope, node: Node) -> tree.Statement | None:
    subject, name, change = node.children[:3]
    sign, amount = change.children
    if name in names.CARD_WORDS:
        tip = f"; {_WAYS_TO_CHANGE[name]}" if name in _WAYS_TO_CHANGE else ""
        scope.error(name, f'"gets" changes stats, and a card\'s {name} is not one{tip}')
        return None
    stat = names.card_field(scope, name, subject.children == ["this"], also=())
    if stat and (stat.role in ("kept", "printed") or stat.type.kind in ("card", "event")):
        scope.error(name, f'"gets" changes stats; set this with ".{name} = ..."')
    elif stat and sign != "=" and stat.type != NUMBER:
        scope.error(change, f'"{name}" is not a number; write "gets {name} = ..."')
    value = typed(scope, amount, stat.type if stat and sign == "=" else NUMBER if stat else UNKNOWN)
    return _modify(scope, node, str(sign), stat, value)


@checks(STATEMENTS, "gains", "loses")
def _gains_or_loses(scope: Scope, node: Node) -> tree.Statement | None:
    skills = node.data == "loses" and node.children[1] == "skills"
    return _modify(scope, node, str(node.data), None, None if skills else names.keyword_named(scope, node.children[1]))


@checks(STATEMENTS, "forbid")
def _forbid(scope: Scope, node: Node) -> tree.Statement | None:
    phrase = node.children[0]
    if (event := event_of(scope, phrase)) is None:
        return None
    return tree.Forbid(scope.site(node), filters(scope, event, arguments(scope, phrase, event)), _until(scope, node))


@checks(STATEMENTS, "stop")
def _stop(scope: Scope, node: Node) -> tree.Statement | None:
    return tree.Stop(scope.site(node))


@checks(STATEMENTS, "branch")
def _if(scope: Scope, node: Node) -> tree.Statement | None:
    branches = []
    while node is not None and kind_of(test := node.children[0]) != "body":
        branches.append(tree.Branch(scope.site(test), condition(scope, test), body(scope, node.children[1])))
        node = child(node, "otherwise")
    return tree.If(branches[0].site, tuple(branches), () if node is None else body(scope, node.children[0]))


def otherwise(scope: Scope, node: Node) -> tree.Block | None:
    """The `else:` or `else if` of a statement that asks a player."""
    if (other := child(node, "otherwise")) is None:
        return None
    if kind_of(other.children[0]) == "body":
        return body(scope, other.children[0])
    branches = _if(scope.inner(depth=scope.depth + 1), other)
    return (branches,) if branches else ()


@checks(STATEMENTS, "each")
def _for_each(scope: Scope, node: Node) -> tree.Statement | None:
    name, items_node, inside = node.children
    items = items_of(scope, items_node)
    inner = scope.inner(loops=scope.loops + 1)
    item = inner.declare(names.new_name(scope, name), items.type.element)
    item.secret = reads_hidden(items)
    return tree.ForEach(scope.site(name), item, items, body(inner, inside))


@checks(STATEMENTS, "repeat")
def _repeat(scope: Scope, node: Node) -> tree.Statement | None:
    times, inside = node.children
    return tree.Repeat(scope.site(times), typed(scope, times, NUMBER), body(scope.inner(loops=scope.loops + 1), inside))


@checks(STATEMENTS, "until")
def _repeat_until(scope: Scope, node: Node) -> tree.Statement | None:
    test, inside = node.children
    inner = scope.inner(loops=scope.loops + 1)
    return tree.RepeatUntil(scope.site(test), condition(inner, test), body(inner, inside))


@checks(STATEMENTS, "together")
def _together(scope: Scope, node: Node) -> tree.Statement | None:
    return tree.Together(scope.site(node.children[0]), body(scope.inner(queueing=True), node.children[1]))


@checks(STATEMENTS, "delayed")
def _later(scope: Scope, node: Node) -> tree.Statement | None:
    unit, site = scope.unit, scope.site(node.children[0])
    when = timing.boundary(scope, node.children[0])
    used, moved = unit.used_locals, set(unit.moved)
    unit.used_locals = set()
    inside = body(scope, node.children[1])
    visible = [each for each in scope.names.values() if isinstance(each, tree.Local)]
    carried = tuple([each for each in visible if each in unit.used_locals or each.name == "you"])
    unit.used_locals |= used
    unit.moved = moved
    effect = tree.Delayed(site, carried, inside, tuple([each for each in carried if each.moved_by_event]))
    delay = Delay(unit.key(), when, tuple([each.type for each in carried + effect.remembered]), effect, unit.needs)
    scope.rules.delays[delay.key] = delay
    return tree.Later(site, delay, effect)
