"""The moves of the seat that must decide, with what it needs in order to choose."""

from functools import cached_property
from typing import Any

from tefuda._api.interface import Move, Place, areas, outcomes
from tefuda._fronts.web.asking import advice, foreseen, question
from tefuda._fronts.web.scene import Scene

Json = dict[str, Any]
_MOST_FORESEEN = 6  # answers; what any other move would do is worked out when the page asks


def explained_offer(scene: Scene) -> Json:
    offer = Offer(scene).as_json()
    if not offer["in_effect"]:
        return offer | {"question": None, "advice": advice(scene)}
    moves = offer["moves"]
    # Cards are picked on the table, where there is no room for this.
    answers = [n for n, move in enumerate(moves) if not move["picks"] or len(moves) <= 2]
    if 0 < len(answers) <= _MOST_FORESEEN:
        found = outcomes(scene.match, answers, scene.words.language)
        # What happens whatever the answer is no help in choosing one.
        anyway = set.intersection(*({line.text for line in each.lines} for each in found)) if found[1:] else set()
        for index, outcome in zip(answers, found, strict=True):
            lines = tuple([line for line in outcome.lines if line.text not in anyway])
            moves[index]["outcome"] = foreseen(scene, outcome._replace(lines=lines))
    asked = question(scene)
    modes = asked.pop("modes")
    for move in (each for each in moves if each["verb"] in modes):
        move["outcome"] = {"lines": [modes[move["verb"]]], "whole": True, "if_all_pass": False}
    return offer | {"question": asked, "advice": None}


def outcome_of(scene: Scene, index: int) -> Json:
    return foreseen(scene, outcomes(scene.match, [index], scene.words.language)[0])


class Offer:
    """A move's `picks` are what is clicked to make it, in order: a card's place, a zone, or a list of places."""

    def __init__(self, scene: Scene) -> None:
        self.scene, self.words = scene, scene.words
        self._cards: dict[str, Json] = {}
        self._ordered: dict[str, bool] = {}
        self._areas = areas(scene.rules, scene.match.players)

    def as_json(self) -> Json:
        match = self.scene.match
        assert match.decision is not None
        moves = [self._move(move) for move in match.decision.moves]
        return {
            "moves": moves,
            "cards": dict(sorted(self._cards.items())),
            "copies": self._copies(moves),
            "asked_by": None if match.between_actions else self._asker(match.decision.moves[0]),
            "in_effect": not match.between_actions,
        }

    def _move(self, move: Move) -> Json:
        args, picks, rest = self.words.args(move), list[str | list[str]](), []
        for index, shown in enumerate(args):
            if (found := self._picks(move, index)) is None:
                rest.append(shown)
            picks += found or ()
        cards = [key for pick in picks for key in ([pick] if isinstance(pick, str) else pick) if key in self._cards]
        told = {"verb": move.verb, "label": self.words.verb(move), "args": args, "cards": cards, "rest": rest}
        is_action = move.definition.perform and move.verb not in self.scene.rules.fields
        return told | {"picks": picks} | (self.scene.reminder(move.verb) if is_action else {})

    def _picks(self, move: Move, index: int) -> list[str | list[str]] | None:
        """None if the argument is not on the table."""
        kind = move.definition.types[index].kind
        if kind == "zone":
            area = self._areas.get(move.args[index])
            return [str(area)] if area and self.scene.layout.is_drawn(self.scene.rules.zones[area.zone]) else None
        items = move.listed(index) if kind == "list" else [(move.args[index], move.places[index])]
        keys = [key for name, place in items if place and (key := self._card(name, place))]
        if not keys or len(keys) < len(items):
            return None
        return [keys] if kind == "list" and not self._order_counts(move.verb) else [*keys]

    def _order_counts(self, verb: str) -> bool:
        """Cards must be picked in order only if two moves differ in nothing else."""
        if verb not in self._ordered:
            assert self.scene.match.decision is not None
            moves = [move for move in self.scene.match.decision.moves if move.verb == verb]
            plain = [n for n, type in enumerate(moves[0].definition.types) if type.kind != "list"]
            ordered = not moves[0].definition.any_order
            self._ordered[verb] = ordered and len(moves) > len(
                {(*(move.args[n] for n in plain), move.places, frozenset(move.listed_places)) for move in moves}
            )
        return self._ordered[verb]

    def _card(self, name: str, place: Place) -> str | None:
        """The cards of the pool share one place, so each is given its own."""
        scene, key = self.scene, str(place._replace(number=self._pool[name]) if place.in_pool else place)
        if key not in self._cards and place.in_pool:
            self._cards[key] = scene.faces.as_printed(name, key) | {"zone": self.words.phrase("all_cards")}
        elif key not in self._cards and key in scene.cards:
            self._cards[key] = scene.faces.face(scene.cards[key]) | {"zone": self.words.area(place.area)}
        return key if key in self._cards else None

    @cached_property
    def _pool(self) -> dict[str, int]:
        return {name: number for number, name in enumerate(self.scene.rules.cards, 1)}

    def _copies(self, moves: list[Json]) -> dict[str, str]:
        """A choice of several cards is offered once, whichever copies make it up. Each copy stands for the first."""
        if not any(isinstance(pick, list) for move in moves for pick in move["picks"]):
            return {}
        firsts: dict[str, str] = {}
        found = {
            place: firsts.setdefault(repr([place.rpartition(".")[0], card | {"place": None, "as": None}]), place)
            for place, card in self.scene.cards.items()
            if card["card"]
        }
        return {place: first for place, first in found.items() if place != first}

    def _asker(self, move: Move) -> str | None:
        """The card whose skill asks, if the seat can see one of that name."""
        site = move.definition.site
        seen = {f'card "{card["card"]}"' for card in self.scene.cards.values() if card["card"]}
        return self.words.source(site.source) if site and site.source in seen else None
