"""A game's way into the native engine, which its twins with another budget or other numbers share."""

from collections.abc import Mapping

from tefuda._codegen.backend import Lowered
from tefuda._lowering.routines import lower
from tefuda._model import ir
from tefuda._model.rules import Routine
from tefuda._native.engine import Code, Engine
from tefuda._native.numbering import Unavailable
from tefuda._runtime.program import Program


class Native:
    """A traced engine also tells which statements ran. Both methods raise `Unavailable` if there can be no engine."""

    def __init__(self, program: Program, lowered: Lowered) -> None:
        self._program, self._lowered = program, lowered
        self._code: dict[bool, Code | Unavailable] = {}

    def _lower(self, routine: Routine) -> ir.Routine:
        if routine not in self._lowered:
            self._lowered[routine] = lower(self._program.rules, routine)
        return self._lowered[routine]

    def code(self, traced: bool) -> Code:
        if traced not in self._code:
            try:
                self._code[traced] = Code(self._program, self._lower, traced)
            except Unavailable as reason:
                self._code[traced] = reason
        if isinstance(code := self._code[traced], Unavailable):
            raise code.with_traceback(None)
        return code

    def engine(self, traced: bool, budget: int, stats: Mapping[tuple[str, str], int]) -> Engine:
        try:
            return Engine(self.code(traced), budget, stats)
        except Unavailable as reason:
            self._code[traced] = reason  # a build that has failed is not tried again
            raise
