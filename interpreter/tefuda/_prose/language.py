"""What a language has to do: fill patterns, and put the parts of a sentence in order.

A *pattern* is a plain sentence in the present with slots, such as `{player} draws {amount} cards`. Games and the
engine write them alike, and a language derives every other form from that one.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence

from tefuda._prose.parts import Clause, Group, Many, Mood, Noun, Place, Words
from tefuda._prose.phrases import PHRASES

SLOT = re.compile(r"\{(\w+)\}")
Slots = Mapping[str, Words]


class Language(ABC):
    code: str
    column: int  # in the tables of phrases
    space: str  # between sentences

    def pattern(self, key: str) -> str:
        return PHRASES[key][self.column]

    def has_phrase(self, key: str) -> bool:
        return key in PHRASES

    def phrase(self, key: str, /, **slots: object) -> str:
        return self.filled(self.pattern(key), {name: as_words(value) for name, value in slots.items()})

    def frame(self, key: str, /, **slots: object) -> str:
        """A phrase whose `{}` is left for a clause. Braces in a name must not be taken for it."""
        return self.phrase(key, **{name: as_words(value).text.replace("{}", "{ }") for name, value in slots.items()})

    @abstractmethod
    def filled(self, pattern: str, slots: Slots) -> str:
        """A pattern as it stands, with possessives and numbers made to fit."""

    @abstractmethod
    def clause(self, pattern: str, slots: Slots) -> Clause: ...

    @abstractmethod
    def happening(self, pattern: str, slots: Slots, banned: bool = False) -> Clause:
        """As something that happens, whoever does it, and without the slots that are spare."""

    @abstractmethod
    def said(self, clause: Clause, mood: Mood, main: bool = False) -> str:
        """`main` is false of a clause under "if" or "when"."""

    @abstractmethod
    def in_turn(self, clauses: Sequence[Clause]) -> str:
        """Orders, one after another, as one sentence."""

    @abstractmethod
    def then(self, clauses: Sequence[Clause], text: str) -> str:
        """Those orders, and a further sentence after them."""

    @abstractmethod
    def provisos(self, terms: Sequence[str]) -> str:
        """The times and conditions in which alone something can be used."""

    @abstractmethod
    def becoming(self, state: Clause) -> Clause:
        """From "it is ready", that it comes to be so."""

    @abstractmethod
    def unknown_statement(self, verb: str, prepositions: Sequence[str]) -> str:
        """A pattern for a built-in statement that has none."""

    @abstractmethod
    def around_its_noun(self, pattern: str, slot: str | None) -> tuple[str, str, str]:
        """A pattern for an item as adjectives, a noun and a further description. A slot may stand for the noun."""

    @abstractmethod
    def subject_of(self, pattern: str) -> str:
        """The name of the slot that is its subject, if one is."""

    @abstractmethod
    def done_by(self, pattern: str, slot: str) -> str | None:
        """An order, with that slot for whoever carries it out. Nothing, if the pattern has a subject already."""

    @abstractmethod
    def takes_a_phrase(self, pattern: str, slot: str) -> bool:
        """Whether "its power" could stand for the number in this slot."""

    @abstractmethod
    def joined(self, tests: Sequence[Clause | str], conjunction: str) -> str:
        """Conditions, with `and` or `or`."""

    @abstractmethod
    def listed(self, items: Sequence[str], conjunction: str = "and") -> str: ...

    @abstractmethod
    def some(self, group: Group, many: Many, number: Words | None = None, source: bool = False) -> Words:
        """With `source`, they are being taken from where they are."""

    @abstractmethod
    def there_are(self, group: Group, quantity: str = "", number: Words | None = None) -> Clause:
        """`quantity` is the key of a phrase such as `at least`; with none, there is one or more."""

    @abstractmethod
    def placed(self, place: Place, way: str = "") -> str:
        """`way` is `to`, `from`, `at`, or nothing for its bare name."""

    @abstractmethod
    def noun(self, written: str) -> Noun:
        """From the way that a game writes one."""

    @abstractmethod
    def counted(self, noun: Noun, plural: bool) -> str: ...

    @abstractmethod
    def quality(self, label: str, subject: Words, a_kind: bool) -> Clause:
        """That something is as a label says. With `a_kind`, the label may be a noun."""

    @abstractmethod
    def adjective(self, label: str, negative: bool = False, a_kind: bool = False) -> str:
        """A label as it stands before a noun, or nothing if it cannot."""

    @abstractmethod
    def in_text(self, label: str) -> str:
        """A label as it is written inside a sentence."""

    @abstractmethod
    def sentence(self, text: str, stop: bool = True, capital: bool = True) -> str: ...


def as_words(value: object) -> Words:
    if isinstance(value, int):
        return Words(str(value), number=value, amount="figure")
    return value if isinstance(value, Words) else Words(str(value))


def with_labels(pattern: str, **labels: str) -> str:
    """Writes words into a pattern itself, so that grammar treats them as its own: `gain {amount} coins`."""
    return SLOT.sub(lambda slot: re.sub("[{}]", "", labels[slot[1]]) if slot[1] in labels else slot[0], pattern)
