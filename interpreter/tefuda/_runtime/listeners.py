"""The index of skills by the moment that they wait for."""

from bisect import bisect_right
from collections.abc import Callable, Iterable
from functools import cache

from tefuda._model.rules import SKILLS, Event, Skill
from tefuda._runtime.budget import work
from tefuda._runtime.knowledge import is_hidden
from tefuda._runtime.records import Args, Listener, Listeners
from tefuda._runtime.state import State, controller, in_pool

Rank = Callable[[Listener], tuple[int, int, int]]

_NEWER_THAN_ANY_CARD = 1 << 40


@cache
def rank_at(hook_kind: str, active: int, seats: int) -> Rank:
    """Rules, the active player's cards, then the others', oldest first. Rules replace last.

    Those that say `before other skills` come first, in the same order. A player's lasting triggers follow their cards.

    `while` skills go by age alone, so that their results do not change with the turn.
    """
    rules_rank = seats + 1 if hook_kind == "instead" else -1

    def by_age(listener: Listener) -> tuple[int, int, int]:
        card, you, skill = listener
        return card, skill.order, you or 0

    def by_seat(listener: Listener) -> tuple[int, int, int]:
        card, you, skill = listener
        distance = seats if you is None else (you - active) % seats
        ahead = (seats + 3) * skill.early
        age = card + _NEWER_THAN_ANY_CARD * skill.lasting
        return (distance - ahead, age, skill.order) if card else (rules_rank - ahead, skill.order, distance)

    return by_age if hook_kind == "while" else by_seat


def _rank(S: State, hook: str, active: int) -> Rank:
    return rank_at("instead" if hook.startswith("instead") else "while" if hook == "while" else "", active, S.seats)


def in_order(S: State, listeners: tuple[Listener, ...], hook: str) -> tuple[Listener, ...]:
    work(S, 16 * len(listeners))
    return tuple(sorted(listeners, key=_rank(S, hook, S.turn.active)))


def _inserted(listeners: tuple[Listener, ...], new: Listener, rank: Rank) -> tuple[Listener, ...]:
    index = bisect_right(listeners, rank(new), key=rank) if listeners else 0
    return (*listeners[:index], new, *listeners[index:])


def register(S: State, card: int, you: int | None, skills: Iterable[Skill]) -> None:
    index = S.effects.listeners = S.effects.listeners.copy()
    for skill in skills:
        hook, new = skill.hook, (card, you, skill)
        present = index.get(hook)
        if hook == "while":
            index[hook] = (_inserted(present[0] if present else (), new, _rank(S, hook, 0)),)
        elif present is None:
            index[hook] = ((new,),) * (S.seats + 1)
        else:
            by_seat = [
                each
                if skill.whose == ("their" if you == seat else "your")
                else _inserted(each, new, _rank(S, hook, seat))
                for seat, each in enumerate(present[:-1])
            ]
            index[hook] = (*by_seat, (*present[-1], new))
        if present:
            work(S, len(present) * (40 + len(present[-1]) // 2))


def register_rules(S: State) -> None:
    for rule in S.program.rules.rules.values():
        for skill in rule.skills:
            for player in S.players if skill.per_player else [None]:
                register(S, 0, player, [] if skill.dead else [skill])


def unregister(S: State, hooks: Iterable[str], cards: frozenset[int]) -> None:
    index = S.effects.listeners = S.effects.listeners.copy()
    for hook in hooks:
        present = index[hook]
        work(S, 2 * len(present) * len(present[-1]))
        left = tuple([tuple([each for each in listeners if each[0] not in cards]) for listeners in present])
        if left[-1]:
            index[hook] = left
        else:
            del index[hook]


def standing_skills(S: State, card: int) -> tuple[Skill, ...]:
    """The card's skills that listen where it is now."""
    cards = S.cards
    if S.result.absent and controller(S, card) in S.result.absent:
        return ()
    skills = cards.faces[card][SKILLS]
    by_zone: dict[str, tuple[Skill, ...]] = skills.face_down if card in cards.face_down else skills.standing
    return by_zone.get(S.places[cards.where[card]].name, ())


def relisten(S: State, card: int, before: tuple[Skill, ...], after: tuple[Skill, ...]) -> bool:
    """Swaps one card's listening skills. True if a `while` skill is among them."""
    if before:
        unregister(S, {skill.hook for skill in before}, frozenset((card,)))
    if after:
        register(S, card, controller(S, card), after)
    continuous = False
    for skill in before + after:
        continuous = continuous or skill.hook == "while"
        if skill.hook == "whenever":
            S.changed |= S.checked
    return continuous


def gather(S: State, hook: str, event: Event | None, args: Args, openly: bool = False) -> tuple[Listener, ...]:
    """Those who listen to one moment, the cards that its event is about included."""
    indexed = S.effects.listeners.get(hook)
    found = indexed[S.turn.active] if indexed else ()
    if event:
        for index in event.cards:
            own = S.cards.faces[args[index]][SKILLS].own
            if hook in own:
                found = _with_own(S, found, hook, own[hook], index, args[index])
    return _discreetly(S, hook, args, found) if hook in S.hearing.windows and not openly else found


def _discreetly(S: State, hook: str, args: Args, found: tuple[Listener, ...]) -> tuple[Listener, ...]:
    """In place of hidden cards' optional skills, a window for whoever might have one."""
    window = S.hearing.windows[hook]
    hiding: tuple[int | None, ...] = ()
    for index in window.about:
        if is_hidden(S, args[index]):
            hiding += (controller(S, args[index]),)
    if not (hiding or window.standing):
        return found
    seats = [(S.turn.active + step) % S.seats for step in S.players]
    windows = [(0, seat, window.skill) for seat in seats if window.standing or seat in hiding]
    return (*(each for each in found if not is_discreet(S, each)), *windows)


def is_discreet(S: State, listener: Listener) -> bool:
    card, you, skill = listener
    return bool(skill.first_questions) and you is not None and is_hidden(S, card)


def own_listeners(S: State, hook: str, event: Event, args: Args) -> tuple[Listener, ...]:
    found: tuple[Listener, ...] = ()
    for index in event.cards:
        found = _with_own(S, found, hook, S.cards.faces[args[index]][SKILLS].own.get(hook, ()), index, args[index])
    return found


def gather_after(S: State, event: Event, seen: Args, witnesses: Listeners) -> tuple[Listener, ...]:
    """As `gather`, and also the cards that were in play when the event's body began."""
    hook = event.after
    found = gather(S, hook, event, seen)
    earlier = witnesses.get(hook)
    if earlier and earlier is not S.effects.listeners.get(hook):
        where, slots = S.cards.where, S.cards.slots
        gone = tuple([each for each in earlier[-1] if each[0] and where[each[0]] < 0])
        if not gone:
            return found
        # A card that only changed places in play listens once, as its new self.
        present = {(slots[card], skill) for card, _, skill in found}
        return in_order(S, found + tuple([each for each in gone if (slots[each[0]], each[2]) not in present]), hook)
    return found


def _with_own(
    S: State, found: tuple[Listener, ...], hook: str, skills: tuple[Skill, ...], index: int, card: int
) -> tuple[Listener, ...]:
    if in_pool(S, card):
        return found
    you = controller(S, card)
    own = tuple([(card, you, skill) for skill in skills if skill.about == index and you not in S.result.absent])
    return in_order(S, found + own, hook) if found and own else found or own
