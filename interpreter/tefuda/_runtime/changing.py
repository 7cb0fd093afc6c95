"""Makes, copies and changes cards, and puts them elsewhere without making them new."""

from tefuda._model.rules import (
    ATTACHED,
    BURIED,
    EVERYTHING,
    FRONT,
    HOST,
    KEPT,
    NAME,
    OUTSIDE,
    OWNER,
    PRINTING,
    SKILLS,
    Boundary,
)
from tefuda._runtime.auras import touch
from tefuda._runtime.budget import work
from tefuda._runtime.cards import add_card, loosen, retied, strip, tied_to
from tefuda._runtime.deadlines import deadline
from tefuda._runtime.faces import restat
from tefuda._runtime.faults import RuleError
from tefuda._runtime.implementations import implements
from tefuda._runtime.knowledge import forget_on_leaving, who_sees
from tefuda._runtime.listeners import relisten, standing_skills
from tefuda._runtime.modifiers import add_effect
from tefuda._runtime.printing import Face, Printing
from tefuda._runtime.records import Effect, Loan
from tefuda._runtime.state import State, add_ref
from tefuda._runtime.trail import note, note_change
from tefuda._runtime.values import attachments
from tefuda._sources.diagnostics import suggest
from tefuda._sources.limits import MAX_LIST


def _printing(S: State, name: str) -> Printing:
    if name not in S.program.rules.cards:
        raise RuleError(f'no card is named "{name}"{suggest(name, S.program.rules.cards)}')
    return S.program.printing(name)


def _count_as_made(S: State) -> None:
    S.cards.created += 1
    if S.cards.created > MAX_LIST:
        raise RuleError(f"more than {MAX_LIST:,} cards were created in one match")
    S.turn.first_ref += 1  # nothing has moved


def with_printing(S: State, face: Face, printing: Printing) -> Face:
    """Another card's stats and skills, with the state of this unmodified face."""
    fresh = printing[face[OWNER]]
    if face is face[PRINTING][face[OWNER]]:
        return fresh
    changed = fresh[:]
    for index in (HOST, KEPT, BURIED, *S.program.state_fields):
        changed[index] = face[index]
    changed[SKILLS] = printing.skills((), buried=True) if face[BURIED] else fresh[SKILLS]
    return changed


@implements("new_card")
def new_card(S: State, name: str, zone: int, you: int | None) -> int:
    """The name of `nothing` makes nothing."""
    if not name:
        return 0
    _count_as_made(S)
    player = S.places[zone].player
    card = add_card(S, _printing(S, name)[you if player is None else player], OUTSIDE)
    note(S, "made", card, name)
    return card


@implements("new_copy")
def new_copy(S: State, original: int, zone: int, you: int | None) -> int:
    card = new_card(S, S.cards.faces[original][NAME], zone, you)
    if card and S.cards.where[original] >= 0:
        _make_like(S, card, *_likeness(S, original))
    return card


def _likeness(S: State, original: int) -> tuple[int, Face, list[Effect]]:
    work(S, 8 * len(S.effects.lasting))
    effects = [each for each in S.effects.lasting if type(each) is not Loan and tied_to(each, original)]
    return original, S.cards.unmodified.get(original) or S.cards.faces[original], effects


def _make_like(S: State, card: int, original: int, model: Face, effects: list[Effect]) -> None:
    fresh = S.cards.faces[card]
    face = S.cards.faces[card] = model[:]
    face[OWNER], face[HOST], face[BURIED], face[SKILLS] = fresh[OWNER], fresh[HOST], False, fresh[SKILLS]
    for effect in effects:
        add_effect(S, retied(effect, original, card))


@implements("all_cards")
def all_cards(S: State) -> tuple[int, ...]:
    """They count as having left the pool, so that rules can read them and cannot change them."""
    cards, program = S.cards, S.program
    if not cards.pool:
        cards.pool = tuple([add_ref(S, program.printing(name)[None], ~program.pool, 0) for name in program.rules.cards])
        S.turn.first_ref += len(cards.pool)
    return cards.pool


