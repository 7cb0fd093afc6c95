"""Proposes a first card, deck and scenario for a new pack, from what its game already has."""

import random
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count, groupby, islice
from typing import Any, NamedTuple

from tefuda._api.interface import Game, Match, Move, seat_name, start
from tefuda._model.rules import Card, Rules
from tefuda._model.types import Type
from tefuda._sources.deck_cards import MAIN, Copy, DeckCards, counted
from tefuda._sources.diagnostics import Error
from tefuda._tools.scenarios import step_for

Json = dict[str, Any]
_MOST_MODELS = 12
_GAMES, _DECISIONS = 12, 60  # searched for a position with the card
_MOST_STEPS = 12


class Sample(NamedTuple):
    card: Json
    model: str | None  # the card that it imitates
    decks: Json

    @property
    def contents(self) -> Json:
        return {"cards": [self.card]} | ({"decks": self.decks} if self.decks else {})


def sample_packs(game: Game, title: str) -> Iterator[Sample]:
    """The most helpful first. The game's card rules and deck rules may refuse any of them."""
    rules = game.rules
    # Named after the pack, so that two new packs load together.
    name = _unused(f"{' '.join(title.split())} sample", rules.cards)
    deck = next(iter(game.decks.values()), DeckCards())
    for model in islice(_models(rules, deck.main), _MOST_MODELS):
        card = {key: value for key, value in model.as_json().items() if _plays(rules, key)} | {"name": name}
        card.pop(model.picture_key, None)  # it lies in another pack's folder
        if "skills" in card:
            card["skills"] += "\n"
        if model.name in deck.main:
            copies = [Copy(MAIN, name), *deck.copies]
            copies.remove(Copy(MAIN, model.name))
            entries = DeckCards(tuple(copies)).written(counted)
            yield Sample(card, model.name, {_unused(f"{name} deck", rules.decks): entries})
        yield Sample(card, model.name, {})
    for number in (1, 0):
        for card_type in rules.types.values():
            stats = {key: _value(rules, card_type.fields[key].type, number) for key in card_type.required}
            yield Sample({"name": name, "type": card_type.name, **stats}, None, {})


def _unused(name: str, taken: dict[str, Any]) -> str:
    names = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(each for each in names if each not in taken)


def _models(rules: Rules, deck: list[str]) -> list[Card]:
    """Cards that get played, with a short skill to learn from, come first."""
    dealt = {*deck}.union(
        *(rules.decks[zone.starts_with].cards for zone in rules.zones.values() if zone.starts_with in rules.decks)
    )
    return sorted(rules.cards.values(), key=lambda card: (card.name not in dealt, not card.text, len(card.text)))


def _plays(rules: Rules, key: str) -> bool:
    return key != "label" and (key not in rules.fields or rules.fields[key].role == "stat")


def _value(rules: Rules, type: Type, number: int) -> Any:
    if type.kind == "enum":
        return rules.enums[type.name].values[0]
    return {"number": number, "truth": False, "list": []}.get(type.kind, "sample")


def sample_scenarios(game: Game, sample: Sample) -> Iterator[Json]:
    """For the game with its new pack, the most telling first. Any of them may fail."""
    name, rules = sample.card["name"], game.rules
    resting = []
    for given in _positions(game, sample):
        if _playing(game, given, name):
            given = _shrunk(given, name, lambda smaller: bool(_playing(game, smaller, name)))
            yield {"name": f"{name} can be used", "given": given, "steps": _playing(game, given, name)}
            break
        resting.append(given)
    stats = {key: value for key, value in sample.card.items() if type(value) is int}
    steps = [{"expect": {"cards": {name: {"type": sample.card["type"], **stats}}}}]
    zones = sorted(rules.zones.values(), key=lambda zone: zone.seen_by != "owner")
    alone = [{"shared" if zone.shared else "p1": {zone.name: [name]}} for zone in zones]
    for given in [*alone[:1], *resting[:1], *alone[1:]]:
        yield {"name": f"{name} has its printed values", "given": given, "steps": steps}
    decks = list(game.decks)[:1] * rules.default_players
    yield {"name": "a game starts with this pack", "decks": decks, "steps": [{"expect": {"winner": "none"}}]}


def _positions(game: Game, sample: Sample) -> Iterator[Json]:
    """From the busiest phase of random games, with the sample in the place of its model."""
    busiest = max(game.rules.phases.values(), key=lambda phase: len(phase.actions))
    for seed in range(_GAMES if sample.model else 0):
        with suppress(Error):  # a game in the making may have holes, or no decks yet
            match, chooser = start(game, seed), random.Random(seed)
            for _ in range(_DECISIONS):
                if (decision := match.decision) is None:
                    break
                if match.between_actions and match.state()["phase"] == busiest.name:
                    yield _simplified(match, sample)
                match.play(chooser.choice(decision.moves))


def _simplified(match: Match, sample: Sample) -> Json:
    """Its position as a person would write it: zones of names, and counters."""
    state = match.state()

    def written(value: Any) -> Any:
        if not isinstance(value, list) or not all(isinstance(each, dict) and "card" in each for each in value):
            return value
        names = [sample.card["name"] if each["card"] == sample.model else each["card"] for each in value]
        return [f"{n}x {name}" if (n := len(list(run))) > 1 else name for name, run in groupby(names)]

    sides = {
        key: {name: written(value) for name, value in side.items() if value not in ([], None)}
        for key, side in state.items()
        if key in map(seat_name, (*range(match.players), None))
    }
    return {key: state[key] for key in ("turn", "phase", "active", "teams") if key in state} | sides


def _playing(game: Game, given: Json, name: str) -> list[Json]:
    """Steps that use the card and expect what comes of it; none if it cannot be used here and play go on."""
    with suppress(Error):
        match, steps = start(game, given=given), list[Json]()
        match.verify()
        while (decision := match.decision) and len(steps) < _MOST_STEPS:
            if steps and match.between_actions:
                match.verify()
                return [*steps, {"expect": _whereabouts(match, name)}]
            move = next((each for each in decision.moves if steps or _uses(each, name)), None)
            if move is None:
                break
            steps.append(step_for(match, move))
            match.play(move)
    return []


def _uses(move: Move, name: str) -> bool:
    return any(name in (arg if isinstance(arg, list) else [arg]) for arg in move.written)


def _whereabouts(match: Match, name: str) -> Json:
    found: Json = {"winner": "none"}
    for seat, side in _simplified(match, Sample({"name": name}, name, {})).items():
        for zone, cards in side.items() if isinstance(side, dict) else ():
            if isinstance(cards, list) and name in cards:
                found.setdefault(seat, {})[zone] = cards
    return found


def _shrunk(given: Json, name: str, works: Callable[[Json], bool]) -> Json:
    """Without the zones, cards and counters that make no difference."""
    for seat in [key for key, side in given.items() if isinstance(side, dict)]:
        for key, value in given[seat].items():
            rest = {other: kept for other, kept in given[seat].items() if other != key}
            fewer = [value[:1], [name], value[:3]] if isinstance(value, list) else []
            sides = [rest, *(given[seat] | {key: cards} for cards in fewer if cards[0] in value)]
            given = next((each for side in sides if works(each := given | {seat: side})), given)
    return {key: value for key, value in given.items() if value != {}}
