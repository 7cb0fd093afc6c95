"""Turns the parser's complaints into advice."""

import re
import unicodedata

from lark import UnexpectedCharacters, UnexpectedInput, UnexpectedToken

from tefuda._sources.diagnostics import nearest

_SKILL_WORDS = ["before", "after", "instead of", "when", "while", "always", "whenever", "action", "forbid", "keeps"]
_BLOCK_WORDS = [
    "if",
    "else",
    "for",
    "repeat",
    "together",
    "choose",
    "chooses",
    "may",
    "let",
    "stop",
    "forbid",
]
_SIGNS = {"COLON": ":", "RPAR": ")", "RSQB": "]", "COMMA": ",", "EQUAL": "=", "LPAR": "("}
_NOT_WORDS = {"NAME", "NUMBER", "STRING", "COMPARE", "ASSIGN", "PLUS", "MINUS", "STAR", "SLASH"}
_NOT_WORDS |= {"DOT", "LSQB", "CALLED", "LYING", "AT", "TRIGGER", "OTHER", "BASE", "WHEREVER", *_SIGNS}
_OPERATORS = {"&": 'write "and"', "|": 'write "or"', "!": 'write "not", or "!=" for "is not equal"'}
_OPERATORS |= {"'": 'put text in double quotes: "like this"', ";": "put each statement on its own line"}
_OPERATORS |= dict.fromkeys("‘’「」", _OPERATORS["'"]) | {'"': "this quote is never closed on its line"}
_OPERATORS |= {"≥": 'write ">="', "≤": 'write "<="', "≠": 'write "!="', "%": "use whole numbers and /"}
_OPERATORS |= {"。": "a skill ends without a full stop"} | dict.fromkeys("{}", "leave out the braces")
# Slips of wording: what comes before the word that does not fit, what starts at it, and the advice.
_SLIPS = [
    (r"^\s*(after|before|instead of) [^:]*\bor (\w+ )?$", "", 'part events with a comma, as in "after EVENT, EVENT:"'),
    (r"^\s*(after|before|instead of) \w+ $", r"or\b", 'part events with a comma, as in "after EVENT, EVENT:"'),
    (r"^\s*(after|before) create\b", "", 'a new card moves into its zone; write "after move to ZONE:"'),
    (r"\bcount\([\w ]+$", r"(this +)?(turn|game)\b", 'to count events, write "times(EVENT this turn)"'),
    (r"\bwhen \w+ $", r"leaves\b", 'write "after move CARD from ZONE:", or "until CARD leaves play"'),
    (r"\bduring \w+$", ",", "write a skill for each period"),
    (r"\b(if|and|or|not) during $", "", '"during" is a clause of its own, and cannot be part of a condition'),
    (r"\bcreate \d+x? ?$", "", 'put the name in quotes, as in: create 2 "Name" in ZONE'),
    (r"\d$", r",\d{3}\b", "write a number without commas, as in 1000"),
    (
        r"\b(until|when) (the )?(end|start) $",
        "",
        'write this as in "until turn ends" or "when your turn starts"',
    ),
    (
        r"\b(count|sum|max|min|top|first|last|random) +$",
        r"\w",
        'put brackets round what follows, as in "count(your.ZONE)"',
    ),
    (r"(:|^\s).*\band \w+ +$", r"\w", 'to do two things, put each on its own line; "and" joins conditions'),
    (r"\w$", r", *\w+ \w", "to do two things, put each on its own line, indented under the trigger"),
    (
        r":.*\S +$",
        r"(after|before|whenever|instead of) ",
        'each skill starts on its own line; above them write "|", not ">"',
    ),
    (r"\d +$", r"cards?\b", "leave out this word; the number stands alone"),
]


class SyntaxMistake(Exception):
    def __init__(self, message: str, index: int, length: int) -> None:
        super().__init__(message)
        self.message, self.index, self.length = message, index, length


