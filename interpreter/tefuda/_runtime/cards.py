"""Moves, attaches and creates cards."""

from tefuda._model import rules as model
from tefuda._model.rules import (
    ATTACHED,
    BOTTOM,
    FACE_DOWN,
    HOST,
    MOVES,
    OUTSIDE,
    OWNER,
    PRINTING,
    RELISTENED,
    SKILLS,
)
from tefuda._runtime.auras import refresh
from tefuda._runtime.events import close_together, happened, open_together, raise_event
from tefuda._runtime.faults import RuleError
from tefuda._runtime.knowledge import forget_on_leaving
from tefuda._runtime.listeners import relisten, standing_skills
from tefuda._runtime.moments import check_state, later
from tefuda._runtime.printing import Face
from tefuda._runtime.state import Args, Ban, Listeners, Modifier, State, controller
from tefuda._sources.limits import MAX_LIST


def add_card(S: State, face: Face, zone: int) -> int:
    """Puts a new card last in a zone. It does not listen yet."""
    card = len(S.where)
    S.faces.append(face)
    S.where.append(zone)
    S.slots.append(card)
    S.heirs.append(0)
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
    if S.heard[0] and (S.hearing.moves[origin] & S.places[zone].bit or _all_moves_heard(S)):
        return raise_event(S, S.program.move, (card, origin, zone, how, host))
    if outdated := _put(S, card, zone, how, host, None):
        refresh(S, outdated)
    return check_state(S) if S.changed & S.checked else False


def _all_moves_heard(S: State) -> bool:
    """Any move may have to be queued, or may loosen an attachment that a skill watches."""
    return S.queue is not None or bool(S.zones[ATTACHED] and S.hearing.moves[ATTACHED])


def move_cards(S: State, cards: tuple[int, ...], zone: int, how: int = 0) -> bool:
    """Moves cards all at once, keeping their order."""
    if len(cards) == 1:
        return move_card(S, cards[0], zone, how)
    where, place = S.where, S.places[zone]
    if place.ordered and not how & BOTTOM:
        cards = cards[::-1]
    if S.heard[0]:
        heard = _all_moves_heard(S)
        for card in cards:
            heard = heard or (where[card] >= 0 and bool(S.hearing.moves[where[card]] & place.bit))
        if heard:
            return _move_each(S, cards, zone, how, open_together(S))
    if not (outdated := _put_run(S, cards, zone, how)):
        for card in cards:
            if where[card] >= 0:
                outdated |= _put(S, card, zone, how, 0, None)
    if outdated & (S.aura_reads | RELISTENED):
        refresh(S, outdated)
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
    loosened: list[Args] = []
    if outdated := _put(S, card, zone, how, host, loosened):
        refresh(S, outdated)
    return bool(loosened) and _tell_loosened(S, tuple(loosened), witnesses)


def _tell_loosened(S: State, moves: tuple[Args, ...], witnesses: Listeners) -> bool:
    """Attachments leave with their host whatever a skill says, but `after move` hears of it."""
    move = S.program.move
    for done, before in enumerate(moves, 1):
        if S.heard[0] & model.TRACKED:
            S.running += ((move, before),)
        if happened(S, move, before, witnesses):
            return later(S, _tell_loosened, moves[done:], witnesses)
    return False


