"""Reads one line of a deck list as a count and a card."""

import re
from collections.abc import Container, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from itertools import islice
from typing import NamedTuple

from tefuda._sources.card_names import CardNames
from tefuda._sources.diagnostics import Error, Position
from tefuda._sources.limits import MAX_DECK
from tefuda._sources.values import quoted


class Form(Enum):
    """Where the count stands. A heading with a total is told from a card by being written unlike those below it."""

    UNCOUNTED = auto()
    BEFORE = auto()
    AFTER = auto()
    BRACKETED = auto()


class Counted(NamedTuple):
    number: str
    name: str
    form: Form

    def copies(self, at: Position) -> int:
        return checked_copies(int(self.number.replace("−", "-")), at)


def checked_copies(copies: int, at: Position) -> int:
    if not 0 <= copies <= MAX_DECK:
        raise Error(f"{quoted(str(copies))} cannot be a number of copies; use one from 0 to {MAX_DECK:,}", at)
    return copies


@dataclass(frozen=True, slots=True)
class Entry:
    copies: int
    name: str  # the card's own; or as typed, if there is no such card
    form: Form
    is_card: bool = True
    is_exact: bool = True
    bullet: str = ""
    tags: str = ""  # what follows the name, such as a set code or a category; never a comment


_TIMES = "[xXｘＸ×✕*＊]"
_COUNT = r"(?P<count>[-−]?\d++)"
_Patterns = list[tuple[Form, re.Pattern[str]]]


def _compiled(*patterns: tuple[Form, str]) -> _Patterns:
    return [(form, re.compile(pattern, re.DOTALL)) for form, pattern in patterns]


_USUAL = _compiled(
    (Form.BEFORE, rf"{_COUNT}\s*(?:{_TIMES}|枚)\s+(?P<name>.+)"),
    (Form.BEFORE, rf"{_COUNT}\s+(?P<name>.+)"),
    (Form.AFTER, rf"(?P<name>.+?)(?:\s{_TIMES}|[×✕＊ｘ])\s*{_COUNT}枚?"),
    (Form.BEFORE, rf"{_COUNT}\s*[×✕＊ｘ枚](?P<name>.+)"),
)
# These would misread too many names, so they count only when they leave a known one.
_RARE = _compiled(
    (Form.BEFORE, rf"{_COUNT}\s*(?:{_TIMES}|[,;])(?P<name>.+)"),
    (Form.AFTER, rf"(?P<name>.+?)(?:{_TIMES}|[\t,;:：])\s*{_COUNT}"),
    (Form.BRACKETED, rf"(?P<name>.+?)[(（]{_TIMES}?{_COUNT}枚?[)）]"),
    (Form.AFTER, rf"(?P<name>.+?){_COUNT}枚"),
)
_UNIT = r"(?:\s?(?:[x×枚]|cop(?:y|ies)|cards?))?"
_LOOSE = _compiled(
    (Form.BEFORE, rf"{_TIMES}{_COUNT}\s+(?P<name>.+)"),
    (Form.BEFORE, rf"[(（\[]{_COUNT}{_UNIT}[)）\]](?P<name>.+)"),
    (Form.BEFORE, rf"{_COUNT}{_UNIT}(?:\s?[:：、]|\s[-–—]\s|\sof\s)(?P<name>.+)"),
    (Form.BEFORE, rf"{_COUNT}(?P<name>[^\x00-\x7f].*)"),
    (Form.BRACKETED, rf"(?P<name>.+?)[(（\[]{_TIMES}?{_COUNT}{_UNIT}[)）\]]"),
    (Form.AFTER, rf"(?P<name>.+?)(?:\s[-–—]\s|[:：=,、…]|\.{{3}})[\s….]*+{_TIMES}?{_COUNT}{_UNIT}"),
    (Form.AFTER, rf"(?P<name>.+?)(?:\s|(?<=[^\x00-\x7f])(?<!\d)){_COUNT}{_UNIT}"),
)
_COMMENT = re.compile(r"(?:^|(?<=\s))(?:[#＃]|//|※)")
_BULLET = re.compile(r"[-*+–—>]\s+|[・･•‣◦·●○■□◆◇▼▽▶★☆]\s*|\d+[.)]\s+(?=\d|.*[x×]\s?\d+\Z)|[-*](?=[^\W\d])")
# What clients put after a name.
_TAG = re.compile(
    r"""(?: \s*\([\w-]{2,8}\)\s+[\w★†/-]*\d[\w★†/-]*      # (ABC) 12
          | \s+\((?:[A-Z\d_:-]{1,12}|[a-z\d]{2,5}|(?i:side|maybe)board)\)
          | \s+(?=\d*[A-Z])[A-Z\d][A-Z\d-]{1,6}\s[A-Z]{0,4}\d{1,4}[a-z]?(?:/\d+)?(?:\sPH)?     # ABC 12
          | \s+[A-Z]{1,4}\d*-[A-Z]*\d+\w*                 # AB1-012
          | \|\w{2,8}(?:\|\d+)?                           # |ABC|1
          | \s+(?:\*[A-Za-z]{1,5}\*|\^[^^]*\^|\[[^\[\]]*\]|<[^<>]*>)      # a finish, a label, a category
        )\Z""",
    re.VERBOSE,
)
_LEADING_TAG = re.compile(r"(?:\(\d+\)|\[[\w:★-]{0,14}\])\s*")  # a cost or a set code
_WRAPPED = re.compile(r'《(.+)》|「(.+)」|『(.+)』|"(.+)"|“(.+)”|\[\[(.+)\]\]|\*\*(.+)\*\*')
_WIDE_GAP = re.compile(r"\s{2,}")
_LONGEST_LINE = 1_000
_LONGEST_LOOSE_LINE = 300
_MOST_CUTS = 8


