"""Words for periods, moments and limits."""

from tefuda._model.rules import GAME_ENDS, LEAVES_PLAY, Boundary, Limit
from tefuda._prose.parts import Clause, Group, Many, Noun
from tefuda._prose.telling import Teller


def period(when: Boundary, teller: Teller, unowned: str, next: bool = False) -> str:
    """`unowned` is the phrase for one that is nobody's in particular: `the`, `each` or `any`."""
    lexicon = teller.lexicon
    if when.event:
        name = lexicon.event_noun(when.event)
    else:
        name = lexicon.phase(when.phase) if when.phase else teller.phrase(when.hook.split()[0])
    whose = {"your": "your", "their": "opponent's" if teller.rules.seats == range(2, 3) else "an opponent's"}
    if when.next or next:
        return teller.phrase(f"{whose.get(when.whose, 'the')} next period", name=name)
    if not when.whose and unowned == "any":
        return teller.phrase("any period", name=name, one=teller.language.some(Group(Noun(name)), Many.ONE))
    return teller.phrase(f"{whose.get(when.whose, unowned)} period", name=name)


def _is_the_game(when: Boundary) -> bool:
    return when.hook == GAME_ENDS and not when.event


def _edge(when: Boundary) -> str:
    return "start" if when.hook.endswith("starts") else "end"


def every_time(when: Boundary, teller: Teller) -> str:
    return teller.phrase(f"at the {_edge(when)}", period=period(when, teller, "each"))


def next_time(when: Boundary, teller: Teller) -> str:
    if when.hook == "turn ends" and not (when.whose or when.next):
        return teller.phrase("at the end of this turn")
    if when.next or (_edge(when) == "start" and not when.event):
        return teller.phrase(f"at the {_edge(when)}", period=period(when, teller, "the", next=True))
    return teller.phrase(f"at the coming {_edge(when)}", period=period(when, teller, "the"))


def until(when: Boundary, teller: Teller, plural: bool = False) -> str:
    if when.hook == LEAVES_PLAY:
        if when.card is None:
            return teller.phrase("until they leave play" if plural else "until it leaves play")
        return teller.phrase("until card leaves play", card=when.card)
    if when.hook == "turn ends" and not (when.whose or when.next):
        return teller.phrase("until end of turn")
    is_next = _edge(when) == "start" and not when.event
    return teller.phrase(f"until the {_edge(when)}", period=period(when, teller, "the", is_next))


def lasting(clause: Clause, when: Boundary | None, teller: Teller) -> Clause:
    if when is None:
        return clause
    language, plural = teller.language, bool(clause.subject and clause.subject.plural)
    if not (_is_the_game(when) and when.follows):
        clause = clause.within(language.frame("for a time", time=until(when, teller, plural)))
    if when.follows and not (when.hook == LEAVES_PLAY and when.card is None):
        clause = clause.within(language.frame("wherever they go" if plural else "wherever it goes"))
    return clause


def how_often(limit: Limit, teller: Teller) -> str:
    when = limit.period
    name = period(when, teller, "bare")
    if _is_the_game(when):
        key = "per game"
    else:
        key = "in each" if when.whose or when.next else "per turn" if when.hook == "turn ends" else "per"
    times = teller.phrase("once" if limit.times == 1 else "so often", number=limit.times)
    return teller.phrase(key, times=times, period=name)