def _put_run(S: State, cards: tuple[int, ...], zone: int, how: int) -> int:
    """`_put` for plain cards that lie in a row at the top of one zone, as in dealing. 0 if they do not."""
    if not cards or how or S.effects or S.base or S.shown or S.journal or S.zones[ATTACHED]:
        return 0
    where, zones, faces, heirs, slots = S.where, S.zones, S.faces, S.heirs, S.slots
    origin, count, entered = where[cards[0]], len(cards), S.places[zone]
    if origin < 0 or origin == zone or S.hearing.listened_in & (bits := S.places[origin].bit | entered.bit):
        return 0
    if zones[origin][:count] != (cards[::-1] if entered.ordered else cards):
        return 0
    first = new = len(where)
    player, left = entered.player, ~origin
    adopts = player is not None and S.program.rules.cards_change_hands
    for card in cards:
        face = faces[card]
        faces.append(face[PRINTING][player if adopts or face[OWNER] is None else face[OWNER]])
        where[card] = left
        heirs[card] = new
        new += 1
    slots += map(slots.__getitem__, cards)
    where += [zone] * count
    heirs += [0] * count
    zones[origin] = zones[origin][count:]
    zones[zone] = (
        (*range(new - 1, first - 1, -1), *zones[zone]) if entered.ordered else (*zones[zone], *range(first, new))
    )
    S.changed |= bits | MOVES
    return bits | MOVES


def _put(S: State, card: int, zone: int, how: int, host: int, loosened: list[Args] | None) -> int:
    """Makes the card a new object in another zone. Gives what changed, if `while` skills care."""
    where, zones = S.where, S.zones
    origin = where[card]
    left, entered = S.places[origin], S.places[zone]
    face = S.faces[card]
    bits = left.bit | entered.bit | MOVES
    S.changed |= bits
    listening = bits & S.hearing.listened_in
    if listening and left.name in face[SKILLS].standing and relisten(S, card, standing_skills(S, card), ()):
        bits |= RELISTENED
    if card in S.base or S.banned or S.shown:
        bits |= _strip(S, card, origin)

    cards = zones[origin]
    if cards[0] == card:
        zones[origin] = cards[1:]
    else:
        index = cards.index(card)
        zones[origin] = cards[:index] + cards[index + 1 :]
    S.heirs[card] = new = len(where)
    where[card] = ~origin
    where.append(zone)
    S.heirs.append(0)
    S.slots.append(S.slots[card])
    owner = face[OWNER]
    taker = controller(S, host) if host else entered.player
    if owner != taker is not None and (owner is None or S.program.rules.cards_change_hands):
        owner = taker
    face = face[PRINTING][owner]
    if host:
        face = face[:]
        face[HOST] = host
    S.faces.append(face)
    if entered.ordered and not how & BOTTOM:
        zones[zone] = (new,) + zones[zone]
    else:
        zones[zone] += (new,)

    if how & FACE_DOWN:
        S.face_down |= {new}
    elif listening and entered.name in face[SKILLS].standing and relisten(S, new, (), standing_skills(S, new)):
        bits |= RELISTENED
    if S.journal:
        S.journal.moved(S, card, new)
    for each in zones[ATTACHED] if listening else ():
        if S.faces[each][HOST] == card:
            home = _home_of_loose(S, each, zone)
            if loosened is not None:
                loosened.append((each, ATTACHED, home, 0, 0))
            bits |= _put(S, each, home, 0, 0, loosened)
    return bits if bits & (S.aura_reads | RELISTENED) else 0


def _strip(S: State, card: int, origin: int) -> int:
    """Ends all that was tied to a card that is leaving. Its last face stays as it is."""
    if S.shown:
        forget_on_leaving(S, card, origin)
    S.base.pop(card, None)
    before = S.effects
    if before:
        S.effects = tuple([each for each in before if not _tied_to(each, card)])
    return model.ABILITIES if len(S.effects) < len(before) else 0


def _tied_to(effect: object, card: int) -> bool:
    if type(effect) is Ban:
        return any(
            index in effect.event.cards and (test, value) == ("is", card) for index, test, value in effect.filters
        )
    return type(effect) is Modifier and effect.card == card


def _home_of_loose(S: State, card: int, hosts_zone: int) -> int:
    zone = S.program.rules.loose_attachments or S.places[hosts_zone].zone
    if zone.index == ATTACHED:
        return OUTSIDE
    owner = S.faces[card][OWNER]
    return zone.index if zone.shared else zone.index + (S.active if owner is None else int(owner))
