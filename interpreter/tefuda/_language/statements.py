"""Checks the statements that name and set things, and those that hold a block."""

from collections.abc import Callable
from itertools import takewhile
from typing import TypeVar

from tefuda._language import names, timing
from tefuda._language.analysis import reads_hidden
from tefuda._language.checker import STATEMENTS, body, checks, condition, expression, items_of, typed
from tefuda._language.conversions import constant, converted, fitted, one_or_list
from tefuda._language.expressions import combined
from tefuda._language.scope import MISTAKE, Node, Scope, child, kind_of, local_of
from tefuda._model import tree
from tefuda._model.operations import OPERATIONS
from tefuda._model.rules import Delay, Field
from tefuda._model.tree import Expr
from tefuda._model.types import CARD, NOTHING, NUMBER, PLAYER, PLAYERS, TEXT, ZONE
from tefuda._sources.diagnostics import suggest

T = TypeVar("T")
_Locals = tuple[tree.Local, ...]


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
    target = tree.opened(expression(scope, node.children[0]))
    if not isinstance(target, tree.OfEach):
        return _assign_to(scope, node, target)
    each = _assign_to(scope, node, target.part)
    return each and tree.ForEach(each.site, target.item, target.items, (each,), sets_each=True)


def _assign_to(scope: Scope, node: Node, target: Expr) -> tree.Statement | None:
    target_node, sign, value_node = node.children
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
        case tree.Stat(field=Field(role="state" | "kept") | Field(name="owner")):
            return None
        case tree.Stat(field=Field(role="stat")):
            return f'"{name}" is printed on the card; change it with "gets {name} +1" or "gets {name} = ..."'
    return f'"{name}" cannot be set; only state, and names made with "let", can'


@checks(STATEMENTS, "extra_turn", "skip")
def _reschedule(scope: Scope, node: Node) -> tree.Statement | None:
    who, _, *what = node.children
    args = [one_or_list(scope, who, expression(scope, who), PLAYER)]
    if len(what) == 2 and what[0] not in scope.rules.phases:
        scope.error(what[0], f'there is no phase "{what[0]}"{suggest(what[0], scope.rules.phases)}')
    elif len(what) == 1 and what[0] != "turn":
        scope.error(what[0], f'a player skips their next "turn", or their next "{what[0]} phase"')
    args += [constant(TEXT, str(what[0]) if what[1:] else "")] if what else []
    return tree.Command(scope.site(node), OPERATIONS[node.data], tuple(args))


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
    name, items_node, *at_once, inside = node.children
    items = items_of(scope, items_node)
    inner = scope.inner(loops=scope.loops + 1)
    item = inner.declare(names.new_name(scope, name), items.type.element)
    item.secret = reads_hidden(items)
    loop = tree.ForEach(scope.site(name), item, items, body(inner, inside))
    if at_once:
        fitted(scope, items_node, items, PLAYERS, 'what "at once" goes over')
        loop.at_once = _opening_choices(scope, at_once[0], loop, len(inside.children))
    return loop


def _opening_choices(scope: Scope, node: Node, loop: tree.ForEach, written: int) -> int:
    choices = list(takewhile(lambda each: isinstance(each, tree.Choose), loop.body))
    if not choices and len(loop.body) == written:
        scope.error(node, f'after "at once", begin with the choice: "{loop.item.name} chooses NAME from LIST"')
    answers: list[object] = []
    for choice in choices:
        assert isinstance(choice, tree.Choose)
        problem = ""
        if local_of(choice.player) is not loop.item:
            problem = f'each makes this choice for themselves; write "{loop.item.name} chooses"'
        elif any(
            isinstance(each, tree.Name) and each.local in answers
            for each in tree.walk(choice.items, choice.number, choice.least)
        ):
            problem = (
                'choices made at once cannot depend on each other; make them one choice, as in "chooses 1..2 NAME"'
            )
        if problem:
            scope.unit.game.report.error(problem, choice.site.at)
        answers.append(choice.into)
    return len(choices)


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


def carrying(scope: Scope, check: Callable[[], T]) -> tuple[T, _Locals, _Locals]:
    """Checks what runs later. Also gives the names that it takes along, and those whose last stats it takes too."""
    unit = scope.unit
    used, moved = unit.used_locals, set(unit.moved)
    unit.used_locals = set()
    checked = check()
    visible = [each for each in scope.names.values() if isinstance(each, tree.Local)]
    carried = tuple([each for each in visible if each in unit.used_locals or each.name == "you"])
    unit.used_locals |= used
    unit.moved = moved
    return checked, carried, tuple([each for each in carried if each.moved_by_event])


@checks(STATEMENTS, "delayed")
def _later(scope: Scope, node: Node) -> tree.Statement | None:
    unit, site = scope.unit, scope.site(node.children[0])
    when = timing.boundary(scope, node.children[0])
    inside, carried, remembered = carrying(scope, lambda: body(scope, node.children[1]))
    effect = tree.Delayed(site, carried, inside, remembered)
    delay = Delay(unit.key(), when, tuple([each.type for each in carried + remembered]), effect, unit.needs)
    scope.rules.delays[delay.key] = delay
    return tree.Later(site, delay, effect)
