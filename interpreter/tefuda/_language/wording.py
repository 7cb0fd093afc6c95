"""Reads the `wording` of a game, and checks that it names things that the game has."""

import re
from collections.abc import Collection, Iterator, Mapping

from tefuda._model.rules import Event, Rules
from tefuda._model.wording import HINTED_SLOT, Phrasebook, has_japanese
from tefuda._sources.access import entries, listed, section
from tefuda._sources.diagnostics import Report, suggest
from tefuda._sources.nodes import Items, Node, Scalar, Table


def read_wording(game: Table, rules: Rules, report: Report) -> Phrasebook:
    """A mistake is only a warning, since cards get fair text without the entry."""
    wording = section(game, "wording")
    events = {name: _slots_of(event) for name, event in rules.events.items()}
    truths = [name for name, each in (rules.fields | rules.variables).items() if each.type.kind == "truth"]
    truths.append("face_down")
    places = {(each.grid or each).name: () if each.shared else ("player",) for each in rules.zones.values()}
    known: dict[str, tuple[str, Mapping[str, Collection[str]]]] = {
        "events": ("event or action", events),
        "triggers": ("event or action", events),
        "terms": ("term", {name: (*term.params, "you") for name, term in rules.terms.items()}),
        "zones": ("zone", places),
        "cards_in": ("zone", dict.fromkeys(places, ())),
        "nouns": ("card type", dict.fromkeys(rules.types, ())),
        "state": ("state that is true or false", dict.fromkeys([*truths, *(f"not {each}" for each in truths)], ())),
        "chance": ("enum", dict.fromkeys(rules.enums, ())),
    }
    sections: dict[str, dict[str, dict[str, str]]] = {}
    for part, (what, slots) in known.items():
        for key, node in entries(wording, part):
            name = " ".join(key.text.partition("(")[0].split())
            if name not in slots:
                report.warn(f'there is no {what} "{name}" to word{suggest(name, slots)}', key.at)
                continue
            texts = ((language, text) for language, text in _texts(node, rules) if _fits(text, slots[name], report))
            sections.setdefault(part, {})[name] = {language: " ".join(text.text.split()) for language, text in texts}
    played = listed(wording, "played")
    for each in played:
        if each.text not in events:
            report.warn(f'there is no event or action "{each.text}"{suggest(each.text, events)}', each.at)
    return Phrasebook(sections, frozenset(each.text for each in played))


def merged_wording(own: Table, added: Table) -> Table:
    """A pack's entries come after the game's, and take their place if they word the same thing."""
    merged = Table(own.entries | added.entries, own.at, own.keys | added.keys)
    for name in own.entries.keys() & added.entries.keys():
        old, new = section(own, name), section(added, name)
        if name == "played":
            merged.entries[name] = Items([*listed(own, name), *listed(added, name)], new.at)
        else:
            merged.entries[name] = Table(old.entries | new.entries, old.at, old.keys | new.keys)
    return merged


def _slots_of(event: Event) -> list[str]:
    return [each.name for each in event.params if each.preposition is not None] + ["you"] * bool(event.verb)


def _texts(node: Node, rules: Rules) -> Iterator[tuple[str, Scalar]]:
    """A text with no language is in the one that it looks like. The name of a card type serves for both."""
    if isinstance(node, Table):
        yield from ((key, text) for key, text in node.entries.items() if isinstance(text, Scalar) and not text.empty)
    elif isinstance(node, Scalar) and not node.empty:
        looks = "ja" if has_japanese(node.text) else "en"
        yield from ((language, node) for language in (("en", "ja") if node.text in rules.types else (looks,)))


def _fits(text: Scalar, slots: Collection[str], report: Report) -> bool:
    words = HINTED_SLOT.sub("", text.text)
    unknown = [name for name, _ in HINTED_SLOT.findall(text.text) if name not in slots]
    if unknown:
        tip = suggest(unknown[0], slots) if slots else "; this takes no slots"
        report.warn(f'nothing can fill "{{{unknown[0]}}}" here{tip}', text.at)
    elif re.search("[{}]", words):
        report.warn('a brace here opens or closes no slot; write each as "{name}"', text.at)
    elif not re.search(r"\w", words):
        report.warn("this has no words besides its slots", text.at)
    else:
        return True
    return False
