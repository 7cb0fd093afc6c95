"""Compiles routines, events and resume points to Python functions, each on first use."""

import re
from collections.abc import Callable
from functools import partial
from threading import RLock
from types import CodeType, TracebackType
from typing import Any

from tefuda._codegen.operations import ALIASES, provided
from tefuda._codegen.source import PythonNames, Source, as_tuple
from tefuda._codegen.statements import Context, StatementWriter
from tefuda._lowering.build import settled
from tefuda._lowering.routines import lower
from tefuda._model import ir
from tefuda._model.rules import Event, Routine, Rules
from tefuda._model.site import Site
from tefuda._runtime.discretion import open_window, window_is_due
from tefuda._runtime.faults import Fault
from tefuda._runtime.program import Function, Window, WindowIsDue

Indexes = tuple[int, ...]
Lowered = dict[Routine, ir.Routine]
_ALIAS = re.compile(r"\b([FWZG])\b")
_AFTER_EVENT = "return check_state(S) if S.changed & S.checked else False"


class _Code(dict[Routine, Function]):
    def __init__(self, generate: Callable[[Routine], Function]) -> None:
        self._generate = generate

    def __missing__(self, routine: Routine) -> Function:
        self[routine] = function = self._generate(routine)
        return function


class PythonBackend:
    """A traced back end also notes each statement that runs, for logs and coverage.

    Back ends for the same rules may share `lowered`, the routines that have been lowered so far.
    """

    def __init__(self, rules: Rules, traced: bool, lowered: Lowered | None = None) -> None:
        self._lowered = {} if lowered is None else lowered
        self._rules, self.traced, self.watches = rules, traced, rules.watches
        self.notes_causes = traced or rules.asks_for_source
        self.names = PythonNames(provided())
        self.code: dict[Routine, Function] = _Code(self._routine)
        self._linked: dict[object, str] = {}
        self._sites: dict[int, tuple[CodeType, list[Site]]] = {}
        self._lock = RLock()

    def sites_in(self, traceback: TracebackType | None) -> list[Site]:
        sites = []
        while traceback:
            if known := self._sites.get(id(traceback.tb_frame.f_code)):
                sites.append(known[1][traceback.tb_lineno - 1])
            traceback = traceback.tb_next
        return sites

    def event_function(self, event: Event) -> str:
        return self._link(event, None, lambda: self._event(event))

    def resume_function(self, point: object, site: Site, context: Context) -> str:
        def write(writer: StatementWriter) -> None:
            for name in context.iterators:
                writer.source.add(f"{name} = iter({name})")
            context.rest(writer)

        return self._link(point, site, lambda: self._define([*context.live, *context.iterators], site, write))

    def _link(self, key: object, site: Site | None, generate: Callable[[], Function]) -> str:
        """A global that stands in for a function until its first call."""
        if key in self._linked:
            return self._linked[key]
        name = self._linked[key] = self.names.fresh("f")
        known = self.names.globals

        def stand_in(*args: Any) -> Any:
            with self._lock:
                if known[name] is stand_in:
                    known[name] = generate()
                    known[name].site = site
            return known[name](*args)

        known[name] = stand_in
        known[name].site = site
        return name

    def _lower(self, checked: Routine) -> ir.Routine:
        if checked not in self._lowered:
            self._lowered[checked] = lower(self._rules, checked)
        return self._lowered[checked]

    def _routine(self, checked: Routine) -> Function:
        if isinstance(checked, Window):
            return partial(open_window, checked)
        if isinstance(checked, WindowIsDue):
            return partial(window_is_due, checked.window)
        routine = self._lower(checked)

        def write(writer: StatementWriter) -> None:
            writer.asking = routine.kind in ("value", "moves")
            live: list[ir.Local] = []
            for param in routine.params:
                live += param if isinstance(param, tuple) else [param]
                if isinstance(param, tuple) and param:
                    writer.source.add(f"{writer.pattern(param)} = {self.names.local(param)}")
            if routine.kind == "moves":
                writer.source.add("moves = []")
            if routine.kind == "action":
                self._write_action(writer, routine.body)
            else:
                writer.block(routine.body, context := self._context(live, _ENDINGS[routine.kind]))
                context.rest(writer)

        with self._lock:
            return self._define([self.names.local(param) for param in routine.params], routine.site, write)

    def _write_action(self, writer: StatementWriter, block: ir.Block) -> None:
        """With the action's event written out in place, which spares a call for every move."""
        *spending, raised = block
        assert isinstance(raised, ir.Raise)
        writer.block(spending, self._context([], _ENDINGS["effect"]))
        params, body = self._body_of(raised.event)
        for param, value in zip(params, writer.values(raised.args), strict=True):
            writer.source.add(f"{self.names.local(param)} = {value}")
        self._write_event(writer, raised.event, params, body, ())

    def _event(self, event: Event) -> Function:
        (params, body), site = self._body_of(event), Site(event.at, f'event "{event.name}"')
        names = [self.names.local(param) for param in params]
        return self._define(names, site, lambda writer: self._write_event(writer, event, params, body, event.cards))

    def _body_of(self, event: Event) -> tuple[tuple[ir.Local, ...], ir.Block]:
        if event.body is None:
            return tuple([ir.Local(settled(param.type), param.name) for param in event.params]), []
        routine = self._lower(event.body)
        return ir.locals_in(routine.params[0]), routine.body

    def _write_event(
        self, writer: StatementWriter, event: Event, params: tuple[ir.Local, ...], body: ir.Block, doubtful: Indexes
    ) -> None:
        """Runs the body in line when nothing in the match hears the event. `doubtful` cards may have gone."""
        names = [self.names.local(param) for param in params]
        slow = f"raise_event(S, {self.names.constant(event)}, {as_tuple(names)})"
        writer.source.add(f"if S.heard[{event.index}]: return {slow}")
        for index in doubtful:
            writer.source.add(f"if W[{names[index]}] < 0: return {slow}")
        ending = _AFTER_EVENT if self.watches else "return False"
        writer.block(body, context := self._context(list(params), lambda declined: ending))
        context.rest(writer)

    def _context(self, live: list[ir.Local], ending: Callable[[bool], str]) -> Context:
        return Context(
            object(),
            tuple(map(self.names.local, live)),
            (),
            lambda writer: writer.source.add(ending(False)),
            lambda writer, stop, _: writer.source.add(ending(stop.declined)),
        )

    def _define(self, params: list[str], site: Site, write: Callable[[StatementWriter], None]) -> Function:
        source = Source(site)
        write(StatementWriter(self, source))
        used = sorted({alias for line, _ in source.lines for alias in _ALIAS.findall(line)})
        lines = [
            (f"def generated({', '.join(['S', *params])}):", site),
            *((f" {alias} = {ALIASES[alias]}", site) for alias in used),
            *source.lines,
        ]
        try:
            code = compile("\n".join(line for line, _ in lines), "<rules>", "exec")
        except (SyntaxError, MemoryError, RecursionError):
            raise Fault(f"{site.source} is nested too deeply to run; split it into terms and events", site.at) from None
        defined: dict[str, Function] = {}
        exec(code, self.names.globals, defined)
        function = defined["generated"]
        self._sites[id(function.__code__)] = function.__code__, [each for _, each in lines]
        return function


_ENDINGS: dict[str, Callable[[bool], str]] = {
    "effect": lambda declined: "return False",
    "value": lambda declined: "return False",
    "moves": lambda declined: "return moves",
    "replacement": lambda declined: f"S.resolution.replaced = {not declined}; return False",
}
