"""Checks expressions."""

from collections.abc import Callable
from dataclasses import replace

from tefuda._language import functions, names
from tefuda._language.conversions import (
    advice,
    as_list,
    cards_in,
    converted,
    data,
    fitted,
    member,
    negated,
    op,
)
from tefuda._language.phrases import arguments, event_of, with_actor
from tefuda._language.scope import MISTAKE, Node, Scope, kind_of
from tefuda._model import ir
from tefuda._model.rules import EVERYTHING
from tefuda._model.types import CARD, EVENT, NOTHING, NUMBER, TEXT, TRUTH, UNKNOWN, Type, enum, list_of
from tefuda._sources.diagnostics import suggest
from tefuda._sources.limits import MAX_LIST, MAX_NUMBER

MAX_DEPTH, MAX_LOOPS, MAX_SIZE = 60, 12, 50_000
Hint = Type | None


def expression(scope: Scope, node: Node, hint: Hint = None) -> ir.Expr:
    """`hint` is the type that the place expects; it decides between names that clash."""
    scope.unit.size += 1
    if scope.depth > MAX_DEPTH or scope.loops > MAX_LOOPS or scope.unit.size > MAX_SIZE:
        if scope.unit.size <= MAX_SIZE + 1:
            scope.error(node, "this is too long or nested too deeply; split it into steps with let")
        scope.unit.size = MAX_SIZE + 1
        return MISTAKE
    scope.depth += 1
    checked = _FORMS[kind_of(node)](scope, node, hint)
    scope.depth -= 1
    return checked


def typed(scope: Scope, node: Node, wanted: Type, role: str = "this") -> ir.Expr:
    return fitted(scope, node, expression(scope, node, wanted), wanted, role)


def condition(scope: Scope, node: Node) -> ir.Expr:
    return typed(scope, node, TRUTH)


def items_of(scope: Scope, node: Node, hint: Hint = None) -> ir.Expr:
    return as_list(scope, node, expression(scope, node, hint))


def for_each_item(scope: Scope, items: ir.Expr, node: Node) -> tuple[ir.Local, ir.Expr]:
    """Checks `node` with `it` standing for an item of the list."""
    inner = scope.inner(loops=scope.loops + 1)
    return inner.declare("it", items.type.element), expression(inner, node)


def _number(scope: Scope, node: Node, hint: Hint) -> ir.Expr:
    if len(node) > 20 or int(node) > MAX_NUMBER:
        return scope.error(node, f"this number is too large; the limit is {MAX_NUMBER:,}")
    return ir.Const(NUMBER, int(node))


def _name(scope: Scope, node: Node, hint: Hint) -> ir.Expr:
    found = names.resolve(scope, node, hint)
    if found is None and node in scope.rules.terms:
        return _term(scope, node, [])
    return found or names.unknown_name(scope, node, hint)


def _field(scope: Scope, node: Node, hint: Hint) -> ir.Expr:
    owner, name = node.children
    printed = kind_of(owner) == "call" and owner.children[0] == "printed" and len(owner.children) == 2
    return names.field_of(scope, name, expression(scope, owner.children[1] if printed else owner), printed)


def _call(scope: Scope, node: Node, hint: Hint) -> ir.Expr:
    name, *args = node.children
    if name in scope.rules.terms:
        return _term(scope, name, args)
    if name not in functions.USAGE:
        known = [*functions.USAGE, *scope.rules.terms]
        return scope.error(name, f'there is no function or term "{name}"{suggest(name, known)}')
    return functions.call(scope, name, args, _CHECKER)


def _term(scope: Scope, name: Node, args: list[Node]) -> ir.Expr:
    """A term is written out where it is used, so `you` and the types are the caller's."""
    term = scope.rules.terms[name]
    scope.use("term", name)
    values = [expression(scope, arg) for arg in args]
    if len(args) != len(term.params):
        return scope.error(name, f"write {name}({', '.join(term.params)})" if term.params else f'write "{name}" alone')
    if name in scope.terms:
        return scope.error(name, f'the term "{name}" is defined by itself')
    if name not in scope.unit.game.terms:
        return MISTAKE
    text, tree = scope.unit.game.terms[name]
    visible = {"you": scope.names["you"]} if "you" in scope.names else {}
    inner = replace(
        scope, text=text, names=visible, terms=(*scope.terms, name), caller=scope.caller or scope.site(name)
    )
    bound: list[tuple[ir.Local, ir.Expr]] = []
    for param, value in zip(term.params, values, strict=True):
        if isinstance(value, ir.Local | ir.Const) or (
            isinstance(value, ir.ZoneOf) and not isinstance(value.player, ir.Op)
        ):
            inner.names[param] = value
        else:
            bound.append((inner.declare(param, value.type), value))
    body = expression(inner, tree)
    for local, value in reversed(bound):
        body = ir.Bind(body.type, local, value, body)
    return body


