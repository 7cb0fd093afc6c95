"""Python for expressions."""

from contextlib import AbstractContextManager

from tefuda._codegen.evaluation import Evaluation, Syntax
from tefuda._codegen.operations import template
from tefuda._codegen.source import PythonNames, as_tuple
from tefuda._model import ir
from tefuda._model import rules as model
from tefuda._model.work import SHORT_PASS


class ExpressionWriter(Evaluation):
    names: PythonNames
    syntax = Syntax("True", "False", "(not {})", "if {}:", "else:", "({yes} if {test} else {no})", "{}", "{}")

    def leaf(self, expr: ir.Const | ir.Read | ir.Stat | ir.Build) -> str:
        match expr:
            case ir.Const():
                return self.names.constant(expr.value)
            case ir.Read():
                return f"G[{self.index(expr.variable.index, expr.player)}]"
            case ir.Stat():
                return self._stat(expr)
            case ir.Build():
                return as_tuple(self.values(expr.items))

    def _stat(self, stat: ir.Stat) -> str:
        face, field = f"F[{self.value(stat.card)}]", stat.field
        if field.role == "kept":
            key, initial = self.names.constant(field.key), self.names.constant(field.initial)
            return f"{face}[{model.KEPT}].get({key}, {initial})"
        return f"{face}[{model.PRINTING}][None][{field.index}]" if stat.printed else f"{face}[{field.index}]"

    def applied(self, op: ir.Op | ir.Do) -> str:
        name, args = op.operation.name, op.args
        if name == "/" and isinstance(args[1], ir.Const) and args[1].value:
            return "({} // {})".format(*self.values(args))
        blank = repr(op.type.blank) if isinstance(op, ir.Op) else ""
        return template(name, len(args)).format(*self.values(args), t=self.names.fresh("t"), blank=blank)

    def joined(self, word: str, left: str, right: str) -> str:
        return template(word, 2).format(left, right)

    def built(self, over: ir.Over) -> str:
        result = self.held("[]")
        with self.each(over) as item:
            self.source.add(f"{result}.append({item})")
        return f"tuple({result})"

    def loop(self, name: str, items: str, work: int) -> AbstractContextManager[None]:
        return self.source.under(f"for {name} in {self.counted(items, work)}:")

    def counted(self, items: str, work: int) -> str:
        """A list to loop over, once the work for all its items is counted."""
        if not work:
            return items
        held = self.held(items)
        with self.when(f"len({held}) > {SHORT_PASS // work}"):
            self.count_work(f"{work} * len({held})")
        return held

    def count_work(self, units: str) -> None:
        self.source.add(f"S.budget = left = S.budget - {units}")
        self.source.add("if left < 0: overrun(S)")
