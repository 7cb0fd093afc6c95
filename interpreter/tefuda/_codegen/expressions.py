"""Python for expressions. A pass over a list becomes a loop written before the line that needs it."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from tefuda._codegen.operations import OPERATORS
from tefuda._codegen.source import Names, Source, as_tuple
from tefuda._model import ir
from tefuda._model import rules as model
from tefuda._model.site import Site

_ALSO_A_TEST = {"and": "if {0}:", "or": "if not {0}:"}


class ExpressionWriter:
    def __init__(self, names: Names, source: Source) -> None:
        self.names, self.source = names, source
        self.loops = 0

    def value(self, expr: ir.Expr) -> str:
        match expr:
            case ir.Const():
                return self.names.constant(expr.value)
            case ir.Local():
                return self.names.local(expr)
            case ir.Read():
                return f"G[{self.index(expr.variable.index, expr.player)}]"
            case ir.ZoneOf():
                return self.index(expr.zone.index, expr.player)
            case ir.Stat():
                return self._stat(expr)
            case ir.Bind():
                self.source.add(f"{self.names.local(expr.local)} = {self.value(expr.value)}")
                return self.value(expr.body)
            case ir.Over():
                return self._over(expr)
        assert isinstance(expr, ir.Op)
        return self._operation(expr)

    def values(self, exprs: tuple[ir.Expr, ...]) -> list[str]:
        return [self.value(expr) for expr in exprs]

    def index(self, first: int, player: ir.Expr | None) -> str:
        return str(first) if player is None else f"({first} + {self.value(player)})"

    def held(self, python: str) -> str:
        name = self.names.fresh("t")
        self.source.add(f"{name} = {python}")
        return name

    def _stat(self, stat: ir.Stat) -> str:
        face, field = f"F[{self.value(stat.card)}]", stat.field
        if field.role == "kept":
            key, initial = self.names.constant(field.key), self.names.constant(field.initial)
            return f"{face}[{model.KEPT}].get({key}, {initial})"
        return f"{face}[{model.PRINTING}][None][{field.index}]" if stat.printed else f"{face}[{field.index}]"

    def _operation(self, op: ir.Op) -> str:
        if op.name == "list":
            return as_tuple(self.values(op.args))
        if op.name in _ALSO_A_TEST:
            return self._short_circuit(op)
        if op.name == "if":
            return self._conditional(*op.args)
        first, last = (op.args[0], op.args[-1]) if op.args else (None, None)
        if op.name == "count" and isinstance(first, ir.Over) and first.name == "where":
            total = self.held("0")
            with self.each(first):
                self.source.add(f"{total} += 1")
            return total
        if op.name == "/" and isinstance(last, ir.Const) and last.value:
            return "({} // {})".format(*self.values(op.args))
        return OPERATORS[op.name].format(*self.values(op.args), t=self.names.fresh("t"))

    def _aside(self, expr: ir.Expr) -> tuple[str, list[tuple[str, Site]]]:
        """The value, and the lines that must run first, one level further in."""
        source = self.source
        outer, source.lines = source.lines, []
        source.indent += 1
        value = self.value(expr)
        source.indent -= 1
        lines, source.lines = source.lines, outer
        return value, lines

    def _assign_under(self, header: str, name: str, value: str, lines: list[tuple[str, Site]]) -> None:
        with self.source.under(header):
            self.source.lines += lines
            self.source.add(f"{name} = {value}")

    def _short_circuit(self, op: ir.Op) -> str:
        left = self.value(op.args[0])
        right, lines = self._aside(op.args[1])
        if not lines:
            return f"({left} {op.name} {right})"
        result = self.held(left)
        self._assign_under(_ALSO_A_TEST[op.name].format(result), result, right, lines)
        return result

    def _conditional(self, condition: ir.Expr, then: ir.Expr, otherwise: ir.Expr) -> str:
        test = self.value(condition)
        (yes, yes_lines), (no, no_lines) = self._aside(then), self._aside(otherwise)
        if not yes_lines and not no_lines:
            return f"({yes} if {test} else {no})"
        result = self.names.fresh("t")
        self._assign_under(f"if {test}:", result, yes, yes_lines)
        self._assign_under("else:", result, no, no_lines)
        return result

    def _over(self, over: ir.Over) -> str:
        result = self.held("()")
        with self.each(over) as item:
            self.source.add(f"{result} += ({item},)")
        return result

    @contextmanager
    def each(self, items: ir.Expr, name: str | None = None) -> Iterator[str]:
        """Opens a loop over a list without building it. Gives the Python for the item."""
        with ExitStack() as opened:
            if isinstance(items, ir.Over):
                item = opened.enter_context(self.each(items.items, self.names.local(items.item)))
                body = self.value(items.body)
                if items.name == "where":
                    opened.enter_context(self.source.under(f"if {body}:"))
                else:
                    item = body
                if name:
                    self.source.add(f"{name} = {item}")
                yield name or item
            else:
                name = name or self.names.fresh("t")
                opened.enter_context(self.loop(name, self.counted(items)))
                yield name

    def counted(self, items: ir.Expr) -> str:
        """A list to loop over; deep in other loops, the pass counts toward the step limit."""
        python = self.value(items)
        long = isinstance(items, ir.Op) and items.name == "span"
        return f"work(S, {python})" if self.loops >= 2 or (self.loops and long) else python

    @contextmanager
    def loop(self, name: str, python: str) -> Iterator[None]:
        self.loops += 1
        with self.source.under(f"for {name} in {python}:"):
            yield
        self.loops -= 1
