"""Words why a card cannot be played."""

from collections.abc import Sequence
from typing import Any

from tefuda._api.interface import Obstacle, Place, obstacles
from tefuda._fronts.web.phrases import phrase
from tefuda._fronts.web.scene import Scene

Json = dict[str, Any]
_MOST_REASONS = 3


def reasons(scene: Scene, places: Sequence[Place]) -> list[Json]:
    """Actions that fail for the same reason share a line."""
    actions: dict[tuple[str, str | None], list[str]] = {}
    for obstacle in obstacles(scene.match, places):
        event, words = obstacle.verb.event, scene.words
        name = event.shown(words.language) if event else words.word(obstacle.verb.name)
        actions.setdefault((_reason(scene, obstacle), _figures(scene, obstacle)), []).append(
            name[:1].upper() + name[1:]
        )
    told = [
        {"action": " / ".join(dict.fromkeys(names)), "text": text, "now": now} for (text, now), names in actions.items()
    ]
    return told[:_MOST_REASONS]


def _reason(scene: Scene, obstacle: Obstacle) -> str:
    rules, words, language = scene.rules, scene.words, scene.words.language
    if obstacle.kind == "later":
        return phrase("later", language, phase=rules.phases[str(obstacle.source)].shown(language))
    if obstacle.kind == "forbidden":
        return phrase(
            "forbidden",
            language,
            by=words.source(obstacle.source) if obstacle.source else phrase("hidden_card", language),
        )
    if obstacle.limit:
        return phrase("limit", language)
    own = next(filter(None, (rules.guide.reminder(term, language) for term in obstacle.terms[::-1])), None)
    return own or phrase("fails", language)


def _figures(scene: Scene, obstacle: Obstacle) -> str | None:
    if not obstacle.sides or obstacle.sides[0][0] == obstacle.sides[1][0]:
        return None
    one, other = (scene.words.value(value, type, {}) for value, type in obstacle.sides)
    return phrase("now", scene.words.language, one=one, other=other)
