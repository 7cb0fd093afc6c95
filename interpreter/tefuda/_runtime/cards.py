"""Moves, attaches and creates cards."""

from tefuda._model import rules as model
from tefuda._model.rules import ATTACHED, BOTTOM, FACE_DOWN, HOST, MOVES, OUTSIDE, OWNER, PRINTING, SKILLS
from tefuda._runtime.events import close_together, happened, open_together, raise_event
from tefuda._runtime.faults import RuleError
from tefuda._runtime.knowledge import forget_on_leaving
from tefuda._runtime.listeners import relisten, standing_skills
from tefuda._runtime.modifiers import refresh
from tefuda._runtime.moments import check_state, later
from tefuda._runtime.printing import Face
from tefuda._runtime.state import Args, Ban, Listeners, Modifier, State
from tefuda._runtime.values import attachments
from tefuda._sources.limits import MAX_LIST


def add_card(S: State, face: Face, zone: int) -> int:
    """Puts a new card last in a zone. It does not listen yet."""
    card = len(S.where)
    S.faces.append(face)
    S.where.append(zone)
    S.slots.append(card)
    S.zones[zone] += (card,)
    return card


def create(S: State, name: str, zone: int, you: int | None) -> int:
    """A new card outside the game, ready to be moved to `zone`."""
    S.created += 1
    if S.created > MAX_LIST:
        raise RuleError(f"more than {MAX_LIST:,} cards were created in one match")
    player = S.places[zone].player
    S.turn_mark += 1
    return add_card(S, S.program.printing(name)[you if player is None else player], OUTSIDE)


def move_card(S: State, card: int, zone: int, how: int = 0, host: int = 0) -> bool:
    origin = S.where[card]
    if origin < 0:
        return False
    if S.heard[0] and (
        S.queue is not None or S.hearing.moves[origin] & S.places[zone].bit or S.zones[ATTACHED]
    ):
        return raise_event(S, S.program.move, (card, origin, zone, how, host))
    if _put(S, card, zone, how, host, None):
        refresh(S)
    return check_state(S) if S.changed & S.checked else False


def move_cards(S: State, cards: tuple[int, ...], zone: int, how: int = 0) -> bool:
    """Moves cards all at once, keeping their order."""
    if len(cards) == 1:
        return move_card(S, cards[0], zone, how)
    where, place = S.where, S.places[zone]
    if place.ordered and not how & BOTTOM:
        cards = cards[::-1]
    if S.heard[0]:
        heard = S.queue is not None or bool(S.zones[ATTACHED])
        for card in cards:
            heard = heard or (where[card] >= 0 and bool(S.hearing.moves[where[card]] & place.bit))
        if heard:
            return _move_each(S, cards, zone, how, open_together(S))
    outdated = False
    for card in cards:
        if where[card] >= 0 and _put(S, card, zone, how, 0, None):
            outdated = True
    if outdated:
        refresh(S)
    return check_state(S) if S.changed & S.checked else False


def _move_each(S: State, cards: tuple[int, ...], zone: int, how: int, opened: bool) -> bool:
    for done, card in enumerate(cards, 1):
        if move_card(S, card, zone, how):
            return later(S, _move_each, cards[done:], zone, how, opened)
    return close_together(S, opened)


def attach(S: State, card: int, host: int) -> bool:
    return _can_bear(S, card, host) and move_card(S, card, ATTACHED, 0, host)


def _can_bear(S: State, card: int, host: int) -> bool:
    if S.where[host] < 0 or not S.places[S.where[host]].zone.in_play:
        return False
    while host and host != card:
        host = S.faces[host][HOST]
    return not host


def carry_out_move(S: State, card: int, zone: int, how: int, host: int) -> bool:
    """The body of the `move` event."""
    if host and not _can_bear(S, card, host):
        return False
    witnesses = S.listeners
    loosened: list[tuple[Args, Args]] = []
    if _put(S, card, zone, how, host, loosened):
        refresh(S)
    return bool(loosened) and _tell_loosened(S, tuple(loosened), witnesses)


def _tell_loosened(S: State, moves: tuple[tuple[Args, Args], ...], witnesses: Listeners) -> bool:
    """Attachments leave with their host whatever a skill says, but `after move` hears of it."""
    move = S.program.move
    for done, (args, before) in enumerate(moves, 1):
        if S.heard[0] & model.TRACKED:
            S.running += ((move, before),)
        if happened(S, move, args, before, witnesses):
            return later(S, _tell_loosened, moves[done:], witnesses)
    return False


def _put(
    S: State, card: int, zone: int, how: int, host: int, loosened: list[tuple[Args, Args]] | None
) -> bool:
    """Makes the card a new object in another zone. True if `while` skills must run again."""
    where, zones, faces = S.where, S.zones, S.faces
    origin = where[card]
    left, entered = S.places[origin], S.places[zone]
    face = faces[card]
    bits = left.bit | entered.bit | MOVES
    S.changed |= bits
    outdated = S.aura_reads & bits != 0
    line = S.journal.move(S, card, origin, zone) if S.journal else None
    if left.name in face[SKILLS].standing:
        outdated |= relisten(S, card, standing_skills(S, card), ())
    if S.effects or S.base or S.shown:
        outdated |= _strip(S, card, origin)

    cards = zones[origin]
    if cards[0] == card:
        zones[origin] = cards[1:]
    else:
        index = cards.index(card)
        zones[origin] = cards[:index] + cards[index + 1 :]
    new = len(where)
    where[card] = ~origin
    where.append(zone)
    S.slots.append(S.slots[card])
    owner = face[OWNER]
    if entered.player is not None and (owner is None or S.program.rules.cards_change_hands):
        owner = entered.player
    face = face[PRINTING][owner]
    if host:
        face = face[:]
        face[HOST] = host
    faces.append(face)
    zones[zone] = (new, *zones[zone]) if entered.ordered and not how & BOTTOM else (*zones[zone], new)

    if how & FACE_DOWN:
        S.face_down |= {new}
    elif entered.name in face[SKILLS].standing:
        outdated |= relisten(S, new, (), standing_skills(S, new))
    if line:
        S.journal.reveal(S, line, (new,))
    if zones[ATTACHED]:
        for each in attachments(S, card):
            home = _home_of_loose(S, each, zone)
            if loosened is not None:
                loosened.append(((len(where), ATTACHED, home, 0, 0), (each, ATTACHED, home, 0, 0)))
            outdated |= _put(S, each, home, 0, 0, loosened)
    return outdated


def _strip(S: State, card: int, origin: int) -> bool:
    """Ends all that was tied to a card that is leaving. Its last face stays as it is."""
    if S.shown:
        forget_on_leaving(S, card, origin)
    modified = S.base.pop(card, None) is not None
    if S.effects:
        S.effects = tuple([each for each in S.effects if not _tied_to(each, card)])
    return modified and bool(S.auras)


def _tied_to(effect: object, card: int) -> bool:
    if type(effect) is Ban:
        return any(
            index in effect.event.cards and (test, value) == ("is", card)
            for index, test, value in effect.filters
        )
    return type(effect) is Modifier and effect.card == card


def _home_of_loose(S: State, card: int, hosts_zone: int) -> int:
    zone = S.program.rules.loose_attachments or S.places[hosts_zone].zone
    if zone.index == ATTACHED:
        return OUTSIDE
    owner = S.faces[card][OWNER]
    return zone.index if zone.shared else zone.index + (S.active if owner is None else int(owner))
