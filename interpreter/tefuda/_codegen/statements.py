"""Python for statements.

A call that can reach a decision is written `if call(...): push a frame; return True`. The frame
holds the live locals and a second function, generated when first needed, that is the rest of the
routine from that point.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Protocol

from tefuda._codegen.expressions import ExpressionWriter
from tefuda._codegen.source import PythonNames, Source, as_tuple
from tefuda._model import ir
from tefuda._model.rules import Event
from tefuda._model.site import Site

Rest = Callable[["StatementWriter"], None]


@dataclass(frozen=True)
class Context:
    """What surrounds a statement."""

    function: object  # one for each function and the functions that resume it
    live: tuple[str, ...]
    iterators: tuple[str, ...]  # of the enclosing loops; a frame holds what they have left
    rest: Rest  # writes all that follows
    stop: Callable[["StatementWriter", ir.Stop, "Context"], None]


class Linker(Protocol):
    names: PythonNames
    traced: bool
    notes_causes: bool
    watches: bool

    def event_function(self, event: Event) -> str: ...

    def resume_function(self, point: object, site: Site, context: Context) -> str: ...


class StatementWriter(ExpressionWriter):
    def __init__(self, linker: Linker, source: Source) -> None:
        super().__init__(linker.names, source)
        self.linker = linker
        self.asking = False  # the routine only answers a question, so it causes nothing

    def block(self, block: ir.Block, context: Context, start: int = 0) -> None:
        for index in range(start, len(block)):
            statement = block[index]
            after = self._declaring(statement, context)

            def rest(writer: StatementWriter, after: Context = after, start: int = index + 1) -> None:
                writer.block(block, after, start)
                after.rest(writer)

            self.source.site = statement.site
            self._statement(statement, replace(context, rest=rest))
            context = after

    def _reach(self, reach: ir.Reach) -> None:
        if self.linker.notes_causes and not self.asking:
            cause = self.names.constant(reach.site), *self.values((reach.card, reach.source))
            self.source.add(f"S.cause = {', '.join(cause)}")
        if self.linker.traced:
            self.source.add(f"S.ran.add({self.names.constant(reach.site)})")

    def _declaring(self, statement: ir.Statement, context: Context) -> Context:
        if not isinstance(statement, ir.Let):
            return context
        return self._with(context, *map(self.names.local, ir.locals_in(statement.names)))

    @staticmethod
    def _with(context: Context, *names: str) -> Context:
        return replace(context, live=tuple(dict.fromkeys((*context.live, *names))))

    def pattern(self, names: ir.Names) -> str:
        return as_tuple([self.names.local(n) for n in names]) if isinstance(names, tuple) else self.value(names)

    def _statement(self, statement: ir.Statement, context: Context) -> None:
        add = self.source.add
        match statement:
            case ir.Reach():
                self._reach(statement)
            case ir.Let(names=()):
                pass
            case ir.Let():
                add(f"{self.pattern(statement.names)} = {self.value(statement.value)}")
            case ir.Store():
                self._store(statement.target, self.value(statement.value))
            case ir.Do() if statement.operation.name == "work":
                self.count_work(self.value(statement.args[0]))
            case ir.Do():
                call = self.applied(statement)
                self.suspending(call, statement, context) if statement.operation.suspends else add(call)
            case ir.Raise():
                arguments = ", ".join(["S", *self.values(statement.args)])
                self.suspending(f"{self.linker.event_function(statement.event)}({arguments})", statement, context)
            case ir.If():
                with self.source.under(f"if {self.value(statement.condition)}:"):
                    self.block(statement.then, context)
                if statement.otherwise:
                    with self.source.under("else:"):
                        self.block(statement.otherwise, context)
            case ir.ForEach(pure=True):
                with self.each(statement.items, self.names.local(statement.item), statement.work):
                    self.block(statement.body, context)
            case ir.ForEach():
                items = self.counted(self.value(statement.items), statement.work)
                add(f"{self.names.local(statement)} = iter({items})")
                self._rounds(statement, context)
            case ir.Until():
                self._until(statement, context)
            case ir.Together():
                self._together(statement, context)
            case ir.Offer(args=()):
                add(f"moves.append({self.names.constant((statement.verb,))})")
            case ir.Offer():
                add(f"moves.append({as_tuple([self.names.constant(statement.verb), *self.values(statement.args)])})")
            case ir.Return():
                add(f"return {self.value(statement.value)}")
            case ir.Stop():
                context.stop(self, statement, context)
            case _:
                raise ir.Unhandled("the Python back end", statement)

    def suspending(self, call: str, statement: ir.Statement, context: Context) -> None:
        resume = self.linker.resume_function((context.function, statement), statement.site, context)
        saved = as_tuple([*context.live, *(f"tuple({name})" for name in context.iterators)])
        with self.source.under(f"if {call}:"):
            self.source.add(f"S.resolution.frames.append(({resume}, {saved}))")
            self.source.add("return True")

    def _store(self, target: ir.Read | ir.Stat, value: str) -> None:
        add, constant = self.source.add, self.names.constant
        if isinstance(target, ir.Stat):
            card, field = self.value(target.card), target.field
            if field.role == "kept":
                add(f"set_kept(S, {card}, {constant(field.key)}, {value})")
            else:
                add(f"set_field(S, {card}, {field.index}, {value}, {field.bit})")
        elif target.variable.secret_values and target.player:
            add(f"set_secret(S, {constant(target.variable)}, {self.value(target.player)}, {value})")
        elif self.linker.watches:
            cell, value, bit = self.value(target), self.held(value), target.variable.bit
            with self.source.under(f"if {cell} != {value}:"):
                add(f"{cell} = {value}")
                add(f"S.changed |= {bit}")
                add(f"if S.effects.aura_reads & {bit}: refresh(S, {bit})")
        else:
            add(f"{self.value(target)} = {value}")

    def _rounds(self, loop: ir.ForEach, context: Context) -> None:
        def rest(writer: StatementWriter) -> None:
            writer._rounds(loop, context)
            context.rest(writer)

        item, iterator = self.names.local(loop.item), self.names.local(loop)
        inside = replace(self._with(context, item), iterators=(*context.iterators, iterator), rest=rest)
        with self.source.under(f"for {item} in {iterator}:"):
            self.block(loop.body, inside)

    def _until(self, loop: ir.Until, context: Context) -> None:
        def rest(writer: StatementWriter) -> None:
            writer._until(loop, context)
            context.rest(writer)

        self.source.site = loop.site
        with self.source.under("while True:"):
            self.source.add(f"if {self.value(loop.condition)}: break")
            self.block(loop.body, replace(context, rest=rest))

    def _together(self, together: ir.Together, context: Context) -> None:
        opened = self.names.local(together.opened)
        close = f"close_together(S, {opened})"

        def rest(writer: StatementWriter) -> None:
            writer.suspending(close, together, context)
            context.rest(writer)

        def stop(writer: StatementWriter, statement: ir.Stop, here: Context) -> None:
            """What was already queued still happens."""
            stopping = replace(here, rest=lambda later: context.stop(later, statement, context))
            writer.suspending(close, statement, stopping)
            stopping.rest(writer)

        self.source.add(f"{opened} = open_together(S)")
        self.block(together.body, replace(self._with(context, opened), rest=rest, stop=stop))
        self.suspending(close, together, context)
