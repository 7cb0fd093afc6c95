"""Clauses for `gets`, `gains` and `loses`."""

from functools import partial

from tefuda._model import tree
from tefuda._model.tree import UNDECIDED, Expr
from tefuda._model.types import NUMBER, TRUTH
from tefuda._prose import times
from tefuda._prose.deeds import order
from tefuda._prose.language import with_labels
from tefuda._prose.parts import Clause, Many, Step, Words
from tefuda._prose.telling import Slot, Teller, as_steps, condition, group, value
from tefuda._prose.values import figure


@as_steps.register(tree.Modify)
@as_steps.register(tree.LosesKeywords)
@as_steps.register(tree.Changes)
def _changes(statement: tree.Modify | tree.LosesKeywords | tree.Changes, teller: Teller) -> list[Step]:
    parts = statement.changes if isinstance(statement, tree.Changes) else (statement,)
    subject = affected(statement.cards, teller)
    first, *more = clauses = [_change(each, subject, teller) for each in parts]
    # A rate such as "for each card" belongs to its own part.
    also = tuple([each.opening + each.predicate + each.closing for each in clauses]) if more else ()
    notes = tuple([note for each in clauses for note in each.notes])
    clause = Clause(first.subject, also[0], also=also[1:], notes=notes) if more else first
    until = next(filter(None, (getattr(each, "until", None) for each in parts)), None)
    return [times.lasting(clause, until, teller)]


def affected(cards: Expr, teller: Teller) -> Words:
    if cards.type.kind != "list" or teller.local(cards):
        return value(cards, teller)
    found = group(cards, teller)
    return teller.some(found, Many.ALL if found.closed or found.among else Many.SOME)


def _change(part: tree.Statement, subject: Words, teller: Teller) -> Clause:
    if not isinstance(part, tree.Modify):
        key = "loses keywords" if isinstance(part, tree.LosesKeywords) else "loses effects"
        return teller.clause(key, cards=subject)
    if part.stat is None or part.value is None:
        slots: dict[str, Slot] = {"keywords": part.value} if part.value else {}
        return teller.clause(part.change if part.value else "loses skills", cards=subject, **slots)
    stat = tree.Stat(part.stat.type, part.cards, part.stat)
    if part.change == "=" and stat.type == TRUTH and part.value.known is not UNDECIDED:
        teller.told[teller.plain(part.cards)] = subject
        state = condition(stat, teller, not part.value.known)
        del teller.told[teller.plain(part.cards)]
        if isinstance(state, Clause) and not state.negative:
            return state
    change = "doubled" if (part.change, part.value.known) == ("*", 2) else part.change
    pattern = with_labels(teller.language.pattern(f"gets {change}"), stat=teller.lexicon.stat(stat.field))
    if part.change in "+-":
        return order(pattern, {"cards": subject, "value": part.value}, teller)
    new = partial(figure, part.value, teller) if part.value.type == NUMBER else part.value
    return teller.from_pattern(pattern, {"cards": subject, "value": new})
