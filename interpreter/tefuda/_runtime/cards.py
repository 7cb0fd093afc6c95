"""Moves, attaches and creates cards."""

from tefuda._model import rules as model
from tefuda._model.rules import ATTACHED, BOTTOM, FACE_DOWN, HOST, MOVES, OUTSIDE, OWNER, PRINTING, RELISTENED, SKILLS
from tefuda._runtime.aftermath import check_state, happened
from tefuda._runtime.auras import refresh
from tefuda._runtime.budget import work
from tefuda._runtime.events import close_together, open_together, raise_event
from tefuda._runtime.faults import RuleError
from tefuda._runtime.implementations import implements
from tefuda._runtime.knowledge import forget_on_leaving
from tefuda._runtime.listeners import relisten, standing_skills
from tefuda._runtime.modifiers import take_effects
from tefuda._runtime.printing import Face
from tefuda._runtime.program import Place
from tefuda._runtime.records import Args, Ban, Effect, Listeners, Modifier
from tefuda._runtime.state import State, controller, later
from tefuda._runtime.values import attachments
from tefuda._sources.limits import MAX_LIST

# Until a match has had this many refs, no zone is long enough for its length to count as work.
_FEW_CARDS = 512


def add_ref(S: State, face: Face, where: int, slot: int | None = None) -> int:
    """A new ref, which no zone lists yet."""
    cards = S.cards
    card = len(cards.where)
    cards.faces.append(face)
    cards.where.append(where)
    cards.slots.append(card if slot is None else slot)
    cards.heirs.append(0)
    return card


def add_card(S: State, face: Face, zone: int) -> int:
    """Puts a new card last in a zone. It does not listen yet."""
    card = add_ref(S, face, zone)
    S.cards.zones[zone] += (card,)
    return card


@implements("new_card")
def new_card(S: State, name: str, zone: int, you: int | None) -> int:
    S.cards.created += 1
    if S.cards.created > MAX_LIST:
        raise RuleError(f"more than {MAX_LIST:,} cards were created in one match")
    player = S.places[zone].player
    S.turn.first_ref += 1
    return add_card(S, S.program.printing(name)[you if player is None else player], OUTSIDE)


@implements("move_card")
def move_card(S: State, card: int, zone: int, how: int = 0, host: int = 0) -> bool:
    origin = S.cards.where[card]
    if origin < 0:
        return False
    if S.heard[0] and (S.hearing.moves[origin] & S.places[zone].bit or _all_moves_heard(S)):
        return raise_event(S, S.program.move, (card, origin, zone, how, host))
    if (outdated := _put(S, (card,), zone, how, host, None)) & (S.effects.aura_reads | RELISTENED):
        refresh(S, outdated)
    return check_state(S) if S.changed & S.checked else False


def _all_moves_heard(S: State) -> bool:
    """Any move may have to be queued, or may loosen an attachment that a skill watches."""
    return S.resolution.queue is not None or bool(S.cards.zones[ATTACHED] and S.hearing.moves[ATTACHED])


@implements("move_cards")
def move_cards(S: State, cards: tuple[int, ...], zone: int, how: int = 0) -> bool:
    """Moves cards all at once, keeping their order."""
    if len(cards) == 1:
        return move_card(S, cards[0], zone, how)
    where, place = S.cards.where, S.places[zone]
    if place.ordered and not how & BOTTOM:
        cards = cards[::-1]
    if S.heard[0]:
        heard = _all_moves_heard(S)
        for card in cards:
            heard = heard or (where[card] >= 0 and bool(S.hearing.moves[where[card]] & place.bit))
        if heard:
            return _move_each(S, cards, 0, zone, how, open_together(S))
    if (outdated := _put(S, cards, zone, how, 0, None)) & (S.effects.aura_reads | RELISTENED):
        refresh(S, outdated)
    return check_state(S) if S.changed & S.checked else False


def _move_each(S: State, cards: tuple[int, ...], start: int, zone: int, how: int, opened: bool) -> bool:
    for index in range(start, len(cards)):
        if move_card(S, cards[index], zone, how):
            return later(S, _move_each, cards, index + 1, zone, how, opened)
    return close_together(S, opened)


@implements("remove")
def remove(S: State, cards: tuple[int, ...]) -> bool:
    return move_cards(S, cards, OUTSIDE)


@implements("attach")
def attach(S: State, card: int, host: int) -> bool:
    return _can_bear(S, card, host) and move_card(S, card, ATTACHED, 0, host)


def _can_bear(S: State, card: int, host: int) -> bool:
    zone = S.cards.where[host]
    if zone < 0 or not S.places[zone].in_play:
        return False
    while host and host != card:
        host, S.budget = S.cards.faces[host][HOST], S.budget - 4
    return not host


