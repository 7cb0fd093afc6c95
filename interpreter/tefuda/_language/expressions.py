"""Checks values, names, lists and operators."""

from tefuda._language import names
from tefuda._language.calls import term
from tefuda._language.checker import (
    EXPRESSIONS,
    MAX_NESTING,
    Hint,
    checks,
    condition,
    expression,
    for_each_item,
    items_of,
    typed,
)
from tefuda._language.conversions import advice, call, cards_in, common_type, constant, converted, fitted, listing
from tefuda._language.scope import MISTAKE, Node, Scope, kind_of, local_of
from tefuda._model import tree
from tefuda._model.operations import OPERATIONS
from tefuda._model.tree import UNDECIDED, Expr
from tefuda._model.types import (
    CARD,
    EVENT,
    KEYWORD,
    NOTHING,
    NUMBER,
    NUMBERS,
    PLAYER,
    TARGET,
    TEXT,
    TRUTH,
    UNKNOWN,
    enum,
    list_of,
)
from tefuda._sources.diagnostics import suggest
from tefuda._sources.limits import MAX_LIST, MAX_NUMBER

# The syntax of the operators whose entries in the table say all that there is to check.
_PLAIN = {
    "multiply": "*",
    "divide": "/",
    "negative": "negative",
    "span": "span",
    "either": "or",
    "both": "and",
    "negated": "not",
}


@checks(EXPRESSIONS, "NUMBER")
def _number(scope: Scope, node: Node, hint: Hint) -> Expr:
    if len(node) > 20 or int(node) > MAX_NUMBER:
        return scope.error(node, f"this number is too large; the limit is {MAX_NUMBER:,}")
    return constant(NUMBER, int(node))


@checks(EXPRESSIONS, "STRING")
def _text(scope: Scope, node: Node, hint: Hint) -> Expr:
    return constant(TEXT, node[1:-1])


@checks(EXPRESSIONS, "NAME")
def _name(scope: Scope, node: Node, hint: Hint) -> Expr:
    found = names.resolve(scope, node, hint)
    if found is None and node in scope.rules.terms:
        return term(scope, node, [])
    return found or names.unknown_name(scope, node, hint)


@checks(EXPRESSIONS, "field")
def _field(scope: Scope, node: Node, hint: Hint) -> Expr:
    owner, name = node.children
    printed = kind_of(owner) == "call" and owner.children[0] == "printed" and len(owner.children) == 2
    return names.field_of(scope, name, expression(scope, owner.children[1] if printed else owner), printed)


@checks(EXPRESSIONS, "path")
def _path(scope: Scope, node: Node, hint: Hint) -> Expr:
    if len(node.children) > MAX_NESTING:
        return scope.error(node, "this is too long; split it into steps with let")
    value = expression(scope, node.children[0])
    for name in node.children[1:]:
        value = names.field_of(scope, name, value)
    return value


@checks(EXPRESSIONS, "listing")
def _listing(scope: Scope, node: Node, hint: Hint) -> Expr:
    if len(node.children) > MAX_LIST:
        return scope.error(node, f"this list is too long; the limit is {MAX_LIST:,} items")
    item_hint = hint.element if hint and hint.kind == "list" else None
    items = [expression(scope, each, item_hint) for each in node.children]
    type = common_type(scope, items, mixing=True)
    if type == UNKNOWN and any(item.type == NOTHING for item in items):
        type = item_hint if item_hint and not item_hint.vague else CARD
    pairs = zip(node.children, items, strict=True)
    return listing(type, *(fitted(scope, each, item, type, "like the others, this") for each, item in pairs))


