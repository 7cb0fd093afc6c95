"""What a game's rules were read from, kept so that a save can carry the part that its match needs.

That part is an *excerpt*: a passage for the `game`, with its packs merged in, and one for each of its `cards`.
"""

import hashlib
import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import groupby
from pathlib import Path
from typing import Any

from tefuda._language.documents import Documents
from tefuda._language.parser import tidied
from tefuda._language.passages import Passage, is_passage, put_back, write_passage
from tefuda._model.rules import Deck, Rules
from tefuda._sources.access import scalar
from tefuda._sources.diagnostics import Error, Report
from tefuda._sources.files import read_bytes, shown_path
from tefuda._sources.limits import MAX_FILE_BYTES
from tefuda._sources.nodes import Items, Scalar, Table, from_value
from tefuda._sources.values import to_plain

Excerpt = dict[str, Any]
# These stand for an excerpt's texts in messages, and are never opened.
_GAME, _CARDS = Path("the saved game"), Path("the saved cards")


@dataclass(eq=False)
class Transcript:
    rules: Rules
    document: Table  # the game file, with its packs merged in
    skills: dict[str, Scalar]  # by card
    chosen_options: frozenset[str]  # those that were not left to their defaults
    added: str = ""  # a digest of what was added to the game's own files, if anything was
    _passages: dict[str | None, Passage] = field(default_factory=dict)  # by card; None is the game
    _names_in: dict[str | None, set[str]] = field(default_factory=dict)

    def excerpt(self, reachable: Iterable[str]) -> Excerpt:
        """With these cards, and those without which they or the rules would not load."""
        waiting = [*reachable, *(name for deck in self._starting_decks() for name in deck.cards), *self._named(None)]
        needed: set[str] = set()
        while waiting:
            if (name := waiting.pop()) not in needed:
                needed.add(name)
                waiting += self._named(name)
        cards = [self._passage(name) for name in self.rules.cards if name in needed]
        return {"game": self._passage(None), "cards": cards}

    def forget_passages(self) -> None:
        """For when a card has been changed."""
        self._passages.clear()

    def _starting_decks(self) -> list[Deck]:
        names = {zone.starts_with for zone in self.rules.zones.values()}
        return [deck for name, deck in self.rules.decks.items() if name in names]

    def _named(self, card: str | None) -> set[str]:
        """The cards whose names are quoted in a card's skills, or in the game's rules."""
        if card not in self._names_in:
            texts = _texts(to_plain(self._game())) if card is None else [self.rules.cards[card].text]
            quoted = {part for text in texts for part in tidied(text).split('"')[1::2]}
            self._names_in[card] = {name for name in quoted if name in self.rules.cards}
        return self._names_in[card]

    def _passage(self, card: str | None) -> Passage:
        if card not in self._passages:
            self._passages[card] = write_passage(self._game() if card is None else self._card(card))
        return self._passages[card]

    def _game(self) -> Table:
        """It names no files, and a player's deck is in the save already."""
        whole = self.document
        game = Table({key: node for key, node in whole.entries.items() if key not in ("cards", "decks")}, whole.at)
        game.keys = whole.keys
        if decks := self._starting_decks():
            lists = {deck.name: from_value(_counted(deck.cards), deck.at) for deck in decks}
            game.entries["decks"] = Table(lists, decks[0].at)
        return game

    def _card(self, name: str) -> Items:
        """As a list of one, so that the texts of several can be joined."""
        card = self.rules.cards[name]
        table = from_value(card.as_json(), card.at)
        if isinstance(table, Table) and (skills := self.skills.get(name)):
            # Blank lines at its end would make YAML close the document.
            table.entries["skills"] = replace(skills, text=skills.text.rstrip())
        return Items([table], card.at)


def _counted(names: Iterable[str]) -> list[str]:
    return [f"{count}x {name}" if (count := len(list(run))) > 1 else name for name, run in groupby(names)]


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    for item in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _texts(item)


def skills_of(cards: Mapping[str, Table]) -> dict[str, Scalar]:
    return {name: skills for name, table in cards.items() if (skills := scalar(table, "skills"))}


def digest_of_additions(documents: Documents, cards: Items | None) -> str:
    """Of the packs, wherever they lie, and of any cards given beside them."""
    added = [
        text.encode() if (text := documents.unsaved.get(file.resolve())) is not None else read_bytes(file)
        for file in documents.files
        if shown_path(file) not in documents.own_files
    ]
    added += [json.dumps(to_plain(cards)).encode()] if cards else []
    return hashlib.sha256(b"\0".join(added).replace(b"\r\n", b"\n")).hexdigest()[:16] if added else ""


def is_excerpt(excerpt: Any) -> bool:
    cards = excerpt.get("cards") if isinstance(excerpt, dict) else None
    return isinstance(cards, list) and all(map(is_passage, [excerpt.get("game"), *cards]))


def read_excerpt(excerpt: Excerpt, report: Report) -> Documents:
    """Anyone can write a save, so its texts are read just as files are. No path in them is followed."""
    listing = "".join(passage["text"] for passage in excerpt["cards"])
    texts = {_GAME.resolve(): excerpt["game"]["text"], _CARDS.resolve(): f"cards:\n{listing}"}
    if any(len(text.encode(errors="replace")) > MAX_FILE_BYTES for text in texts.values()):
        raise Error(f"they are larger than the limit of {MAX_FILE_BYTES // 2**20} MB")
    documents = Documents(report, texts)
    with report.bounded():
        game, pack = documents.read(_GAME, "game"), documents.read(_CARDS, "pack")
    report.raise_errors()
    assert game and pack
    cards = pack.entries.get("cards")
    if not isinstance(cards, Items) or len(cards.items) != len(excerpt["cards"]):
        raise Error("their cards are not one to a passage")
    for node, passage in zip([game, *cards.items], [excerpt["game"], *excerpt["cards"]], strict=True):
        put_back(node, passage)
    documents.game, documents.cards = game, [cards]
    return documents
