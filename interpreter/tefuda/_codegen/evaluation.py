"""When each part of an expression is worked out. Both back ends share this, so they meet the same luck and faults.

A pass over a list becomes a loop written before the line that needs it.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from typing import NamedTuple

from tefuda._codegen.source import Names, Source
from tefuda._model import ir
from tefuda._model.site import Site

_MOST_NESTED_CASES = 6

Lines = list[tuple[str, Site]]


class Syntax(NamedTuple):
    """Each {} stands for an expression."""

    true: str
    false: str
    negation: str
    when: str
    otherwise: str
    choice: str  # with {test}, {yes} and {no}
    has_items: str
    total: str  # once its parts are added up


class Evaluation(ABC):
    syntax: Syntax

    def __init__(self, names: Names, source: Source) -> None:
        self.names, self.source = names, source
        self._in_line: dict[ir.Expr, ir.Expr] = {}

    @abstractmethod
    def leaf(self, expr: ir.Const | ir.Read | ir.Stat | ir.Build) -> str: ...

    @abstractmethod
    def applied(self, op: ir.Op | ir.Do) -> str: ...

    @abstractmethod
    def joined(self, word: str, left: str, right: str) -> str:
        """With `and` or `or`."""

    @abstractmethod
    def built(self, over: ir.Over) -> str: ...

    @abstractmethod
    def loop(self, name: str, items: str, work: int) -> AbstractContextManager[None]:
        """Counts the work for all the items, and then opens a loop over them."""

    def value(self, expr: ir.Expr) -> str:
        match expr:
            case ir.Const() | ir.Read() | ir.Stat() | ir.Build():
                return self.leaf(expr)
            case ir.Local() if expr in self._in_line:
                return self.value(self._in_line[expr])
            case ir.Local():
                return self.names.local(expr)
            case ir.ZoneOf():
                return self.index(expr.zone.index, expr.player)
            case ir.Bind():
                return self.value(self._opened(expr))
            case ir.Cases():
                return self._cases(expr)
            case ir.Over():
                return self.built(expr)
            case ir.Op():
                return self._operation(expr)
        raise ir.Unhandled("a back end", expr)

    def _opened(self, expr: ir.Expr) -> ir.Expr:
        """What is inside any bindings. A value that is needed once is worked out where it is needed."""
        while isinstance(expr, ir.Bind) or expr in self._in_line:
            if not isinstance(expr, ir.Bind):
                expr = self._in_line[expr]
                continue
            if _uses(expr.body, expr.local) <= 1 and not takes_chance(expr.value):
                self._in_line[expr.local] = expr.value
            else:
                self.source.add(f"{self.names.local(expr.local)} = {self.value(expr.value)}")
            expr = expr.body
        return expr

    def values(self, exprs: tuple[ir.Expr, ...]) -> list[str]:
        return [self.value(expr) for expr in exprs]

    def index(self, first: int, player: ir.Expr | None) -> str:
        return str(first) if player is None else f"({first} + {self.value(player)})"

    def held(self, value: str) -> str:
        name = self.names.fresh("t")
        self.source.add(f"{name} = {value}")
        return name

    def _operation(self, op: ir.Op) -> str:
        name, args, negation = op.operation.name, op.args, self.syntax.negation
        if name in ("and", "or"):
            return self._short_circuit(op)
        if _asks_whether_empty(op):
            is_empty = negation.format(self._any(*ir.parts(args[0])))
            return is_empty if name == "==" else negation.format(is_empty)
        if name not in ("count", "sum"):
            return self.applied(op)
        if not isinstance(items := self._opened(args[0]), ir.Over):
            return self.applied(ir.Op(op.type, op.operation, (items,)))
        total = self.held("0")
        with self.each(items) as item:
            self.source.add(f"{total} += {item if name == 'sum' else 1}")
        return self.syntax.total.format(total) if name == "sum" else total

    def _any(self, items: ir.Expr) -> str:
        """Something true unless the list is empty. A search stops at the first item found."""
        items = self._opened(items)
        if not isinstance(items, ir.Over) or takes_chance(items):
            return self.syntax.has_items.format(self.value(items))
        found = self.held(self.syntax.false)
        with self.each(items):
            self.source.add(f"{found} = {self.syntax.true}; break")
        return found

    def when(self, test: str) -> AbstractContextManager[None]:
        return self.source.under(self.syntax.when.format(test))

    def _aside(self, expr: ir.Expr) -> tuple[str, Lines]:
        """The value, and the lines that must run first, one level further in."""
        source = self.source
        outer, source.lines = source.lines, []
        source.indent += 1
        value = self.value(expr)
        source.indent -= 1
        lines, source.lines = source.lines, outer
        return value, lines

    def _assign_under(self, header: AbstractContextManager[None], name: str, value: str, lines: Lines) -> None:
        with header:
            self.source.lines += lines
            self.source.add(f"{name} = {value}")

    def _short_circuit(self, op: ir.Op) -> str:
        name, left = op.operation.name, self.value(op.args[0])
        right, lines = self._aside(op.args[1])
        if not lines:
            return self.joined(name, left, right)
        result = self.held(left)
        self._assign_under(
            self.when(result if name == "and" else self.syntax.negation.format(result)), result, right, lines
        )
        return result

    def _cases(self, choice: ir.Cases) -> str:
        if len(choice.cases) > _MOST_NESTED_CASES:
            return self._many_cases(choice)
        (condition, then), *rest = choice.cases
        test = self.value(condition)
        yes, yes_lines = self._aside(then)
        no, no_lines = self._aside(ir.Cases(choice.type, tuple(rest), choice.otherwise) if rest else choice.otherwise)
        if not yes_lines and not no_lines:
            return self.syntax.choice.format(test=test, yes=yes, no=no)
        result = self.names.fresh("t")
        self._assign_under(self.when(test), result, yes, yes_lines)
        self._assign_under(self.source.under(self.syntax.otherwise), result, no, no_lines)
        return result

    def _many_cases(self, choice: ir.Cases) -> str:
        """One after another, since Python limits how deeply they could nest."""
        result, undecided = self.names.fresh("t"), self.held(self.syntax.true)
        for condition, then in choice.cases:
            with self.when(undecided), self.when(self.value(condition)):
                self.source.add(f"{result} = {self.value(then)}; {undecided} = {self.syntax.false}")
        with self.when(undecided):
            self.source.add(f"{result} = {self.value(choice.otherwise)}")
        return result

    @contextmanager
    def each(
        self, items: ir.Expr, name: str | None = None, work: int = 0, through: Callable[[str], str] = str
    ) -> Iterator[str]:
        """Opens a loop over a list without building it, and gives the item.

        The list that the loop is really over passes `through` that first.
        """
        items = self._opened(items)
        with ExitStack() as opened:
            if isinstance(items, ir.Over):
                self._in_line.pop(items.item, None)
                inner = self.each(items.items, self.names.local(items.item), work + items.work, through)
                item, body = opened.enter_context(inner), self.value(items.body)
                if items.name == "where":
                    opened.enter_context(self.when(body))
                else:
                    item = body
                if name:
                    self.source.add(f"{name} = {item}")
                yield name or item
            else:
                name = name or self.names.fresh("t")
                opened.enter_context(self.loop(name, through(self.value(items)), work))
                yield name


def _asks_whether_empty(op: ir.Op) -> bool:
    if not (ir.is_op(op, "==", "!=", ">") and ir.is_op(op.args[0], "count")):
        return False
    return isinstance(op.args[1], ir.Const) and op.args[1].value == 0


def _uses(expr: ir.Expr, local: ir.Local) -> int:
    """How often the value is needed; anything in a loop counts twice."""
    if isinstance(expr, ir.Over):
        return _uses(expr.items, local) + 2 * _uses(expr.body, local)
    return (expr is local) + sum(_uses(part, local) for part in ir.parts(expr))


def takes_chance(expr: ir.Expr) -> bool:
    return any(isinstance(each, ir.Op) and each.operation.by_chance for each in ir.expressions(expr))
