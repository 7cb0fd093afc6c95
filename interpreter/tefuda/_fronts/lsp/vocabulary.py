"""Every word that a game's rule text can use, with what it means and where it is defined."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from tefuda._language.commands import USAGE
from tefuda._language.names import RESERVED
from tefuda._model.operations import called, of_kind
from tefuda._model.rules import FACE_FIELDS, Bounds, Event, Label, Named, Rules, Zone
from tefuda._prose import card_text
from tefuda._sources.diagnostics import NOWHERE, Position

_STARTERS = {
    "after": "after EVENT: ... happens once the event is done.",
    "before": "before EVENT: ... happens just ahead of the event.",
    "instead of": "instead of EVENT: ... takes the event's place.",
    "when": "when your turn starts: ... waits for a turn, phase or event to start or end.",
    "while": "while CONDITION: ... holds for as long as the condition does.",
    "always": "always: ... holds all the time, as a while with no condition.",
    "whenever": "whenever CONDITION: ... happens as soon as the condition holds.",
    "action": "action NAME: ... is a move that the card offers its player.",
    "forbid": "forbid EVENT keeps the event from happening or being offered.",
    "keeps": "keeps NAME = VALUE gives the card a counter of its own.",
}
_STATEMENTS = {
    "choose": "choose NAME from LIST asks the player to pick.",
    "may": "may EVENT lets the player take it or pass.",
    "let": "let NAME = VALUE names a value for the lines below.",
    "if": "if CONDITION: ... happens only when the condition holds.",
    "else": "else: ... happens when the block above did not.",
    "for each": "for each NAME in LIST: ... happens once for every item.",
    "at once": "for each NAME in PLAYERS at once: begins with choices that stay sealed until all are made.",
    "each": "each NAME in LIST where CONDITION gives the item a name, and leaves it for a list around.",
    "tell": "tell PLAYERS which of CARDS where CONDITION, or whether any CARDS where CONDITION, gives a clue.",
    "repeat": "repeat NUMBER times: ..., or repeat until CONDITION: ...",
    "together": "together: ... makes the events inside happen at once.",
    "stop": "Ends this effect.",
    "gets": "CARD gets STAT +1 until turn ends changes a stat.",
    "gains": "CARD gains KEYWORD until turn ends gives it a keyword.",
    "loses": "CARD loses KEYWORD, or loses skills, takes them away.",
    "where": "LIST where CONDITION keeps the items for which it holds; each is called it.",
    "until": "until turn ends says how long a change lasts.",
    "during": "during PERIOD limits a skill to a turn, phase or event.",
    "once per": "once per turn limits how often a skill works.",
    "is": "CARD is TYPE asks for a card's type.",
    "has": "CARD has KEYWORD asks for a keyword.",
    "choose one": "choose one: is followed by a line for each mode, NAME: effect. Also two, up to 2 and any.",
    "trigger after": "trigger after EVENT runs the card's own skills as if the event had happened.",
    "trigger before": "trigger before EVENT runs the card's own skills as if the event were about to happen.",
    "takes an extra turn": "PLAYER takes an extra turn after this one. Extra turns add up.",
    "skips next": "PLAYER skips next turn, or skips next NAME phase. Skips add up.",
    "while in": "while in ZONE makes a skill work there, and not in play.",
    "while face down": "The skill works while its card lies face down, and not face up: a trap.",
    "while buried": "The skill works only once another card is stacked on its card, which is then host.",
    "wherever it goes": "The change stays on a card that changes zone.",
    "leaves play": "until this leaves play ends a change then; until it leaves play also follows the card there.",
    "always until": "always until MOMENT: ... holds until then, and reaches cards that come later.",
    "base": "CARD gets base STAT = 1 replaces the printed value, so all other changes still apply.",
    "at": "shift CARDS to ZONE at 1 gives the place there, counted from 1.",
}
_LASTING = {
    word: f"{word} {what} until MOMENT: ... runs each time until then, whatever becomes of the card."
    for word, what in {"after": "EVENT", "before": "EVENT", "instead of": "EVENT", "when": "MOMENT"}.items()
}
_BY_KIND = {
    "operator": {
        "any": "any LIST, or any card in LIST, holds if it has an item.",
        "no": "no LIST, or no card in LIST, holds if it is empty.",
        "other": "other CARDS is all of them but this.",
    },
    "change": {
        "at least": "CARD gets STAT at least 1 raises the stat to that, if it is lower.",
        "at most": "CARD gets STAT at most 1 lowers the stat to that, if it is higher.",
    },
    "gain": {"skills": "CARDS gains skills: gives them the skills of the block. CARDS loses skills takes all away."},
    "loss": {
        "keywords": "CARDS loses keywords takes all their keywords away.",
        "effects": "CARDS loses effects ends all that was given to them, for good or for a time.",
    },
    "kind of target": {"player": "TARGET is player holds for a player.", "card": "TARGET is card holds for a card."},
    "function": {
        "copy": "create copy(CARD) in ZONE makes a new card as that one stands, without its attachments.",
        "times": "times(EVENT this turn), or this game, counts how often it has happened.",
        "every": "every(PART of EVENT this turn), or this game, lists that part of each such event.",
    },
}
_BUILT_IN = {
    "this": "The card that has this skill.",
    "you": "The player whose skill or turn this is.",
    "your": "your.ZONE is a zone or counter of the player whose skill or turn this is.",
    "host": "The card that this one is attached to.",
    "it": "The item being looked at, inside where, sum and the like.",
    "actor": "The player who took the action.",
    "source": "The card whose skill led to the event; nothing if a player or a rule did.",
}


@dataclass(frozen=True)
class Word:
    name: str
    kind: str
    meaning: str = ""
    at: Position = NOWHERE
    text: str = ""  # rule text that it stands for
    owner: str = ""  # the enum of a value
    reads: Callable[[], str] = str  # gives what a player reads, which is worked out only for a word that is asked about


def vocabulary(rules: Rules) -> list[Word]:
    return [*_of_game(rules), *_of_language()]


def _of_language() -> Iterator[Word]:
    yield from (Word(name, "skill", meaning) for name, meaning in _STARTERS.items())
    yield from (Word(name, "statement", meaning) for name, meaning in _STATEMENTS.items())
    yield from (Word(name, "statement", meaning) for name, meaning in _LASTING.items())
    yield from (Word(name, kind, meaning) for kind, words in _BY_KIND.items() for name, meaning in words.items())
    yield from (Word(name, "effect", _described("statement", name) or usage) for name, usage in USAGE.items())
    yield from (Word(name, "function", _described("function", name)) for name in _words("function"))
    yield Word("printed", "function", "printed(CARD).STAT is the stat without modifiers.")
    for name in sorted({*RESERVED, *_words("word")}):
        yield Word(name, "built-in", _BUILT_IN.get(name) or _described("word", name))
    yield from (Word(name, "part of a card", "Every card has it.") for name in FACE_FIELDS)
    for part in of_kind("part"):
        if (owner := part.params[0].kind) in ("card", "player"):  # a cell's parts have the names of a card's
            yield Word(part.word, f"part of a {owner}", part.doc)


def _words(kind: str) -> list[str]:
    return list(dict.fromkeys(each.word for each in of_kind(kind)))


def _described(kind: str, word: str) -> str:
    return "; ".join(dict.fromkeys(f"{each.written}: {each.doc}" for each in called(kind, word)))


def _of_game(rules: Rules) -> Iterator[Word]:
    def word(named: Named, kind: str, meaning: str = "", text: str = "") -> Word:
        labels = named.label or rules.labels.get(named.name, {})
        return Word(named.name, kind, _joined([meaning, _labels(labels)]), named.at, text)

    for event in (each for each in rules.events.values() if not each.only_forbidden):
        yield word(event, "action" if event.verb else "event", _phrase(event))
    numbered = {name for name, keyword in rules.keywords.items() if keyword.number}
    for field in rules.fields.values():
        if field.name in numbered:
            yield word(rules.keywords[field.name], "stat", "the number of this keyword, or 0 on a card without it")
            continue
        types = ", ".join(name for name, each in rules.types.items() if field.name in each.fields)
        yield word(
            field,
            "state" if field.role == "state" else "stat",
            f"{field.type.described()}, on {types}{_bounded(field.bounds)}",
        )
    for zone in rules.zones.values():
        yield word(zone, "shared zone" if zone.shared else "zone", _about_zone(zone))
    for grid in rules.grids.values():
        about = f"{grid.rows} by {grid.columns} cells, {_about_zone(grid.cells[0])}"
        yield word(grid, "shared zone" if grid.cells[0].shared else "zone", about)
    for variable in rules.variables.values():
        yield word(
            variable,
            "counter" if variable.per_player else "shared counter",
            variable.type.described() + _bounded(variable.bounds),
        )
    for term in rules.terms.values():
        yield word(term, "term", f"{term.name}({', '.join(term.params)})" if term.params else "", term.text)
    for option in rules.options.values():
        yield word(option, "option", f"{str(option.default).lower()} unless set otherwise")
    yield from (
        word(each, "keyword", "takes a number" if each.number else "", each.text) for each in rules.keywords.values()
    )
    yield from (word(each, "card type", ", ".join(each.required)) for each in rules.types.values())
    yield from (word(each, "phase", ", ".join(a.name for a in each.actions)) for each in rules.phases.values())
    yield from (word(each, "rule", text=each.text) for each in rules.rules.values())
    for enum in rules.enums.values():
        if enum.name not in ("type", "phase"):
            at = rules.options[enum.name].at if enum.name in rules.options else enum.at
            yield word(enum, "enum", ", ".join(enum.values))
            for value in enum.values:
                meaning = _joined([f"of {enum.name}", _labels(rules.labels.get(value, {}))])
                yield Word(value, "value", meaning, at, owner=enum.name)
    for card in rules.cards.values():
        stats = (f"{name} {value}" for name, value in card.stats.items() if rules.fields[name].role == "stat")
        keywords = (name for name in card.keywords if name not in card.numbered)
        described = word(card, "card", ", ".join([card.type.name, *stats, *keywords]), card.text)
        yield replace(described, reads=partial(card_text, rules, card, "en"))


def _bounded(bounds: Bounds) -> str:
    limits = {"at least": bounds.at_least, "at most": bounds.at_most}
    return "".join(f", {words} {number}" for words, number in limits.items() if number is not None)


def _phrase(event: Event) -> str:
    parts = [f"{p.preposition} {{{p.name}: {p.type}}}".strip() for p in event.params if p.preposition is not None]
    return " ".join([event.name, *parts])


def _about_zone(zone: Zone) -> str:
    return ", ".join([f"seen by {zone.seen_by}", *["in play"] * zone.in_play, *["ordered"] * zone.ordered])


def _labels(label: Label) -> str:
    return " / ".join(label.values())


def _joined(parts: Iterable[str]) -> str:
    return "; ".join(filter(None, parts))