@checks(EXPRESSIONS, "conditional")
def _conditional(scope: Scope, node: Node, hint: Hint) -> Expr:
    chain = [node]
    while kind_of(last := chain[-1].children[2]) == "conditional":
        chain.append(last)
    rest = expression(scope, last, hint)
    for link in reversed(chain):
        test, *branches = link.children
        values = [expression(scope, branches[0], hint), rest]
        if any(value.type.kind == "list" for value in values):
            values = [cards_in(scope, value) for value in values]
        type, role = common_type(scope, values, mixing=True), "like the other branch, this"
        then, rest = (fitted(scope, each, value, type, role) for each, value in zip(branches, values, strict=True))
        case = condition(scope, test), then
        cases, otherwise = (rest.cases, rest.otherwise) if isinstance(rest, tree.Conditional) else ((), rest)
        rest = tree.Conditional(type, (case, *cases), otherwise)
    return rest


@checks(EXPRESSIONS, "filter")
def _where(scope: Scope, node: Node, hint: Hint) -> Expr:
    items = items_of(scope, node.children[0], hint)
    inner, item = for_each_item(scope, items, node)
    return tree.Where(
        items.type, items, item, fitted(scope, node.children[1], expression(inner, node.children[1]), TRUTH)
    )


@checks(EXPRESSIONS, "named")
def _named(scope: Scope, node: Node, hint: Hint) -> Expr:
    opening, items = node.children
    if (name := opening.split()[1]) in names.RESERVED:
        return scope.error(opening, f'"{name}" already has a meaning in the language; pick another name')
    return items_of(scope, items, hint)


def _sides(scope: Scope, left: Node, right: Node) -> tuple[Expr, Expr]:
    if kind_of(left) == "NAME" and left not in scope.names and kind_of(right) != "NAME":
        second = expression(scope, right)
        return expression(scope, left, second.type), second
    first = expression(scope, left)
    return first, expression(scope, right, first.type)


@checks(EXPRESSIONS, "comparison")
def _comparison(scope: Scope, node: Node, hint: Hint) -> Expr:
    left_node, sign, right_node = node.children
    left, right = _sides(scope, left_node, right_node)
    if sign in ("==", "!=") and {left.type, right.type} == {CARD, NOTHING}:
        gone = call("is_nothing", left if left.type == CARD else right)
        return gone if sign == "==" else call("not", gone)
    if sign in ("==", "!=") and {left.type, right.type} == {TARGET, NOTHING}:
        target = left if left.type == TARGET else right
        there = call("or", call("is_player", target), call("not", call("is_nothing", tree.Recast(CARD, target))))
        return there if sign == "!=" else call("not", there)
    type = common_type(scope, [left, right])
    one, other = converted(scope, left, type), converted(scope, right, type)
    if one is None or other is None:
        tip = advice(left.type, right.type) or advice(right.type, left.type)
        if {left.type, right.type} == {CARD, TEXT}:
            tip = '; compare the card\'s ".name"'
        return scope.error(node, f"{left.type.described()} cannot be compared with {right.type.described()}{tip}")
    if sign not in ("==", "!=") and type not in (NUMBER, NUMBERS, UNKNOWN):
        return scope.error(node, f'"{sign}" compares numbers, but this is {type.described()}{advice(type, NUMBER)}')
    _check_card_names(scope, right_node, one, other)
    return call(str(sign), one, other)


def _check_card_names(scope: Scope, node: Node, subject: Expr, texts: Expr) -> None:
    subject, known = tree.opened(subject), texts.known
    if isinstance(subject, tree.Stat) and subject.field.name == "name" and known is not UNDECIDED and known:
        for text in known if isinstance(known, tuple) else [known]:
            names.card_named(scope, node, text, required=False)


@checks(EXPRESSIONS, "within", "not_within")
def _within(scope: Scope, node: Node, hint: Hint) -> Expr:
    item_node, items_node = node.children
    if kind_of(item_node) == "NAME" and item_node not in scope.names and kind_of(items_node) != "listing":
        items = items_of(scope, items_node)
        item = expression(scope, item_node, items.type.element)
    else:
        item = expression(scope, item_node)
        items = items_of(scope, items_node, list_of(item.type))
    items = converted(scope, items, list_of(item.type)) or items
    item = fitted(scope, item_node, item, items.type.element, f"to be in {items.type.described()}, this")
    _check_card_names(scope, items_node, item, items)
    test = call("in", item, items)
    return test if node.data == "within" else call("not", test)


