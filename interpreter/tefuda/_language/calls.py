"""Checks uses of a game's terms, and calls of the functions in the table of operations."""

from lark import Tree

from tefuda._language.checker import EXPRESSIONS, Hint, checks, expression, for_each_item, items_of, typed
from tefuda._language.conversions import call, constant, converted, fitted, listing
from tefuda._language.scope import MISTAKE, Node, Scope, kind_of
from tefuda._model import tree
from tefuda._model.operations import called, of_kind
from tefuda._model.signatures import GRID, ITEMS, Bindings, Operation, as_written, bind, filled
from tefuda._model.tree import UNDECIDED, Expr
from tefuda._model.types import CARDS, NUMBER, Type
from tefuda._sources.diagnostics import suggest


@checks(EXPRESSIONS, "call")
def _call(scope: Scope, node: Node, hint: Hint) -> Expr:
    name, *args = node.children
    if name in scope.rules.terms:
        return term(scope, name, args)
    if name in ("any", "no", "other") and len(args) == 1:
        return _quantity(scope, name, str(name), args[0])
    if name == "copy":
        return scope.error(name, 'a copy is made with "create copy(CARD) in ZONE"')
    if name == "printed":
        return scope.error(name, "write printed(CARD).STAT")
    if not (entries := called("function", str(name))):
        known = [*dict.fromkeys(each.word for each in of_kind("function")), "printed", *scope.rules.terms]
        return scope.error(name, f'there is no function or term "{name}"{suggest(name, known)}')
    if not (candidates := [each for each in entries if len(each.params) == len(args)]):
        return scope.error(name, f"write {' or '.join(dict.fromkeys(each.written for each in entries))}")
    return _function(scope, name, args, candidates)


@checks(EXPRESSIONS, "quantified")
def _quantified(scope: Scope, node: Node, hint: Hint) -> Expr:
    written, items = node.children
    word = written.split()[0].removeprefix("an") if "other" in written else written.split()[0]
    if written == word and word in scope.rules.terms and scope.rules.terms[word].params:
        return term(scope, written, [items])
    if word != "other" and written != word and kind_of(items) == "filter" and kind_of(items.children[0]) != "named":
        items = Tree("filter", [Tree("named", [written, items.children[0]]), items.children[1]])
    return _quantity(scope, written, word, items)


def _quantity(scope: Scope, node: Node, word: str, items: Node) -> Expr:
    if word != "other":
        return call(word, items_of(scope, items))
    this = scope.lookup("this") or scope.error(
        node, '"other" means all but this card, so only a card\'s skill can say it'
    )
    return call(word, typed(scope, items, CARDS), this)


def _function(scope: Scope, name: Node, nodes: list[Node], candidates: list[Operation]) -> Expr:
    """Candidates with as many arguments differ only in their types."""
    values: list[Expr] = []
    inner, item, bindings = scope, None, Bindings()
    for node, param in zip(nodes, candidates[0].params, strict=True):
        if param.kind == "per_item" and item is None:
            inner, item = for_each_item(scope, values[0], nodes[0])
        value = _argument(inner if param.kind == "per_item" else scope, node, param, bindings)
        bind(as_written(param), value.type, bindings)
        values.append(value)

    def takes_them(entry: Operation) -> bool:
        return all(converted(scope, v, _wanted(p, bindings)) for v, p in zip(values, entry.params, strict=True))

    operation = next(filter(takes_them, candidates), candidates[0])
    if operation.by_chance and scope.mode != "effect":
        return scope.error(name, f"{name}() can only be used in an effect, since this is worked out many times")
    given = zip(nodes, values, operation.params, strict=True)
    checked = call(operation.name, *(fitted(scope, node, value, _wanted(p, bindings)) for node, value, p in given))
    checked.item, checked.you = item, scope.local("you") if operation.by_chance else None
    return checked


def _argument(scope: Scope, node: Node, param: Type, bindings: Bindings) -> Expr:
    if param == ITEMS:
        return items_of(scope, node)
    value = expression(scope, node, None if param.kind == "per_item" else _wanted(param, bindings))
    if param == GRID and not isinstance(value, tree.Mistake):
        if isinstance(named := tree.opened(value), tree.GridCards) and isinstance(named.items, tree.Call):
            return named.items.args[0]
        return scope.error(node, 'this must be a grid: a zone that is declared with "rows" or "columns"')
    return listing(NUMBER, value) if param.kind == "several" and value.type == NUMBER else value


def _wanted(param: Type, bindings: Bindings) -> Type:
    return filled(as_written(param), bindings)


def term(scope: Scope, name: Node, nodes: list[Node]) -> Expr:
    """A term is checked afresh wherever it is used, so `you` and the types are the caller's."""
    declared = scope.rules.terms[name]
    scope.use("term", name)
    args = tuple([expression(scope, node) for node in nodes])
    if len(args) != len(declared.params):
        usage = f"write {name}({', '.join(declared.params)})" if declared.params else f'write "{name}" alone'
        return scope.error(name, usage)
    if name in scope.terms:
        return scope.error(name, f'the term "{name}" is defined by itself')
    if name not in scope.unit.game.terms:
        return MISTAKE
    text, syntax = scope.unit.game.terms[name]
    visible = {"you": scope.names["you"]} if "you" in scope.names else {}
    inner = scope.inner(text=text, names=visible, terms=(*scope.terms, name), caller=scope.caller or scope.site(name))
    params: list[tree.Local | None] = []
    for param, arg in zip(declared.params, args, strict=True):
        if plain := _plain(arg):
            inner.names[param] = plain
        params.append(None if plain else inner.declare(param, arg.type))
    body = expression(inner, syntax)
    return tree.TermUse(body.type, declared, args, tuple(params), body, known=UNDECIDED if any(params) else body.known)


def _plain(arg: Expr) -> Expr | None:
    """An argument that can stand in the term itself: a name, a constant, or a named player's zone."""
    if arg.known is not UNDECIDED:
        return constant(arg.type, arg.known)
    arg = tree.opened(arg)
    if isinstance(arg, tree.ZoneOf):
        worked_out = arg.player and isinstance(tree.opened(arg.player), tree.Call | tree.Conditional)
        return None if worked_out else arg
    return arg if isinstance(arg, tree.Name) else None
