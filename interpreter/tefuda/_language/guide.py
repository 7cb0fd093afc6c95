"""Reads a game's goal, reminders, questions and endings, and checks that they name things that the game has."""

from collections.abc import Collection, Iterator

from tefuda._model import tree
from tefuda._model.guide import SLOT, Guide, Words
from tefuda._model.rules import Rules
from tefuda._sources.access import entries
from tefuda._sources.diagnostics import Report, suggest
from tefuda._sources.nodes import Node, Scalar, Table

GUIDE_KEYS = ("goal", "how_to_play", "reminders", "questions", "endings")


def read_guide(game: Table, rules: Rules, report: Report) -> Guide:
    """A mistake is only a warning, since the table can word anything itself."""

    def read(part: str, what: str, names: Collection[str], slots: Collection[str]) -> dict[str, Words]:
        found = {}
        for key, node in entries(game, part):
            if key.text not in names:
                report.warn(f'there is no {what} "{key.text}"{suggest(key.text, names)}', key.at)
            elif _slots_are_known(node, slots, report):
                found[key.text] = _words(node)
        return found

    actors = [*rules.events, *rules.phases, *rules.keywords]
    explained = [*actors, *rules.fields, *rules.variables, *rules.zones, *rules.types, *rules.terms, *rules.rules]
    asking = _askers(rules, {key.text for key, _ in entries(game, "questions")})
    params = {param.name for event in rules.events.values() for param in event.params}
    ending = [*actors, *rules.rules, *rules.types, *rules.cards]
    return Guide(
        goal=_words(game.entries.get("goal")),
        how_to_play=_words(game.entries.get("how_to_play")),
        reminders=read("reminders", "keyword, stat, counter, zone, phase, action or term", explained, ()),
        questions=read("questions", "choice, phase, rule, event or card", asking, {"this", *params, *rules.variables}),
        endings=read("endings", "rule, event, phase or card", ending, ("winner", "loser")),
    )


def _texts(node: Node | None) -> dict[str, Scalar]:
    written = node.entries if isinstance(node, Table) else {"en": node}
    return {language: text for language, text in written.items() if isinstance(text, Scalar) and not text.empty}


def _words(node: Node | None) -> Words:
    texts = {language: text.text.strip() for language, text in sorted(_texts(node).items())}
    return Words(texts, node.at) if node else Words()


def _slots_are_known(node: Node, known: Collection[str], report: Report) -> bool:
    unknown = [(slot, text) for text in _texts(node).values() for slot in SLOT.findall(text.text) if slot not in known]
    for slot, text in unknown:
        report.warn(f'nothing can fill "{{{slot}}}" here{suggest(slot, known)}', text.at)
    return not unknown


def _askers(rules: Rules, wanted: set[str]) -> set[str]:
    """Reads no more of the rules than it takes to find the wanted names, since a pack may be very large."""
    found = {*rules.phases, *rules.cards, *rules.keywords, *rules.rules, *rules.events}
    missing, choices = wanted - found, _choices(rules)
    while missing and (name := next(choices, None)):
        found.add(name)
        missing.discard(name)
    return found


def _choices(rules: Rules) -> Iterator[str]:
    for node in tree.walk(*rules.routines):
        if isinstance(node, tree.May | tree.Choose | tree.Mode):
            yield node.verb.name