@implements("carry_out_move")
def carry_out_move(S: State, card: int, origin: int, zone: int, how: int, host: int) -> bool:
    if host and not _can_bear(S, card, host):
        return False
    witnesses = S.effects.listeners
    loosened: list[Args] = []
    if (outdated := _put(S, (card,), zone, how, host, loosened)) & (S.effects.aura_reads | RELISTENED):
        refresh(S, outdated)
    return bool(loosened) and _tell_loosened(S, tuple(loosened), witnesses)


def _tell_loosened(S: State, moves: tuple[Args, ...], witnesses: Listeners) -> bool:
    """Attachments leave with their host whatever a skill says, but `after move` hears of it."""
    move = S.program.move
    for done, before in enumerate(moves, 1):
        if S.heard[0] & model.TRACKED:
            S.resolution.running += ((move, before),)
        if happened(S, move, before, witnesses):
            return later(S, _tell_loosened, moves[done:], witnesses)
    return False


def _put(S: State, moving: tuple[int, ...], zone: int, how: int, host: int, loosened: list[Args] | None) -> int:
    """Makes each card a new object in another zone. Gives what changed."""
    cards, entered = S.cards, S.places[zone]
    where, zones, faces = cards.where, cards.zones, cards.faces
    taker = controller(S, host) if host else entered.player
    changed = 0
    for card in moving:
        if (origin := where[card]) < 0:
            continue
        bits = S.places[origin].bit | entered.bit
        changed |= bits | MOVES
        if listening := bits & S.hearing.listened_in:
            changed |= _stop_listening(S, card, origin, entered)
        if card in cards.unmodified or S.effects.banned or S.knowledge.shown:
            changed |= _strip(S, card, origin)

        pile = zones[origin]
        if pile[0] == card:
            zones[origin] = pile[1:]
        else:
            index = pile.index(card)
            zones[origin] = pile[:index] + pile[index + 1 :]
        cards.heirs[card] = new = len(where)
        where[card] = ~origin
        where.append(zone)
        cards.heirs.append(0)
        cards.slots.append(cards.slots[card])
        face = faces[card]
        owner = face[OWNER]
        if owner != taker is not None and (owner is None or S.program.rules.cards_change_hands):
            owner = taker
        face = face[PRINTING][owner]
        if host:
            face = face[:]
            face[HOST] = host
        faces.append(face)
        zones[zone] = (new,) + zones[zone] if entered.ordered and not how & BOTTOM else zones[zone] + (new,)
        if new > _FEW_CARDS:
            work(S, (len(pile) + len(zones[zone])) // 8)

        if how & FACE_DOWN:
            cards.face_down |= {new}
            S.budget -= len(cards.face_down)
        elif listening and entered.name in face[SKILLS].standing and relisten(S, new, (), standing_skills(S, new)):
            changed |= RELISTENED
        if S.journal:
            S.journal.moved(S, card, new)
        if listening and zones[ATTACHED]:
            changed |= _loosen(S, card, zone, loosened)
    S.changed |= changed
    return changed


def _stop_listening(S: State, card: int, origin: int, entered: Place) -> int:
    left = S.places[origin]
    if S.resolution.departures is not None and left.in_play and not entered.in_play:
        S.resolution.departed += (card,)
    elif left.name in S.cards.faces[card][SKILLS].standing and relisten(S, card, standing_skills(S, card), ()):
        return RELISTENED
    return 0


def _loosen(S: State, host: int, hosts_zone: int, loosened: list[Args] | None) -> int:
    changed = 0
    for card in attachments(S, host):
        home = _home_of_loose(S, card, hosts_zone)
        if loosened is not None:
            loosened.append((card, ATTACHED, home, 0, 0))
        changed |= _put(S, (card,), home, 0, 0, loosened)
    return changed


def _strip(S: State, card: int, origin: int) -> int:
    """Ends all that was tied to a card that is leaving. Its last face stays as it is."""
    if S.knowledge.shown:
        forget_on_leaving(S, card, origin)
    S.cards.unmodified.pop(card, None)
    return model.ABILITIES if S.effects.lasting and take_effects(S, lambda each: _tied_to(each, card)) else 0


def _tied_to(effect: Effect, card: int) -> bool:
    if type(effect) is Ban:
        return any(
            index in effect.event.cards and (test, value) == ("is", card) for index, test, value in effect.filters
        )
    return type(effect) is Modifier and effect.card == card


def _home_of_loose(S: State, card: int, hosts_zone: int) -> int:
    zone = S.program.rules.loose_attachments or S.places[hosts_zone].zone
    if zone.index == ATTACHED:
        return OUTSIDE
    owner = S.cards.faces[card][OWNER]
    return zone.index if zone.shared else zone.index + (S.turn.active if owner is None else int(owner))