@checks(EXPRESSIONS, "is_type", "is_not_type")
def _is(scope: Scope, node: Node, hint: Hint) -> Expr:
    subject_node, name = node.children
    rules = scope.rules
    is_kind = name in ("out", "card", "player") or name in rules.types
    if not is_kind and name not in rules.events:
        return _not_a_type(scope, name)
    subject = expression(scope, subject_node, CARD)
    if name in rules.events and subject.type in (EVENT, *[UNKNOWN] * (not is_kind)):
        test = call("is_event", subject, constant(TEXT, str(name)))
        return test if node.data == "is_type" else call("not", test)
    if not is_kind:
        return _not_a_type(scope, name)
    if local := local_of(subject):
        scope.unit.told_apart.add(local)
    if name == "out" and (subject.type == PLAYER or name not in rules.types):
        rules.asks_who_is_out = True
        test = call("is_out", fitted(scope, subject_node, subject, PLAYER, "whoever is out"))
    elif name not in rules.types:
        test = call(f"is_{name}", fitted(scope, subject_node, subject, TARGET))
    else:
        test = call("is", fitted(scope, subject_node, subject, CARD), constant(enum("type"), str(name)))
    return test if node.data == "is_type" else call("not", test)


def _not_a_type(scope: Scope, name: Node) -> Expr:
    if name in scope.rules.fields or name in names.CARD_WORDS:
        tip = f'; for a stat or state write ".{name}"'
    else:
        tip = '; compare other things with "=="' if names.resolve(scope, name) else suggest(name, scope.rules.types)
    return scope.error(name, f'there is no card type "{name}"{tip}')


@checks(EXPRESSIONS, "has_keyword")
def _has(scope: Scope, node: Node, hint: Hint) -> Expr:
    card, name = typed(scope, node.children[0], CARD), node.children[1]
    held = name not in scope.rules.keywords and names.is_a_value(scope, name)
    return call("has", card, typed(scope, name, KEYWORD) if held else names.keyword_named(scope, name))


@checks(EXPRESSIONS, "add", "subtract")
def _sum(scope: Scope, node: Node, hint: Hint) -> Expr:
    sign = "+" if node.data == "add" else "-"
    return combined(scope, sign, node.children[0], expression(scope, node.children[0], hint), node.children[1])


def combined(scope: Scope, sign: str, left_node: Node, left: Expr, right_node: Node) -> Expr:
    """`+` or `-` of two numbers or two lists."""
    left = cards_in(scope, left)
    right = cards_in(scope, expression(scope, right_node, left.type))
    if UNKNOWN in (left.type, right.type):
        return MISTAKE
    if left.type.kind != "list":
        if right.type.kind == "list" and left.type != NUMBER:
            return scope.error(left_node, "to add one item to a list, put it in square brackets")
        return call(sign, fitted(scope, left_node, left, NUMBER), fitted(scope, right_node, right, NUMBER))
    if right.type == NUMBER and left.type.element != NUMBER:
        return fitted(scope, left_node, left, NUMBER)
    if (right.type == left.type.element and left.type.element != UNKNOWN) or {right.type, left.type.element} <= {
        CARD,
        PLAYER,
        TARGET,
    }:
        right = listing(right.type, right)
    type = common_type(scope, [left, right], mixing=True)
    both = fitted(scope, left_node, left, type), fitted(scope, right_node, right, type)
    return call("join" if sign == "+" else "without", *both)


@checks(EXPRESSIONS, *_PLAIN)
def _operator(scope: Scope, node: Node, hint: Hint) -> Expr:
    operation = OPERATIONS[_PLAIN[node.data]]
    operands = [typed(scope, each, param) for each, param in zip(node.children, operation.params, strict=True)]
    if operation.name == "/" and operands[1].known == 0:
        return scope.error(node.children[1], "this divides by zero")
    return call(operation.name, *operands)
