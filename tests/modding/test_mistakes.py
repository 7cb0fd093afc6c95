"""Each mistake in `mistakes.txt` gives exactly the messages written under it."""

import re
from pathlib import Path
from textwrap import indent

import pytest

from tefuda._tools.checking import find_mistakes

CARD = """\
cards:
  - name: Maid
    type: character
    persona: maid
    colour: red
    check: 0
    power: 100
    guard: 100
"""
CASES = re.findall(
    r"^=== (\w+): ([^\n]+)\n(.*?)((?:^--> [^\n]*\n)*)(?====|\Z)",
    Path(__file__).with_name("mistakes.txt").read_text(encoding="utf-8"),
    re.MULTILINE | re.DOTALL,
)


def said_of(kind, text, folder):
    pack = folder / ("pack.csv" if kind == "sheet" else "pack.yaml")
    whole = {"skill": f"{CARD}    skills: |\n{indent(text, ' ' * 6)}", "card": CARD + text}.get(kind, text)
    pack.write_text(whole, encoding="utf-8")
    found = find_mistakes("digiko", [pack], {})[1]
    said = "".join(f"--> {each.line}:{each.column} {each.severity}: {each.message}\n" for each in found)
    assert {Path(each.file).name for each in found} == {pack.name}
    return re.sub(r"\S*/(digiko\.yaml):\d+:\d+", r"\1", said.replace(f"{folder}/", ""))


@pytest.mark.parametrize(("kind", "title", "text", "expected"), CASES, ids=[f"{c[0]}: {c[1]}" for c in CASES])
def test_a_mistake_is_explained(kind, title, text, expected, tmp_path):
    assert expected
    assert said_of(kind, text, tmp_path) == expected
    assert not re.search(r"[A-Z]{2,}_|_[A-Z]{2}|\$END|\btoken|schema|\bmapping|scalar|\bnode\b", expected)
