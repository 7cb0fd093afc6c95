"""Parses rule text with the grammar in `grammar/effect.lark`."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from threading import Lock
from typing import Any

from lark import Lark, Token, Tree, UnexpectedInput
from lark.indenter import DedentError, Indenter
from lark.parsers.lalr_analysis import Shift

from tefuda._language.parse_tables import kept_parser
from tefuda._language.syntax_errors import SyntaxMistake, explain
from tefuda._sources.bundled import ROOT

Syntax = Tree[Token]

_GRAMMAR = ROOT / "grammar" / "effect.lark"
# Each stand-in is one character, so that places in the text stay where they were.
_TIDY = {
    **{wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)},
    **str.maketrans("\u3000\u00a0、−×÷", "  ,-*/"),
}
_QUOTED_OR_NOT = re.compile(r'["“”＂]([^"“”＂\n]*)["“”＂]|[#＃][^\n]*|[^"“”＂#＃]+')
_SKILL_START = re.compile(r"^\S", re.MULTILINE)
_SKILL_HEAD = re.compile(r"^(?:before|after|instead|when|while|always|whenever|action|keeps)\b", re.MULTILINE)
_MOST_MISTAKES = 10
_LOCK = Lock()  # the indenter keeps state
_BRACKET = re.compile(r'"[^"\n]*"|[()]')
_AFTER_SUBJECT = re.compile(
    r"(?: *\. *\w+)* *(?:[+-]?=(?!=)|(?:where [^\n:]* )?(?:gets|gains|loses|chooses|secretly|may|takes|skips) +[\w(\[])"
)


class _Blocks(Indenter):
    NL_type = "_NL"
    OPEN_PAREN_types = ["LPAR", "LSQB"]  # noqa: RUF012
    CLOSE_PAREN_types = ["RPAR", "RSQB"]  # noqa: RUF012
    INDENT_type = "_INDENT"
    DEDENT_type = "_DEDENT"
    tab_len = 4
    # Without NAME here, the lexer would read `choose x fromage` as `choose x from age`.
    always_accept = ("_NL", "NAME")

    statements = ""  # the text, if it holds any

    def process(self, stream: Iterator[Token]) -> Iterator[Token]:
        """Marks the name in `first(LIST).STATE += 1`, which the grammar could not tell from `EVENT (LIST).STATE`."""
        starts_statement = True
        for token in super().process(stream):  # type: ignore[no-untyped-call]
            if starts_statement and token.type == "NAME" and _calls_subject(self.statements, token.end_pos or 0):
                token.type = "CALLED"
            starts_statement = token.type in ("_NL", "_INDENT", "_DEDENT", "COLON", "OTHER_SUBJECT")
            yield token

    def handle_NL(self, token: Token) -> Iterator[Token]:
        try:
            yield from super().handle_NL(token)
        except DedentError:
            message = "this line's indentation matches no line above it; line it up with its block"
            raise SyntaxMistake(message, token.end_pos or 0, 1) from None


def _calls_subject(text: str, index: int) -> bool:
    depth = 0
    for bracket in _BRACKET.finditer(text, index) if text.startswith("(", index) else ():
        depth += {"(": 1, ")": -1}.get(bracket[0], 0)
        if not depth:
            return bool(_AFTER_SUBJECT.match(text, bracket.end()))
    return False


@cache
def _parser() -> Lark:
    return kept_parser(_build_parser, _GRAMMAR, Path(__file__))


def _build_parser() -> Lark:
    grammar = _GRAMMAR.read_text(encoding="utf-8")
    starts = ["skills", "block", "value", "limit"]
    return Lark(grammar, parser="lalr", start=starts, postlex=_Blocks(), maybe_placeholders=False)


def _accepted(error: UnexpectedInput) -> set[str]:
    """The tokens that could have come next. Lark's own `accepts` copies the whole tree so far for each."""
    state = error.state
    table, last = state.parse_conf.states, state.parse_conf.end_state

    def takes(stack: list[Any], kind: str) -> bool:
        while step := table[stack[-1]].get(kind):
            if step[0] is Shift:
                return True
            del stack[len(stack) - len(step[1].expansion) :]
            stack.append(table[stack[-1]][step[1].origin.name][1])
            if kind == "$END" and stack[-1] == last:
                return True
        return False

    return {str(kind) for kind in table[state.position] if kind.isupper() and takes(state.state_stack[:], kind)}


def tidied(text: str) -> str:
    """The text with comments blanked and full-width characters made plain, outside quotes."""

    if text.isascii() and "#" not in text:
        return text

    def tidy(piece: re.Match[str]) -> str:
        if piece[1] is not None:
            return f'"{piece[1]}"'
        return " " * len(piece[0]) if piece[0][0] in "#＃" else piece[0].translate(_TIDY)

    return _QUOTED_OR_NOT.sub(tidy, text)


@lru_cache(maxsize=4096)
def parse(text: str, start: str) -> tuple[Syntax | Token | None, tuple[SyntaxMistake, ...]]:
    """The tree and the mistakes. A broken skill is left out, so that the others are still checked."""
    text = tidied(text)
    text = text + "\n" if start in ("skills", "block") else text.replace("\n", " ")
    mistakes: list[SyntaxMistake] = []
    while len(mistakes) < _MOST_MISTAKES:
        try:
            with _LOCK:
                _Blocks.statements = text if start in ("skills", "block") else ""
                return _parser().parse(text, start), tuple(mistakes)
        except UnexpectedInput as error:
            mistakes.append(explain(error, _accepted(error), text, start))
        except SyntaxMistake as mistake:
            mistakes.append(mistake.with_traceback(None))
        if start != "skills":
            break
        starts = [0, *(found.start() for found in _SKILL_START.finditer(text)), len(text)]
        index = min(mistakes[-1].index, len(text) - 1)
        begin, end = max(s for s in starts if s <= index), min(s for s in starts if s > index)
        if text[begin:end].rstrip().endswith(":"):
            # What it does was probably not indented, and is no skill of its own.
            end = found.start() if (found := _SKILL_HEAD.search(text, end)) else len(text)
        blanked = text[:begin] + re.sub(r"[^\n]", " ", text[begin:end]) + text[end:]
        if blanked == text or not blanked.strip():
            break
        text = blanked
    return None, tuple(mistakes)


def extent(node: Syntax | Token) -> tuple[int, int] | None:
    """Where a node's first word starts and its last one ends."""
    first, last = _edge(node, 1), _edge(node, -1)
    return None if first is None or last is None else (first.start_pos or 0, last.end_pos or 0)


def _edge(node: Syntax | Token, direction: int) -> Token | None:
    waiting = [node]
    while waiting:
        node = waiting.pop()
        if isinstance(node, Token):
            return node
        waiting += node.children[::-direction]
    return None