def _rehost(S: State, old: int, new: int) -> None:
    cards = S.cards
    for each in attachments(S, old):
        face = (cards.unmodified.pop(each, None) or cards.faces[each])[:]
        face[HOST] = new
        _put_on(S, each, face)


def _put_on(S: State, card: int, face: Face) -> None:
    """Gives a card another unmodified face."""
    S.cards.unmodified[card] = face
    restat(S, card)


def _each_present(S: State, cards: tuple[int, ...]) -> list[int]:
    return [card for card in dict.fromkeys(cards) if S.cards.where[card] >= 0]


def _count_as_having_left(S: State, card: int) -> None:
    """So that `keep_up` ends what lasts until it leaves play, and does not go on to wait for its heir."""
    work(S, 2 * len(S.effects.lasting))
    S.effects.lasting = tuple(
        each._replace(until=each.until._replace(card=0)) if each.until and each.until.card == card else each
        for each in S.effects.lasting
    )


@implements("become_copy")
def become_copy(S: State, targets: tuple[int, ...], original: int) -> None:
    likeness = _likeness(S, original) if S.cards.where[original] >= 0 else None
    transform(S, targets, S.cards.faces[original][NAME], likeness)


@implements("transform")
def transform(
    S: State, targets: tuple[int, ...], name: str, likeness: tuple[int, Face, list[Effect]] | None = None
) -> None:
    cards = S.cards
    for old in _each_present(S, targets) if name else ():
        zone, was = cards.where[old], cards.faces[old]
        face = _printing(S, name)[was[OWNER]][:]
        face[HOST] = was[HOST]
        _count_as_made(S)
        relisten(S, old, standing_skills(S, old), ())
        seen = S.journal and who_sees(S, old)
        strip(S, old, zone, wholly=True)
        _count_as_having_left(S, old)
        cards.heirs[old] = new = add_ref(S, face, zone, cards.slots[old])
        cards.where[old] = ~zone
        cards.zones[zone] = tuple([new if each == old else each for each in cards.zones[zone]])
        work(S, len(cards.zones[zone]))
        if old in cards.face_down:
            cards.face_down |= {new}
        note_change(S, old, zone, was[NAME], new)
        _rehost(S, old, new)
        relisten(S, new, (), standing_skills(S, new))
        if likeness:
            _make_like(S, new, *likeness)
            restat(S, new)
        if S.journal:
            S.journal.became(S, "transform", (was[PRINTING].card, seen), new)
    touch(S, EVERYTHING)


