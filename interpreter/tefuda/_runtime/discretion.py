"""Asks about hidden cards' optional skills in a way that tells the other players nothing.

At a moment where such a skill could run, its player gets one question, with the moves of all that they really hold, or
only `pass`. They are asked again only after using one.
"""

from typing import NamedTuple

from tefuda._model.rules import Skill
from tefuda._model.work import CALL
from tefuda._runtime.budget import work
from tefuda._runtime.control import decider
from tefuda._runtime.decisions import PASSING, ask
from tefuda._runtime.knowledge import is_hidden
from tefuda._runtime.listeners import gather, is_discreet
from tefuda._runtime.program import Window
from tefuda._runtime.records import Args, Listener, RawMove
from tefuda._runtime.state import State, controller, later

_Listeners = tuple[Listener, ...]
_TRIAL_STEPS = 16


class _Moment(NamedTuple):
    window: Window
    you: int
    args: Args
    before: Args


def open_window(window: Window, S: State, card: int, you: int, args: Args, before: Args) -> bool:
    moment = _Moment(window, you, args, before)
    return _round(S, moment, _really_held(S, moment))


def window_is_due(window: Window, S: State, card: int, you: int) -> bool:
    """The condition of the window for `whenever`."""
    moment = _Moment(window, you, (), ())
    return _could_be_held(S, moment) or bool(_really_held(S, moment))


def _really_held(S: State, moment: _Moment) -> _Listeners:
    listeners = gather(S, moment.window.skill.hook, moment.window.event, moment.args, openly=True)
    held = [each for each in listeners if each[1] == moment.you and is_discreet(S, each)]
    return tuple([each for each in held if each[2].hook != "whenever" or _holds(S, each)])


def _holds(S: State, listener: Listener) -> bool:
    card, you, skill = listener
    return bool(skill.condition and S.code[skill.condition](S, card, you))


def _could_be_held(S: State, moment: _Moment) -> bool:
    """By what everyone knows."""
    for skill in moment.window.candidates:
        work(S, 2 * CALL)
        if not (skill.plausible and _has_hiding_place(S, moment, skill)):
            continue
        if S.code[skill.plausible](S, 0, moment.you, moment.args, moment.before):
            return True
    return False


def _has_hiding_place(S: State, moment: _Moment, skill: Skill) -> bool:
    if skill.about is not None:
        cards: Args = (moment.args[skill.about],)
    else:
        places = (
            zone
            for zone, place in enumerate(S.places)
            if place.zone is skill.zone or (place.in_play and not skill.zone)
        )
        cards = tuple([card for zone in places for card in S.cards.zones[zone]])
        work(S, 2 * len(S.places) + 8 * len(cards))
        cards = tuple([card for card in cards if (card in S.cards.face_down) == (skill.lying == "face_down")])
    return any(controller(S, card) == moment.you and is_hidden(S, card) for card in cards)


def _question(S: State, moment: _Moment, listener: Listener) -> list[RawMove]:
    """The moves that it would offer first, found by trying it on a copy; none if it would not ask."""
    card, you, skill = listener
    if S.cards.where[card] < 0:
        return []
    trial = S.copy()
    trial.resolution.steps_left = _TRIAL_STEPS
    S.code[skill.routine](trial, card, you, moment.args, moment.before)
    work(S, 200 + len(S.cards.where) // 2 + max(0, S.budget - trial.budget))
    asked = trial.resolution
    optional = asked.moves and asked.moves[-1] is PASSING and asked.player == decider(S, moment.you)
    return asked.moves if optional and asked.moves and asked.asked in skill.first_questions else []


def _round(S: State, moment: _Moment, listeners: _Listeners) -> bool:
    questions = tuple([(each, _question(S, moment, each)) for each in listeners])
    if silent := tuple([(each, None) for each, moves in questions if not moves]):
        return _run(S, moment, silent, tuple([each for each, moves in questions if moves]))
    if not questions and not _could_be_held(S, moment):
        return False
    # Of moves that read alike, the next is offered once the first has been made.
    offered: dict[Args, RawMove] = {}
    for move in (move for _, moves in questions for move in moves[:-1]):
        offered.setdefault((move[0].name, *move[1:]), move)
    S.cause = (moment.window.skill.routine.site, 0, 0)
    asked = ask(S, moment.you, moment.window.skill.routine.site, [*offered.values(), PASSING])
    return asked and later(S, _answered, moment, questions)


def _answered(S: State, moment: _Moment, questions: tuple[tuple[Listener, list[RawMove]], ...]) -> bool:
    answer = S.resolution.answer
    if answer is PASSING:
        return _run(S, moment, tuple([(each, answer) for each, _ in questions]), None)
    index = next(index for index, (_, moves) in enumerate(questions) if answer in moves)
    others = tuple([each for each, _ in questions[:index] + questions[index + 1 :]])
    return _run(S, moment, ((questions[index][0], answer),), others)


def _run(
    S: State, moment: _Moment, answers: tuple[tuple[Listener, RawMove | None], ...], rest: _Listeners | None
) -> bool:
    """Runs each skill and gives its question the answer. Then, unless `rest` is None, there is another round."""
    resolution, replacing = S.resolution, moment.window.skill.hook.startswith("instead")
    for done, ((card, you, skill), answer) in enumerate(answers, 1):
        if replacing and resolution.replaced:
            break
        if S.code[skill.routine](S, card, you, moment.args, moment.before):
            if answer and resolution.asked in skill.first_questions and answer in (resolution.moves or ()):
                resolution.moves, resolution.answer = None, answer
            return later(S, _run, moment, answers[done:], rest)
    return rest is not None and not (replacing and resolution.replaced) and _round(S, moment, rest)