def _listing(scope: Scope, node: Node, hint: Hint) -> ir.Expr:
    if len(node.children) > MAX_LIST:
        return scope.error(node, f"this list is too long; the limit is {MAX_LIST:,} items")
    item_hint = hint.element if hint and hint.kind == "list" else None
    items = [expression(scope, each, item_hint) for each in node.children]
    type = _common_type(scope, items)
    fitting = [
        fitted(scope, n, item, type, "like the others, this") for n, item in zip(node.children, items, strict=True)
    ]
    return op(list_of(type), "list", *fitting)


def _common_type(scope: Scope, values: list[ir.Expr]) -> Type:
    types = dict.fromkeys(value.type for value in values if value.type not in (UNKNOWN, NOTHING))
    known = sorted(types, key=lambda type: type == list_of(UNKNOWN))
    fitting = (type for type in known if all(converted(scope, value, type) for value in values))
    return next(fitting, known[0] if known else UNKNOWN)


def _conditional(scope: Scope, node: Node, hint: Hint) -> ir.Expr:
    test, *branches = node.children
    values = [expression(scope, branch, hint) for branch in branches]
    if any(value.type.kind == "list" for value in values):
        values = [cards_in(scope, value) for value in values]
    type = _common_type(scope, values)
    fitting = [fitted(scope, n, v, type, "like the other branch, this") for n, v in zip(branches, values, strict=True)]
    scope.unit.filters += 1
    return ir.Op(type, "if", (condition(scope, test), *fitting))


def _filter(scope: Scope, node: Node, hint: Hint) -> ir.Expr:
    items = items_of(scope, node.children[0], hint)
    item, test = for_each_item(scope, items, node.children[1])
    scope.unit.filters += 1
    return ir.Over(items.type, "where", items, item, fitted(scope, node.children[1], test, TRUTH))


def _sides(scope: Scope, left: Node, right: Node) -> tuple[ir.Expr, ir.Expr]:
    if kind_of(left) == "NAME" and left not in scope.names and kind_of(right) != "NAME":
        second = expression(scope, right)
        return expression(scope, left, second.type), second
    first = expression(scope, left)
    return first, expression(scope, right, first.type)


def _comparison(scope: Scope, node: Node, hint: Hint) -> ir.Expr:
    left_node, sign, right_node = node.children
    left, right = _sides(scope, left_node, right_node)
    if sign in ("==", "!=") and {left.type, right.type} == {CARD, NOTHING}:
        card = left if left.type == CARD else right
        gone = op(TRUTH, "gone", card.args[0] if isinstance(card, ir.Op) and card.name == "present" else card)
        return gone if sign == "==" else negated(gone)
    type = _common_type(scope, [left, right])
    one, other = converted(scope, left, type), converted(scope, right, type)
    if one is None or other is None:
        tip = advice(left.type, right.type) or advice(right.type, left.type)
        if {left.type, right.type} == {CARD, TEXT}:
            tip = '; compare the card\'s ".name"'
        return scope.error(node, f"{left.type.described()} cannot be compared with {right.type.described()}{tip}")
    if sign not in ("==", "!=") and type not in (NUMBER, list_of(NUMBER), UNKNOWN):
        return scope.error(node, f'"{sign}" compares numbers, but this is {type.described()}{advice(type, NUMBER)}')
    _check_card_names(scope, right_node, one, other)
    return op(TRUTH, str(sign), one, other)


def _check_card_names(scope: Scope, node: Node, subject: ir.Expr, texts: ir.Expr) -> None:
    if isinstance(subject, ir.Stat) and subject.field.name == "name" and isinstance(texts, ir.Const) and texts.value:
        for text in texts.value if isinstance(texts.value, tuple) else [texts.value]:
            names.card_named(scope, node, text, required=False)


def _within(scope: Scope, node: Node, hint: Hint) -> ir.Expr:
    item_node, items_node = node.children
    if kind_of(item_node) == "NAME" and item_node not in scope.names and kind_of(items_node) != "listing":
        items = items_of(scope, items_node)
        item = expression(scope, item_node, items.type.element)
    else:
        item = expression(scope, item_node)
        items = items_of(scope, items_node, list_of(item.type))
    items = converted(scope, items, list_of(item.type)) or items
    item = fitted(scope, node.children[0], item, items.type.element, f"to be in {items.type.described()}, this")
    _check_card_names(scope, node.children[1], item, items)
    if isinstance(item, ir.Local | ir.Const) or item.type != CARD:
        test = member(item, items)
    else:
        held = ir.Local(item.type, "it")
        test = ir.Bind(TRUTH, held, item, member(held, items))
    return test if node.data == "within" else negated(test)


def _is_type(scope: Scope, node: Node, hint: Hint) -> ir.Expr:
    card, name = node.children
    if name not in scope.rules.types:
        other_word = name in scope.rules.fields or name in names.CARD_WORDS or names.resolve(scope, name)
        tip = '; compare other things with "=="' if other_word else suggest(name, scope.rules.types)
        if name in scope.rules.fields or name in names.CARD_WORDS:
            tip = f'; for a stat or state write ".{name}"'
        return scope.error(name, f'there is no card type "{name}"{tip}')
    types = ir.Stat(names.TYPES.type, typed(scope, card, CARD), names.TYPES)
    test = op(TRUTH, "in", ir.Const(enum("type"), str(name)), types)
    return test if node.data == "is_type" else negated(test)


