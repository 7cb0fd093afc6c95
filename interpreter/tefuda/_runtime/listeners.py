"""The index of skills by the moment that they wait for."""

from collections.abc import Iterable

from tefuda._model.rules import SKILLS, Event, Skill
from tefuda._runtime.state import Args, Listener, Listeners, State, controller


def in_order(S: State, listeners: Iterable[Listener], hook: str, active: int) -> tuple[Listener, ...]:
    """Rules, the active player's cards, then the others', oldest first. Rules replace last.

    `while` skills go by age alone, so that their results do not change with the turn.
    """
    seats = len(S.players)
    rules_rank = seats + 1 if hook.startswith("instead") else -1

    def rank(listener: Listener) -> tuple[int, int, int]:
        card, you, skill = listener
        distance = seats if you is None else (you - active) % seats
        if hook == "while":
            return card, skill.order, you or 0
        return (distance, card, skill.order) if card else (rules_rank, skill.order, distance)

    return tuple(sorted(listeners, key=rank))


def _index(S: State, hook: str, listeners: tuple[Listener, ...]) -> None:
    if not listeners:
        del S.listeners[hook]
    elif hook == "while":
        S.listeners[hook] = (in_order(S, listeners, hook, 0),)
    elif len(listeners) == 1:
        S.listeners[hook] = (listeners,) * (S.seats + 1)
    else:
        by_seat = [in_order(S, _in_turn_of(listeners, active), hook, active) for active in S.players]
        S.listeners[hook] = (*by_seat, listeners)


def _in_turn_of(listeners: tuple[Listener, ...], active: int) -> list[Listener]:
    return [each for each in listeners if each[2].whose != ("their" if each[1] == active else "your")]


def register(S: State, card: int, you: int | None, skills: Iterable[Skill]) -> None:
    S.listeners = S.listeners.copy()
    for skill in skills:
        present = S.listeners.get(skill.hook)
        _index(S, skill.hook, (*present[-1], (card, you, skill)) if present else ((card, you, skill),))


def register_rules(S: State) -> None:
    for rule in S.program.rules.rules.values():
        for skill in rule.skills:
            for player in S.players if skill.per_player else [None]:
                register(S, 0, player, [] if skill.dead else [skill])


def standing_skills(S: State, card: int) -> tuple[Skill, ...]:
    """The card's skills that listen where it is now."""
    if card in S.face_down:
        return ()
    skills: tuple[Skill, ...] = S.faces[card][SKILLS].standing.get(S.places[S.where[card]].name, ())
    return skills


def relisten(S: State, card: int, before: tuple[Skill, ...], after: tuple[Skill, ...]) -> bool:
    """Swaps one card's listening skills. True if a `while` skill is among them."""
    if before:
        S.listeners = S.listeners.copy()
        for hook in {skill.hook: None for skill in before}:
            _index(S, hook, tuple([each for each in S.listeners[hook][-1] if each[0] != card]))
    if after:
        register(S, card, controller(S, card), after)
    continuous = False
    for skill in before + after:
        continuous = continuous or skill.hook == "while"
        if skill.hook == "whenever":
            S.changed |= S.checked
    return continuous


def gather(S: State, hook: str, event: Event, args: Args) -> tuple[Listener, ...]:
    """Those who listen to one moment of an event, the cards that it is about included."""
    indexed = S.listeners.get(hook)
    found = indexed[S.active] if indexed else ()
    faces = S.faces
    for index in event.cards:
        own = faces[args[index]][SKILLS].own
        if hook in own:
            found = _with_own(S, found, hook, own[hook], index, args[index])
    return found


def gather_after(S: State, event: Event, seen: Args, witnesses: Listeners) -> tuple[Listener, ...]:
    """As `gather`, and also the cards that were in play when the event's body began."""
    hook = event.after
    found = gather(S, hook, event, seen)
    earlier = witnesses.get(hook)
    if earlier and earlier is not S.listeners.get(hook):
        gone = tuple([each for each in earlier[-1] if each[0] and S.where[each[0]] < 0])
        if not gone:
            return found
        # A card that only changed places in play listens once, as its new self.
        present = {(S.slots[card], skill) for card, _, skill in found}
        gone = tuple([each for each in gone if (S.slots[each[0]], each[2]) not in present])
        return in_order(S, found + gone, hook, S.active)
    return found


def _with_own(
    S: State, found: tuple[Listener, ...], hook: str, skills: tuple[Skill, ...], index: int, card: int
) -> tuple[Listener, ...]:
    you = controller(S, card)
    own = tuple([(card, you, skill) for skill in skills if skill.about == index])
    return in_order(S, found + own, hook, S.active) if found and own else found or own
