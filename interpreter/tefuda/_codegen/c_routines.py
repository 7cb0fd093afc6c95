"""C for routines. One that is suspended pushes a frame with its locals, and later jumps back to where it was."""

import re
from typing import Any, NamedTuple

from tefuda._codegen.c_expressions import CExpressions, CSource
from tefuda._model import ir
from tefuda._model.rules import Rules

_PARAMETERS = "abcd"
_LOCAL = re.compile(r"\b[vt][0-9]+\b")
_ITSELF = "@"
# Python refuses to run a routine that is nested somewhat more deeply than this.
_MOST_LOOPS, _MOST_INDENT = 16, 80


class Function(NamedTuple):
    body: str
    constants: list[Any]
    too_deep: bool


def c_function(rules: Rules, routine: ir.Routine, traced: bool) -> Function:
    """A traced function also marks each statement that it reaches."""
    writer = _RoutineWriter(rules, routine, traced)
    body = writer.whole()
    indent = max((len(line) - len(line.lstrip()) for line, _ in writer.source.lines), default=0)
    return Function(body, writer.constants, writer.deepest_loops > _MOST_LOOPS or indent > _MOST_INDENT)


def c_unit(bodies: dict[int, str]) -> str:
    """A source file with some of a game's functions, by number."""
    functions = (f"ROUTINE(r{n}) {{\n{body.replace(_ITSELF, f'r{n}')}\n}}\n" for n, body in bodies.items())
    return "\n".join(['#include "generated.h"\n', *functions])


def c_index(count: int) -> str:
    names = [f"r{number}" for number in range(count)]
    declarations = "".join(f"ROUTINE({name});\n" for name in names)
    return f"{declarations}EXPORTED const Code tefuda_code[] = {{{', '.join([*names, 'NULL'])}}};\n"


