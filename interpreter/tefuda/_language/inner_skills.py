"""Checks the skills that a statement holds: those that it grants to cards, and triggers that last for a time."""

from dataclasses import replace
from itertools import takewhile
from textwrap import dedent, indent

from tefuda._language import timing
from tefuda._language.card_changes import subject, until
from tefuda._language.checker import STATEMENTS, checks
from tefuda._language.parser import extent, tidied
from tefuda._language.scope import Node, Scope, child
from tefuda._language.skills import Shared, SkillCheck, skills_in
from tefuda._language.statements import carrying
from tefuda._model import tree
from tefuda._model.rules import Grant, Recurring, Rules


@checks(STATEMENTS, "gains_skills")
def _gains_skills(scope: Scope, node: Node) -> tree.Statement | None:
    """They know nothing of the effect that granted them, and `this` is the card that has them."""
    unit, word = scope.unit, node.children[1].children[0]
    if node.children[1].data != "gains" or node.children[1].children != ["skills"]:
        scope.error(word, 'only "gains skills" takes a ":" and a block')
        return None
    cards, lasts = subject(scope, node), until(scope, node, changes_cards=True)
    heading, block = _written_from(scope, word)
    text = _joined(heading.partition(":")[2].strip(), block)
    grant = Grant(name=unit.key(), at=scope.site(word).at, needs=unit.needs, text=text)
    outer = unit.is_card_skill, unit.card_type, unit.kept, unit.narrated
    unit.is_card_skill, unit.card_type, unit.kept, unit.narrated = True, None, {}, False
    for written in child(node, "granted").children:
        inner = scope.inner(names={}, mode="effect", left={}, queueing=False, loops=0, line=written)
        if written.data == "own_state":
            inner.error(written, "a granted skill keeps no value; declare state for it under card_state")
        else:
            grant.skills += tuple(skills_in(inner, written, Shared()))
    unit.is_card_skill, unit.card_type, unit.kept, unit.narrated = outer
    scope.rules.grants[grant.name] = grant
    checked = tuple([skill.routine for skill in grant.skills if isinstance(skill.routine, tree.Skill)])
    return tree.GainsSkills(scope.site(node), cards, grant, checked, lasts)


def lend_skills(rules: Rules) -> None:
    """Makes each card's skills something that another card can gain, beside any that it prints itself."""
    for card in rules.cards.values() if rules.lends_skills else ():
        skills, name = tuple(map(replace, card.skills)), f'card "{card.name}"'
        rules.grants[name] = Grant(
            name=name, at=card.at, skills=skills, needs=card.needs, text=card.text, kept=card.kept
        )


@checks(STATEMENTS, "lasting_trigger", "lasting_timed", "lasting_always")
def _lasting_trigger(scope: Scope, node: Node) -> tree.Statement | None:
    unit, site = scope.unit, scope.site(node.children[0])
    if (moment := child(node, "lasting").children[0]).data == "leaving":
        scope.error(moment, 'give this skill to that card, with "gains skills:", and it goes when the card does')
        return None
    ends = timing.boundary(scope, moment, also=("game",))
    check = SkillCheck(scope.inner(queueing=False, left={}), node, Shared(has_card=False), as_statement=True)
    skill, names, remembered = carrying(scope, check.skill)
    if skill is None or not isinstance(skill.routine, tree.Skill):
        return None
    skill.lasting = True
    heading, block = _written_from(scope, node.children[0], "when" if node.data == "lasting_timed" else "")
    types = tuple([each.type for each in names + remembered])
    recurring = Recurring(unit.key(), ends, types, skill, unit.needs, _joined(heading, block))
    skill.routine.carries = tree.Carried(recurring, names, remembered)
    scope.rules.recurring[recurring.key] = recurring
    return tree.Listen(site, recurring, skill.routine)


def _written_from(scope: Scope, node: Node, opening: str = "") -> tuple[str, str]:
    """The rest of a node's line, from the word that opens it, and the block below, for a player to read."""
    text, (start, _) = tidied(scope.text.text), extent(node) or (0, 0)
    start = max(text.rfind(opening, 0, start), 0) if opening else start
    line = text[text.rfind("\n", 0, start) + 1 :].partition("\n")[0]
    heading, *rest = text[start:].splitlines()
    block = takewhile(lambda each: not each.strip() or _depth(each) > _depth(line), rest)
    return heading.strip(), dedent("\n".join(each.rstrip() for each in block if each.strip()))


def _depth(line: str) -> int:
    return len(line.expandtabs(4)) - len(line.expandtabs(4).lstrip())


def _joined(heading: str, block: str) -> str:
    return f"{heading}\n{indent(block, '  ')}".rstrip() if heading else block