def _counted(text: str, patterns: _Patterns) -> Iterator[Counted]:
    for form, pattern in patterns:
        if match := pattern.fullmatch(text):
            yield Counted(match["count"], match["name"].strip(), form)


def exact_reading(text: str, known: Container[str]) -> Counted:
    """The reading that leaves a known name; or else the most usual one."""
    whole = Counted("1", text, Form.UNCOUNTED)
    if text in known or len(text) > _LONGEST_LINE:
        return whole
    fitting = (each for each in _counted(text, _USUAL + _RARE) if each.name in known)
    return next(fitting, None) or next(_counted(text, _USUAL), whole)


def counted_after(text: str) -> Counted | None:
    """Words followed by a number, as in a heading with a total."""
    return next((each for each in _counted(text, _LOOSE + _RARE) if each.form is not Form.BEFORE), None)


def without_comment(text: str) -> str:
    return _COMMENT.split(text, 1)[0].rstrip()


def without_bullet(text: str) -> str:
    return text[bullet.end() :] if (bullet := _BULLET.match(text)) else text


def read_entry(text: str, names: CardNames, at: Position) -> Entry:
    """Raises `Error` if the count is absurd, or if more than one card could be meant.

    A name may hold what looks like a comment or a tag, so the longest reading that names a card wins.
    """
    for body, tags in islice(_shortenings(text), 2 * _MOST_CUTS):
        for bare in dict.fromkeys([body, without_bullet(body)]):
            if found := _find(bare, names, at):
                reading, card = found
                if longer := names.longer(reading.name, text[len(body) :]):
                    message = f"{quoted(card)} is a card, but the line goes on like the name of another"
                    raise Error(f'{message}; did you mean "{longer}"?', at)
                bullet = body.removesuffix(bare).strip()
                return Entry(reading.copies(at), card, reading.form, True, reading.name == card, bullet, tags)
    bare = without_bullet(body)
    reading = exact_reading(bare, ())
    name = _LEADING_TAG.sub("", reading.name, 1) if reading.form is Form.BEFORE else reading.name
    return Entry(reading.copies(at), name, reading.form, False, False, body.removesuffix(bare).strip(), tags)


def _shortenings(text: str) -> Iterator[tuple[str, str]]:
    """The line without more and more of its end, and the tags that were taken off."""
    cuts = [match.start() for match in islice(_COMMENT.finditer(text, 0, _LONGEST_LINE), _MOST_CUTS)]
    for cut in [len(text), *reversed(cuts)]:
        whole = body = text[:cut].rstrip()
        yield body, ""
        for _ in range(_MOST_CUTS if len(body) <= _LONGEST_LOOSE_LINE else 0):
            if not (tag := _TAG.search(body, 1)):
                break
            body = body[: tag.start()]
            yield body, whole[len(body) :]


def _find(text: str, names: CardNames, at: Position) -> tuple[Counted, str] | None:
    if (exact := exact_reading(text, names)).name in names:
        return exact, exact.name
    if len(text := _WIDE_GAP.sub(" ", text)) > _LONGEST_LOOSE_LINE:
        return None
    for reading in (Counted("1", text, Form.UNCOUNTED), *_counted(text, _USUAL + _RARE + _LOOSE)):
        card = next(filter(None, (names.find(name, at) for name in _spellings(reading, text))), None)
        if not card:
            continue
        if _ends_in_bare_number(reading, text) and (other := names.numbered(card)):
            message = f"this could be {reading.number} of {quoted(card)}, or a card named like {quoted(other)}"
            raise Error(f"{message}; put the count in front", at)
        return reading, card
    return None


def _ends_in_bare_number(reading: Counted, text: str) -> bool:
    return reading.form is Form.AFTER and text.removeprefix(reading.name).strip() == reading.number


def _spellings(reading: Counted, text: str) -> Iterator[str]:
    """The name as typed, and then without what may stand around it."""
    name = reading.name
    yield name
    if reading.form is Form.BEFORE and (tag := _LEADING_TAG.match(name)):
        yield name[tag.end() :]
    # In "Name (ABC) 12" the number belongs to the set code.
    if reading.form is Form.AFTER and not _ends_in_bare_number(reading, text):
        yield _TAG.sub("", name)
    if wrapped := _WRAPPED.fullmatch(name):
        yield (inside := "".join(wrapped.groups("")))
        if wrapped[1]:  # Japanese sites give both names, as 《日本語/English》
            yield from inside.split("/", 1)