def explain(error: UnexpectedInput, expected: set[str], text: str, start: str) -> SyntaxMistake:
    if isinstance(error, UnexpectedCharacters):
        char = error.char
        index = error.pos_in_stream or 0
        if text[index - 1 : index].isalpha() and text[index : index + 3] in ("'s ", "’s "):
            return SyntaxMistake('say whose with a dot, as in "opponent.ZONE" or "this.STAT"', index, 2)
        name = unicodedata.name(char, "a control character").lower()
        advice = _OPERATORS.get(char, "remove it, or put it in quotes")
        shown = f'"{char}"' if char.isprintable() and char != '"' else "this character"
        return SyntaxMistake(f"{shown} ({name}) cannot stand here; {advice}", index, 1)
    assert isinstance(error, UnexpectedToken)
    token = error.token
    end = len(text.rstrip())
    if token.type == "_INDENT":
        message = 'this line is indented, but the line above does not end in ":"'
        return SyntaxMistake(message, token.end_pos or 0, 1)
    at_end = token.type in ("$END", "_DEDENT")
    index = end if at_end else token.start_pos or 0
    if unclosed := _unclosed_bracket(text, index, at_end or token == ":"):
        return unclosed
    if "_INDENT" in expected:
        message = 'nothing follows this ":"; write what happens after it, or on the next line, indented'
        return SyntaxMistake(message, max(0, len(text[:index].rstrip()) - 1), 1)
    line = text[text.rfind("\n", 0, index) + 1 : index]
    if at_end or token.type == "_NL":
        return SyntaxMistake(_unfinished(line, expected), max(0, len(text[:index].rstrip()) - 1), 1)
    return SyntaxMistake(_misplaced(str(token), line, text[index:], expected, start), index, len(token))


def _unclosed_bracket(text: str, index: int, at_break: bool) -> SyntaxMistake | None:
    opened: list[int] = []
    for found in re.finditer(r'"[^"\n]*"|[()\[\]]', text[:index]):
        if found[0] in "([":
            opened.append(found.start())
        elif found[0] in ")]" and opened:
            opened.pop()
    if opened and (at_break or ("\n" in text[opened[-1] : index] and not re.search(r"[)\]]", text[index:]))):
        sign = text[opened[-1]]
        return SyntaxMistake(f'this "{sign}" is never closed; add "{")" if sign == "(" else "]"}"', opened[-1], 1)
    return None


def _unfinished(line: str, expected: set[str]) -> str:
    if "COLON" in expected:
        return 'a ":" is missing at the end of this line'
    if line.rstrip().endswith("."):
        return 'a skill ends without a full stop; a "." needs a name after it'
    if re.search(r"\bgets\s+\w+\s*$", line):
        return 'a stat needs a change, as in "gets STAT +1"; for a keyword write "gains KEYWORD"'
    return f"this line stops too early; {_wanted(expected, line)}"


