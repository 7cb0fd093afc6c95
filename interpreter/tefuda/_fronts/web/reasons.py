"""Words why a card cannot be played."""

from collections.abc import Sequence
from typing import Any

from tefuda._api.interface import Obstacle, Place, obstacles
from tefuda._fronts.web.asking import not_on_offer
from tefuda._fronts.web.phrases import capital, phrase
from tefuda._fronts.web.scene import Scene
from tefuda._prose import condition_text, limit_text, list_text

Json = dict[str, Any]
_MOST_REASONS = 3


def reasons(scene: Scene, places: Sequence[Place]) -> list[Json]:
    """Actions that fail for the same reason share a line."""
    if not scene.match.between_actions and (wanted := not_on_offer(scene)):
        return [{"action": phrase("not_this", scene.words.language), "text": wanted, "now": None}]
    actions: dict[tuple[str, str | None], list[str]] = {}
    for obstacle in obstacles(scene.match, places):
        event, words = obstacle.verb.event, scene.words
        name = event.shown(words.language) if event else words.word(obstacle.verb.name)
        actions.setdefault((_reason(scene, obstacle), _figures(scene, obstacle)), []).append(capital(name))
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
        return phrase("limit", language, limit=limit_text(rules, obstacle.limit, language))
    if own := next(filter(None, (rules.guide.reminder(term, language) for term in obstacle.terms[::-1])), None):
        return own
    if obstacle.expr is None:
        return phrase(obstacle.kind, language)
    if obstacle.kind == "none" and obstacle.expr.type.element.kind == "zone":
        return phrase("no_place", language)
    names = {local: scene.layout.nicknames(language).get(name) or words.card(name) for local, name in obstacle.cards}
    if obstacle.kind == "fails":
        return capital(phrase("fails", language, clause=condition_text(rules, obstacle.expr, language, names, False)))
    return phrase(obstacle.kind, language, items=list_text(rules, obstacle.expr, language, names))


def _figures(scene: Scene, obstacle: Obstacle) -> str | None:
    values = [scene.words.value(value, type, {}) for value, type in obstacle.sides]
    if len(values) < 2:
        return phrase("now", scene.words.language, value=values[0]) if values else None
    key = "now_against" if obstacle.sides[0][1].kind == "number" else "now_not"
    return phrase(key, scene.words.language, one=values[0], other=values[1])
