"""Deals again whatever one seat cannot see, so that a bot can think without peeking.

The result fits all that the seat remembers. It depends on which cards are unseen, since deck lists count as known, but
never on where they really are.
"""

from tefuda._model.rules import (
    EVERYTHING,
    NAME,
    OUTSIDE,
    OWNER,
    SKILLS,
    Zone,
)
from tefuda._runtime.auras import refresh
from tefuda._runtime.changing import with_printing
from tefuda._runtime.dice import Dice
from tefuda._runtime.driver import guarded
from tefuda._runtime.faces import restat
from tefuda._runtime.faults import Fault
from tefuda._runtime.fitting import fitted
from tefuda._runtime.listeners import relisten, standing_skills
from tefuda._runtime.memory import BEFORE_THE_GUESS, Memory, all_known_to, everyone, recall
from tefuda._runtime.modifiers import set_field
from tefuda._runtime.printing import Printing
from tefuda._runtime.sealing import guess_sealed
from tefuda._runtime.state import OFFERING, State, add_ref
from tefuda._runtime.trail import note_the_table
from tefuda._runtime.turns import phase_moves

# A guess may leave the player to act with no move, which the seat knows is not so.
_TRIES = 500
Unseen = dict[int, list[int]]  # by zone


def resampled(S: State, seat: int, seed: int) -> State:
    chance, known, common = Dice(seed), all_known_to(S, seat), recall(S, everyone(S))
    for tries_left in range(_TRIES, -1, -1):
        guess = S.copy()
        try:
            guarded(guess, _deal_again, seat, known, common, chance)
            break
        except Fault as fault:
            if fault.kind != "no_move" or not tries_left:
                raise
    return guess


def _deal_again(S: State, seat: int, known: Memory, common: Memory, chance: Dice) -> None:
    groups = list(_unseen_by_owner(S, known).values())
    dealt = (known.clues.spots and _by_clues(S, groups, known, chance)) or _freely(S, groups, chance)
    for card, name in dealt.items():
        _reprint(S, card, S.program.printing(name))
    for zone, owners in sorted(known.owners.items()):
        for card in S.cards.zones[zone] if len(owners) > 1 else ():
            if card in dealt:
                set_field(S, card, OWNER, chance.choice(owners), 0)
    _forget_the_truth(S, seat, common)
    if S.resolution.sealed:
        guess_sealed(S, seat, chance)
    if S.knowledge.secrets:
        _guess_secrets(S, seat, chance)
    S.chance.seed, S.chance.supplied = chance.seed(), ()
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


def _forget_the_truth(S: State, seat: int, common: Memory) -> None:
    """The others' memories are of the real match, so in a guess they keep only what everyone knows."""
    own = S.knowledge.memories[1 << seat].copy()
    note_the_table(S)
    own.upto = S.knowledge.trail
    S.knowledge.memories = {BEFORE_THE_GUESS: common, 1 << seat: own}


def _unseen_by_owner(S: State, known: Memory) -> dict[int | None, Unseen]:
    groups: dict[int | None, Unseen] = {}
    together, faces, seen = S.program.rules.cards_change_hands, S.cards.faces, known.seen
    for zone, cards in enumerate(S.cards.zones):
        for card in cards:
            if card not in seen:
                groups.setdefault(None if together else faces[card][OWNER], {}).setdefault(zone, []).append(card)
    return groups


def _names_of(S: State, unseen: Unseen) -> list[str]:
    return sorted([S.cards.faces[card][NAME] for cards in unseen.values() for card in cards])


def _by_clues(S: State, groups: list[Unseen], known: Memory, chance: Dice) -> dict[int, str] | None:
    bits, pools, likely = S.program.name_bits, [], dict[int, int]()
    for unseen in groups:
        pools.append(([card for cards in unseen.values() for card in cards], names := _names_of(S, unseen)))
        for zone, cards in unseen.items():
            if S.places[zone].zone.holds:
                likely |= dict.fromkeys(cards, sum(map(bits.__getitem__, _fitting(S, S.places[zone].zone, names))))
    return fitted(pools, known.clues, bits, likely, chance)


def _freely(S: State, groups: list[Unseen], chance: Dice) -> dict[int, str]:
    dealt: dict[int, str] = {}
    for unseen in groups:
        chance.shuffle(names := _names_of(S, unseen))
        for zone, some in _deal(S, unseen, names).items():
            dealt.update(zip(unseen[zone], some, strict=True))
    return dealt


def _deal(S: State, unseen: Unseen, names: list[str]) -> dict[int, list[str]]:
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


def _guess_secrets(S: State, seat: int, chance: Dice) -> None:
    for variable in S.program.rules.variables.values():
        for index in range(variable.index, variable.index + S.seats * variable.per_player):
            if index in S.knowledge.secrets and not S.knowledge.secrets[index] >> seat & 1:
                S.counters[index] = chance.choice(S.knowledge.options.get(index) or variable.secret_values)
