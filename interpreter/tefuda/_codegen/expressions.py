"""Python for expressions. A pass over a list becomes a loop written before the line that needs it."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from tefuda._codegen.operations import template
from tefuda._codegen.source import Names, Source, as_tuple
from tefuda._model import ir
from tefuda._model import rules as model
from tefuda._model.site import Site
from tefuda._model.work import SHORT_PASS

_ALSO_A_TEST = {"and": "if {0}:", "or": "if not {0}:"}
_EMPTINESS = {"==": "(not {0})", "!=": "(not not {0})", ">": "(not not {0})"}
_MOST_NESTED_CASES = 6

Lines = list[tuple[str, Site]]


class ExpressionWriter:
    def __init__(self, names: Names, source: Source) -> None:
        self.names, self.source = names, source
        self._in_line: dict[ir.Expr, ir.Expr] = {}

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
            case ir.Build():
                return as_tuple(self.values(expr.items))
            case ir.Bind():
                return self.value(self._opened(expr))
            case ir.Cases():
                return self._cases(expr)
            case ir.Over():
                return self._over(expr)
            case ir.Op():
                return self._operation(expr)
        raise ir.Unhandled("the Python back end", expr)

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

    def count_work(self, units: str) -> None:
        self.source.add(f"S.budget = left = S.budget - {units}")
        self.source.add("if left < 0: overrun(S)")

    def _stat(self, stat: ir.Stat) -> str:
        face, field = f"F[{self.value(stat.card)}]", stat.field
        if field.role == "kept":
            key, initial = self.names.constant(field.key), self.names.constant(field.initial)
            return f"{face}[{model.KEPT}].get({key}, {initial})"
        return f"{face}[{model.PRINTING}][None][{field.index}]" if stat.printed else f"{face}[{field.index}]"

    def _operation(self, op: ir.Op) -> str:
        name, args = op.operation.name, op.args
        if name in _ALSO_A_TEST:
            return self._short_circuit(op)
        if name in _EMPTINESS and isinstance(args[0], ir.Op) and ir.is_op(args[0], "count") and _is_zero(args[1]):
            return _EMPTINESS[name].format(self._any(args[0].args[0]))
        if name == "/" and isinstance(args[1], ir.Const) and args[1].value:
            return "({} // {})".format(*self.values(args))
        if name in ("count", "sum"):
            args = (items := self._opened(args[0]),)
            if isinstance(items, ir.Over):
                total = self.held("0")
                with self.each(items) as item:
                    self.source.add(f"{total} += {item if name == 'sum' else 1}")
                return total
        return self.applied(name, args, repr(op.type.blank))

    def applied(self, name: str, args: tuple[ir.Expr, ...], blank: str = "") -> str:
        return template(name, len(args)).format(*self.values(args), t=self.names.fresh("t"), blank=blank)

    def _any(self, items: ir.Expr) -> str:
        """Something true unless the list is empty. A search stops at the first item found."""
        items = self._opened(items)
        if not isinstance(items, ir.Over) or _takes_chance(items):
            return self.value(items)
        found = self.held("False")
        with self.each(items):
            self.source.add(f"{found} = True; break")
        return found

    def _aside(self, expr: ir.Expr) -> tuple[str, Lines]:
        """The value, and the lines that must run first, one level further in."""
        source = self.source
        outer, source.lines = source.lines, []
        source.indent += 1
        value = self.value(expr)
        source.indent -= 1
        lines, source.lines = source.lines, outer
        return value, lines

    def _assign_under(self, header: str, name: str, value: str, lines: Lines) -> None:
        with self.source.under(header):
            self.source.lines += lines
            self.source.add(f"{name} = {value}")

    def _short_circuit(self, op: ir.Op) -> str:
        name, left = op.operation.name, self.value(op.args[0])
        right, lines = self._aside(op.args[1])
        if not lines:
            return template(name, 2).format(left, right)
        result = self.held(left)
        self._assign_under(_ALSO_A_TEST[name].format(result), result, right, lines)
        return result

    def _cases(self, choice: ir.Cases) -> str:
        if len(choice.cases) > _MOST_NESTED_CASES:
            return self._many_cases(choice)
        (condition, then), *rest = choice.cases
        test = self.value(condition)
        yes, yes_lines = self._aside(then)
        no, no_lines = self._aside(ir.Cases(choice.type, tuple(rest), choice.otherwise) if rest else choice.otherwise)
        if not yes_lines and not no_lines:
            return f"({yes} if {test} else {no})"
        result = self.names.fresh("t")
        self._assign_under(f"if {test}:", result, yes, yes_lines)
        self._assign_under("else:", result, no, no_lines)
        return result

    def _many_cases(self, choice: ir.Cases) -> str:
        """One after another, since Python limits how deeply they could nest."""
        result, undecided = self.names.fresh("t"), self.held("True")
        for condition, then in choice.cases:
            with self.source.under(f"if {undecided}:"), self.source.under(f"if {self.value(condition)}:"):
                self.source.add(f"{result} = {self.value(then)}; {undecided} = False")
        with self.source.under(f"if {undecided}:"):
            self.source.add(f"{result} = {self.value(choice.otherwise)}")
        return result

    def _over(self, over: ir.Over) -> str:
        result = self.held("[]")
        with self.each(over) as item:
            self.source.add(f"{result}.append({item})")
        return f"tuple({result})"

    @contextmanager
    def each(self, items: ir.Expr, name: str | None = None, work: int = 0) -> Iterator[str]:
        """Opens a loop over a list without building it. Gives the Python for the item."""
        items = self._opened(items)
        with ExitStack() as opened:
            if isinstance(items, ir.Over):
                self._in_line.pop(items.item, None)
                item = opened.enter_context(self.each(items.items, self.names.local(items.item), work + items.work))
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
                opened.enter_context(self.source.under(f"for {name} in {self.counted(items, work)}:"))
                yield name

    def counted(self, items: ir.Expr, work: int) -> str:
        """A list to loop over, once the work for all its items is counted."""
        if not work:
            return self.value(items)
        held = self.held(self.value(items))
        with self.source.under(f"if len({held}) > {SHORT_PASS // work}:"):
            self.count_work(f"{work} * len({held})")
        return held


def _is_zero(expr: ir.Expr) -> bool:
    return isinstance(expr, ir.Const) and expr.value == 0


def _uses(expr: ir.Expr, local: ir.Local) -> int:
    """How often the value is needed; anything in a loop counts twice."""
    if isinstance(expr, ir.Over):
        return _uses(expr.items, local) + 2 * _uses(expr.body, local)
    return (expr is local) + sum(_uses(part, local) for part in ir.parts(expr))


def _takes_chance(expr: ir.Expr) -> bool:
    return any(isinstance(each, ir.Op) and each.operation.by_chance for each in ir.expressions(expr))
