"""Adds cards to the table, and puts them in other zones."""

from tefuda._model import rules as model
from tefuda._model.rules import (
    AS_IT_IS,
    ATTACHED,
    BOTTOM,
    EVERYTHING,
    FACE_DOWN,
    FRONT,
    HOST,
    MOVES,
    OUTSIDE,
    OWNER,
    RELISTENED,
    SKILLS,
)
from tefuda._runtime.budget import overrun
from tefuda._runtime.faces import restat
from tefuda._runtime.knowledge import forget_on_leaving
from tefuda._runtime.listeners import relisten, standing_skills
from tefuda._runtime.modifiers import take_effects
from tefuda._runtime.printing import Face
from tefuda._runtime.program import Place
from tefuda._runtime.records import Args, Ban, Effect, Loan, Modifier
from tefuda._runtime.state import State, add_ref, controller
from tefuda._runtime.values import attachments

# Until a match has had this many refs, no zone is long enough for its length to count as work.
_FEW_CARDS = 512


def add_card(S: State, face: Face, zone: int) -> int:
    """Puts a new card last in a zone. It does not listen yet."""
    card = add_ref(S, face, zone)
    S.cards.zones[zone] += (card,)
    return card


def put(S: State, moving: tuple[int, ...], zone: int, how: int, host: int, loosened: list[Args] | None) -> int:
    """Makes each card a new object in another zone. Gives what changed."""
    cards, places, knowledge = S.cards, S.places, S.knowledge
    where, zones, faces, heirs, slots = cards.where, cards.zones, cards.faces, cards.heirs, cards.slots
    entered, listened_in, changed = places[zone], S.hearing.listened_in, 0
    taker = controller(S, host) if host else entered.player
    on_top = entered.ordered and not how & BOTTOM
    eventful = how or host or cards.unmodified or S.effects.lasting or knowledge.shown or S.journal
    for card in moving:
        if (origin := where[card]) < 0:
            continue
        bits = places[origin].bit | entered.bit
        changed |= bits
        if listening := bits & listened_in:
            changed |= _stop_listening(S, card, origin, entered)
        if eventful:
            if how & AS_IT_IS:
                _hand_on_effects(S, card, len(where))
            if card in cards.unmodified or S.effects.lasting or knowledge.shown:
                changed |= strip(S, card, origin)

        pile = zones[origin]
        if pile[0] == card:
            zones[origin] = pile[1:]
        else:
            index = pile.index(card)
            zones[origin] = pile[:index] + pile[index + 1 :]
        heirs[card] = new = len(where)
        where[card] = ~origin
        where.append(zone)
        heirs.append(0)
        slots.append(slots[card])
        face = faces[card]
        owner = face[OWNER]
        if owner != taker is not None and (owner is None or S.program.rules.cards_change_hands):
            owner = taker
        faces.append(face[FRONT][owner])
        zones[zone] = (new,) + zones[zone] if on_top else zones[zone] + (new,)
        knowledge.trail = (knowledge.trail, "moved", card, new, origin, zone, how)
        if new > _FEW_CARDS:
            S.budget -= 20 + (len(pile) + len(zones[zone])) // 8
            if S.budget < 0:
                overrun(S)

        if eventful:
            if how or host:
                changed |= _arrive_so(S, new, face, how, host)
            if S.journal:
                S.journal.moved(S, card, new)
        if listening:
            if how or entered.name in faces[new][SKILLS].standing:
                changed |= RELISTENED * relisten(S, new, (), standing_skills(S, new))
            if zones[ATTACHED]:
                changed |= loosen(S, card, zone, loosened)
        if how & AS_IT_IS:
            restat(S, new)
    if changed:
        S.changed |= (changed := changed | MOVES)
    return changed


def _arrive_so(S: State, card: int, was: Face, how: int, host: int) -> int:
    """Face down, attached, or as it is."""
    cards = S.cards
    if how & AS_IT_IS:
        cards.faces[card] = was
    if host:
        face = cards.faces[card] = cards.faces[card][:]
        face[HOST] = host
    if how & FACE_DOWN:
        cards.face_down |= {card}
        S.budget -= len(cards.face_down)
    return EVERYTHING if how & AS_IT_IS else 0


def _hand_on_effects(S: State, copy: int, new: int) -> None:
    """A copy enters with what it was made with."""
    S.effects.lasting = tuple([retied(each, copy, new) if tied_to(each, copy) else each for each in S.effects.lasting])


def retied(effect: Effect, old: int, new: int) -> Effect:
    if type(effect) is Ban:
        cards = effect.event.cards
        tests = [(i, test, new if i in cards and value == old else value) for i, test, value in effect.filters]
        return effect._replace(filters=tuple(tests))
    assert isinstance(effect, Modifier | Loan)
    if effect.until and effect.until.card == old:
        effect = effect._replace(until=effect.until._replace(card=new))
    return effect._replace(card=new)


def _stop_listening(S: State, card: int, origin: int, entered: Place) -> int:
    left = S.places[origin]
    if S.resolution.departures is not None and left.in_play and not entered.in_play:
        S.resolution.departed += (card,)
    elif (skills := standing_skills(S, card)) and relisten(S, card, skills, ()):
        return RELISTENED
    return 0


def loosen(S: State, host: int, hosts_zone: int, loosened: list[Args] | None) -> int:
    changed = 0
    for card in attachments(S, host):
        home = _home_of_loose(S, card, hosts_zone)
        if loosened is not None:
            loosened.append((card, ATTACHED, home, 0, 0))
        changed |= put(S, (card,), home, 0, 0, loosened)
    return changed


def strip(S: State, card: int, origin: int, wholly: bool = False) -> int:
    """Ends what was tied to a card that is leaving, but for what follows it. Its last face stays as it is."""

    def ends(effect: Effect) -> bool:
        return tied_to(effect, card) and (wholly or not (effect.until and effect.until.follows))

    if S.knowledge.shown:
        forget_on_leaving(S, card, origin)
    S.cards.unmodified.pop(card, None)
    return model.ABILITIES if S.effects.lasting and take_effects(S, ends) else 0


def tied_to(effect: Effect, card: int) -> bool:
    if type(effect) is Ban:
        return any(
            index in effect.event.cards and (test, value) == ("is", card) for index, test, value in effect.filters
        )
    return isinstance(effect, Modifier | Loan) and effect.card == card


def _home_of_loose(S: State, card: int, hosts_zone: int) -> int:
    zone = S.program.rules.loose_attachments or S.places[hosts_zone].zone
    if zone.index == ATTACHED:
        return OUTSIDE
    owner = S.cards.faces[card][OWNER]
    return zone.index if zone.shared else zone.index + (S.turn.active if owner is None else int(owner))
