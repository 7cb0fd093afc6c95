"""Choices that several players make at once. Each answer stays here, where a guess can replace it, until all are in."""

from tefuda._model.rules import Verb
from tefuda._runtime.decisions import PASSING, ask, still_there
from tefuda._runtime.dice import Dice
from tefuda._runtime.implementations import implements
from tefuda._runtime.records import Args, Sealed
from tefuda._runtime.state import State, later
from tefuda._runtime.values import certain, short


@implements("seal")
def seal(S: State, player: int, verb: Verb, items: Args, least: int, most: int, optional: bool, telling: bool) -> None:
    """With `telling`, others cannot see whether there is anything to choose, so the player is asked anyway."""
    items = still_there(S, verb, items)
    done = certain(S, player) in S.result.absent or most <= 0 or not (items or telling)
    question = Sealed(player, verb, items, min(least, len(items)), most, optional, (), done)
    S.resolution.sealed = short(S, (*S.resolution.sealed, question))


def waiting_for(S: State) -> list[int]:
    return list(dict.fromkeys([each.player for each in S.resolution.sealed if not each.done]))


def _open_question(S: State, player: int) -> int:
    return next(index for index, each in enumerate(S.resolution.sealed) if each.player == player and not each.done)


def turn_to(S: State, player: int) -> None:
    """Puts the decision to this player, who has yet to answer."""
    question = S.resolution.sealed[_open_question(S, player)]
    left = list(question.items)
    for item in question.chosen:
        left.remove(item)
    may_stop = not left or len(question.chosen) >= question.least or (question.optional and not question.chosen)
    ask(S, player, question.verb.site, [*((question.verb, item) for item in left), *[PASSING] * may_stop])


@implements("unseal")
def unseal(S: State, last_asked: int | None = None) -> bool:
    """Asks until all have answered. The answer is then what was chosen, question by question."""
    resolution = S.resolution
    if waiting := waiting_for(S):
        turn_to(S, last_asked if last_asked is not None and last_asked in waiting else waiting[0])
        return later(S, _answered)
    questions, resolution.sealed = resolution.sealed, ()
    resolution.answer = tuple([each.chosen for each in questions])
    if S.journal:
        S.journal.unsealed(S, questions)
    return False


def _answered(S: State) -> bool:
    resolution, player = S.resolution, S.resolution.player
    question = resolution.sealed[index := _open_question(S, player)]
    chosen = (*question.chosen, *resolution.answer[1:])
    done = resolution.answer is PASSING or len(chosen) >= min(question.most, len(question.items))
    answered = question._replace(chosen=chosen, done=done)
    resolution.sealed = (*resolution.sealed[:index], answered, *resolution.sealed[index + 1 :])
    if S.journal and player not in waiting_for(S):
        S.journal.sealed(S, player)
    return unseal(S, player)


def guess_sealed(S: State, seat: int, chance: Dice) -> None:
    """Others' answers become any that they could have given. One who has not finished starts again."""
    waiting = waiting_for(S)

    def guessed(question: Sealed) -> Sealed:
        if question.player in S.result.absent or not (most := max(0, min(question.most, len(question.items)))):
            return question
        if question.player in waiting:
            return question._replace(chosen=(), done=False)
        sizes = {*range(min(max(question.least, 0), most), most + 1), *[0] * question.optional}
        return question._replace(chosen=tuple(chance.sample(question.items, chance.choice(sorted(sizes)))))

    S.resolution.sealed = tuple([each if each.player == seat else guessed(each) for each in S.resolution.sealed])
    if S.resolution.player != seat:
        turn_to(S, S.resolution.player)
