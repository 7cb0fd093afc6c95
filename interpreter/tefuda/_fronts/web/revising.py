"""What becomes of a story when the rules are not those that it was played under."""

from dataclasses import replace
from typing import Literal, NamedTuple

from tefuda._api.interface import Game, Match, Save, going_on
from tefuda._fronts.web.changes import NEW_RULES, can_be_changed, changed
from tefuda._fronts.web.editions import game_carried_by
from tefuda._fronts.web.faults import despite_fault, replayed
from tefuda._fronts.web.story import Chapter, Line, Story
from tefuda._sources.diagnostics import Error


class Revised(NamedTuple):
    """`alike`: the same moves give the same position. `went_on`: from the position. `cut`: some moves do not stand.

    The others keep the old rules: until an effect is done (`waiting`), since the match is `over`, or since the new
    rules cannot hold its position (`stranded`).
    """

    story: Story
    how: Literal["alike", "went_on", "cut", "waiting", "over", "stranded"]
    detail: str | None = None


def under_new_rules(story: Story, game: Game) -> Revised:
    """The position is kept, whatever the new rules would have made of the moves that led to it."""
    if story.match.game is game:
        return Revised(story, "alike")
    earlier = story
    if story.chapters[-1].change == NEW_RULES and not story.match.played:
        earlier = Story(story.chapters[:-1])  # so that undoing an edit undoes all that it did
    match = earlier.match
    try:
        if again := _played_alike(earlier.chapters[-1], game):
            return Revised(earlier.ending_with(again), "alike")
        if match.fault:
            return _past_the_fault(earlier, game)
        if not can_be_changed(match):
            return Revised(story, "over" if match.over else "waiting")
        earlier = earlier.at_its_position()
        return Revised(earlier.then(NEW_RULES, _carried_over(earlier.match, game)), "went_on")
    except Error as error:
        return Revised(story, "stranded", str(error))


def _carried_over(match: Match, game: Game) -> Match:
    return despite_fault(lambda: going_on(game, match, match.position_after()))


def _played_alike(chapter: Chapter, game: Game) -> Match | None:
    """With no move made, there is nothing to lose by a new set-up."""
    match, save = chapter.match, chapter.saved().save
    try:
        again, problem = replayed(game, save)
    except Error:
        if not chapter.moves and not can_be_changed(match):
            raise
        return None
    if problem or len(again.played) < chapter.moves:
        return None
    if not chapter.moves:
        return again
    if match.fault:
        before = chapter.moves - 1
        return again if _standing(chapter.cut(before).match) == _standing(replayed(game, save, before)[0]) else None
    return again if not again.fault and _standing(match) == _standing(again) else None


def _standing(match: Match) -> object:
    return match.state(), match.decision and match.decision.player


def _past_the_fault(story: Story, game: Game) -> Revised:
    """From the last position, the moves that met the hole are played again."""
    chapter = story.chapters[-1]
    sound = next((n for n in reversed(range(chapter.moves)) if chapter.cut(n).match.moves_past_a_position == 0), None)
    save = chapter.saved().save
    if sound is None:
        match, problem = replayed(game, save)
        return Revised(story.ending_with(match), "cut" if problem else "alike", problem)
    story = story.ending_with(chapter.cut(sound).match)
    match, problem = _go_through(_carried_over(story.match, game), replace(save, moves=save.moves[sound:]))
    return Revised(story.then(NEW_RULES, match), "cut" if problem else "went_on", problem)


def _go_through(match: Match, save: Save) -> tuple[Match, str | None]:
    """Plays a save's moves from where this match begins."""
    return replayed(match.game, replace(save, origin=match.origin))


def from_the_start(line: Line, game: Game) -> Revised:
    """Every step again under these rules, as far as they stand."""
    runs = [line[0]]
    for change, save in line[1:]:
        if change == NEW_RULES:
            runs[-1] = runs[-1]._replace(save=replace(runs[-1].save, moves=runs[-1].save.moves + save.moves))
        else:
            runs.append(line[0]._replace(change=change, save=save))
    chapters: list[Chapter] = []
    for change, save in runs:
        if change is None:
            match, problem = replayed(game, save)
        else:
            try:
                match, problem = _go_through(changed(chapters[-1].match, change), save)
            except Error as error:
                return Revised(Story(chapters), "cut", error.diagnostics[0].message)
        chapters.append(Chapter(change, match))
        if problem or len(match.played) < len(save.moves):
            return Revised(Story(chapters), "cut", problem)
    return Revised(Story(chapters), "alike")


def revived(line: Line, game: Game) -> Revised:
    """Each chapter under the rules that it was played with: these, or those that its save carries."""
    games, chapters = [game], []
    for change, save in line:
        own = next((each for each in games if not save.differences(each.rules)), None)
        if own is None and save.excerpt is not None:
            games.append(own := game_carried_by(save))
        match, problem = replayed(own or game, save)
        chapters.append(Chapter(change, match))
        if problem or len(match.played) < len(save.moves):
            return Revised(Story(chapters), "cut", problem)
    return under_new_rules(Story(chapters), game)
