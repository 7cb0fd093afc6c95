"""Works out which encoding a text file was saved in, and says when that is a guess."""

import codecs
import re
from contextlib import suppress

from tefuda._sources.diagnostics import Error, Position, Report

# UTF-32 comes first, since its mark starts with that of UTF-16.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
_SAMPLE = 20_000  # characters beyond ASCII that are judged
_SAVE_AS_UTF_8 = 'save the file as UTF-8 (in Excel, "CSV UTF-8")'
_BEYOND_ASCII = re.compile(r"[^\x00-\x7f]")
_LINE_BREAK = re.compile(r"\r\n?|\n")

_KANA = re.compile("[ぁ-ヿ]")
_JAPANESE_WORD = re.compile("[ぁ-ヿ]|[ｦ-ﾟ]{3}|[一-鿿]{2}")
_NOT_JAPANESE = re.compile(r"[\x80\ue000-\uf8ff]|[A-Za-z][^\x00-\x7f]|[^\x00-\x7f][a-z]")
_HALF_WIDTH = re.compile("[｡-ﾟ]")
# What Western letters turn into: a half-width kana or two on their own, or kanji inside a Latin word.
_STRAY_JAPANESE = re.compile("(?<![｡-ﾟ])[｡-ﾟ]{1,2}(?![｡-ﾟ])|(?<=[A-Za-z])[一-鿿]|[一-鿿](?=[a-z])")

_ACCENTED = "À-ÖØ-öø-ÿŒœŠšŽžŸ"
_STRAY_WESTERN = re.compile(
    r"[ƒˆ˜‰¤¦¨¬¯¸]|‚(?![A-Za-z])"  # signs that hardly anyone types
    r"|(?<=[a-z])[À-ÖØ-ÞŒŠŽŸ]"  # a capital inside a word
    rf"|(?<=[{_ACCENTED}]{{2}})[{_ACCENTED}]"  # a word of nothing but accents
    rf"|(?<=[a-z{_ACCENTED}])[¡-©«-¬®-³µ¶¹-¿](?=[A-Za-z{_ACCENTED}])"  # a sign inside a word
)
# These have the same byte in the code page of Central Europe, so it does not matter which the file is in.
_NOT_SHARED = re.compile(r"[^\x00-\x7f\xa0€„…†‡‘’“”•–—™§©«®°±µ·»×÷´ŠšŽžÁÂÄÇÉËÍÎÓÔÖÚÜÝßáâäçéëíîóôöúüý]")


def decode(data: bytes, file: str, report: Report | None) -> str:
    """The text in `data`. If another encoding could be the right one, `report` is warned."""
    encoding = _unicode_encoding(data)
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError as problem:
        at = Position(file, len(_LINE_BREAK.findall(data[: problem.start].decode(encoding or "utf-8", "replace"))) + 1)
    guess = None if encoding else _guess(data)
    if guess is None:
        known = "UTF-8, UTF-16, Shift_JIS or Windows-1252"
        raise Error(f"this line is not in {known}, so its letters cannot be read; {_SAVE_AS_UTF_8}", at)
    text, name, doubtful = guess
    if doubtful and report:
        *above, before = _LINE_BREAK.split(text[: doubtful.start()])
        line = before + _LINE_BREAK.split(text[doubtful.start() :], 1)[0]
        message = f'this file does not say its encoding and was read as {name}; if "{doubtful[0]}" is wrong here, '
        report.warn(message + _SAVE_AS_UTF_8, Position(file, len(above) + 1, len(before) + 1, 1, line))
    return text


def _unicode_encoding(data: bytes) -> str | None:
    encoding = next((name for mark, name in _BYTE_ORDER_MARKS.items() if data.startswith(mark)), None)
    head = data[:4096]
    if not encoding and head.count(0) > len(head) // 50:
        return "utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be"
    return encoding


def _guess(data: bytes) -> tuple[str, str, re.Match[str] | None] | None:
    """The likeliest reading, the name of its encoding, and the first character that is in doubt."""
    japanese, western = _as_japanese(data), _as_western(data)
    if japanese and not (western and _strays(_STRAY_WESTERN, western) < _strays(_STRAY_JAPANESE, japanese)):
        # Chinese, Korean and Russian files come out as half-width kana, but never as the ordinary ones.
        in_doubt = not _KANA.search(japanese) and (western or _HALF_WIDTH.search(japanese))
        return japanese, "Shift_JIS", _BEYOND_ASCII.search(japanese) if in_doubt else None
    if western:
        doubtful = _STRAY_WESTERN.search(western) or (_BEYOND_ASCII if japanese else _NOT_SHARED).search(western)
        return western, "Windows-1252", doubtful
    return None


def _as_japanese(data: bytes) -> str | None:
    # UTF-8 with one damaged letter can pass for Shift_JIS, as nonsense.
    sample = data[:100_000].decode(errors="replace")
    if len(_JAPANESE_WORD.findall(sample)) <= sample.count("\ufffd"):
        with suppress(UnicodeDecodeError):
            text = data.decode("cp932")
            if _JAPANESE_WORD.search(text) or not _NOT_JAPANESE.search(text):
                return text
    return None


def _as_western(data: bytes) -> str | None:
    try:
        text = data.decode("cp1252")
    except UnicodeDecodeError:
        return None
    beyond_ascii = len(text) - len(text.encode("ascii", "ignore"))
    outside_utf_8 = len(data) - len(data.decode(errors="ignore").encode())
    # Nearly any bytes decode, those of damaged UTF-8 and of other alphabets too.
    if 2 * outside_utf_8 <= beyond_ascii or 4 * _strays(_STRAY_WESTERN, text) > min(beyond_ascii, _SAMPLE):
        return None
    return text


def _strays(pattern: re.Pattern[str], text: str) -> int:
    return pattern.subn("", text, _SAMPLE)[1]
