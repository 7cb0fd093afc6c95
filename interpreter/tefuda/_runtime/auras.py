"""Runs `while` skills, in time that grows with the modifiers that they make."""

from typing import Any

from tefuda._model import rules as model
from tefuda._model.rules import Event, Field
from tefuda._model.work import CALL
from tefuda._runtime.budget import work
from tefuda._runtime.faces import ability_changes, bit_of, restat, swap_sums
from tefuda._runtime.faults import RuleError
from tefuda._runtime.implementations import implements
from tefuda._runtime.records import Aura, Ban, Filters, Listener, Modifier
from tefuda._runtime.state import State

Auras = dict[Listener, Aura]
_NO_AURA = Aura(0)
# Skills that feed each other this often without settling never will.
_MOST_ROUNDS = 20


@implements("add_aura")
def add_aura(
    S: State, cards: tuple[int, ...], change: str, field: Field | None, value: Any, this: int, cause: str
) -> None:
    aura = S.effects.making
    if change not in ("+", "-") or (field and field.bounds):
        aura.order_matters |= bit_of(field)
    given = aura.modifiers
    for each in ((change, field, value),) if field else ability_changes(S, change, value):
        modifier = Modifier(0, *each, this, cause, None)
        for card in cards:
            if card in given:
                given[card].append(modifier)
            else:
                given[card] = [modifier]


@implements("forbid_meanwhile")
def forbid_meanwhile(S: State, event: Event, filters: Filters, this: int, cause: str) -> None:
    S.effects.making.bans.append(Ban(event, filters, this, cause, None))


@implements("watch")
def watch(S: State, card: int) -> int:
    if S.cards.where[card] < 0:
        return 0
    S.effects.making.reads |= model.MOVES
    return card


def touch(S: State, bits: int) -> None:
    S.changed |= bits
    if bits & (S.effects.aura_reads | model.RELISTENED):
        refresh(S, bits)


def refresh(S: State, changed: int) -> None:
    """Brings `while` skills up to date. `changed` has a bit for each thing that they may have read."""
    effects = S.effects
    if S.resolution.deferred is not None or S.resolution.departed:
        effects.outdated |= changed  # what happens together sees one set of stats
        return
    before, cause = effects.auras, S.cause
    if effects.aura_changed_skills:
        _put_in_force(S, {})
        effects.aura_changed_skills = False
    listeners = _continuous(S)
    _settle(S, listeners, changed)
    silenced_reads = 0 if _continuous(S) is listeners else _follow_changed_skills(S, listeners)
    S.cause = cause
    if effects.auras is not before:
        effects.aura_reads = silenced_reads
        for aura in effects.auras.values():
            effects.aura_reads |= aura.reads
        S.changed |= S.checked


def _continuous(S: State) -> tuple[Listener, ...]:
    indexed = S.effects.listeners.get("while")
    return indexed[0] if indexed else ()


def _follow_changed_skills(S: State, listeners: tuple[Listener, ...]) -> int:
    """A `while` can grant a keyword with a `while` of its own, or take another's away.

    Each joins and leaves at most once, so this ends. Gives what they read on the way, since that may bring one back.
    """
    tried, reads = set(listeners), 0
    while True:
        silenced, granted = _silenced(S, listeners), [each for each in _continuous(S) if each not in tried]
        if not silenced and not granted:
            return reads
        for aura in S.effects.auras.values():
            reads |= aura.reads
        leaving = _first_to_leave(S, listeners, silenced)
        listeners = (*(each for each in listeners if each not in leaving), *granted)
        tried.update(granted)
        S.effects.aura_changed_skills = True
        _settle(S, listeners, 0)


def _silenced(S: State, listeners: tuple[Listener, ...]) -> list[Listener]:
    working = set(_continuous(S))
    return [each for each in listeners if each not in working]


def _first_to_leave(S: State, listeners: tuple[Listener, ...], silenced: list[Listener]) -> set[Listener]:
    """Those silenced by a skill that is not silenced itself; or else the newest."""
    if len(silenced) > 1 and S.program.rules.corrections.auras_see_each_other:
        doubtful = set(silenced)
        _settle(S, tuple([each for each in listeners if each not in doubtful]), 0)
        if certain := doubtful.intersection(_silenced(S, listeners)):
            return certain
    return set(silenced[-1:])


def _settle(S: State, listeners: tuple[Listener, ...], changed: int) -> None:
    earlier, written = S.effects.auras, 0
    S.budget -= CALL * len(listeners)
    for listener in listeners:
        written |= listener[2].writes
    for listener in earlier:
        written |= listener[2].writes
    auras: Auras = {}
    readers = []  # of what some aura gives
    for listener in listeners:
        aura = earlier.get(listener)
        if listener[2].reads & written:
            readers.append(listener)
            aura = _NO_AURA
        elif aura is None or aura.reads & changed:
            aura = _run(S, listener, aura)
        auras[listener] = aura
    if not readers:
        if auras != earlier:
            _put_in_force(S, auras)
    elif S.program.rules.corrections.auras_see_each_other:
        _Layers(S, auras).run_until_settled(readers)
    else:
        _Layers(S, dict.fromkeys(auras, _NO_AURA)).run_oldest_first(auras)


