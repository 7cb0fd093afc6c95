"""The saved match: JSON with how it began, each move by name, what chance gave, and the rules."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from tefuda._api.game import Game
from tefuda._api.places import read_place, read_seat, spelt_places
from tefuda._api.records import Origin, Outcomes, PlayedMove
from tefuda._language.loader import digest, essence
from tefuda._language.transcript import Excerpt, is_excerpt
from tefuda._model.rules import Rules
from tefuda._runtime.program import seat_name
from tefuda._sources.deck_cards import MAIN, DeckCards
from tefuda._sources.diagnostics import Error
from tefuda._sources.limits import MAX_LIST
from tefuda._sources.shape import FORMAT

Json = dict[str, Any]
_SHAPE = {"game": str, "packs": list, "options": dict, "rules": str, "cards": dict, "seed": int, "players": int}
_SHAPE |= {"decks": list, "chance": list, "moves": list}


@dataclass(frozen=True)
class Save:
    format: int
    game: str  # a bundled name or a full path
    name: str | None
    packs: tuple[str, ...]
    options: Json
    rules_digest: str
    card_digests: dict[str, str]  # of the cards that the match can reach
    origin: Origin
    moves: tuple[PlayedMove, ...]
    supplied: Outcomes
    excerpt: Excerpt | None  # the rules and cards that it carries, from format 2 on
    added: str  # a digest of its packs

    def has_rules(self, rules: Rules) -> bool:
        """Cards and options aside."""
        return self.rules_digest == _rules_digest(rules)

    def has_cards(self, rules: Rules) -> bool:
        return self.card_digests == _card_digests(rules, self.card_digests)

    def differences(self, rules: Rules) -> list[str]:
        """What these rules have changed since the match was saved."""
        found = [] if self.has_rules(rules) else ["the rules of the game"]
        now = _card_digests(rules, self.card_digests)
        if cards := [name for name, then in self.card_digests.items() if now.get(name) != then]:
            found.append(f"the card{'s' * (len(cards) > 1)} {', '.join(cards[:10])}{', ...' * (len(cards) > 10)}")
        for name, option in rules.options.items():
            if name in self.options and self.options[name] != option.value:
                found.append(f"the option {name} (it was {json.dumps(self.options[name])})")
        return found

    def text(self) -> str:
        origin = self.origin
        head: Json = {
            "format": self.format,
            "game": self.game,
            "name": self.name,
            "packs": self.packs,
            "options": self.options,
            "rules": self.rules_digest,
            "cards": self.card_digests,
            "seed": origin.seed,
            "players": origin.players,
            "decks": [deck.written(_runs) for deck in origin.decks],
            "given": origin.given,
            "chance": origin.chance,
            "supplied": self.supplied,
        }
        lines = [f"{json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}" for key, value in head.items()]
        moves = ",\n".join(json.dumps(_written(move), ensure_ascii=False) for move in self.moves)
        lines.append(f'"moves": [\n{moves}\n]')
        if self.excerpt is not None:
            carried = self.excerpt | {"added": self.added}
            lines.append(f'"carried": {json.dumps(carried, ensure_ascii=False, separators=(",", ":"))}')
        return "{\n" + ",\n".join(lines) + "\n}\n"


def save_of(game: Game, cards: Sequence[str], origin: Origin, moves: Iterable[PlayedMove], supplied: Outcomes) -> Save:
    """`cards` are those that the match can reach."""
    rules = game.rules
    return Save(
        format=FORMAT,
        game=rules.reference,
        name=rules.name,
        packs=rules.packs,
        options={name: option.value for name, option in rules.options.items()},
        rules_digest=_rules_digest(rules),
        card_digests=_card_digests(rules, cards),
        origin=origin,
        moves=tuple(moves),
        supplied=supplied,
        excerpt=game.transcript.excerpt(cards),
        added=game.transcript.added,
    )


def _card_digests(rules: Rules, names: Iterable[str]) -> dict[str, str]:
    """Of all that decides how each card plays."""
    found = {}
    for card in (rules.cards[name] for name in names if name in rules.cards):
        stats = {key: value for key, value in card.stats.items() if rules.fields[key].role == "stat"}
        found[card.name] = digest([card.type.name, stats, card.keywords, essence(card.text)])[:8]
    return found


def _rules_digest(rules: Rules) -> str:
    starting = [rules.decks[zone.starts_with].cards for zone in rules.zones.values() if zone.starts_with in rules.decks]
    return digest([rules.digest, starting])


def _runs(names: list[str]) -> list[tuple[int, str]]:
    return [(len(list(run)), name) for name, run in groupby(names)]


def _written(move: PlayedMove) -> Json:
    optional = {"places": spelt_places(move.places), "chance": move.chance}
    written = {"player": seat_name(move.seat), "verb": move.verb, "args": move.names}
    return written | {key: value for key, value in optional.items() if value}


def damaged(cause: str) -> Error:
    return Error(f"this save is damaged: {cause}")


def read_save(text: str | bytes) -> Save:
    """Checks the shape of a save; whether its moves can be played shows only when they are."""
    save = _parsed(text)
    for key, kind in _SHAPE.items():
        if type(save.get(key)) is not kind:
            raise damaged(f'its "{key}" is missing or is the wrong kind of value')
    if not all(isinstance(pack, str) for pack in save["packs"]) or not isinstance(save.get("supplied", []), list):
        raise damaged('its "packs" or "supplied" is the wrong kind of value')
    decks = tuple(map(_read_deck, save["decks"]))
    carried = save.get("carried") if save["format"] > 1 else None
    if save["format"] > 1 and not _is_carried(carried):
        raise damaged('its "carried" rules are missing or are the wrong kind of value')
    return Save(
        format=save["format"],
        game=save["game"],
        name=save.get("name"),
        packs=tuple(save["packs"]),
        options=save["options"],
        rules_digest=save["rules"],
        card_digests=save["cards"],
        origin=Origin(save["seed"], save["players"], decks, save.get("given"), tuple(save["chance"])),
        moves=tuple(_read_move(move, number) for number, move in enumerate(save["moves"], 1)),
        supplied=tuple(save.get("supplied", ())),
        excerpt=carried,
        added=carried["added"] if carried else "",
    )


def _parsed(text: str | bytes) -> Json:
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
    return save


def _is_carried(carried: Any) -> bool:
    if not is_excerpt(carried) or not isinstance(carried.get("added"), str):
        return False
    try:
        json.dumps(carried, ensure_ascii=False).encode()
    except (UnicodeError, RecursionError):  # half a surrogate pair could never be shown or saved again
        return False
    return True


def _read_deck(deck: Any) -> DeckCards:
    sections = deck if isinstance(deck, dict) else {MAIN: deck}
    if not all(map(_is_runs, sections.values())) or sum(n for runs in sections.values() for n, _ in runs) > MAX_LIST:
        raise damaged("a deck is not a list of counts and names")
    return DeckCards.of({key: [name for n, name in runs for _ in range(n)] for key, runs in sections.items()})


def _is_runs(runs: Any) -> bool:
    pairs = isinstance(runs, list) and all(isinstance(run, list) and list(map(type, run)) == [int, str] for run in runs)
    return pairs and all(count > 0 for count, _ in runs)


def _read_move(move: Any, number: int) -> PlayedMove:
    lists = isinstance(move, dict) and all(isinstance(move.get(key, []), list) for key in ("args", "places", "chance"))
    if not lists or not isinstance(move.get("verb"), str):
        raise damaged(f"move {number} is not a verb with arguments")
    if (seat := read_seat(move.get("player"))) is None:
        raise damaged(f"move {number} does not say which seat played it")
    places = tuple(map(read_place, move.get("places", ())))
    return PlayedMove(seat, move["verb"], tuple(move.get("args", ())), places, tuple(move.get("chance", ())))
