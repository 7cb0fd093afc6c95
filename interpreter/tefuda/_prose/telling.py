"""What one paragraph has said so far, and the four ways to tell a node, which other modules fill in by its kind."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import singledispatch
from itertools import count, islice

from tefuda._model import tree
from tefuda._model.tree import Expr, Local
from tefuda._model.types import CARD, PLAYER, TARGET, TARGETS
from tefuda._prose.language import SLOT, as_words
from tefuda._prose.lexicon import Lexicon
from tefuda._prose.parts import GAP, Clause, Group, Many, Mood, Noun, Several, Step, Words, all_of

# A term with more nodes than this is told by its name. Spelt out, it would not read, and could grow without end.
_LARGEST_TERM, _LARGEST_VALUE = 25, 12
_BUILT_IN_ROLES = ("actor", "amount", "target", "source", "card", "player")
Slot = Expr | Words | str | int | Callable[[], Words | str]


@dataclass
class Referent:
    """How a name is spoken of."""

    words: Words
    first: Callable[[], Words] | None = None  # brings it in, where it is first mentioned
    noun: Noun | None = None  # of one that a pronoun can stand for
    chooser: Words | None = None  # who picked it, if not the reader


class Teller:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon, self.language, self.rules = lexicon, lexicon.language, lexicon.rules
        self.names: dict[Local, Referent] = {}
        self.standing_for: dict[Local, Expr] = {}  # a term's parameters, and names that need no words of their own
        self.told: dict[Expr, Words] = {}  # values that have been spoken of already, such as the roll of a die
        self.figures: dict[str, int] = {}  # stats of this card that are given as numbers
        self.amounts: set[Local] = set()  # each is the only number in its event
        self.notes: list[str] = []
        self.focus: object = None  # what "it" would mean
        self.subject: Words | None = None  # whom "their" would mean
        self.looked_at: set[object] = set()  # in the statement being told
        self.costs: set[tree.Statement] = set()  # what is lost by these is paid
        self.plan = ""  # the words for the planned event that was described last
        self._lettered: dict[Local, str] = {}
        self._gaps: dict[Local, Noun] = {}
        self._others_named = False
        self._pronouns = True
        self._letters = (letter + str(round or "") for round in count() for letter in "XYZW")
        self.you = Words(self.phrase("you"), player=True, you=True, possessive=self.phrase("your"), key="you")

    def phrase(self, key: str, /, **slots: Slot) -> str:
        pattern = self.language.pattern(key)
        return self.language.filled(pattern, self.filling(pattern, slots))

    def words(self, key: str, /, **slots: Slot) -> Words:
        return Words(self.phrase(key, **slots))

    def clause(self, key: str, /, **slots: Slot) -> Clause:
        return self.from_pattern(self.language.pattern(key), slots)

    def from_pattern(self, pattern: str, slots: dict[str, Slot]) -> Clause:
        noted = len(self.notes)
        clause = self.language.clause(pattern, self.filling(pattern, slots))
        notes, self.notes[noted:] = tuple(self.notes[noted:]), []
        return replace(clause, notes=notes)

    def filling(self, pattern: str, slots: dict[str, Slot]) -> dict[str, Words]:
        """Worked out in the order that they will be read, since a pronoun looks back."""
        found: dict[str, Words] = {}
        outer, subject = self.subject, self.language.subject_of(pattern)
        for name in SLOT.findall(pattern):
            if name in slots and name not in found:
                slot = slots[name]
                found[name] = (
                    value(slot, self) if isinstance(slot, Expr) else as_words(slot() if callable(slot) else slot)
                )
                if name == subject and found[name].player:
                    self.subject = found[name]
        self.subject = outer
        return found

    def with_notes(self, tell: Callable[[], str]) -> str:
        """A phrase, and after it what its letters stand for."""
        noted = len(self.notes)
        text = tell()
        notes, self.notes[noted:] = self.notes[noted:], []
        return text + "".join(self.language.space + self.phrase("aside", text=note) for note in notes)

    def letter(self, local: Local | None = None) -> Words:
        """A new one, unless that name has had one before."""
        letter = self._lettered[local] if local in self._lettered else next(self._letters)
        if local:
            self._lettered[local] = letter
        return Words(letter, amount="figure", key=letter)

    def plain(self, expr: Expr) -> Expr:
        """Looks through what has no words of its own."""
        while True:
            if isinstance(expr, tree.Name) and expr.local in self.standing_for:
                expr = self.standing_for[expr.local]
            elif isinstance(expr, tree.Recast) and (expr.type.kind != "list" or expr.type == TARGETS):
                expr = expr.value
            elif isinstance(expr, tree.TermUse) and not self._has_words(expr):
                self.standing_for |= {name: arg for name, arg in zip(expr.params, expr.args, strict=True) if name}
                expr = expr.body
            else:
                return expr

    def _has_words(self, use: tree.TermUse) -> bool:
        describes = use.type.kind in ("list", "truth") and not isinstance(use.body, tree.Conditional)
        is_long = any(islice(tree.walk(use.body), _LARGEST_TERM if describes else _LARGEST_VALUE, None))
        return is_long or bool(self.lexicon.hint("terms", use.term.name))

    def local(self, expr: Expr | None) -> Local | None:
        return expr.local if expr and isinstance(expr := self.plain(expr), tree.Name) else None

    def call(self, expr: Expr, *names: str) -> tree.Call | None:
        """The expression, if it calls one of these operations."""
        expr = self.plain(expr)
        return expr if isinstance(expr, tree.Call) and expr.operation.name in names else None

    def is_you(self, expr: Expr | None) -> bool:
        local = self.local(expr)
        return local is not None and local.name in ("you", "") and local not in self.names

    def is_this(self, expr: Expr) -> bool:
        local = self.local(expr)
        return local is not None and local.name == "this"

    def introduce(
        self, local: Local, noun: Noun, first: Callable[[], Words] | None = None, scope: Sequence[object] = ()
    ) -> Referent:
        """From here on it is "that card", or "the second card" if its scope also speaks of another such."""
        plural, player = local.type.kind == "list", PLAYER in (local.type, local.type.item)
        name = self.language.counted(noun, plural)
        in_use = {each.local for each in tree.walk(*scope) if isinstance(each, tree.Name)} if scope else self.names
        others = [each for other, each in self.names.items() if other in in_use]
        rivals = [each for each in others if each.noun and (each.noun.one, each.words.plural) == (noun.one, plural)]
        referent = Referent(Words(self.phrase("those" if plural else "that", name=name), plural, player), first, noun)
        referent.words = replace(referent.words, key=local)
        for place, each in enumerate([*rivals, referent] if rivals else [], 1):
            key = f"number {place}" if place <= 3 else "number"
            each.words = replace(each.words, text=self.phrase(key, name=name, place=place))
        self.names[local] = referent
        if first is None:
            self.look_at(local)
        return referent

    def mention(self, local: Local) -> Words:
        if referent := self.names.get(local):
            if first := referent.first:
                referent.first, words = None, replace(first(), key=local)
                self.look_at(local)
                return words
            return self.again(local, referent.words) if referent.noun else self.their(referent.words)
        if local.name == "this":
            this = Words(self.phrase("this card"), as_subject=self.phrase("this"), key="this")
            return self.again("this", this)
        return self.you if local.name in ("you", "") else self.role(local)

    def role(self, local: Local) -> Words:
        """By its part in an event: "the attacker"."""
        name = "amount" if local in self.amounts else local.name
        is_built_in = name in _BUILT_IN_ROLES and name not in self.rules.labels
        key, name = (f"the {name}", "") if is_built_in else ("the", self.lexicon.label(name))
        text = self.phrase(key, name=name)
        return self.again(local, Words(text, local.type.kind == "list", local.type == PLAYER, key=local))

    def again(self, key: object, words: Words) -> Words:
        """Something that has been mentioned: by a pronoun, if that can mean nothing else."""
        if words.player:
            return self.their(words)
        if isinstance(key, Local) and {key.type.kind, key.type.element.kind}.isdisjoint(("card", TARGET.kind)):
            return words
        was = self.focus
        self.look_at(key)
        if was != key or not self._pronouns or (key == "this" and (self._others_named or self.lexicon.code == "ja")):
            return words
        if words.plural:
            them = Words(self.phrase("them"), plural=True, as_subject=self.phrase("they"), key=key)
            return replace(them, possessive=self.phrase("of them"))
        return Words(self.phrase("it"), possessive=self.phrase("its"), key=key)

    def their(self, words: Words) -> Words:
        is_the_subject = words.key is not None and self.subject and self.subject.key == words.key and not words.you
        return replace(words, possessive=self.phrase("their")) if is_the_subject else words

    def look_at(self, key: object) -> None:
        """Notes the card that was spoken of last."""
        if not (isinstance(key, Local) and PLAYER in (key.type, key.type.item)):
            self.looked_at.add(key)
            self.focus, self._others_named = key, self._others_named or key != "this"

    def drop_an_unclear_pronoun(self) -> None:
        """After words about two cards, "it" could be either."""
        if len(self.looked_at - {None}) > 1:
            self.look_at(None)

    def some(self, described: Group, many: Many, number: Words | None = None, source: bool = False) -> Words:
        words = self.language.some(described, many, number, source)
        if not words.player and not described.lone and not (described.among and not described.described):
            self.look_at(None)
        return words

    @contextmanager
    def about_each(self, item: Local, noun: Noun) -> Iterator[None]:
        """Inside, the item is a gap for its noun to fill, and no pronoun is safe."""
        outer = {local: each for local, each in self.names.items() if each.words.key == GAP.key}
        self.names |= {local: Referent(self.words("that", name=self._gaps[local].one)) for local in outer}
        self.names[item], self._gaps[item] = Referent(replace(GAP, player=item.type == PLAYER)), noun
        was = self._pronouns, self.focus, self._others_named
        self._pronouns = False
        yield
        self._pronouns, self.focus, self._others_named = was
        del self.names[item]
        self.names |= outer

    def stated(self, test: Clause | Several) -> str:
        if isinstance(test, Clause):
            return self.language.said(test, Mood.PRESENT)
        parts = [
            each if isinstance(each, Clause) else self.phrase("aside", text=self.stated(each)) for each in test.tests
        ]
        return self.language.joined(parts, test.conjunction)

    def test(self, *tests: Expr) -> str:
        """That they all hold."""
        return self.with_notes(lambda: self.stated(all_of([condition(each, self) for each in tests], "and")))


def mentions(local: Local, *roots: object) -> bool:
    return any(isinstance(each, tree.Name) and each.local is local for each in tree.walk(*roots))


def value(expr: Expr, teller: Teller) -> Words:
    """A noun phrase for any expression."""
    local = teller.local(expr) if isinstance(expr, tree.Recast) and expr.type in (PLAYER, CARD) else None
    if local and local.type == TARGET and local in teller.names and not teller.names[local].first:
        return Words(teller.phrase(f"the {expr.type.kind}"), player=expr.type == PLAYER, key=local)
    expr = teller.plain(expr)
    if expr in teller.told:
        return teller.told[expr]
    if expr.type.kind == "list" and not isinstance(expr, tree.Name):
        return teller.some(group(expr, teller), Many.ALL)
    return as_value(expr, teller)


def group(expr: Expr, teller: Teller) -> Group:
    """Describes a list."""
    return as_group(teller.plain(expr), teller)


def condition(expr: Expr, teller: Teller, negative: bool = False) -> Clause | Several:
    return as_condition(teller.plain(expr), teller, negative)


def _in_general(node: tree.Node, teller: Teller) -> str:
    """A kind of node that has no wording is told by its name and the values that it holds."""
    name = re.sub(r"(?<=.)(?=[A-Z])", " ", type(node).__name__).lower()
    held = [value(each, teller).text for each in reversed(tree.parts(node)) if isinstance(each, Expr)]
    return teller.phrase("in general", name=name, parts=teller.language.listed(held)) if held else name


@singledispatch
def as_value(expr: Expr, teller: Teller) -> Words:
    return Words(_in_general(expr, teller))


@singledispatch
def as_group(expr: Expr, teller: Teller) -> Group:
    return whole(expr, replace(as_value(expr, teller), plural=True), teller)


@singledispatch
def as_condition(expr: Expr, teller: Teller, negative: bool) -> Clause | Several:
    return teller.clause("holds", what=as_value(expr, teller)).negated(negative)


@singledispatch
def as_steps(statement: tree.Statement, teller: Teller) -> list[Step]:
    return [teller.clause("carry out", what=_in_general(statement, teller))]


def whole(expr: Expr, words: Words, teller: Teller) -> Group:
    """The list that a phrase names."""
    item = expr.type.element
    return Group(teller.lexicon.plain_noun(item.kind), among=words, players=item == PLAYER)
