"""Which words fit at a place in a file. It goes by the lines, since text being typed seldom parses."""

import re
from collections.abc import Iterator
from functools import cached_property

from tefuda._fronts.lsp.vocabulary import Word, vocabulary
from tefuda._language.parser import tidied
from tefuda._model.rules import Rules
from tefuda._sources.diagnostics import Position

_OF_CARD = ("stat", "state", "part of a card")
_OF_PLAYER = ("zone", "counter", "part of a player")
_EVENTS = ("event", "action")
_VALUES = (
    "built-in",
    "function",
    "term",
    "option",
    "shared zone",
    "shared counter",
    "value",
    "enum",
    "name",
    "operator",
)
_STATEMENTS = ("statement", "effect", *_EVENTS, *_VALUES)
# What stands just before the cursor, and the kinds of word that can follow it. The first to fit counts.
_FOLLOWS = [
    (r"\b(your?|opponents?|players?|active|actor|owner|controller|next)\.", _OF_PLAYER),
    (r"\b(this|host|card)\.", _OF_CARD),
    (r"[^.]\.", _OF_CARD + _OF_PLAYER),
    (r"\bhas +", ("keyword",)),
    (r"\bgains +", ("keyword", "gain")),
    (r"\bloses +", ("keyword", "gain", "loss")),
    (r"\bgets +\w+ +", ("change",)),
    (r"\bgets +", ("stat", "state")),
    (r"\bis +(not +)?", ("card type", "kind of target")),
    (r"\bwhile +in +", ("zone", "shared zone")),
    (r"\b(after|before|instead +of|forbid) +|\b(forbidden|planned)\(", _EVENTS),
    (r"\bskips? +((your|their) +)?next +", ("phase", "built-in")),
    (r"\b(when|until|during|per) +((your|their|next) +)*", ("phase", *_EVENTS, "built-in")),
    (r"(^|:|\bmay )\s*", _STATEMENTS),
]
_UNDER_KEY = {"keywords": "keyword", "type": "card type", "actions": "action", "offered_in": "phase"}
_KEY = re.compile(r"(?:^[ -]*|[{,] *)([^\s:{},\"'#][^:{},]*):(?: +|$)")
_OPENS_TEXT = re.compile(r": +[|>][-+\d]*\s*(#.*)?$")
_GRANTS = re.compile(r"\bgains +skills\b[^:]*: *$")
_MODES = re.compile(r"\bchooses? +(?:(?!\bfrom\b)[^:])+: *$")
_BINDING = re.compile(r"\b(?:let|each|keeps|as) +(\w+)|\bchooses? +(?:.*? )??(\w+) +from\b|\{(\w+)[:}]")
_TRIGGER = re.compile(r"\b(?:after|before|instead +of|forbid|during) +(\w+)")
_CARD_KEYS = ("name", "type", "keywords", "skills", "label")


