"""What lies behind a question in the middle of an effect, as far as the seat that is asked may know."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from tefuda._api.match import Match
from tefuda._api.moves import offered
from tefuda._api.places import Place
from tefuda._api.position_writer import PositionWriter
from tefuda._api.recording import as_read
from tefuda._api.records import LogLine
from tefuda._model import tree
from tefuda._model.rules import NAME, PASS, Event, Rules, Verb
from tefuda._model.site import Site
from tefuda._runtime.journal import Journal
from tefuda._runtime.knowledge import sees
from tefuda._runtime.records import Args
from tefuda._runtime.state import State
from tefuda._runtime.under_way import events_under_way, run_of_choices

Asking = tree.May | tree.Choose | tree.ChooseMode | tree.Offer


class UnderWay(NamedTuple):
    event: Event
    pending: bool  # it has yet to happen, and the answer may prevent it
    args: tuple[Any, ...]  # as a view gives values; a card is its place
    places: tuple[Place, ...]  # of those cards
    line: LogLine | None  # what the log says of it, or will


class Question(NamedTuple):
    source: str | None  # the rule or card that asks, as messages name it; None if it is hidden
    card: str | None  # whose skill it is
    place: Place | None
    statement: Asking | None
    events: tuple[UnderWay, ...]  # innermost first
    least: int
    most: int
    chosen: int  # so far, of several
    sealed: bool  # others choose at the same time


def question_of(match: Match, language: str) -> Question:
    S = match.traced_state()
    seat, asked = S.resolution.player, S.resolution.asked
    assert asked is not None
    verbs = [move[0] for move in S.resolution.moves or () if move[0] is not PASS]
    statement = statement_at(S.program.rules, asked)
    # One question may stand for the skills of all that the seat holds hidden, and then its moves say which.
    own = statement is None and bool(verbs) and verbs[0].site not in (None, asked)
    site = verbs[0].site if own and verbs[0].site else asked
    card = _in_sight(S, seat, S.cause[1]) if S.cause and S.cause[0].source == site.source else 0
    writer = PositionWriter(S, seat, True, {})
    writer.write()
    least, most, chosen = run_of_choices(S) or (int(len(verbs) == len(S.resolution.moves or ())), int(bool(verbs)), 0)
    return Question(
        source=site.source if own or card or not site.of_card else None,
        card=S.cards.faces[card][NAME] if card else None,
        place=offered(S).place(card) if card and S.cards.where[card] >= 0 else None,
        statement=statement or statement_at(S.program.rules, site),
        events=tuple(_under_way(S, writer, language, *each) for each in events_under_way(S)),
        least=least,
        most=most,
        chosen=chosen,
        sealed=bool(S.resolution.sealed),
    )


def _in_sight(S: State, seat: int, card: int) -> int:
    """The card, or what it has just become, if the seat sees it."""
    return next((each for each in (S.cards.heirs[card], card) if each and sees(S, seat, each)), 0)


def _under_way(S: State, writer: PositionWriter, language: str, event: Event, args: Args, pending: bool) -> UnderWay:
    seat = S.resolution.player
    cards = {index: _in_sight(S, seat, args[index]) for index in event.cards}
    args = tuple([cards.get(index) or arg for index, arg in enumerate(args)])
    line = Journal(S.program.rules).event(S, event, args)
    return UnderWay(
        event,
        pending,
        tuple([writer.value(arg, param.type, True) for arg, param in zip(args, event.params, strict=True)]),
        tuple([offered(S).place(card) for card in cards.values() if S.cards.where[card] >= 0]),
        as_read(line, seat, language) if line else None,
    )


@lru_cache(maxsize=256)
def statement_at(rules: Rules, site: Site) -> Asking | None:
    """The statement whose question is asked there."""
    for node in tree.walk(*(each for each in rules.routines if each.site.source == site.source)):
        if isinstance(node, Asking) and any(verb.site is site for verb in _verbs(node)):
            return node
    return None


def _verbs(statement: Asking) -> Iterator[Verb]:
    if isinstance(statement, tree.ChooseMode):
        yield from (mode.verb for mode in statement.modes)
    else:
        yield statement.verb