def _rename(S: State, card: int, printing: Printing, front: Printing) -> None:
    cards = S.cards
    cards.renamed += ((card, cards.faces[card][NAME]),)
    work(S, len(cards.renamed) // 4)
    face = with_printing(S, cards.unmodified.get(card) or cards.faces[card], printing)[:]
    owners = printing.card, printing.card.type, *S.program.rules.keywords.values()
    wanted = {field.key for owner in owners for field in owner.kept.values()}
    face[FRONT], face[KEPT] = front, {key: value for key, value in face[KEPT].items() if key in wanted}
    _put_on(S, card, face)


@implements("flip")
def flip(S: State, targets: tuple[int, ...], name: str) -> None:
    for card in _each_present(S, targets) if name else ():
        was = S.cards.faces[card]
        _rename(S, card, _printing(S, name), was[FRONT])
        note_change(S, card, S.cards.where[card], was[NAME], card)
        if S.journal:
            S.journal.became(S, "flip", (was[PRINTING].card, who_sees(S, card)), card)
    touch(S, EVERYTHING)


@implements("stack")
def stack(S: State, card: int, below: int) -> None:
    """The card below keeps its ref and takes the new face, so that all that was about it is about the whole stack."""
    cards = S.cards
    origin, zone = cards.where[card], cards.where[below]
    if card == below or origin < 0 or zone <= ATTACHED or not S.places[zone].in_play:
        return
    top, was, seen = cards.faces[card], cards.faces[below], S.journal and who_sees(S, below)
    relisten(S, card, standing_skills(S, card), ())
    strip(S, card, origin)
    cards.zones[origin] = tuple([each for each in cards.zones[origin] if each != card])
    cards.where[card], cards.heirs[card] = ~origin, below
    _rehost(S, card, below)

    face = was[FRONT][was[OWNER]][:]
    face[HOST], face[BURIED], face[SKILLS] = below, True, was[FRONT].skills((), buried=True)
    buried = add_card(S, face, ATTACHED)
    cards.slots[buried], cards.slots[below] = cards.slots[below], cards.slots[card]
    relisten(S, buried, (), standing_skills(S, buried))
    _rename(S, below, top[FRONT], top[FRONT])
    note_change(S, below, zone, was[NAME], buried)
    note_change(S, card, origin, top[NAME], below)
    if S.journal:
        S.journal.became(S, "stack", (was[PRINTING].card, seen), below, card)
    touch(S, EVERYTHING)


@implements("shift")
def shift(S: State, targets: tuple[int, ...], zone: int, at: int, you: int | None, until: Boundary | None) -> None:
    """`at` counts from 1, and 0 is wherever a card that moved there would go."""
    if zone == ATTACHED:
        raise RuleError('a card is attached with "attach", and cannot be shifted there')
    place, shifting = S.places[zone], _each_present(S, targets)
    for card in shifting[::-1] if at or place.ordered else shifting:
        origin = S.cards.where[card]
        if until and origin not in (zone, ATTACHED):
            add_effect(S, Loan(card, zone, origin, deadline(S, until, you)))
        _shift(S, card, zone, at)
    touch(S, EVERYTHING)


def _shift(S: State, card: int, zone: int, at: int) -> None:
    cards, place = S.cards, S.places[zone]
    origin, seen = cards.where[card], S.journal and who_sees(S, card)
    relisten(S, card, standing_skills(S, card), ())
    if S.knowledge.shown and origin != zone:
        forget_on_leaving(S, card, origin)
    cards.zones[origin] = tuple([each for each in cards.zones[origin] if each != card])
    row = cards.zones[zone]
    index = max(at, 1) - 1 if at else 0 if place.ordered else len(row)
    cards.zones[zone], cards.where[card] = (*row[:index], card, *row[index:]), zone
    note_change(S, card, origin, cards.faces[card][NAME], card)
    work(S, 2 * len(cards.zones[origin]) + len(row))
    relisten(S, card, (), standing_skills(S, card))

    face = (cards.unmodified.get(card) or cards.faces[card])[:]
    if place.player is not None and (face[OWNER] is None or S.program.rules.cards_change_hands):
        face[OWNER] = place.player
    if face[BURIED]:
        face[BURIED], face[SKILLS] = False, face[PRINTING][None][SKILLS]
    face[HOST] = 0
    _put_on(S, card, face)
    if S.journal:
        S.journal.shifted(S, card, origin, seen)
    if not place.in_play:
        loosen(S, card, zone, None)


@implements("lend")
def lend(S: State, moved: tuple[int, ...], you: int | None, until: Boundary) -> None:
    where = S.cards.where
    for old in dict.fromkeys(moved):
        new = S.cards.heirs[old]
        if where[new] > ATTACHED and ~where[old] not in (ATTACHED, where[new]):
            add_effect(S, Loan(new, where[new], ~where[old], deadline(S, until, you)))


def send_home(S: State, loans: list[Loan]) -> int:
    """The newest first, so that a card borrowed twice goes all the way back. Gives what changed."""
    for card, zone, home, _ in reversed(loans):
        if S.cards.where[card] == zone:
            _shift(S, card, home, 0)
    return EVERYTHING if loans else 0
