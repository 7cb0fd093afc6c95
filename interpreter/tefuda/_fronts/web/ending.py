"""Words who has won, and why, for one reader."""

import re
from collections.abc import Sequence
from typing import Any

from tefuda._api.interface import Match, seat_name
from tefuda._fronts.web.asking import name_in
from tefuda._fronts.web.phrases import capital, phrase
from tefuda._fronts.web.scene import Scene
from tefuda._prose import skills_text

Json = dict[str, Any]


def result(scene: Scene, you: int | None) -> Json:
    """`you` is the seat of the one player who reads it, if there is one."""
    match, rules, language = scene.match, scene.rules, scene.words.language
    winners = match.winners
    return {
        "winner": match.winner,
        "winners": winners,
        "drawn": match.drawn,
        "scores": match.scores if rules.uses_scores else None,
        "title": _title(match, winners, you, language),
        "why": _why(scene, winners, you),
        "scoring": _scoring(scene, winners) if rules.uses_scores else "",
    }


def _scoring(scene: Scene, winners: list[int]) -> str:
    scores, language = scene.match.scores, scene.words.language
    by_score = len(scene.match.teams) > 1 and winners == [n for n, score in enumerate(scores) if score == max(scores)]
    return scene.rules.guide.reminder("score", language) or phrase("highest", language) * by_score


def _seats(seats: Sequence[int], you: int | None, language: str) -> str:
    names = [
        phrase("you", language) if seat == you else seat_name(seat) for seat in sorted(seats, key=lambda s: s != you)
    ]
    most, last = phrase("comma", language).join(names[:-1]), "".join(names[-1:])
    return phrase("and", language, most=most, last=last) if most else last


def _title(match: Match, winners: list[int], you: int | None, language: str) -> str:
    if match.drawn:
        return phrase("draw", language)
    if len(match.teams) == 1:  # alone, or all on one side
        scored = match.game.rules.uses_scores and not winners
        key = "final_score" if scored else "you_win" if winners else "you_lose"
        return phrase(key, language, score=match.scores[0])
    if not winners:
        return phrase("nobody", language)
    if winners == [you]:
        return phrase("you_win", language)
    return capital(phrase("wins" if len(winners) == 1 else "win", language, who=_seats(winners, you, language)))


def _why(scene: Scene, winners: list[int], you: int | None) -> str:
    match, words, language = scene.match, scene.words, scene.words.language
    if match.ending is None:
        return ""
    # The log has judged whether this reader may know which card it was.
    last = match.log(scene.seat, language, max(0, match.log_length(len(match.played)) - 3 * match.players))
    if match.ending.of_card and not any(line.cause and line.cause.source == match.ending.source for line in last):
        return phrase("ended_by", language, by=phrase("hidden_card", language))
    rules, source, name = scene.rules, match.ending.source, name_in(match.ending.source)
    losers = [seat for seat in range(match.players) if seat not in winners]
    who = {slot: _seats(seats, you, language) for slot, seats in (("winner", winners), ("loser", losers)) if seats}
    if name in rules.guide.endings and (own := rules.guide.endings[name].filled(language, who)):
        return capital(re.sub(r"\byou's\b", "your", own))
    ended_by = phrase("ended_by", language, by=words.source(source))
    if source != f'rule "{name}"':
        return ended_by
    rule = rules.guide.reminder(name, language) or skills_text(rules, rules.rules[name].skills, language)
    return f"{ended_by} {rule}"