def _run(S: State, listener: Listener, old: Aura | None) -> Aura:
    """Gives `old` itself if the result is the same."""
    card, you, skill = listener
    aura = S.effects.making = Aura(skill.reads)
    S.code[skill.routine](S, card, you, (), ())
    same = old and old.modifiers == aura.modifiers and old.bans == aura.bans and old.reads == aura.reads
    return old if old and same else aura


def _differing(one: Aura, other: Aura) -> list[int]:
    was, now = one.modifiers, other.modifiers
    return [card for card in was if was[card] != now.get(card)] + [card for card in now if card not in was]


def _put_in_force(S: State, auras: Auras) -> None:
    effects = S.effects
    stale: set[int] = set()
    old, effects.auras = effects.auras, auras
    bans = bool(effects.aura_bans)
    for listener, aura in auras.items():
        if (was := old.get(listener, _NO_AURA)) is not aura:
            stale.update(_differing(was, aura))
            bans = bans or bool(aura.bans)
    for listener, was in old.items():
        if listener not in auras:
            stale.update(was.modifiers)
    if bans:
        _gather_bans(S)
    _restat_all(S, stale)


def _gather_bans(S: State) -> None:
    S.effects.aura_bans = tuple([ban for aura in S.effects.auras.values() for ban in aura.bans])
    work(S, 2 * len(S.effects.auras) + len(S.effects.aura_bans))


def _restat_all(S: State, cards: set[int]) -> None:
    for card in cards:
        if S.cards.where[card] >= 0:
            restat(S, card)


class _Layers:
    """Puts auras in force one at a time, for skills that look at what others give."""

    def __init__(self, S: State, auras: Auras) -> None:
        self.S, self.auras = S, auras
        self._stale: set[int] = set()  # cards whose faces wait until someone looks
        self._stale_bits = self._order_matters = 0
        for aura in auras.values():
            self._order_matters |= aura.order_matters
        for effect in S.effects.lasting:
            if type(effect) is Modifier and effect.change not in ("+", "-"):
                self._order_matters |= bit_of(effect.field)
        _put_in_force(S, auras)

    def run_oldest_first(self, known: Auras) -> None:
        """Each sees only the results of older ones."""
        for listener, aura in known.items():
            self._swap(listener, self._look(listener) if aura is _NO_AURA else aura)
        self._catch_up()

    def run_until_settled(self, readers: list[Listener]) -> None:
        """Each sees the results of all the others. If they never agree, the first round stands."""
        self._round(readers)
        first = dict(self.auras)
        try:
            if len(readers) == 1 or not all(self._round(readers) for _ in range(min(len(readers) + 1, _MOST_ROUNDS))):
                self._catch_up()
                return
        except RuleError:
            pass  # numbers that feed each other have grown past the limit
        stale = self._stale.union(*(aura.modifiers for aura in (*self.auras.values(), *first.values())))
        self.auras.update(first)
        _gather_bans(self.S)
        _restat_all(self.S, stale)

    def _round(self, readers: list[Listener]) -> bool:
        """True if some result has changed."""
        changed = False
        for listener in readers:
            old, skill = self.auras[listener], listener[2]
            if skill.reads & skill.writes:
                self._swap(listener, _NO_AURA)
            new = self._look(listener, old)
            self._swap(listener, new)
            changed = changed or new is not old
        return changed

    def _look(self, listener: Listener, old: Aura | None = None) -> Aura:
        if listener[2].reads & self._stale_bits:
            self._catch_up()
        return _run(self.S, listener, old)

    def _catch_up(self) -> None:
        _restat_all(self.S, self._stale)
        self._stale, self._stale_bits = set(), 0

    def _swap(self, listener: Listener, new: Aura) -> None:
        S, old, skill = self.S, self.auras[listener], listener[2]
        if new is old:
            return
        self.auras[listener] = new
        self._order_matters |= new.order_matters
        if old.bans or new.bans:
            _gather_bans(S)
        cards = _differing(old, new)
        work(S, CALL * len(cards))
        if old.order_matters or new.order_matters or skill.writes & self._order_matters or not skill.stacks:
            self._stale.update(cards)
            self._stale_bits |= skill.writes
            return
        for card in cards:
            if S.cards.where[card] >= 0:
                swap_sums(S, card, old.modifiers.get(card, []), new.modifiers.get(card, []))
