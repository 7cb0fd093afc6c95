"""The checker's way in: from a node of the syntax tree to a node of the checked tree.

Each kind of syntax has one function, which the other modules of the checker register here.
"""

from collections.abc import Callable
from typing import TypeVar

from lark import Tree

from tefuda._language.conversions import as_list, fitted
from tefuda._language.names import is_declared
from tefuda._language.scope import MISTAKE, Node, Scope, kind_of
from tefuda._model import tree
from tefuda._model.tree import Expr
from tefuda._model.types import TRUTH, Type

MAX_DEPTH, MAX_LOOPS, MAX_SIZE, MAX_NESTING = 60, 12, 50_000, 30
_UNDER_WHILE = {"let", "changes", "gains_skills", "forbid", "branch", "each", "stop"}

# The type that a place expects. It decides between names that clash.
Hint = Type | None
ExpressionForm = Callable[[Scope, Node, Hint], Expr]
StatementForm = Callable[[Scope, Node], tree.Statement | None]
Form = TypeVar("Form", ExpressionForm, StatementForm)
EXPRESSIONS: dict[str, ExpressionForm] = {}
STATEMENTS: dict[str, StatementForm] = {}


def checks(table: dict[str, Form], *kinds: str) -> Callable[[Form], Form]:
    def register(form: Form) -> Form:
        table.update(dict.fromkeys(kinds, form))
        return form

    return register


def expression(scope: Scope, node: Node, hint: Hint = None) -> Expr:
    scope.unit.size += 1
    if scope.depth > MAX_DEPTH or scope.loops > MAX_LOOPS or scope.unit.size > MAX_SIZE:
        if scope.unit.size <= MAX_SIZE + 1:
            scope.error(node, "this is too long or nested too deeply; split it into steps with let")
        scope.unit.size = MAX_SIZE + 1
        return MISTAKE
    scope.depth += 1
    checked = EXPRESSIONS[kind_of(node)](scope, node, hint)
    scope.depth -= 1
    return checked


def typed(scope: Scope, node: Node, wanted: Type, role: str = "this") -> Expr:
    return fitted(scope, node, expression(scope, node, wanted), wanted, role)


def condition(scope: Scope, node: Node) -> Expr:
    return typed(scope, node, TRUTH)


def items_of(scope: Scope, node: Node, hint: Hint = None) -> Expr:
    return as_list(scope, node, expression(scope, node, hint))


def for_each_item(scope: Scope, items: Expr, written: Node) -> tuple[Scope, tree.Local]:
    """A scope in which `it` stands for an item of the list, which is `written` so.

    If that names its item, `it` goes on meaning the item of any list around.
    """
    inner = scope.inner(loops=scope.loops + 1)
    while kind_of(written) == "filter":
        written = written.children[0]
    opening = written.children[0].split() if kind_of(written) == "named" else ["each", "it"]
    # In `any card in LIST` the word is only there to be read aloud, so it hides no other name.
    if opening[0] != "each" and opening[1] in ("card", "cards"):
        item = inner.declare("it", items.type.element)
        if not is_declared(scope, opening[1]):
            inner.names[opening[1]] = item
    else:
        item = inner.declare(opening[1], items.type.element)
        inner.names.setdefault("it", item)
    return inner, item


def block(scope: Scope, nodes: list[Node]) -> tree.Block:
    scope = scope.inner(depth=scope.depth + 1)
    if scope.depth > MAX_NESTING:
        scope.error(nodes[0], "this is nested too deeply; move some of it into an event")
        return ()
    checked: list[tree.Statement] = []
    nodes = [each for node in nodes for each in _one_by_one(node)]
    for index, node in enumerate(nodes, 1):
        scope.line = node
        if scope.mode == "continuous" and node.data not in _UNDER_WHILE:
            advice = 'to make something happen, use "whenever" or "after"'
            scope.error(node, f'under "while" a card can only get, gain, lose or forbid something; {advice}')
        elif statement := STATEMENTS[node.data](scope, node):
            checked.append(statement)
            if isinstance(statement, tree.Let) and statement.local.type.vague and index < len(nodes):
                _settle_type(scope, node, statement.local, nodes[index:])
    return tuple(checked)


def _one_by_one(node: Node) -> list[Node]:
    """`forbid A, B until C` stands for a statement about each."""
    phrases = [each for each in node.children if kind_of(each) == "phrase"] if node.data == "forbid" else []
    return [Tree(node.data, [each, *node.children[len(phrases) :]]) for each in phrases] or [node]


def body(scope: Scope, node: Node) -> tree.Block:
    return block(scope, node.children)


def _settle_type(scope: Scope, node: Node, local: tree.Local, rest: list[Node]) -> None:
    """`let NAME = []` has the type of what is put in it later, even for a loop that reads it first."""
    known = scope.unit.let_types
    if id(node) not in known:
        rehearsal = scope.rehearsal()
        block(rehearsal, rest)
        known[id(node)], scope.unit.size = local.type, min(rehearsal.unit.size, MAX_SIZE)
    local.type = known[id(node)]
