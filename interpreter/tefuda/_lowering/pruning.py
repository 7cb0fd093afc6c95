"""Leaves out the optional `Let`s that nothing reads, such as following a moved card that is never named again."""

from tefuda._model import ir


def prune(routine: ir.Routine) -> None:
    _prune(routine.body, set())


def _prune(block: ir.Block, read: set[ir.Expr]) -> None:
    """`read` has the names that may be read later, and gains those that this block reads."""
    kept = []
    for statement in reversed(block):
        if isinstance(statement, ir.Let) and statement.optional and read.isdisjoint(ir.locals_in(statement.names)):
            continue
        kept.append(statement)
        if isinstance(statement, ir.ForEach | ir.Until):
            _note_loop(statement, read)
        for inner in ir.blocks(statement):
            _prune(inner, read)
        _note(statement, read)
    block[:] = reversed(kept)


def _note(statement: ir.Statement, read: set[ir.Expr]) -> None:
    read.update(each for each in ir.expressions(*ir.parts(statement)) if isinstance(each, ir.Local))


def _note_loop(statement: ir.Statement, read: set[ir.Expr]) -> None:
    """The next round may read whatever any line of a loop does."""
    _note(statement, read)
    for inner in ir.blocks(statement):
        for each in inner:
            _note_loop(each, read)
