"""The parts of a sentence, which the tellers choose and a language puts in order."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any, NamedTuple


@dataclass(frozen=True, slots=True)
class Words:
    """A noun phrase, with what grammar needs to know of it."""

    text: str
    plural: bool = False
    player: bool = False
    you: bool = False
    possessive: str = ""  # if it is not the regular one
    as_subject: str = ""  # if it differs: "they" for "them"
    key: object = None  # the same for all the ways to name one thing
    number: int | None = None  # of a number that is written out
    amount: str = ""  # of any number: a "figure", a "value", a "measure" of something, or "that" just spoken of
    one_of_several: bool = False  # as "an opponent" is in "cards in an opponent's hand"
    spare: bool = False  # it says nothing, so a sentence may leave it out


def same(one: Words | None, other: Words | None) -> bool:
    return one is not None and other is not None and one.key is not None and one.key == other.key


# Stands for the item in a clause about each item of a list, until the clause is joined to its noun.
GAP = Words("\ue000", key="gap")


class Mood(Enum):
    ORDER = auto()
    MAY = auto()
    PRESENT = auto()
    CANNOT = auto()
    WOULD = auto()
    TO = auto()  # as in "for a card to arrive"
    JUST = auto()  # as a trigger names what has just happened


@dataclass(frozen=True, slots=True)
class Clause:
    """Its predicate has the verb's plain form, first in English and last in Japanese."""

    subject: Words | None
    predicate: str
    negative: bool = False
    mood: Mood | None = None  # of an order that allows or forbids
    perfect: bool = False  # of a condition about the past
    also: tuple[str, ...] = ()  # further predicates
    conjunction: str = "and"  # between those
    opening: str = ""
    closing: str = ""
    notes: tuple[str, ...] = ()  # each says what a letter in it stands for

    @property
    def doer(self) -> Words | None:
        """Its subject, unless that is the reader."""
        return None if self.subject and self.subject.you else self.subject

    def either(self, other: Clause) -> Clause | None:
        """The two as one, with "or" between them, if they differ only in their predicates."""
        alike = self.subject == other.subject or same(self.subject, other.subject)
        shared = ("mood", "perfect", "negative", "opening", "closing", "notes")
        if not alike or other.also or any(getattr(self, each) != getattr(other, each) for each in shared):
            return None
        return replace(self, also=(*self.also, other.predicate), conjunction="or")

    def negated(self, really: bool = True) -> Clause:
        return replace(self, negative=self.negative != really)

    def within(self, frame: str) -> Clause:
        """With the words on either side of the `{}` in a frame."""
        before, _, after = frame.partition("{}")
        return replace(self, opening=before + self.opening, closing=self.closing + after)


class Several(NamedTuple):
    """Conditions joined by `and` or `or`."""

    tests: tuple[Clause | Several, ...]
    conjunction: str


def all_of(tests: Sequence[Clause | Several], conjunction: str) -> Clause | Several:
    flat: list[Clause | Several] = []
    for test in tests:
        flat += test.tests if isinstance(test, Several) and test.conjunction == conjunction else [test]
    return flat[0] if len(flat) == 1 else Several(tuple(flat), conjunction)


@dataclass(frozen=True, slots=True)
class Sentence:
    """One that is complete but for its capital and its full stop. Its items are listed below it."""

    text: str
    items: tuple[tuple[Step, ...], ...] = ()
    conditional: bool = False  # so that what follows it has to be told apart from it
    goes_on: bool = False  # it belongs with the sentence before, as "otherwise" does


Step = Clause | Sentence


class Noun(NamedTuple):
    one: str
    many: str = ""  # if it is irregular
    counter: str = ""  # in Japanese
    plain: bool = False  # it says no more than "card"


class Place(NamedTuple):
    """`pattern` has `{owner}` if the place is somebody's."""

    pattern: str
    preposition: str = ""
    owner: Words | None = None
    in_play: bool = False


class Many(Enum):
    """How many of a group are meant."""

    ONE = auto()
    ANY = auto()  # one, whichever it happens to be
    ALL = auto()
    EACH = auto()
    EXACTLY = auto()
    UP_TO = auto()
    ANY_NUMBER = auto()
    NONE = auto()
    SOME = auto()  # as in "the number of cards"
    SINGLE = auto()  # as in "for each card"


@dataclass(frozen=True, slots=True)
class Group:
    """Describes a list, so that a sentence can speak of one, all or so many of it."""

    noun: Noun
    owner: Words | None = None  # whose they are, if their noun says where they are
    opposing: bool = False
    places: tuple[Place, ...] = ()
    other: bool = False
    adjectives: tuple[str, ...] = ()
    features: tuple[str, ...] = ()  # "with power 2 or less"
    relatives: tuple[Clause | str, ...] = ()  # each has a `GAP`
    among: Words | None = None  # a phrase that names the whole list
    closed: bool = False  # a further test would change what its description means
    alternatives: tuple[Group, ...] = ()
    lone: Words | None = None  # it is a list of this one thing
    single: bool = False  # `among` names its one item, if it has any
    players: bool = False

    def by_itself(self, many: Many) -> Words | None:
        """The one thing that is meant, if there is no choice."""
        is_plain = self.single and not self.described and many in (Many.ONE, Many.ANY, Many.EACH)
        return self.among if is_plain else self.lone

    def having(self, **more: Any) -> Group:
        """With more of the parts that are tuples."""
        longer: dict[str, Any] = {name: (*getattr(self, name), part) for name, part in more.items()}
        return replace(self, **longer)

    @property
    def is_named(self) -> bool:
        """Whether its words begin with "the", "your" or the like, so that no number can stand before them."""
        return bool(self.among or self.alternatives or self.lone or (self.owner and not self.opposing))

    @property
    def described(self) -> bool:
        return bool(self.other or self.adjectives or self.features or self.relatives or not self.noun.plain)
