"""Knows the lines of a deck list that are not cards: headings, totals and notes."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from tefuda._sources.deck_entry import Form, counted_after, exact_reading, without_bullet, without_comment


class Kind(Enum):
    """The sections that lists of many games have."""

    MAIN = auto()
    LEADER = auto()
    EXTRA = auto()
    SIDEBOARD = auto()
    COMPANION = auto()
    MAYBE = auto()
    OTHER = auto()  # one that a game has made up

    @property
    def is_aside(self) -> bool:
        """Its cards never join the main deck."""
        return self in (Kind.SIDEBOARD, Kind.COMPANION, Kind.MAYBE)


_KIND_WORDS = {
    Kind.MAIN: "main deck maindeck mainboard decklist md メイン デッキ メインデッキ メインボード デッキリスト",
    Kind.LEADER: "leader leaders commander commanders cmdr リーダー 統率者",
    Kind.EXTRA: "extra extradeck エクストラ エクストラデッキ exデッキ",
    Kind.SIDEBOARD: "sideboard side sidedeck sb サイド サイドボード サイドデッキ",
    Kind.COMPANION: "companion 相棒",
    Kind.MAYBE: "maybeboard maybe considering wishlist 候補 検討中",
}
_KINDS = {word: kind for kind, words in _KIND_WORDS.items() for word in words.split()}
_NOT_A_WORD = re.compile(r"[\W\d_枚]|(?<![a-z])cards?\b")
_ASIDE_ANYWHERE = re.compile("sideboard|sidedeck|maybeboard|サイドボード|サイドデッキ")
_TOTAL_WORDS = {"total", "decktotal", "totalcount", "合計", "計", "総数", "合計数"}
_MARKED = re.compile(r"(?!\d+x?\s)(?:(.+):|\[(.+)\]|【(.+)】|<(.+)>|[-=]{2,}+(.*?)[-=]*|[*_]{2,}+(.*?)[*_]*)")
_MARKED_WITH_TOTAL = re.compile(r"[\[【<].+[\]】>]")
_NOTE = re.compile(
    r"""(?:(?:deck\s?)?(?:name|title|code)|deck|author|by|format|class|date|url|link|notes?|description
          |デッキ名|デッキコード|作成者|メモ)\s*[:=].*
      | about | layout\s(?:main|sideboard):.* | https?://\S+ | [-=_*~─━]{3,}
      | (?:"?(?:count|qty|quantity|amount|copies|枚数|(?:card\s?)?name|card|カード名|名前)"?(?:[,;\t]\s*|\Z)){2}""",
    re.IGNORECASE | re.VERBOSE,
)
_PREFIX = re.compile(r"(\w[\w ]{1,20})[:：]\s*(?=\S)")
_TAG_WORDS = re.compile(r"[\[(*,]([^\[\](){}*,]+)(?=[\])*,{])")
_LONGEST = 200


@dataclass(frozen=True, slots=True)
class Heading:
    """What a line says if it is a heading."""

    words: str
    total: int | None
    form: Form
    is_marked: bool  # by a colon, brackets or rules, so that it cannot be a card


def read_heading(text: str) -> Heading | None:
    if len(text := without_comment(text)) > _LONGEST:
        return None
    text = without_bullet(unicodedata.normalize("NFKC", text))
    if marked := _MARKED.fullmatch(text):
        text = "".join(marked.groups("")).strip()
    counted = exact_reading(text, ())
    if counted.form is Form.UNCOUNTED:
        counted = counted_after(text) or counted
    if counted.form is Form.UNCOUNTED or not counted.number.isdecimal():
        return Heading(text, None, Form.UNCOUNTED, bool(marked))
    if not marked and _MARKED_WITH_TOTAL.fullmatch(counted.name):
        return Heading(counted.name[1:-1].strip(), int(counted.number), counted.form, True)
    return Heading(counted.name, int(counted.number), counted.form, bool(marked))


def bare_word(text: str) -> str:
    return _NOT_A_WORD.sub("", unicodedata.normalize("NFKC", text[:_LONGEST]).casefold())


def kind_named(text: str, anywhere: bool = False) -> Kind | None:
    """The kind of section that these words name. With `anywhere`, "My sideboard for Friday" names one too."""
    word = bare_word(text)
    if anywhere and (aside := _ASIDE_ANYWHERE.search(word)):
        word = aside[0]
    return _KINDS.get(word)


def section_tagged(tags: str, section_named: Callable[[str], object]) -> str:
    """The word among the tags after a card's name that names its section, as in `[Sideboard]`; or nothing."""
    # A short word could be a set's code.
    words = (word for word in _TAG_WORDS.findall(tags) if len(word) > 3 and section_named(word))
    return next(words, "maybe" if "{nodeck}" in tags.lower() else "")


def section_prefixed(text: str, section_named: Callable[[str], object]) -> tuple[str, str] | None:
    """The section's word and the rest, in a line such as `SB: 2 Name`."""
    prefix = _PREFIX.match(text)
    if prefix and section_named(prefix[1]) and bare_word(without_comment(rest := text[prefix.end() :])):
        return prefix[1], rest
    return None


def is_total(heading: Heading) -> bool:
    """Whether it counts the whole deck, as "Total: 60" and "60 cards" do."""
    counts_cards = heading.form is Form.BEFORE and heading.words.lower() == "cards"
    return counts_cards or bare_word(heading.words) in _TOTAL_WORDS


def is_note(text: str) -> bool:
    """Whether the line is about the deck, as its name or its author is."""
    return bool(_NOTE.fullmatch(unicodedata.normalize("NFKC", text[:_LONGEST])))
