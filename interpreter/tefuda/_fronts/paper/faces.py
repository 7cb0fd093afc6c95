"""Sorts what a card says into the places that a template draws. The manual lists these keys."""

import re
import unicodedata
from typing import Any
from zlib import crc32

from tefuda._fronts.web.layout import layout_of
from tefuda._fronts.wording import IN_BROWSER, Wording
from tefuda._model.rules import Card, Rules
from tefuda._prose import card_text

Json = dict[str, Any]
_MOST_IN_CORNER = 2  # beside a name
_BULLET = re.compile(r"( *)([•–]) (.*)")
_AFTER_KEYWORD = r"(?=$| ?[(（:：.。,、—])"


class Faces:
    def __init__(self, rules: Rules, language: str) -> None:
        self._rules, self._language = rules, language
        marks = IN_BROWSER._replace(between_items="、") if language == "ja" else IN_BROWSER
        self._layout, self._words = layout_of(rules), Wording(rules, language, marks)
        self._heading: list[str] = rules.layout.get("heading", [])
        self._flavour: list[str] = rules.layout.get("flavour", ["flavour", "flavor"])
        self._colours = {name: self._layout.colour_of(_values(card)) for name, card in rules.cards.items()}
        self._colour_numbers = {colour: number for number, colour in enumerate(dict.fromkeys(self._colours.values()))}

    def of(self, card: Card) -> Json:
        layout, stats = self._layout, self._stats(card)
        left = {name: stat for name, stat in stats.items() if name not in layout.hidden and name != "text"}
        name, type = card.shown(self._language), _capital(self._words.word(card.type.name))
        built_in = {"name": _stat("", name, name), "type": _stat("", type, type)}
        shown = stats | built_in
        centre = [each for each in layout.centre if each in shown]
        corner = [each for each in layout.corner if each in shown][: None if centre else _MOST_IN_CORNER]
        for each in (*corner, *centre):
            left.pop(each, None)

        def taken(names: list[str]) -> list[Json]:
            return [left.pop(each) for each in names if each in left]

        def prose(names: list[str]) -> str:
            return "\n".join(stat["value"] for stat in taken(names))

        fields = self._rules.fields
        keywords = [tidy(_capital(self._words.keyword(each, card.stats))) for each in card.keywords]
        text = tidy(card_text(self._rules, card, self._language))
        return {
            "name": tidy(name),
            "type": tidy(type) if len(self._rules.types) > 1 and "type" not in layout.hidden else "",
            "colour": self._colours[card.name],
            "colour-number": self._colour_numbers[self._colours[card.name]],
            "seed": crc32(card.name.encode()),
            "stats": stats,
            "corner": [shown[each] for each in corner],
            "centre": [shown[each] for each in centre],
            "heading": prose(self._heading),
            "flavour": prose(self._flavour),
            "numbers": taken([each for each in left if fields[each].type.kind == "number"]),
            "traits": taken([each for each in left if fields[each].type.kind == "enum"])
            + taken([each for each in left if fields[each].role == "stat" or fields[each].type.kind != "text"]),
            "notes": list(left.values()),
            "keywords": keywords,
            "text": text,
            "paragraphs": _paragraphs(text, keywords),
        }

    def _stats(self, card: Card) -> dict[str, Json]:
        stats = {}
        for name, field in card.type.fields.items():
            value = card.printed(name, self._language)
            if value is None or value is False or value in ("", ()) or self._words.is_keyword_number(name):
                continue
            label = _capital(self._words.word(name))
            is_prose = field.role == "printed" and field.type.kind == "text"
            text = value if is_prose else self._words.value(value, field.type, {})
            text = _capital(text) if field.type.kind == "enum" else text
            sign = str(self._layout.symbols.get(name, {}).get(str(value), text))
            stats[name] = stat = _stat(label, text, sign, value)
            if value is True:
                stat["phrase"] = stat["label"]
            elif field.type.kind != "enum":
                stat["phrase"] = f"{stat['label']}{'：' if self._language == 'ja' else ': '}{stat['sign']}"
        return stats


def _values(card: Card) -> Json:
    return {"name": card.name, "type": card.type.name} | card.stats


def _capital(word: str) -> str:
    """A name with no label is in small letters. One with capitals of its own is left alone."""
    return word.capitalize() if word.islower() else word


def _stat(label: str, value: str, sign: str, raw: Any = None) -> Json:
    return {"label": tidy(label), "value": tidy(value), "sign": tidy(sign), "phrase": tidy(sign), "raw": raw}


def _paragraphs(text: str, keywords: list[str]) -> list[Json]:
    """A keyword that opens no line of the text gets a line of its own, at the top."""
    # Japanese puts one in brackets, with no space before its number.
    spellings = [" ?".join(map(re.escape, each.split())) for each in sorted(keywords, key=len, reverse=True)]
    keyword = f"(?:{'|'.join(spellings)})"
    opening = re.compile(f"(?:【{keyword}】)+|{keyword}(?:(?:[,.] |[、。]){keyword})*{_AFTER_KEYWORD}", re.IGNORECASE)
    paragraphs, named = [], set[str]()
    for line in filter(str.strip, text.split("\n")):
        indent, bullet, line = item.groups() if (item := _BULLET.fullmatch(line)) else ("", "", line.strip())
        lead = found[0] if keywords and not bullet and (found := opening.match(line)) else ""
        named.update(map(_bare, re.findall(keyword, lead, re.IGNORECASE)))
        depth = min(4, len(indent) // 2 + 1) if bullet else 0
        paragraphs.append({"keyword": lead, "text": line[len(lead) :], "bullet": bullet, "depth": depth})
    if others := [each for each in keywords if _bare(each) not in named]:
        paragraphs.insert(0, {"keyword": " · ".join(others), "text": "", "bullet": "", "depth": 0})
    return paragraphs


def _bare(keyword: str) -> str:
    return "".join(keyword.lower().split())


def tidy(text: str) -> str:
    """Without what neither a font nor XML can hold."""
    if text.isprintable():
        return text
    return "".join(
        " " if c != "\n" and (unicodedata.category(c) in ("Cc", "Cs") or c in "\ufffe\uffff") else c for c in text
    )
