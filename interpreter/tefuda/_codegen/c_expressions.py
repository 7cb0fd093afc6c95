"""C for expressions. Every number, text and declaration is one of the routine's constants, `k`, and never source.

So routines of one shape share a function, and a change to a card's numbers leaves the source as it is.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from tefuda._codegen.evaluation import Evaluation, Syntax, takes_chance
from tefuda._codegen.source import Names, Source
from tefuda._model import ir
from tefuda._model.signatures import ARGUMENTS, MODES, as_passed
from tefuda._model.types import Type


class Hook(NamedTuple):
    name: str


class Purpose(NamedTuple):
    """Names a stream of chance."""

    name: str


class Places(NamedTuple):
    zone_bits: int


class CSource(Source):
    def add(self, line: str) -> None:
        super().add(f"{line};")

    @contextmanager
    def under(self, header: str) -> Iterator[None]:
        super().add(f"{header} {{")
        self.indent += 1
        yield
        self.indent -= 1
        super().add("}")


_PLAIN = ("number", "truth", "card", "player", "zone", "target", "enum", "text")  # equal only if they are identical
_ORDERINGS = ("<", "<=", ">", ">=")
TEMPLATES = {
    **{sign: f"({{}} {sign} {{}})" for sign in ("==", "!=", *_ORDERINGS)},
    "and": "({} && {})",
    "or": "({} || {})",
    "not": "(!{})",
    "negative": "(-{})",
    "+": "held_exactly({} + {})",
    "-": "held_exactly({} - {})",
    "*": "product({}, {})",
    "/": "quotient({}, {})",
    "in": "among({}, as_list({}))",
}
_LOOKING_INSIDE = {
    **{sign: f"(compare({{}}, {{}}) {sign} 0)" for sign in _ORDERINGS},
    "==": "same({}, {})",
    "!=": "(!same({}, {}))",
    "in": "(index_of({}, as_list({})) >= 0)",
}
_CHANGES = {"+": "PLUS", "-": "MINUS", "*": "TIMES", "/": "DIVIDED", "=": "SET"}
_CHANGES |= {word: word.upper() for word in ("base", "at_least", "at_most", "gains", "loses")}
_TESTS = {"is": "IS", "in": "IS_AMONG", "zone": "IS_IN_ZONE"}
# The constant arguments that the C runtime takes in another form, by operation and place.
_WORDS = {("modify", 1): _CHANGES, ("add_aura", 1): _CHANGES, ("filter", 1): _TESTS}
_RECAST: dict[tuple[str, int], tuple[Callable[[Any], Any], str]] = {
    **dict.fromkeys([("has_skill", 1), ("forbidden_to_all", 1), ("trigger", 3)], (Hook, "{}")),
    **dict.fromkeys([("pick", 2), ("pick_several", 3)], (Purpose, "AS(Stream, {})")),
    ("any_face_down", 0): (Places, "as_list({})"),
}
_ONLY_FOR_THE_LOG = {"modify": (4, 5), "add_aura": (4, 5), "forbid": (2, 3), "forbid_meanwhile": (2, 3)}
_MAY_BE_BLANK = ("first", "last", "item")


class CExpressions(Evaluation):
    syntax = Syntax(
        "1", "0", "(!{})", "if ({})", "else", "({test} ? {yes} : {no})", "length_of({})", "held_exactly({})"
    )

    def __init__(self, source: CSource) -> None:
        super().__init__(Names(), source)
        self.constants: list[Any] = []
        self.deepest_loops = self._loops = 0

    def constant(self, value: Any) -> str:
        self.constants.append(value)
        return f"k[{len(self.constants) - 1}]"

    def _literal(self, value: Any, type: Type) -> str:
        if value is None:
            return "0" if type.kind == "handle" else "NOTHING"
        if type.kind in ("truth", "card", "player", "zone"):
            return f"({int(value)})"
        return "of_list(EMPTY)" if value == () and type.kind != "handle" else self.constant(value)

    def leaf(self, expr: ir.Const | ir.Read | ir.Stat | ir.Build) -> str:
        match expr:
            case ir.Const():
                return self._literal(expr.value, expr.type)
            case ir.Read():
                return f"(*counter(S, {self.index(expr.variable.index, expr.player)}))"
            case ir.Stat() if expr.field.role == "kept":
                kept = f"as_list(stat_of(S, {self.value(expr.card)}, KEPT))"
                return f"looked_up({kept}, {self.constant(expr.field.key)}, {self.constant(expr.field.initial)})"
            case ir.Stat():
                return f"{'printed' if expr.printed else 'stat_of'}(S, {self.value(expr.card)}, {expr.field.index})"
            case ir.Build():
                return f"of_list({self.listed(expr.items)})"

    def listed(self, items: Sequence[ir.Expr], *first: str) -> str:
        if not items and not first:
            return "EMPTY"
        return self.in_order(f"LIST({', '.join([*first, *['{}'] * len(items)])})", items, self.values(tuple(items)))

    def in_order(self, template: str, args: Sequence[ir.Expr], values: Sequence[str]) -> str:
        """C works out arguments in any order, which matters when several take chance."""
        if len(args) < 2 or sum(map(takes_chance, args)) < 2:
            return template.format(*values)
        names = [self.names.fresh("t") for _ in values]
        steps = "".join(f"{name} = {value}, " for name, value in zip(names, values, strict=True))
        return f"({steps}{template.format(*names)})"

    def applied(self, op: ir.Op | ir.Do) -> str:
        name, args = op.operation.name, op.args
        if name in TEMPLATES:
            inside = name in _LOOKING_INSIDE and not _compares_plain_values(name, args)
            return self.in_order((_LOOKING_INSIDE if inside else TEMPLATES)[name], args, self.values(args))
        given = [
            self._argument(op, place) for place in range(len(args)) if place not in _ONLY_FOR_THE_LOG.get(name, ())
        ]
        blank = [self._literal(op.type.blank, op.type)] if isinstance(op, ir.Op) and name in _MAY_BE_BLANK else []
        template = f"do_{name}({', '.join(['S', *(cast for _, cast in given), *blank])})"
        call = self.in_order(template, args, [value for value, _ in given])
        return f"of_list({call})" if op.operation.result and op.operation.result.kind == "list" else call

    def _argument(self, op: ir.Op | ir.Do, place: int) -> tuple[str, str]:
        """Its value, and how to make that the C type that the operation takes."""
        key, arg, param = (op.operation.name, place), op.args[place], as_passed(op.operation.params[place])
        if key in _WORDS or key in _RECAST:
            assert isinstance(arg, ir.Const)
            if key in _WORDS:
                return _WORDS[key][arg.value], "{}"
            return self.constant(_RECAST[key][0](arg.value)), _RECAST[key][1]
        if param.kind == "list" or param in (ARGUMENTS, MODES):
            return self.value(arg), "as_list({})"
        record = "Boundary" if param.name == "moment" else param.name.title()
        return self.value(arg), f"AS({record}, {{}})" if param.kind == "handle" else "{}"

    def joined(self, word: str, left: str, right: str) -> str:
        return TEMPLATES[word].format(left, right)

    def built(self, over: ir.Over) -> str:
        result = self.names.fresh("t")

        def with_room(items: str) -> str:
            items = self.held(items)
            self.source.add(f"{result} = of_list(draft(length_of({items})))")
            return items

        with self.each(over, through=with_room) as item:
            self.source.add(f"add_to({result}, {item})")
        return result

    @contextmanager
    def loop(self, name: str, items: str, work: int, cursor: tuple[str, str] | None = None) -> Iterator[None]:
        """`cursor` names the two locals that say how far it has come."""
        at, end = cursor or (self.names.fresh("t"), self.names.fresh("t"))
        self.source.add(f"{at} = {items}; {end} = end_of_list({at})")
        if work:
            self.source.add(f"work(S, {self.constant(work)} * length_of({at}))")
        with self.nested(f"for ({at} = start_of_list({at}); {at} < {end}; {at} += sizeof(Value))"):
            self.source.add(f"{name} = *AS(const Value *, {at})")
            yield

    @contextmanager
    def nested(self, loop: str) -> Iterator[None]:
        self._loops += 1
        self.deepest_loops = max(self.deepest_loops, self._loops)
        with self.source.under(loop):
            yield
        self._loops -= 1


def _compares_plain_values(name: str, args: tuple[ir.Expr, ...]) -> bool:
    return args[0].type.kind in _PLAIN and (args[1].type.element if name == "in" else args[1].type).kind in _PLAIN
