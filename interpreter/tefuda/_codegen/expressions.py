"""Python for expressions. A pass over a list becomes a loop written before the line that needs it."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from tefuda._codegen.operations import OPERATORS
from tefuda._codegen.source import Names, Source, as_tuple
from tefuda._model import ir
from tefuda._model import rules as model
from tefuda._model.site import Site

_ALSO_A_TEST = {"and": "if {0}:", "or": "if not {0}:"}
_SHORT_LISTS = ("cards", "face_up", "players", "attachments", "list")
_EMPTINESS = {"==": "(not {0})", "!=": "(not not {0})", ">": "(not not {0})"}


class ExpressionWriter:
    def __init__(self, names: Names, source: Source) -> None:
        self.names, self.source = names, source
        self.loops = 0
        self._in_line: dict[ir.Local, ir.Expr] = {}

    def value(self, expr: ir.Expr) -> str:
        match expr:
            case ir.Const():
                return self.names.constant(expr.value)
            case ir.Local() if expr in self._in_line:
                return self.value(self._in_line[expr])
            case ir.Local():
                return self.names.local(expr)
            case ir.Read():
                return f"G[{self.index(expr.variable.index, expr.player)}]"
            case ir.ZoneOf():
                return self.index(expr.zone.index, expr.player)
            case ir.Stat():
                return self._stat(expr)
            case ir.Bind():
                return self.value(self._opened(expr))
            case ir.Over():
                return self._over(expr)
        assert isinstance(expr, ir.Op)
        return self._operation(expr)

    def _opened(self, expr: ir.Expr) -> ir.Expr:
        """What is inside any bindings. A value that is needed once is worked out where it is needed."""
        while isinstance(expr, ir.Bind) or expr in self._in_line:
            if not isinstance(expr, ir.Bind):
                expr = self._in_line[expr]
                continue
            if _uses(expr.body, expr.local) <= 1 and not _takes_chance(expr.value):
                self._in_line[expr.local] = expr.value
            else:
                self.source.add(f"{self.names.local(expr.local)} = {self.value(expr.value)}")
            expr = expr.body
        return expr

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
        if op.name in _EMPTINESS and _is_count(op.args[0]) and _is_number(op.args[1], 0):
            return _EMPTINESS[op.name].format(self._any(op.args[0].args[0]))  # type: ignore[attr-defined]
        if op.name == "/" and isinstance(op.args[1], ir.Const) and op.args[1].value:
            return "({} // {})".format(*self.values(op.args))
        args = op.args
        if op.name in ("count", "sum"):
            args = (items := self._opened(args[0]),)
            if isinstance(items, ir.Over):
                total = self.held("0")
                with self.each(items) as item:
                    self.source.add(f"{total} += {item if op.name == 'sum' else 1}")
                return total
        return OPERATORS[op.name].format(*self.values(args), t=self.names.fresh("t"))

    def _any(self, items: ir.Expr) -> str:
        """Something true unless the list is empty. A search stops at the first item found."""
        items = self._opened(items)
        if not isinstance(items, ir.Over) or _takes_chance(items):
            return self.value(items)
        found = self.held("False")
        with self.each(items):
            self.source.add(f"{found} = True; break")
        return found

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
        items = self._opened(items)
        with ExitStack() as opened:
            if isinstance(items, ir.Over):
                self._in_line.pop(items.item, None)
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
        short = isinstance(items, ir.Const) or (isinstance(items, ir.Op) and items.name in _SHORT_LISTS)
        if self.loops >= 3:
            return f"work(S, {python})"
        held = self.names.fresh("t")
        return python if short or not self.loops else f"({held} if len({held} := {python}) < 32 else work(S, {held}))"

    @contextmanager
    def loop(self, name: str, python: str) -> Iterator[None]:
        self.loops += 1
        with self.source.under(f"for {name} in {python}:"):
            yield
        self.loops -= 1


def _is_count(expr: ir.Expr) -> bool:
    return isinstance(expr, ir.Op) and expr.name == "count"


def _is_number(expr: ir.Expr, number: int) -> bool:
    return isinstance(expr, ir.Const) and expr.value == number


def _uses(expr: ir.Expr, local: ir.Local) -> int:
    """How often the value is needed; anything in a loop counts twice."""
    if isinstance(expr, ir.Over):
        return _uses(expr.items, local) + 2 * _uses(expr.body, local)
    return (expr is local) + sum(_uses(part, local) for part in ir.parts(expr))


def _takes_chance(expr: ir.Expr) -> bool:
    return (isinstance(expr, ir.Op) and expr.name == "random") or any(map(_takes_chance, ir.parts(expr)))
