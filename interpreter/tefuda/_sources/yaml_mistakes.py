"""Says in a designer's words why a file is not YAML."""

import re

import yaml

from tefuda._sources.diagnostics import Error
from tefuda._sources.limits import MAX_NESTING
from tefuda._sources.values import quoted
from tefuda._sources.yaml_places import Source

TOO_DEEP = f"values are nested more deeply than the limit of {MAX_NESTING} levels"

_LEAD = r"[ ]*+(?:-[ ]++)*+"
_KEY = re.compile(_LEAD + r"([^\s:#\"'\[{][^:#]*+):(?:[ ]++|$)")
_WIDE_MARK = re.compile(_LEAD + r"(?:-?(\u3000|\xa0)|[^:：#\"']++(?:(：)|:(\u3000|\xa0)))")
_NO_SPACE_AFTER_COLON = re.compile(_LEAD + r"[\w ]++:(?=\S)")
_NO_SPACE_AFTER_DASH = re.compile(r" *-(?=[^\s\d-])")
_BARE_WORDS = re.compile(_LEAD + r"([^\s:#\"'\[\]{}-][^:]*+)$")
_WIDE_ADVICE = {
    "\u3000": "this is a full-width space; use ordinary spaces here",
    "\xa0": "this is a no-break space, as text copied from a web page has; use ordinary spaces here",
    "：": 'this is a full-width colon "："; write an ordinary colon and a space, ": "',
}


def odd_space(char: str) -> str | None:
    """Advice about a character that passes for YAML's punctuation, if it is one."""
    return _WIDE_ADVICE.get(char)


def explain(problem: yaml.MarkedYAMLError, source: Source) -> Error:
    mark = problem.problem_mark or problem.context_mark
    found = source.at(mark.line, mark.column) if mark else source.at(0, 0)
    line, column = found.line - 1, found.column - 1
    start = problem.context_mark
    opening = source.at(start.line, start.column) if start else found
    what, context = problem.problem or "", problem.context or ""

    if "nesting" in what:
        return Error(TOO_DEEP, found)
    if "escape" in what or "hexdecimal" in what or "hexadecimal" in what:
        return Error('inside double quotes "\\" has a special meaning; use single quotes instead', found)
    if "quoted scalar" in context:
        return Error("this quote is never closed; add the closing quote", opening)
    if "could not find expected" in what:
        return _typing_slip(source, opening.line - 1) or _missing_colon(source, opening.line - 1)
    if slip := _typing_slip(source, line):
        return slip
    if "flow" in context:
        return _in_brackets(source, context, opening.line - 1, opening.column - 1, line, column)
    if "block scalar" in context and line == opening.line - 1:
        message = 'text must start on the line below "|" or ">", indented; if the sign is part of the text, '
        return Error(message + "put the text in quotes", found)
    if "mapping values" in what:
        return _stray_colon(source, line, column)
    char, before = found.text[column : column + 1], found.text[:column]
    if char == "\t":
        return Error("this is a tab; use spaces instead", found)
    if "sequence entries" in what:
        return Error('a list starts on its own line; move "- " down, or put this text in quotes', found)
    if "any token" in what or any(word in context for word in ("alias", "anchor", "tag", "directive")):
        sign = opening.text[opening.column - 1 : opening.column]
        return Error(f"text that starts with {quoted(sign)} must be put in quotes", opening)
    if before.strip():
        return _trailing_text(source, line, column)
    return _indentation(source, line)


def _typing_slip(source: Source, line: int) -> Error | None:
    """A wrong or missing character that looks right on the screen."""
    text = source.lines[line]
    if tab := re.match(r"[ -]*\t", text):
        return Error("this line is indented with a tab; use spaces instead", source.at(line, tab.end() - 1))
    if (wide := _WIDE_MARK.match(text)) and wide.lastindex:
        return Error(_WIDE_ADVICE[wide[wide.lastindex]], source.at(line, wide.start(wide.lastindex)))
    if colon := _NO_SPACE_AFTER_COLON.match(text):
        return Error("put a space after this colon", source.at(line, colon.end() - 1))
    if dash := _NO_SPACE_AFTER_DASH.match(text):
        return Error('put a space after this "-"', source.at(line, dash.end() - 1))
    return None


def _missing_colon(source: Source, line: int) -> Error:
    text = source.lines[line]
    words = text.strip().removeprefix("- ").split() or [""]
    example = quoted(f"{words[0]}: {' '.join(words[1:]).removeprefix('= ')}".strip())
    advice = f"a colon is missing, as in {example}; or, if this line continues the one above, indent it more"
    return Error(advice, source.at(line, _indent(text), len(text.strip())))


def _stray_colon(source: Source, line: int, column: int) -> Error:
    """A colon turned up in what YAML took for text, which may have begun on an earlier line."""
    key = _KEY.match(source.lines[line])
    if key and key.end() <= column:
        name = key[1].strip()
        message = f"this text holds a colon, so it cannot share a line with {quoted(name + ':')}; write "
        return Error(
            message + f"{quoted(name + ': |')} and put the text on the next line, indented, or put a name in quotes",
            source.at(line, column),
        )
    above = _line_above(source, line)
    if above is not None:
        if slip := _typing_slip(source, above):
            return slip
        if _BARE_WORDS.match(source.lines[above]):
            return _missing_colon(source, above)
    return _indentation(source, line)


def _in_brackets(source: Source, context: str, first: int, start: int, line: int, column: int) -> Error:
    if "node" in context:
        message = "something is missing here; look for an extra comma, or a bracket that is never closed"
        return Error(message, source.at(line, column))
    closer = "]" if "sequence" in context else "}"
    if line > first or column >= len(source.lines[line]):
        message = f'this bracket is never closed, or a comma is missing inside it; end it with "{closer}"'
        return Error(message, source.at(first, start))
    message = f'a comma or "{closer}" is needed here; text that holds brackets or colons must be in quotes'
    return Error(message, source.at(line, column))


def _trailing_text(source: Source, line: int, column: int) -> Error:
    # A quote left open runs on to the next quote in the file, and the trouble shows only there.
    for quote in "\"'":
        if source.lines[line][:column].endswith(quote) and source.lines[line][:column].count(quote) % 2:
            for earlier in range(line - 1, -1, -1):
                if source.lines[earlier].count(quote) % 2:
                    at = source.at(earlier, source.lines[earlier].index(quote))
                    return Error("this quote is never closed; add the closing quote", at)
    message = "this does not fit after what comes before it; if it is all one text, put all of it in quotes"
    return Error(message, source.at(line, column))


def _indentation(source: Source, line: int) -> Error:
    above = _line_above(source, line)
    if above is not None and (slip := _typing_slip(source, above)):
        return slip
    text = source.lines[line]
    message = "the indentation of this line does not fit the lines above; line it up with the others of its "
    return Error(message + 'group, and start each item of a list with "- "', source.at(line, _indent(text)))


def _line_above(source: Source, line: int) -> int | None:
    earlier = range(line - 1, -1, -1)
    return next((each for each in earlier if source.lines[each].strip()[:1] not in ("", "#")), None)


def _indent(text: str) -> int:
    return len(text) - len(text.lstrip(" "))