def _has_keyword(scope: Scope, node: Node, hint: Hint) -> ir.Expr:
    card = typed(scope, node.children[0], CARD)
    if isinstance(card, ir.Local) and card.last_seen:
        scope.unit.used_locals.add(card := card.last_seen)
    scope.unit.reads |= names.KEYWORDS.bit
    keyword = ir.Const(TEXT, names.keyword_named(scope, node.children[1]))
    return op(TRUTH, "in", keyword, ir.Stat(names.KEYWORDS.type, card, names.KEYWORDS))


def _sum(scope: Scope, node: Node, hint: Hint) -> ir.Expr:
    sign = "+" if node.data == "add" else "-"
    return combined(scope, sign, node.children[0], expression(scope, node.children[0], hint), node.children[1])


def combined(scope: Scope, sign: str, left_node: Node, left: ir.Expr, right_node: Node) -> ir.Expr:
    """`+` or `-` of two numbers or two lists."""
    left = cards_in(scope, left)
    right = cards_in(scope, expression(scope, right_node, left.type))
    if UNKNOWN in (left.type, right.type):
        return MISTAKE
    if left.type.kind != "list":
        if right.type.kind == "list" and left.type != NUMBER:
            return scope.error(left_node, "to add one item to a list, put it in square brackets")
        return op(NUMBER, sign, fitted(scope, left_node, left, NUMBER), fitted(scope, right_node, right, NUMBER))
    if right.type == NUMBER and left.type.element != NUMBER:
        return fitted(scope, left_node, left, NUMBER)
    if right.type == left.type.element:
        right = op(left.type, "list", right)
    type = _common_type(scope, [left, right])
    both = fitted(scope, left_node, left, type), fitted(scope, right_node, right, type)
    return op(type, "join" if sign == "+" else "without", *both)


def _operator(name: str, operand: Type, result: Type) -> Callable[[Scope, Node, Hint], ir.Expr]:
    def check(scope: Scope, node: Node, hint: Hint) -> ir.Expr:
        operands = [typed(scope, each, operand) for each in node.children]
        if name == "/" and isinstance(operands[1], ir.Const) and operands[1].value == 0:
            return scope.error(node.children[1], "this divides by zero")
        return op(result, name, *operands)

    return check


def _forbidden(scope: Scope, node: Node, hint: Hint) -> ir.Expr:
    if scope.unit.prohibition:
        return scope.error(node, 'a "forbid" skill cannot itself ask what is forbidden')
    event = event_of(scope, node.children[0])
    if event is None:
        return MISTAKE
    given = arguments(scope, node.children[0], event)
    args = [
        typed(scope, given[index], param.type) if index in given else data(0 if param.type == CARD else None)
        for index, param in enumerate(event.params)
    ]
    scope.unit.reads = EVERYTHING
    barred = op(TRUTH, "forbidden", data(event), op(UNKNOWN, "list", *args))
    return op(TRUTH, "and", op(TRUTH, "!=", op(NUMBER, "guarded", data(event.index)), data(0)), barred)


def _planned(scope: Scope, node: Node, hint: Hint) -> ir.Expr:
    phrase = node.children[0]
    event = event_of(scope, phrase)
    if event is None:
        return MISTAKE
    if event.name == "move":
        return scope.error(phrase, "a move cannot be planned; plan an event that makes the move")
    scope.use("event", event.name)
    given = arguments(scope, phrase, event, complete=True)
    args = [typed(scope, given[index], event.params[index].type) for index in sorted(given)]
    for index, arg in zip(sorted(given), args, strict=True):
        scope.needs_card(given[index], arg)
    return op(EVENT, "list", data(event), op(UNKNOWN, "list", *with_actor(scope, phrase, event, args)))


_CHECKER = functions.Checker(expression, typed, items_of, for_each_item)
_FORMS: dict[str, Callable[[Scope, Node, Hint], ir.Expr]] = {
    "NUMBER": _number,
    "STRING": lambda scope, node, hint: ir.Const(TEXT, node[1:-1]),
    "NAME": _name,
    "field": _field,
    "call": _call,
    "listing": _listing,
    "conditional": _conditional,
    "filter": _filter,
    "comparison": _comparison,
    "within": _within,
    "not_within": _within,
    "is_type": _is_type,
    "is_not_type": _is_type,
    "has_keyword": _has_keyword,
    "add": _sum,
    "subtract": _sum,
    "multiply": _operator("*", NUMBER, NUMBER),
    "divide": _operator("/", NUMBER, NUMBER),
    "negative": _operator("negative", NUMBER, NUMBER),
    "span": _operator("span", NUMBER, list_of(NUMBER)),
    "either": _operator("or", TRUTH, TRUTH),
    "both": _operator("and", TRUTH, TRUTH),
    "negated": _operator("not", TRUTH, TRUTH),
    "forbidden": _forbidden,
    "planned": _planned,
}