class Cursor:
    def __init__(self, rules: Rules, file: str, lines: list[str], line: int, column: int) -> None:
        self._rules, self._file, self._lines, self._line = rules, file, lines, line
        self._text, self._column = lines[line], column
        around = (found for found in re.finditer(r"\w+", self._text) if found.start() <= column <= found.end())
        self.start, self.end = next((found.span() for found in around), (column, column))
        self._before = tidied(self._text[: self.start])

    def place(self, start: int, end: int) -> Position:
        return Position(self._file, self._line + 1, start + 1, end - start, self._text)

    def completions(self) -> tuple[int, list[Word]]:
        """The column from which to replace the text, and what may stand there."""
        if self._text[: self._column].lstrip().startswith("#"):
            return self.start, []
        if (start := self._name_start()) is not None:
            return start, self._of_kind("card")
        return self.start, list({word.name: word for word in reversed(self._fitting())}.values())[::-1]

    def word(self) -> Word | None:
        """What the word under the cursor means."""
        if (start := self._name_start()) is not None:
            cards = (card for card in self._of_kind("card") if self._text.startswith(card.name, start))
            if card := max(cards, key=lambda card: len(card.name), default=None):
                self.start, self.end = start, start + len(card.name)
                return card
        name = self._text[self.start : self.end]
        if phrase := self._phrase():
            return phrase
        if name and self._names_a_mode():
            return Word(name, "mode", "The move that picks this mode.", self.place(self.start, self.end))
        words = (*self._fitting(), *self._words)
        return next(
            (
                word
                for word in words
                if name and word.name.partition(" ")[0] == name and (word.kind != "card" or word.name == name)
            ),
            None,
        )

    def _phrase(self) -> Word | None:
        """A wording of several words that the cursor is in, such as `at least`."""
        for word in (each for each in self._words if " " in each.name and each.kind != "card"):
            for found in re.finditer(rf"\b{_spellings(word.name)}\b", self._text):
                if found.start() <= self._column <= found.end() and word.name not in ("instead of", "while in"):
                    self.start, self.end = found.span()
                    return word
        return None

    def _starts_a_line_under(self, opener: re.Pattern[str]) -> bool:
        return bool(self._parents and not self._before.strip() and opener.search(self._lines[self._parents[-1]]))

    def _names_a_mode(self) -> bool:
        return self._opening is not None and self._starts_a_line_under(_MODES)

    @cached_property
    def _words(self) -> list[Word]:
        return [*self._local_names(), *vocabulary(self._rules)]

    def _of_kind(self, *kinds: str) -> list[Word]:
        return [word for word in self._words if word.kind in kinds]

    @cached_property
    def _parents(self) -> list[int]:
        """The lines that this one is indented under, outermost first."""
        parents, depth = [], _depth(self._text[: self._column] if not self._text.strip() else self._text)
        for number in range(self._line - 1, -1, -1):
            text = self._lines[number]
            if text.strip()[:1] not in ("", "#") and _depth(text) < depth:
                parents.append(number)
                depth = _depth(text)
        return parents[::-1]

    @cached_property
    def _opening(self) -> int | None:
        """The line that ends in `|`, if the cursor is in the text below it."""
        return next((number for number in self._parents if _OPENS_TEXT.search(self._lines[number])), None)

    @cached_property
    def _keys(self) -> list[str]:
        """The YAML keys that lead here."""
        above = [self._lines[n] for n in self._parents if self._opening is None or n <= self._opening]
        keys = [key for text in above for key in _KEY.findall(text)[:1]]
        return keys + (_KEY.findall(self._before) if self._opening is None else [])

    def _name_start(self) -> int | None:
        """Where a card's name starts, if the cursor is in one."""
        before = self._text[: self._column]
        if "decks" in self._keys[:2] and self._keys[-1] != "decks":
            entry = re.search(r"(?:^ *- +|[\[,] *|^ +)(?:\d+[x×]? +)?(?=[^\[,:]*$)", before)
            return entry.end() if entry else None
        if self._keys[:2] == ["replace", "cards"] and (entry := re.search(r"\bname: +(?=[^,]*$)", before)):
            return entry.end()
        quoted = re.search(r"(?:==|!=|\bcreate|\b(?:transform|flip)\b.*\bto|\[|\",) *\"(?=[^\"]*$)", before)
        return quoted.end() if quoted else None

    def _fitting(self) -> list[Word]:
        keys, rules = self._keys, self._rules
        if self._opening is None:
            if keys[-1:] == ["bounds"]:
                return self._of_kind("stat", "state", "counter", "shared counter")
            if re.search(r"^[ -]*$|\{ *$|\{[^\[]*, *$", self._before) and keys[-1:] not in (
                ["keywords"],
                ["actions"],
            ):
                if keys[-1:] != ["cards"] and not ("cards" in keys[:2] and "{" in self._before):
                    return []
                return [*self._of_kind("stat"), *(Word(key, "part of a card") for key in _CARD_KEYS)]
            key = keys[-1] if keys else ""
            if key in _UNDER_KEY:
                return self._of_kind(_UNDER_KEY[key])
            if "cards" in keys[:2] and "skills" not in keys:
                type = rules.fields[key].type if key in rules.fields else None
                return [word for word in self._of_kind("value") if type and word.owner == (type.item or type).name]
        elif (
            self._opening == self._parents[-1]
            and not self._before.strip()
            and (keys[-1] == "skills" or keys[-2:-1] == ["rules"])
        ):
            return self._of_kind("skill")
        elif self._starts_a_line_under(_GRANTS) or _GRANTS.search(self._before):
            return [word for word in self._of_kind("skill") if word.name != "keeps"]
        elif self._names_a_mode():
            return []
        kinds = next((kinds for before, kinds in _FOLLOWS if re.search(f"(?:{before})$", self._before[-200:])), None)
        return self._of_kind(*kinds or (*_VALUES, "statement"))

    def _local_names(self) -> Iterator[Word]:
        """Names that the lines above bring in, the nearest first."""
        first = self._line if self._opening is None else self._opening + 1
        for number in range(self._line, first - 1, -1):
            text = self._lines[number]
            for found in _BINDING.finditer(text[:1000]):
                group = found.lastindex or 0
                at = Position(self._file, number + 1, found.start(group) + 1, len(found[group]), text)
                yield Word(found[group], "state" if found[0].startswith("keeps") else "name", text.strip(), at)
        events = [name for number in (self._line, *self._parents) for name in _TRIGGER.findall(self._lines[number])]
        if {"events", "actions"} & set(self._keys[:2]):
            events += self._keys[1:3]
        for event in filter(None, map(self._rules.events.get, events)):
            for param in filter(lambda param: param.name, event.params):
                yield Word(param.name, "name", f'{param.type.described()}, from "{event.phrase}"', event.at)


def _spellings(phrase: str) -> str:
    """With the forms that go with `you`: "you take an extra turn", "you skip your next turn"."""
    words = [f"{word}?" if word in ("takes", "skips") else re.escape(word) for word in phrase.split()]
    return " +".join(words).replace("+next", "+(?:your +|their +)?next")


def _depth(line: str) -> int:
    """A list item's first key is as deep as the keys below it."""
    return len(line) - len(re.sub(r"^ *(?:- +)?", "", line))
