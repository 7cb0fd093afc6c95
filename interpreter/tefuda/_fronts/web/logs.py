"""The log as one link reads it."""

import re
from pathlib import PurePath
from typing import Any

from tefuda._api.interface import LogLine, areas, read_place
from tefuda._fronts.web.changes import NEW_RULES
from tefuda._fronts.web.layout import layout_of
from tefuda._fronts.web.phrases import phrase
from tefuda._fronts.web.story import Chapter, Entry
from tefuda._fronts.wording import IN_BROWSER, Wording

Json = dict[str, Any]
_CODE = re.compile("[A-Za-z0-9]+")


def told(entry: Entry, words: Wording, is_host: bool) -> Json:
    if (rules := entry.chapter.match.game.rules) is not words.rules:
        words = Wording(rules, words.language, IN_BROWSER)
    if entry.line:
        return _line(entry.line, words, is_host) | {"move": entry.step}
    return {"text": _change(entry.chapter, words, is_host), "kind": "host", "move": entry.step, "rule": None}


def sentence(line: LogLine, words: Wording) -> str:
    """With each card as it looks on the table."""
    text, nicknames = words.sentence(line), layout_of(words.rules).nicknames(words.language)
    codes = {name: nicknames[name] for name in line.cards if name in nicknames}
    return _CODE.sub(lambda code: codes.get(code[0], code[0]), text) if codes else text


def _line(line: LogLine, words: Wording, is_host: bool) -> Json:
    written: Json = line.as_json() | {"text": sentence(line, words)}
    if line.cause:
        written["rule"]["label"] = words.source(line.cause.source)
        if not is_host:
            # A line of a file may hold more than the rule, such as another card.
            written["rule"] |= {"file": PurePath(line.cause.at.file).name, "text": ""}
    return written


def _change(chapter: Chapter, words: Wording, is_host: bool) -> str:
    """A friend is not told which card, since it may be hidden."""
    change, rules, language = chapter.change or {}, words.rules, words.language
    if change == NEW_RULES or not is_host:
        return phrase("rules" if change == NEW_RULES else "changed", language)
    if change["do"] == "counter" and change["name"] not in rules.variables:
        return phrase("clock", language)
    known = areas(rules, chapter.match.players)
    place = read_place(change.get("place"))
    zones = {"zone": change.get("zone"), "origin": place and str(place.area)}
    copies = f" ×{change['count']}" if change.get("count", 1) > 1 else ""
    return phrase(
        change["do"],
        language,
        card=words.card(change.get("card", "")) + copies,
        name=words.word(change.get("name", "")),
        **{part: words.area(known[key]) if key in known else key for part, key in zones.items()},
    )
