"""What a seat with a perfect memory knows, worked out from the trail.

It follows every card that it watches move. It loses track in a shuffle, and in another player's hand, whose cards they
may reorder whenever they act; what it still knows then is kept as clues.
"""

from typing import Any

from tefuda._model.rules import AS_IT_IS, FACE_DOWN, FRONT, NAME, OWNER, Routine
from tefuda._runtime.clues import Clues
from tefuda._runtime.descriptions import names_that_fit
from tefuda._runtime.program import Place
from tefuda._runtime.records import Args, Trail
from tefuda._runtime.state import State

Refs = tuple[int, ...]
Names = tuple[str, ...]
BEFORE_THE_GUESS = 0  # in place of some seats, the key of what they all knew then


def seats_facing(place: Place, face_down: bool) -> int:
    """A bit for each seat that sees a card which lies so."""
    if not face_down:
        return place.seen
    return 0 if place.player is None else place.seen & 1 << place.player


def everyone(S: State) -> int:
    return (1 << S.seats) - 1


class Memory:
    """Of one seat, or of what several all know. Once a match keeps one, it is not changed."""

    __slots__ = ("clues", "hands", "owners", "seats", "seen", "unmixed", "unseen", "upto")

    def __init__(self, seats: int) -> None:
        self.seats = seats
        self.upto: Trail = None  # the last note that it has read
        self.seen: dict[int, str] = {}  # the name of each card that it can point to
        self.unseen: dict[str, int] = {}  # how many others there are of each name, since deck lists count as known
        self.hands: dict[int, Refs] = {}  # the private zones of others
        self.unmixed: frozenset[int] = frozenset()  # those in which it may know more of one card than of another
        self.owners: dict[int, tuple[int | None, ...]] = {}  # by shared zone, whose cards were shuffled together there
        self.clues = Clues()

    def copy(self) -> "Memory":
        new = Memory(self.seats)
        new.upto, new.seen, new.unseen = self.upto, self.seen.copy(), self.unseen.copy()
        new.hands, new.unmixed, new.clues = self.hands.copy(), self.unmixed, self.clues.copy()
        new.owners = self.owners
        return new

    def _among(self, seats: int) -> bool:
        return seats & self.seats == self.seats

    def _count(self, name: str, more: int) -> None:
        self.unseen[name] = self.unseen.get(name, 0) + more

    def learn(self, S: State, card: int, name: str) -> None:
        if card not in self.seen:
            self.clues.remove(card, S.program.name_bits[name], self.unseen.get(name, 0))
            self._count(name, -1)
            self.seen[card] = name

    def _lose_track(self, S: State, cards: Refs) -> None:
        # By name, since the order that they were in may be a secret.
        for name, card in sorted([(self.seen.pop(card), card) for card in cards if card in self.seen]):
            self.clues.add(card, S.program.name_bits[name])
            self._count(name, 1)
        self.clues.mix(list(cards))

    def _mix_hand(self, S: State, zone: int) -> None:
        if zone in self.unmixed:
            self.unmixed -= {zone}
            self._lose_track(S, self.hands[zone])

    def _single_out(self, cards: Refs) -> None:
        """Some of the cards of a hand are about to be told apart, which does not tell how long each has been there."""
        for zone, hand in self.hands.items():
            if not set(hand).isdisjoint(cards):
                self.clues.mix([card for card in hand if card not in self.seen and zone in self.unmixed])
                self.unmixed |= {zone}

    # A method for each kind of note.

    def sits_down(
        self, S: State, zones: tuple[tuple[Refs, Names], ...], down: frozenset[int], shown: dict[int, int]
    ) -> None:
        self.hands = {}
        for zone, (place, (cards, names)) in enumerate(zip(S.places, zones, strict=True)):
            if place.private and not self._among(place.seen):
                self.hands[zone] = cards
            for card, name in zip(cards, names, strict=True):
                self._count(name, self.upto is None)
                if self._among(seats_facing(place, card in down) | shown.get(card, 0)):
                    self.learn(S, card, name)
        self.unmixed = frozenset(self.hands)

    def made(self, S: State, card: int, name: str) -> None:
        self._count(name, 1)

    def moved(self, S: State, old: int, new: int, origin: int, zone: int, how: int) -> None:
        face = S.cards.faces[old]  # it never changes, now that the ref has left
        new_name = face[NAME] if how & AS_IT_IS else face[FRONT].card.name
        self.changed(S, old, new, origin, zone, bool(how & FACE_DOWN), face[NAME], new_name)

    def changed(
        self, S: State, old: int, new: int, origin: int, zone: int, down: bool, name: str, new_name: str
    ) -> None:
        if origin in self.hands:
            if old not in self.seen:
                self._mix_hand(S, origin)
            self.hands[origin] = tuple([card for card in self.hands[origin] if card != old])
        if zone in self.hands:
            self.hands[zone] += (new,)
            self.unmixed |= {zone}
        visible = self._among(seats_facing(S.places[zone], down))
        if name != new_name and (old not in self.seen or (origin == zone and not visible)):
            if self.seen.pop(old, None) is None:
                self.clues.remove(old)
                self._count(name, -1)
            self._count(new_name, 1)
            if visible:
                self.learn(S, new, new_name)
        elif visible or old in self.seen:
            self.learn(S, old, name)
            del self.seen[old]
            self.seen[new] = new_name
        else:
            self.clues.follow(old, new)

    def acts(self, S: State, player: int) -> None:
        for zone in sorted(self.unmixed):
            if S.places[zone].player == player:
                self._mix_hand(S, zone)

    def shuffled(self, S: State, zone: int, cards: Refs, down: frozenset[int]) -> None:
        place = S.places[zone]
        hidden = tuple([card for card in cards if not self._among(seats_facing(place, card in down))])
        self._lose_track(S, hidden)
        if place.player is None and S.program.rules.cards_change_hands:
            owners = {S.cards.faces[card][OWNER] for card in hidden}
            self.owners = {**self.owners, zone: tuple([each for each in (*S.players, None) if each in owners])}
        if self.clues.spots and len(hidden) == sum(self.unseen.values()):
            self.clues.clear()  # they say no more than the deck lists do

    def shown(self, S: State, cards: Refs, names: Names, seats: int) -> None:
        if self._among(seats):
            self._single_out(cards)
            for card, name in zip(cards, names, strict=True):
                self.learn(S, card, name)

    def told(
        self, S: State, cards: Refs, names: Names, seats: int, description: Routine, values: Args, which: bool
    ) -> None:
        if not self._among(seats) or (fits := names_that_fit(S, description, values)) is None:
            return
        self._single_out(cards)
        bits, others = S.program.name_bits, (1 << len(S.program.name_bits)) - 1 & ~fits
        fitting = [card for card, name in zip(cards, names, strict=True) if bits[name] & fits]
        hidden = [card for card in cards if card not in self.seen]
        if which or not fitting:
            self.clues.restrict([card for card in hidden if card in fitting], fits)
            self.clues.restrict([card for card in hidden if card not in fitting], others)
        elif self.seen.keys().isdisjoint(fitting):
            self.clues.at_least_one(hidden, fits)


