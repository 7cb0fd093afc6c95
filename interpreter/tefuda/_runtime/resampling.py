"""Deals again whatever one seat cannot see, so that a bot can think without peeking.

The result depends on which cards are unseen, since deck lists count as known, but never on where
they really are.
"""

from random import Random

from tefuda._model.rules import (
    EVERYTHING,
    NAME,
    OUTSIDE,
    OWNER,
    SKILLS,
    Zone,
)
from tefuda._runtime.auras import refresh
from tefuda._runtime.cards import add_ref
from tefuda._runtime.changing import with_printing
from tefuda._runtime.driver import guarded
from tefuda._runtime.faces import restat
from tefuda._runtime.faults import Fault
from tefuda._runtime.listeners import relisten, standing_skills
from tefuda._runtime.printing import Printing
from tefuda._runtime.state import OFFERING, State
from tefuda._runtime.turns import phase_moves

# A guess may leave the player to act with no move, which the seat knows is not so.
_TRIES = 500


def resampled(S: State, seat: int, seed: int) -> State:
    chance = Random(seed)
    for tries_left in range(_TRIES, -1, -1):
        guess = S.copy()
        try:
            guarded(guess, _deal_again, seat, chance)
            break
        except Fault as fault:
            if fault.kind != "no_move" or not tries_left:
                raise
    return guess


def _deal_again(S: State, seat: int, chance: Random) -> None:
    for unseen in _unseen_by_owner(S, seat).values():
        names = sorted([S.cards.faces[card][NAME] for cards in unseen.values() for card in cards])
        chance.shuffle(names)
        for zone, dealt in _deal(S, unseen, names).items():
            for card, name in zip(unseen[zone], dealt, strict=True):
                _reprint(S, card, S.program.printing(name))
    if S.knowledge.secrets:
        _guess_secrets(S, seat, chance)
    S.chance.seed, S.chance.supplied = chance.getrandbits(60), ()
    if S.effects.auras or "while" in S.effects.listeners:
        refresh(S, EVERYTHING)
    if (
        S.result.scores is None
        and S.turn.stage == OFFERING
        and S.resolution.asked is None
        and S.turn.phase
        and S.resolution.player != seat
    ):
        S.resolution.moves = phase_moves(S, S.turn.phase)


def _unseen_by_owner(S: State, seat: int) -> dict[int | None, dict[int, list[int]]]:
    groups: dict[int | None, dict[int, list[int]]] = {}
    together, faces, bit = S.program.rules.cards_change_hands, S.cards.faces, 1 << seat
    for zone, cards in enumerate(S.cards.zones):
        place = S.places[zone]
        if place.seen & bit:
            cards = (
                tuple([card for card in cards if card in S.cards.face_down])
                if S.cards.face_down and place.player != seat
                else ()
            )
        if zone != OUTSIDE:
            for card in cards:
                if not S.knowledge.shown.get(card, 0) & bit:
                    groups.setdefault(None if together else faces[card][OWNER], {}).setdefault(zone, []).append(card)
    return groups


def _deal(S: State, unseen: dict[int, list[int]], names: list[str]) -> dict[int, list[str]]:
    """Fills the choosiest zones first. Where no card fits, any will do."""
    fitting = {zone: _fitting(S, S.places[zone].zone, names) for zone in unseen}
    dealt: dict[int, list[str]] = {}
    for zone in sorted(unseen, key=lambda zone: sum([name in fitting[zone] for name in names])):
        wanted, rest = len(unseen[zone]), list[str]()
        dealt[zone] = []
        for name in names:
            (dealt[zone] if len(dealt[zone]) < wanted and name in fitting[zone] else rest).append(name)
        while len(dealt[zone]) < wanted:
            dealt[zone].append(_traded(rest.pop(), zone, dealt, fitting))
        names = rest
    return dealt


def _traded(name: str, zone: int, dealt: dict[int, list[str]], fitting: dict[int, set[str]]) -> str:
    """Swaps a card that does not fit `zone` for one that an earlier zone took, if both then fit."""
    for other, cards in dealt.items():
        for index, card in enumerate(cards):
            if other != zone and card in fitting[zone] and name in fitting[other]:
                cards[index] = name
                return card
    return name


def _fitting(S: State, zone: Zone, names: list[str]) -> set[str]:
    distinct = set(names)
    if zone.holds is None:
        return distinct
    answers = S.program.holds.setdefault(zone, {})
    for name in distinct - answers.keys():
        trial = S.copy()
        answers[name] = S.code[zone.holds](trial, add_ref(trial, S.program.printing(name)[None], OUTSIDE))
    return {name for name in distinct if answers[name]}


def _reprint(S: State, card: int, printing: Printing) -> None:
    old = S.cards.unmodified.get(card) or S.cards.faces[card]
    face = with_printing(S, old, printing)
    if card in S.cards.unmodified:
        S.cards.unmodified[card] = face
        restat(S, card)
    elif old[SKILLS].standing or face[SKILLS].standing or card in S.cards.face_down:
        before = standing_skills(S, card)
        S.cards.faces[card] = face
        relisten(S, card, before, standing_skills(S, card))
    else:
        S.cards.faces[card] = face


def _guess_secrets(S: State, seat: int, chance: Random) -> None:
    for variable in S.program.rules.variables.values():
        for index in range(variable.index, variable.index + S.seats * variable.per_player):
            if index in S.knowledge.secrets and not S.knowledge.secrets[index] >> seat & 1:
                S.counters[index] = chance.choice(variable.secret_values)
