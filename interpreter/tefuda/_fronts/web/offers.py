"""The moves of the seat that must decide, with what it needs in order to choose."""

from typing import Any

from tefuda._api.interface import outcomes
from tefuda._fronts.web.asking import advice, foreseen, question
from tefuda._fronts.web.scene import Scene

Json = dict[str, Any]
_MOST_FORESEEN = 6  # answers; what any other move would do is worked out when the page asks


def explained_offer(scene: Scene) -> Json:
    offer = scene.offer()
    if not offer["in_effect"]:
        return offer | {"question": None, "advice": advice(scene)}
    moves = offer["moves"]
    # Cards are picked on the table, where there is no room for this.
    answers = [n for n, move in enumerate(moves) if not move["cards"] or len(moves) <= 2]
    if len(moves) > 1 and 0 < len(answers) <= _MOST_FORESEEN:
        for index, outcome in zip(answers, outcomes(scene.match, answers, scene.words.language), strict=True):
            moves[index]["outcome"] = foreseen(scene, outcome)
    return offer | {"question": question(scene), "advice": None}


def outcome_of(scene: Scene, index: int) -> Json:
    return foreseen(scene, outcomes(scene.match, [index], scene.words.language)[0])