def caught_up(S: State, seats: int, trail: Trail, kept: dict[int, Any]) -> Memory:
    """A memory as of that note, going on from those that were `kept` by then."""
    memory: Memory | None = kept.get(seats)
    if memory and memory.upto is trail:
        return memory
    notes, note = [], trail
    while note is not None and not (memory and note is memory.upto):
        notes.append(note)
        note = note[0]
    # In a guess, what others know begins as what all knew, and what they see of the guess.
    start = memory or (kept.get(BEFORE_THE_GUESS) if notes else None)
    memory = start.copy() if start else Memory(seats)
    memory.seats = seats
    for _, kind, *args in reversed(notes):
        getattr(memory, kind)(S, *args)
    memory.upto = trail
    return memory


def recall(S: State, seats: int) -> Memory:
    knowledge = S.knowledge
    memory = caught_up(S, seats, knowledge.trail, knowledge.memories)
    if knowledge.memories.get(seats) is not memory:
        knowledge.memories = {**knowledge.memories, seats: memory}
    return memory


def all_known_to(S: State, seat: int) -> Memory:
    """With the cards that a rule has shown it, which stay in sight for a while though their holder has acted."""
    memory = recall(S, 1 << seat)
    in_sight = [card for card, seats in S.knowledge.shown.items() if seats >> seat & 1 and card not in memory.seen]
    if in_sight:
        memory = memory.copy()
        for card in in_sight:
            memory.learn(S, card, S.cards.faces[card][NAME])
    return memory