class _RoutineWriter(CExpressions):
    def __init__(self, rules: Rules, routine: ir.Routine, traced: bool) -> None:
        super().__init__(CSource(routine.site))
        self._rules, self._routine, self._traced = rules, routine, traced
        self._kept: dict[str, None] = {}  # the locals that a frame holds
        self._points = 0  # where it can be suspended
        self._open: list[str] = []  # the `together` blocks around the statement

    def whole(self) -> str:
        routine = self._routine
        for names, parameter in zip(routine.params, _PARAMETERS, strict=False):
            self._let(names, parameter)
        self._block(routine.body, is_last=routine.kind != "replacement")
        self._end(declined=False)
        lines = [line for line, _ in self.source.lines]
        if self._points:
            held = ", ".join([_ITSELF, "t0", *self._kept])
            lines = [self._resuming(), *lines, f"suspended: return SUSPENDED({held});"]
        used = dict.fromkeys(_LOCAL.findall("\n".join(lines)))
        declared = [f" UNUSED Value {', '.join(f'{name} = 0' for name in used)};"] * bool(used)
        return "\n".join([*declared, *[" Growing moves = GROWING;"] * (routine.kind == "moves"), *lines])

    def _resuming(self) -> str:
        loads = "".join(f" {name} = AS(const Value *, b)[{index}];" for index, name in enumerate(self._kept, 1))
        jumps = "".join(f" case {point}: goto point{point};" for point in range(self._points))
        return f" if (RARELY(a == RESUMING)) {{{loads} switch (*AS(const Value *, b)) {{{jumps} }} }}"

    def _keep(self, owner: object) -> str:
        self._kept[name := self.names.local(owner)] = None
        return name

    def _let(self, names: ir.Names, value: str) -> None:
        if not isinstance(names, tuple):
            self.source.add(f"{self._keep(names)} = {value}")
        elif names:
            record = self.held(value)
            self.source.add("; ".join(f"{self._keep(each)} = item_at({record}, {n})" for n, each in enumerate(names)))

    def _block(self, block: ir.Block, is_last: bool = False) -> None:
        """`is_last` if the routine has nothing to do after it."""
        for index, statement in enumerate(block, 1):
            self._statement(statement, is_last and index == len(block))

    def _statement(self, statement: ir.Statement, is_last: bool) -> None:
        add = self.source.add
        match statement:
            case ir.Reach():
                if self._rules.asks_for_source and self._routine.kind not in ("value", "moves"):
                    add(f"S->source = {self.value(statement.source)}")
                if self._traced:
                    add(f"reached[AS(Site, {self.constant(statement.site)})->number] = 1")
            case ir.Let(names=()):
                pass
            case ir.Let():
                self._let(statement.names, self.value(statement.value))
            case ir.Store():
                self._store(statement)
            case ir.Do() if statement.operation.suspends:
                self._suspending(self.applied(statement), is_last)
            case ir.Do():
                add(self.applied(statement))
            case ir.Raise():
                way = "raise_offered" if self._routine.kind == "action" else "raise_written"
                event = self.constant(statement.event)
                self._suspending(f"{way}(S, AS(Event, {event}), {self.listed(statement.args)})", is_last)
            case ir.If():
                with self.when(self.value(statement.condition)):
                    self._block(statement.then, is_last)
                if statement.otherwise:
                    with self.source.under("else"):
                        self._block(statement.otherwise, is_last)
            case ir.ForEach(pure=True):
                with self.each(statement.items, self.names.local(statement.item), statement.work):
                    self._block(statement.body)
            case ir.ForEach():
                cursor = self._keep((statement, "at")), self._keep((statement, "end"))
                with self.loop(self._keep(statement.item), self.value(statement.items), statement.work, cursor):
                    self._block(statement.body)
            case ir.Until():
                with self.nested("while (1)"):
                    add(f"if ({self.value(statement.condition)}) break")
                    self._block(statement.body)
            case ir.Together():
                self._open.append(opened := self._keep(statement.opened))
                add(f"{opened} = open_together(S)")
                self._block(statement.body)
                self._suspending(f"close_together(S, {self._open.pop()})", is_last)
            case ir.Offer(args=()):
                add(f"push(&moves, {self.constant((statement.verb,))})")
            case ir.Offer():
                add(f"push(&moves, of_list({self.listed(statement.args, self.constant(statement.verb))}))")
            case ir.Return():
                add(f"return {self.value(statement.value)}")
            case ir.Stop():
                for opened in reversed(self._open):  # what was already queued still happens
                    self._suspending(f"close_together(S, {opened})", False)
                self._end(statement.declined)
            case _:
                raise ir.Unhandled("the C back end", statement)

    def _suspending(self, call: str, is_last: bool) -> None:
        if is_last:
            self.source.add(f"return {call}")
            return
        self.source.add(f"if ({call}) {{ t0 = {self._points}; goto suspended; }} point{self._points}:")
        self._points += 1

    def _end(self, declined: bool) -> None:
        if self._routine.kind == "replacement":
            self.source.add(f"S->resolution.replaced = {int(not declined)}")
        self.source.add("return of_list(moves.items)" if self._routine.kind == "moves" else "return 0")

    def _store(self, store: ir.Store) -> None:
        target, value, add = store.target, self.value(store.value), self.source.add
        if isinstance(target, ir.Stat):
            kept = target.field.role == "kept"
            which = self.constant(target.field.key) if kept else f"AS(Field, {self.constant(target.field)})"
            call = f"{'set_kept' if kept else 'set_stat'}(S, {{}}, {which}, {{}})"
            add(self.in_order(call, [target.card, store.value], [self.value(target.card), value]))
        elif target.variable.secret_values and target.player:
            call = f"set_secret(S, AS(Variable, {self.constant(target.variable)}), {{}}, {{}})"
            add(self.in_order(call, [target.player, store.value], [self.value(target.player), value]))
        elif self._rules.watches:
            cell, value = self.value(target), self.held(value)
            with self.when(f"!same({cell}, {value})"):
                add(f"{cell} = {value}; counter_changed(S, AS(Variable, {self.constant(target.variable)}))")
        else:
            cell, value = self.value(target), self.held(value)
            add(f"{cell} = {value}")
