"""The saved match: JSON with how it began, each move by name, and what chance gave."""

import json
from collections.abc import Iterable
from itertools import groupby
from typing import Any

from tefuda._api.recording import Origin, Recording
from tefuda._language.loader import digest, essence
from tefuda._model.rules import Rules
from tefuda._runtime.state import State
from tefuda._sources.diagnostics import Error
from tefuda._sources.limits import MAX_LIST
from tefuda._sources.shape import FORMAT

Json = dict[str, Any]
_SHAPE = {
    "game": str,
    "packs": list,
    "options": dict,
    "rules": str,
    "cards": dict,
    "seed": int,
    "players": int,
}
_SHAPE |= {"decks": list, "chance": list, "moves": list}


def card_digests(rules: Rules, names: Iterable[str]) -> dict[str, str]:
    """Of all that decides how each card plays."""
    found = {}
    for card in (rules.cards[name] for name in names if name in rules.cards):
        stats = {key: value for key, value in card.stats.items() if rules.fields[key].role == "stat"}
        found[card.name] = digest([card.type.name, stats, card.keywords, essence(card.text)])[:8]
    return found


def rules_digest(rules: Rules) -> str:
    starting = [rules.decks[zone.starts_with].cards for zone in rules.zones.values() if zone.starts_with in rules.decks]
    return digest([rules.digest, starting])


def write(rules: Rules, S: State, origin: Origin, recording: Recording) -> str:
    head: Json = {
        "format": FORMAT,
        "game": rules.reference,
        "name": rules.name,
        "packs": list(rules.packs),
        "options": {name: option.value for name, option in rules.options.items()},
        "rules": rules_digest(rules),
        "cards": card_digests(rules, S.hearing.cards),
        "seed": origin.seed,
        "players": origin.players,
        "decks": [[[len(list(run)), name] for name, run in groupby(deck)] for deck in origin.decks],
        "given": origin.given,
        "chance": recording.opening_chance,
        "supplied": list(S.supplied),
    }
    lines = [f"{json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}" for key, value in head.items()]
    moves = ",\n".join(json.dumps(move, ensure_ascii=False) for move in recording.moves)
    return "{\n" + ",\n".join([*lines, f'"moves": [\n{moves}\n]']) + "\n}\n"


def damaged(cause: str) -> Error:
    return Error(f"this save is damaged: {cause}")


def read(text: str | bytes) -> Json:
    """A save's contents, with their shape checked."""
    if not isinstance(text, str | bytes):
        raise Error(f"a save is the text that Match.save() gives, not {type(text).__name__}")
    try:
        save = json.loads(text.removeprefix("\ufeff") if isinstance(text, str) else text)
    except json.JSONDecodeError as error:
        raise damaged(f"it is cut short or is not JSON, at line {error.lineno}, column {error.colno}") from None
    except (ValueError, RecursionError):
        raise damaged("it is not JSON that tefuda wrote") from None
    if not isinstance(save, dict) or type(save.get("format")) is not int or save["format"] < 1:
        raise damaged('it has no "format", so it may not be a saved match at all')
    if save["format"] > FORMAT:
        formats = f"format {save['format']}; this one reads format {FORMAT}"
        raise Error(f"this save was made by a newer tefuda ({formats}); upgrade tefuda to open it")
    for key, kind in _SHAPE.items():
        if type(save.get(key)) is not kind:
            raise damaged(f'its "{key}" is missing or is the wrong kind of value')
    if not all(isinstance(pack, str) for pack in save["packs"]) or not isinstance(save.get("supplied", []), list):
        raise damaged('its "packs" or "supplied" is the wrong kind of value')
    if not all(map(_is_deck, save["decks"])):
        raise damaged("a deck is not a list of counts and names")
    for number, move in enumerate(save["moves"], 1):
        lists = isinstance(move, dict) and all(
            isinstance(move.get(key, []), list) for key in ("args", "places", "chance")
        )
        if not lists or not isinstance(move.get("verb"), str):
            raise damaged(f"move {number} is not a verb with arguments")
    return save


def _is_deck(deck: Any) -> bool:
    runs = isinstance(deck, list) and all(isinstance(run, list) and list(map(type, run)) == [int, str] for run in deck)
    return runs and all(run[0] > 0 for run in deck) and sum(run[0] for run in deck) <= MAX_LIST


def origin_of(save: Json) -> Origin:
    decks = tuple(tuple(name for count, name in deck for _ in range(count)) for deck in save["decks"])
    return Origin(save["seed"], save["players"], decks, save.get("given"), tuple(save["chance"]))


def differences(rules: Rules, save: Json) -> list[str]:
    """What has changed in the game since the match was saved."""
    found = ["the rules of the game"] * (save["rules"] != rules_digest(rules))
    now = card_digests(rules, save["cards"])
    if cards := [name for name, then in save["cards"].items() if now.get(name) != then]:
        found.append(f"the card{'s' * (len(cards) > 1)} {', '.join(cards[:10])}{', ...' * (len(cards) > 10)}")
    for name, option in rules.options.items():
        if name in save["options"] and save["options"][name] != option.value:
            found.append(f"the option {name} (it was {json.dumps(save['options'][name])})")
    return found
