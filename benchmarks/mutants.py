"""Makes small mistakes in the rule text of a game or card file, one at a time."""

import re
from pathlib import Path
from typing import NamedTuple

import yaml

STATEMENTS = re.compile(
    r"setup|phases/[^/]+/at_(start|end)|(actions|events)/[^/]+/(do|then)|rules/[^/]+|(keywords|cards)/[^/]+/skills"
)
VALUES = re.compile(r"(terms|deck_rules)/.+|(phases|actions)/[^/]+/if|actions/[^/]+/with/.+|keywords/.+/optional")
OPPOSITE = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
BOUNDARY = {"<": "<=", "<=": "<", ">": ">=", ">=": ">"}
NOTHING_DONE = "let dropped = 0"


class Mutant(NamedTuple):
    kind: str
    path: Path
    start: int
    end: int
    replacement: str

    def text(self):
        source = self.path.read_text(encoding="utf-8")
        return source[: self.start] + self.replacement + source[self.end :]

    def __str__(self):
        number = self.path.read_text(encoding="utf-8").count("\n", 0, self.start)
        line = self.text().splitlines()[number].strip()
        return f"{self.path.parent.name}/{self.path.name}:{number + 1}: {self.kind}: {line}"


def mutants(path, two_players):
    source = path.read_text(encoding="utf-8")
    # Comments and quoted names are blanked, so that offsets stay true.
    bare = re.sub(r'(?<=\s)#.*|(?<=[ (])"[^"\n{]*"(?=[ ,)\n])', lambda found: " " * len(found[0]), source)
    for where, node in scalars(yaml.compose(source), ()):
        if not (STATEMENTS.fullmatch(where) or VALUES.fullmatch(where)):
            continue
        start, end = node.start_mark.index, node.end_mark.index
        start = source.index("\n", start) + 1 if node.style in ("|", ">") else start
        edits = [*word_edits(bare[start:end], two_players)]
        edits += dropped(bare[start:end]) if STATEMENTS.fullmatch(where) else []
        yield from (Mutant(kind, path, start + a, start + b, new) for kind, (a, b), new in edits)


def scalars(node, keys):
    if isinstance(node, yaml.ScalarNode):
        yield "/".join(keys), node
    elif isinstance(node, yaml.MappingNode):
        for key, value in node.value:
            yield from scalars(value, (*keys, key.value))
    else:
        for index, value in enumerate(node.value):
            yield from scalars(value, (*keys, str(index)))


def word_edits(text, two_players):
    for found in re.finditer(r"[=!<>]=|[<>]", text):
        for table in (OPPOSITE, BOUNDARY):
            if found[0] in table:
                yield "flip a comparison", found.span(), table[found[0]]
    for found in re.finditer(r"\b\d+\b", text):
        for number in (int(found[0]) + 1, int(found[0]) - 1):
            if number >= 0:
                yield "change a number", found.span(), str(number)
    other = "opponent" if two_players else "you.next"
    swaps = {
        r"\byour(?=\.)|\byou\b": other,
        r"\bopponent\b": "you",
        r"\byour(?= )": "their",
        r"\btheir\b": "your",
        r"(?<!each )\bplayer\b(?!\.next)": "player.next",
        r"\.next\b": "",
    }
    for pattern, replacement in swaps.items():
        yield from (("swap the players", found.span(), replacement) for found in re.finditer(pattern, text))


def dropped(text):
    """The simple statement on each line gives way to one that does nothing."""
    for line in re.finditer(r"^ *(?P<head>.*: +)?(?P<statement>[^\s:][^:\n]*?) *$", text, re.MULTILINE):
        yield "drop a statement", line.span("statement"), NOTHING_DONE
        if line["statement"].startswith("forbid ") and not line["head"]:
            yield (
                "drop a statement",
                line.span("statement"),
                "",
            )  # a whole skill; only one of the two compiles
