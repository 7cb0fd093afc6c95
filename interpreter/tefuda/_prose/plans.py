"""Events that are held as values, to be carried out later."""

from tefuda._model import tree
from tefuda._model.tree import Local
from tefuda._prose.happenings import Happening
from tefuda._prose.parts import Clause, Mood, Words
from tefuda._prose.telling import Slot, Teller, as_value, value


@as_value.register
def _planned(expr: tree.Planned, teller: Teller) -> Words:
    pattern = teller.lexicon.pattern(expr.phrase.event, as_trigger=False)
    slots: dict[str, Slot] = {expr.phrase.event.params[index].name: each for index, each in expr.phrase.args.items()}
    clause = teller.from_pattern(pattern, {"you": teller.you, **slots})
    return teller.words("plan", effect=teller.language.said(clause, Mood.ORDER, main=True))


def is_of_kind(call: tree.Call, teller: Teller) -> Clause:
    """As in "the plan is for a card to arrive"."""
    plan, event = value(call.args[0], teller), teller.rules.events[call.args[1].known]
    happening = Happening(teller, tree.Phrase(event, {})).clause()
    teller.plan = plan.text
    return teller.clause("is a plan", plan=plan, event=teller.language.said(happening, Mood.TO))


def part_of(call: tree.Call, teller: Teller) -> Words:
    """Once the plan has been described, its parts are spoken of as those of a trigger's event are."""
    plan, name = value(call.args[0], teller), call.args[1].known
    role = teller.role(Local(call.type, name))
    if plan.text == teller.plan:
        return role
    if name in ("card", "player") and name not in teller.rules.labels:
        role = teller.words("the", name=teller.lexicon.plain_noun(name).one)
    return teller.words("part of plan", part=role, plan=plan)
