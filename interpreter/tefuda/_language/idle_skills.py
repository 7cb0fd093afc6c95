"""Warns of skills that can never fire, whatever the options."""

from tefuda._language.whereabouts import Whereabouts
from tefuda._model import tree
from tefuda._model.rules import Card, Event, Rules, Skill
from tefuda._sources.diagnostics import Report


def warn_of_idle_skills(rules: Rules, report: Report) -> None:
    found = Whereabouts(rules)
    somewhere = [found.face_up[zone] | found.face_down[zone] for zone in found.face_up]
    for card in rules.cards.values():
        bit = found.bits[card.name]
        # Nothing can be said of a card that only a position brings in.
        if bit & found.new_faces or not any(bit & cards for cards in somewhere):
            continue
        for skill in card.skills:
            if reason := _why_unheard(found, skill) or _why_out_of_place(found, rules, card, skill):
                report.warn(f'this skill of "{card.name}" can never fire: {reason}', skill.routine.site.at)


def _why_unheard(found: Whereabouts, skill: Skill) -> str:
    trigger = skill.routine
    if not isinstance(trigger, tree.Trigger) or trigger.moment == "forbid" or trigger.phrase.event in found.raised:
        return ""
    event = trigger.phrase.event
    return f'no phase offers the action "{event.name}"' if event.verb else f'nothing raises the event "{event.name}"'


def _why_out_of_place(found: Whereabouts, rules: Rules, card: Card, skill: Skill) -> str:
    bit, trigger = found.bits[card.name], skill.routine
    if bit & found.can_work(skill):
        return ""
    if skill.lying == "buried":
        return "no card is ever stacked on it"
    if isinstance(trigger, tree.Trigger) and trigger.about is not None:
        event = trigger.phrase.event
        what = event.params[trigger.about].name
        return f'it is never the {what} of "{event.name}"{_events_of(found, rules, bit)}'
    zones = [zone for zone in rules.zones.values() if (zone is skill.zone if skill.zone else zone.in_play)]
    where = f'in "{skill.zone.name}"' if skill.zone else "in play"
    if skill.lying:
        turned = any(bit & found.face_up[zone] for zone in zones)
        return f"it never lies face down {where}" + '; leave out "while face down"' * turned
    if any(bit & found.face_down[zone] for zone in zones):
        return f'it is only ever face down {where}; add "while face down" before the colon'
    visited = [zone.name for zone in rules.zones.values() if bit & (found.face_up[zone] | found.face_down[zone])]
    return f'it is never {where}; say where the skill works, with "while in" and one of: {", ".join(visited)}'


def _events_of(found: Whereabouts, rules: Rules, bit: int) -> str:
    """The events that are about such cards above all come first."""

    def share(event: Event) -> tuple[int, bool]:
        return found.taking_part[event, event.params[0].name].bit_count(), not event.verb

    events = [each for each in rules.events.values() if each.params and each.name != "move"]
    fitting = sorted((each for each in events if bit & found.taking_part[each, each.params[0].name]), key=share)
    return f"; it takes part in: {', '.join(each.name for each in fitting[:4])}" if fitting else ""
