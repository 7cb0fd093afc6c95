"""Declares events and actions from their phrases."""

import re
from graphlib import CycleError, TopologicalSorter

from tefuda._language.commands import RESERVED_VERBS
from tefuda._language.declarations import Declarations, naming
from tefuda._language.names import RESERVED
from tefuda._language.parser import tidied
from tefuda._model import tree
from tefuda._model.operations import OPERATIONS
from tefuda._model.rules import Event, Parameter, Rules, Verb
from tefuda._model.site import Site
from tefuda._model.types import CARD, NUMBER, PLAYER, UNKNOWN, ZONE
from tefuda._sources.access import entries, scalar
from tefuda._sources.nodes import Node, Scalar

PREPOSITIONS = ("to", "from", "by", "for", "on", "with", "against", "under", "as")
# Words that the grammar would take for its own at the start of a statement.
_TAKEN = {*RESERVED_VERBS, "turn", "game", "let", "choose", "may", "forbid", "stop", "if", "else", "for"}
_TAKEN |= {"repeat", "together", "when", "offer", "secretly"}
_SLOT = re.compile(r"\s*(\w*)\s*\{\s*([^\W\d]\w*)\s*(?::([^{}]*))?\}")
# Events that raise each other this deep count their steps, as circular ones do.
_DEEP = 6


def built_in_events(rules: Rules) -> None:
    site = Site(rules.at, "a move")
    params = (
        Parameter("card", CARD, ""),
        Parameter("origin", ZONE, "from"),
        Parameter("destination", ZONE, "to"),
        Parameter("", NUMBER, None),  # how it is put down
        Parameter("", NUMBER, None),  # what it is attached to
    )
    move = rules.events["move"] = Event(name="move", index=0, params=params, cards=(0,), follows=(0,))
    end = rules.events["end"] = _as_action(Event(name="end", index=1, label={"en": "End", "ja": "終了"}))
    move.body = tree.BuiltIn(site, move, OPERATIONS["carry_out_move"])
    end.body = tree.BuiltIn(site, end, OPERATIONS["end"])


def _as_action(event: Event) -> Event:
    event.params = (*event.params, Parameter("actor", PLAYER, None))
    event.verb = Verb(event.name, event=event)
    return event


def _new_event(declarations: Declarations, key: Scalar, node: Node) -> Event | None:
    events = declarations.rules.events
    if key.text in _TAKEN or key.text in events:
        place = "by the language" if key.text in _TAKEN else f"at {events[key.text].at}"
        declarations.report.error(f'"{key.text}" is already defined {place}; pick another name', key.at)
        return None
    events[key.text] = Event(**naming(key, node), index=len(events))
    return events[key.text]


def _slots(declarations: Declarations, name: str, phrase: Scalar) -> list[tuple[str, str, str | None]]:
    """Each parameter's preposition, name and written type."""
    text = tidied(phrase.text).strip()
    verb = re.match(r"\w*", text)
    rest = text[verb.end() :] if verb else text
    found = [(slot[1], slot[2], slot[3]) for slot in _SLOT.finditer(rest)]
    words = [preposition for preposition, _, _ in found]
    problem = None
    if verb is None or verb[0] != name:
        problem = f'the phrase must start with "{name}"'
    elif _SLOT.sub("", rest).strip() or "" in words[1:]:
        problem = f'write the phrase as "{name} {{OBJECT}} to {{OTHER}}": a preposition before each later part'
    elif unknown := [word for word in words if word and word not in PREPOSITIONS]:
        problem = f'"{unknown[0]}" is not a preposition of the language; use one of: {", ".join(PREPOSITIONS)}'
    elif len(set(words)) < len(found) or len({slot[1] for slot in found}) < len(found):
        problem = "a phrase uses each preposition and each name once"
    elif taken := [slot[1] for slot in found if slot[1] in RESERVED]:
        problem = f'"{taken[0]}" already has a meaning in the language; pick another name'
    if problem:
        declarations.report.error(problem, phrase.at)
    return list({slot[1]: slot for slot in found}.values())


def declare_event(declarations: Declarations, key: Scalar, node: Node) -> Event | None:
    event, phrase = _new_event(declarations, key, node), scalar(node, "phrase")
    if event and phrase:
        for preposition, name, written in _slots(declarations, key.text, phrase):
            if written is None:
                declarations.report.error(f'give "{name}" a type, as in {{{name}: card}}', phrase.at)
            type = UNKNOWN if written is None else declarations.type_named(phrase, written)
            event.params += (Parameter(name, type, preposition),)
    return event


def declare_action(declarations: Declarations, key: Scalar, node: Node) -> Event | None:
    """Its parameters' types come later, from the lists under `with`."""
    action, phrase = _new_event(declarations, key, node), scalar(node, "phrase")
    if action is None:
        return None
    names = [name.text for name, _ in entries(node, "with")]
    slots = _slots(declarations, key.text, phrase) if phrase else [("", name, None) for name in names[:1]]
    if sorted(name for _, name, _ in slots) != sorted(names) or set(names) & RESERVED:
        example = " ".join(f"{word} {{{name}}}".strip() for word, name in zip(("", *PREPOSITIONS), names, strict=False))
        message = f'this action needs a phrase with each name under "with", such as "{key.text} {example}"'
        declarations.report.error(
            message + "; the names cannot be the language's own" * bool(set(names) & RESERVED),
            (phrase or key).at,
        )
        slots = [(PREPOSITIONS[index - 1] if 0 < index < 9 else "", name, None) for index, name in enumerate(names)]
    action.params = tuple(Parameter(name, UNKNOWN, preposition) for preposition, name, _ in slots)
    return _as_action(action)


def mark_deep_events(rules: Rules) -> None:
    raises = {
        event: {each.phrase.event for each in tree.walk(event.body) if isinstance(each, tree.Raise)}
        for event in rules.events.values()
    }
    while True:
        try:
            order = list(TopologicalSorter(raises).static_order())
            break
        except CycleError as cycle:
            event = cycle.args[1][0]
            event.deep, raises[event] = True, set()
    height: dict[Event, int] = {}
    for event in order:
        height[event] = 1 + max((height[each] for each in raises[event]), default=0)
        event.deep |= height[event] > _DEEP