def _misplaced(word: str, line: str, rest: str, expected: set[str], start: str) -> str:
    first = line.split()[0] if line.split() else word
    rest = rest.partition("\n")[0]
    if word == "=" and rest.startswith(("=>", "=<")):
        return f'write "{rest[1]}=", with the "=" last'
    if word == "=" and re.fullmatch(r"(.*:)?\s*[\w.]+\s*=", line[-200:]):
        return 'to set a value write "="; "==" compares two things'
    if word == "=" and not line.rstrip().endswith(("<", ">", "=", "!")) and "COMPARE" in expected:
        return 'to compare two things write "=="; a single "=" sets a value'
    if word == "==" and "ASSIGN" in expected:
        return 'to set a value write "="; "==" compares two things'
    if word in ("<", ">", "=") and line.rstrip().endswith(("<", ">", "=")):
        return "no such comparison; use one of: ==, !=, <, <=, >, >="
    if word[0].isdigit() and re.search(r"\d\.$", line):
        return "numbers are whole; there are no decimals"
    if not line.strip() and start == "skills" and "WHENEVER" in expected:
        return _not_a_skill(word, rest)
    if word == "if" and re.search(r":\s*$", line):
        return 'put this "if" before the ":", or on the next line, indented'
    if (owner := re.search(r"\b(your|opponent|this|it) +$", line)) and re.match(r"\w+\s*($|[):<>=]|where)", rest):
        return f'join these with a dot: "{owner[1]}.{word}"'
    for before, after, advice in _SLIPS:
        if re.search(before, line[-200:]) and re.match(after, rest):
            return f'"{word}" does not fit here; {advice}'
    opens = rf"\b({'|'.join(_BLOCK_WORDS)})\b"
    inner = line.partition(":")[2]
    if inner and (re.search(opens, inner) if word == ":" else re.match(r"\s*if\b", inner)):
        return 'this block needs a line of its own; move what follows the first ":" to the next line, indented'
    if first == "when" and "STARTS" in expected:
        return '"when" waits for a turn, phase or event that "starts" or "ends"; for an event, write "after"'
    if first in ("after", "before", "instead") and line[:1].isspace() and "until" not in line + rest:
        lasting = 'inside an effect, say how long it lasts, as in "after EVENT until turn ends:"'
        return f"a skill starts at the beginning of its line; {lasting}"
    if first.rstrip(":") not in _BLOCK_WORDS + _SKILL_WORDS and word == ":":
        close = "else if" if first in ("elif", "elseif") else nearest(first, _BLOCK_WORDS, 0.5)
        return f'"{first}" does not open a block' + (f'; did you mean "{close}"?' if close else '; remove the ":"')
    words = _words(expected)
    if word.isidentifier() and (close := nearest(word, words, 0.7)) and close != word:
        return f'"{word}" does not fit here; did you mean "{close}"?'
    if "COLON" in expected and ":" not in rest.split("\n")[0]:
        return f'a ":" is missing before "{word}"'
    if word == "then" and "COLON" in expected:
        return 'leave out "then"; a ":" ends the condition'
    return f'"{word.strip(chr(34))}" does not fit here; {_wanted(expected, line)}'


def _not_a_skill(word: str, line: str) -> str:
    problem = f'a skill cannot start with "{word}"'
    if close := nearest(word, _SKILL_WORDS, 0.7):
        return f'{problem}; did you mean "{close}"?'
    if word in "-*":
        return f"{problem}; remove it, and start each skill on its own line"
    if line.strip() == word:
        return f'{problem}; a keyword goes under "keywords"'
    advice = 'first say when it happens, as in "after EVENT this: ..."'
    return f"{problem}; {advice}; skills start with {_either(_SKILL_WORDS)}"


def _words(expected: set[str]) -> list[str]:
    return sorted(name.lower() for name in expected - _NOT_WORDS if name.isalpha())


def _wanted(expected: set[str], line: str) -> str:
    if re.search(r"\bgets\s+\w+\s*$", line) or re.search(r"\bgets\s*$", line):
        return 'write the stat and then the change, as in "gets STAT +1"'
    if "COMPARE" in expected or "_NL" in expected:
        if "COLON" in expected:
            return 'a ":" should come first, or a word such as "if" or "and"'
        return 'end the line before it, or join it on with a word such as "to", "for" or "and"'
    if "NUMBER" in expected and "STRING" in expected:
        return "a value should come next"
    choices = [f'"{word}"' for word in _words(expected) + [_SIGNS[n] for n in sorted(expected & set(_SIGNS))]]
    choices += ["a name"] * ("NAME" in expected) + ["a number"] * ("NUMBER" in expected)
    return f"{_either(choices[:8])} should come next" if choices else "check the line against the language reference"


def _either(words: list[str]) -> str:
    return f"{', '.join(words[:-1])} or {words[-1]}" if len(words) > 1 else words[0]
