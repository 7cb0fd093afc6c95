"""Writes into a routine the counting of its own work, so that every back end stops a runaway rule at the same point."""

from dataclasses import dataclass

from tefuda._lowering.build import do, op, plain
from tefuda._model import ir, work
from tefuda._model.signatures import Operation

# Less work than this is left to the caller's count, so that a skill which only tests a filter pays nothing.
_WORTH_COUNTING = 8 * work.CALL
# A list that is known to be no longer than this is priced in advance.
_SHORT = 32


def meter(routine: ir.Routine, most_seats: int) -> None:
    _Meter(most_seats).block(routine.body, 0)


@dataclass
class _Meter:
    most_seats: int

    def block(self, block: ir.Block, owed: int) -> int:
        """Takes and gives the work that has been done and not yet counted."""
        metered: ir.Block = []
        for statement in block:
            owed += self._statement(statement)
            if owed >= _WORTH_COUNTING:
                metered.append(do(statement.site, "work", plain(owed)))
                owed = 0
            metered.append(statement)
            if isinstance(statement, ir.If | ir.Together):
                owed = max(self.block(inner, owed) for inner in ir.blocks(statement))
        block[:] = metered
        return owed

    def _statement(self, statement: ir.Statement) -> int:
        parts = sum(map(self._expression, ir.parts(statement)))
        match statement:
            case ir.Reach():
                return 0
            case ir.Do():
                statement.args, extra = self._per_item(statement.operation, statement.args)
                return parts + statement.operation.cost + extra
            case ir.Raise() | ir.Together():
                return parts + 2 * work.CALL
            case ir.Store():
                return parts + (20 if isinstance(statement.target, ir.Stat) else 2)
            case ir.ForEach():
                return parts + self._loop(statement, 1 + self.block(statement.body, 0))
            case ir.Until():
                if a_round := self.block(statement.body, parts):
                    statement.body.insert(0, do(statement.site, "work", plain(a_round)))
        return parts + 1

    def _loop(self, loop: ir.ForEach | ir.Over, each: int) -> int:
        """A pass over a list counts its items as it starts, unless that can be done now."""
        length = self._longest(loop.items)
        loop.work = each if length is None else 0
        return work.SHORT_PASS // 8 if length is None else 4 + each * length

    def _expression(self, expr: ir.Expr) -> int:
        if isinstance(expr, ir.Over):
            return self._expression(expr.items) + self._loop(expr, 2 + self._expression(expr.body))
        parts = sum(map(self._expression, ir.parts(expr)))
        if isinstance(expr, ir.Op):
            expr.args, extra = self._per_item(expr.operation, expr.args)
            return parts + expr.operation.cost + extra
        return parts + (not isinstance(expr, ir.Const | ir.Local))

    def _per_item(self, operation: Operation, args: tuple[ir.Expr, ...]) -> tuple[tuple[ir.Expr, ...], int]:
        """The arguments with each long list counted, and the work for the lists whose length is known now."""
        price, counted, fixed = operation.cost_per_item, list(args), 0
        if not price or (operation.name == "top" and _few(args[1]) is not None):
            return args, 0
        for index, arg in enumerate(args):
            if arg.type.kind != "list" or ir.is_op(arg, "counted"):
                continue
            if (length := self._longest(arg)) is not None:
                fixed += price * length
            elif isinstance(inside := _within_bindings(arg), ir.Over):
                inside.work += price
            else:
                counted[index] = op("counted", arg, plain(price))
        return tuple(counted), fixed

    def _longest(self, items: ir.Expr) -> int | None:
        """How long a list can be, if it is known to be short."""
        match items:
            case ir.Const(value=tuple(known)) | ir.Build(items=known):
                return len(known) if len(known) <= _SHORT else None
            case ir.Stat() if items.field.role == "built_in":
                return 2
            case ir.Over():
                return self._longest(items.items)
            case ir.Op() if items.operation.name == "top":
                return _few(items.args[1])
        return self.most_seats if ir.is_op(items, "players", "opponents") else None


def _few(number: ir.Expr) -> int | None:
    return max(0, number.value) if isinstance(number, ir.Const) and number.value <= _SHORT else None


def _within_bindings(expr: ir.Expr) -> ir.Expr:
    return _within_bindings(expr.body) if isinstance(expr, ir.Bind) else expr
