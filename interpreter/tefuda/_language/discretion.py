"""Finds the optional skills that could give away a hidden card, merely by asking its player."""

from collections.abc import Iterator

from tefuda._language.analysis import reads_hidden
from tefuda._model import tree
from tefuda._model.rules import Rules, Skill, Skilled
from tefuda._model.site import Site


def first_questions(skill: tree.Skill) -> frozenset[Site]:
    """The questions that it may ask before it has done anything, and that can be passed."""
    if isinstance(skill, tree.CardAction | tree.While):
        return frozenset()
    zone, about_itself = skill.clauses.zone, isinstance(skill, tree.Trigger) and skill.about is not None
    if not (about_itself or skill.clauses.lying == "face_down" or (zone and zone.seen_by != "everyone")):
        return frozenset()
    return frozenset([skill.site] if skill.ask_first else _opening_questions(skill.body))


def _opening_questions(block: tree.Block) -> Iterator[Site]:
    for statement in block:
        match statement:
            case tree.Let():
                continue
            case tree.If():
                bodies = [*(branch.body for branch in statement.branches), statement.otherwise]
                for body in bodies:
                    yield from _opening_questions(body)
                if all(isinstance(each, tree.Stop) for body in bodies for each in body):
                    continue
            case tree.Choose(optional=False, how_many="one" | "exactly") | tree.ChooseMode(optional=False):
                pass
            case tree.May() | tree.Offer() | tree.Choose() | tree.ChooseMode():
                yield statement.site
        return


def public_tests(*tests: tree.Expr) -> list[tree.Expr]:
    """The parts of these conditions that everyone could work out, whichever card has them."""
    found = []
    for test in map(tree.opened, tests):
        if isinstance(test, tree.Call) and test.operation.name == "and":
            found += public_tests(*test.args)
        elif not reads_hidden(test) and not any(map(_needs_a_face, tree.walk(test))):
            found.append(test)
    return found


def _needs_a_face(node: tree.Node) -> bool:
    match node:
        case tree.Name():
            return node.local.name == "this"
        case tree.Call():
            return node.operation.by_chance or node.operation.name in ("is", "has", "copies", "keywords")
    return isinstance(node, tree.Stat | tree.Forbidden)


def as_anyone_sees_it(skill: tree.Skill) -> tree.Plausible:
    tests = [guard.test for guard in skill.clauses.guards] + ([skill.test] if isinstance(skill, tree.Whenever) else [])
    given = skill.phrase.args if isinstance(skill, tree.Trigger) else {}
    filters = tuple([index for index, value in given.items() if public_tests(value)])
    return tree.Plausible(skill.site, skill, filters, tuple(public_tests(*tests)))


def note_discreet_skills(rules: Rules) -> None:
    """Every match allows for these cards, so that who is asked does not even tell whether one is in a deck."""
    if not rules.corrections.hidden_skills_ask_alike:
        return
    for owner in rules.skill_owners:
        if any(skill.first_questions and _often_hidden(skill) for skill in owner.skills):
            _always_allow_for(rules, owner)


def _always_allow_for(rules: Rules, owner: Skilled) -> None:
    if rules.cards.get(owner.name) is owner:
        rules.needs.cards.add(owner.name)
    else:
        rules.needs.others.append(owner.needs)


def _often_hidden(skill: Skill) -> bool:
    """A skill about its own card mostly runs in plain sight; one that may not counts in matches that have the card."""
    trigger = skill.routine
    if not isinstance(trigger, tree.Trigger) or trigger.about is None or skill.zone or skill.lying:
        return True
    event = trigger.phrase.event
    if event.name == "move" or (trigger.moment != "after" and event.verb and reads_hidden(event.verb.perform)):
        return True
    for move in (each for each in tree.walk(event.body) if isinstance(each, tree.Move)):
        zone = tree.opened(move.zone)
        if move.face_down or (isinstance(zone, tree.ZoneOf) and zone.zone.seen_by != "everyone"):
            return True
    return False
