"""Checks the skills that a statement holds: those that it grants to cards, and triggers that last for a time."""

from tefuda._language import timing
from tefuda._language.card_changes import subject, until
from tefuda._language.checker import STATEMENTS, checks
from tefuda._language.scope import Node, Scope, child
from tefuda._language.skills import Shared, SkillCheck
from tefuda._language.statements import carrying
from tefuda._model import tree
from tefuda._model.rules import Grant, Recurring


@checks(STATEMENTS, "gains_skills")
def _gains_skills(scope: Scope, node: Node) -> tree.Statement | None:
    """They know nothing of the effect that granted them, and `this` is the card that has them."""
    unit, word = scope.unit, node.children[1]
    if word != "skills":
        scope.error(word, 'only "gains skills" takes a ":" and a block')
        return None
    cards, lasts = subject(scope, node), until(scope, node)
    grant = Grant(name=unit.key(), at=scope.site(word).at, needs=unit.needs)
    outer = unit.is_card_skill, unit.card_type, unit.kept, unit.narrated
    unit.is_card_skill, unit.card_type, unit.kept, unit.narrated = True, None, {}, False
    for written in child(node, "granted").children:
        inner = scope.inner(names={}, mode="effect", left={}, queueing=False, loops=0, line=written)
        if written.data == "own_state":
            inner.error(written, "a granted skill keeps no value; declare state for it under card_state")
        elif skill := SkillCheck(inner, written, Shared()).skill():
            grant.skills += (skill,)
    unit.is_card_skill, unit.card_type, unit.kept, unit.narrated = outer
    scope.rules.grants[grant.name] = grant
    checked = tuple([skill.routine for skill in grant.skills if isinstance(skill.routine, tree.Skill)])
    return tree.GainsSkills(scope.site(node), cards, grant, checked, lasts)


@checks(STATEMENTS, "lasting_trigger", "lasting_timed")
def _lasting_trigger(scope: Scope, node: Node) -> tree.Statement | None:
    unit, site = scope.unit, scope.site(node.children[0])
    ends = timing.boundary(scope, child(node, "lasting").children[0], also=("game",))
    check = SkillCheck(scope.inner(queueing=False, left={}), node, Shared(has_card=False), as_statement=True)
    skill, names, remembered = carrying(scope, check.skill)
    if skill is None or not isinstance(skill.routine, tree.Skill):
        return None
    skill.lasting = True
    recurring = Recurring(unit.key(), ends, tuple([each.type for each in names + remembered]), skill, unit.needs)
    skill.routine.carries = tree.Carried(recurring, names, remembered)
    scope.rules.recurring[recurring.key] = recurring
    return tree.Listen(site, recurring, skill.routine)
