"""From a checked routine to verified IR."""

from tefuda._lowering import actions
from tefuda._lowering.build import do, op, settled
from tefuda._lowering.context import Context
from tefuda._lowering.expressions import value
from tefuda._lowering.metering import meter
from tefuda._lowering.pruning import prune
from tefuda._lowering.skills import SkillLowering
from tefuda._lowering.statements import block
from tefuda._lowering.verifier import verify
from tefuda._model import ir, tree
from tefuda._model.rules import Routine, Rules
from tefuda._model.types import CARD


def lower(rules: Rules, checked: Routine) -> ir.Routine:
    routine = _lowered(Context(rules, checked.site), checked)
    prune(routine)
    meter(routine, rules.seats[-1])
    verify(routine)
    return routine


def _lowered(context: Context, checked: Routine) -> ir.Routine:
    site = checked.site
    match checked:
        case tree.Delayed():
            carried = context.carried(checked.params, checked.remembered)
            context.source = source = ir.Local(CARD, "source")
            return ir.Routine("effect", (carried, source), block(context, checked.body), site)
        case tree.EventPart():
            params, steps = context.parameters(checked.params), ir.Block()
            if context.rules.asks_for_source and any(checked is each.body for each in context.rules.events.values()):
                context.inherited = source = ir.Local(CARD, "source")
                steps.append(ir.Let(site, source, op("source_of_body")))
            return ir.Routine("effect", (params,), steps + block(context, checked.body), site)
        case tree.Effect():
            return ir.Routine("effect", context.parameters(checked.params), block(context, checked.body), site)
        case tree.Formula():
            params = context.parameters(checked.params)
            return ir.Routine("value", params, [ir.Return(site, value(context, checked.value))], site)
        case tree.Description():
            context.held = {part: ir.Local(settled(part.type), "fixed") for _, part in checked.fixed}
            taken = context.local(checked.item), tuple([context.held[part] for _, part in checked.fixed])
            return ir.Routine("value", taken, [ir.Return(site, value(context, checked.test))], site)
        case tree.BuiltIn():
            args = tuple([ir.Local(settled(each.type), each.name, never_unset=True) for each in checked.event.params])
            operation = checked.operation
            return ir.Routine("effect", (args,), [do(site, operation.name, *args[: len(operation.params)])], site)
        case tree.Action():
            return actions.taking(context, checked)
        case tree.Offers():
            return actions.offering(context, checked)
        case tree.Skill():
            return SkillLowering(context, checked).routine()
        case tree.Plausible():
            return SkillLowering(context, checked.skill).plausible(checked)
        case tree.PartOfSkill():
            skill = SkillLowering(context, checked.skill)
            return skill.condition() if checked.part == "condition" else skill.use()
    raise ir.Unhandled("lowering", checked)
