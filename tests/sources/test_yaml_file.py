"""YAML is read with exact places, within limits, and its mistakes are explained."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tefuda._sources.diagnostics import Report
from tefuda._sources.files import composed
from tefuda._sources.nodes import Scalar
from tefuda._sources.values import to_plain
from tefuda._sources.yaml_file import dump_yaml, parse_yaml, read_yaml

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=200)


def read(text):
    report = Report()
    node = parse_yaml(text, "a.yaml", report)
    assert report.diagnostics == []
    return node


def problem(text):
    report = Report()
    parse_yaml(text, "a.yaml", report)
    [found] = report.diagnostics
    return found


def test_only_exact_spellings_stop_being_text():
    names = ["No", "On", "null", "1:30", "007", "True", "1.0", "~", "-0"]
    assert to_plain(read(f"[{', '.join(names)}]")) == names
    assert to_plain(read("{a: 7, b: '7', c: true, d: , e: !!str 7}")) == {
        "a": 7, "b": "7", "c": True, "d": None, "e": "7"
    }  # fmt: skip


@pytest.mark.parametrize(
    "value",
    [
        "one two  three",
        "one\n    two\n\n  three",
        "'one ''でじこ'' two\n   three'",
        '"one \\"\\u3042\\n\\t\\x20 two \\\n   \\ three"',
        "|\n  one\n\n     # 😀 two\n  three\n",
        ">-  # note\n  one\n  two\n\n    three\n",
        "&mark !!str\n  one two three",
        "&mark |2\n    one\n  two three",
    ],
)
def test_each_word_of_a_value_is_found_in_the_file(value):
    text = f"first: 😀\nkey: {value}\nlast: one two three\n"
    scalar = read(text).entries["key"]
    for word in ("one", "two", "three"):
        at = scalar.locate(scalar.text.index(word), len(word))
        before = text[: text.index(word)].split("\n")
        assert (at.line, at.column) == (len(before), len(before[-1]) + 1)
        assert at.text[at.column - 1 :].startswith(word)


def test_aliases_and_merges_are_copies():
    node = read("a: &a {x: [1], y: 2}\nb: {y: 3, <<: *a}\nc: *a")
    node.entries["a"].entries["x"].items.clear()
    assert to_plain(node) == {"a": {"x": [], "y": 2}, "b": {"x": [1], "y": 3}, "c": {"x": [1], "y": 2}}


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("a: 1\nb: 2\na: 3", 3, 'twice, on line 1 ("a: 1") and on line 3'),
        ("a:\n\tb: 1", 2, "tab"),
        ("a:\n  b: 1\n\tc: 1", 3, "tab"),
        ("a: |\n  one\n\ttwo", 3, "tab"),
        ("a:\n　　b: 1", 2, "full-width space"),
        ("a:\n  b: 1\n  c:　2\n  d: 3", 3, "full-width space"),
        ("a:\n  -　b: 1", 2, "full-width space"),
        ("a: 1\nb：2\nc: 3", 2, "full-width colon"),
        ("- a：1\n  b: 2", 1, "full-width colon"),
        ("a: 1\nb:2\nc: 3", 2, "space after this colon"),
        ("a:\n  - b: 1\n  -c: 1", 3, 'space after this "-"'),
        ("a: 1\npower 200\nc: 3", 2, 'colon is missing, as in "power: 200"'),
        ("- name Maid\n  b: 1", 1, 'colon is missing, as in "name: Maid"'),
        ("a:\n  b: 1\n   c: 2", 3, "indentation"),
        ("a:\n    b: 1\n  c: 2", 3, "indentation"),
        ("a:\n  - b: 1\n  c: 2", 3, "indentation"),
        ('a: "one\nb: 2', 1, "quote is never closed"),
        ('a: "one\nb: "two"', 1, "quote is never closed"),
        ('a: "one" two', 1, "all of it in quotes"),
        ("a: [one, two\nb: 2\nc: 3", 1, "bracket is never closed"),
        ("a: {b: 1", 1, "bracket is never closed"),
        ("a: [one,, two]", 1, "extra comma"),
        ("skills: after summon this: draw 1 for you", 1, '"skills: |"'),
        ("skills: | draw 1", 1, "line below"),
        ("a: - b", 1, "own line"),
        ("a: @b", 1, "in quotes"),
        ("a: *b", 1, "nothing above"),
        ('a: "C:\\cards"', 1, "single quotes"),
        ("a: 1\n---\nb: 2", 2, "second document"),
        ("a: 1\nb: \x07", 2, "control character"),
        ("a: !!python/name:print x", 1, "tags are not run"),
        ("[a]: 1", 1, "in quotes"),
        ("a: &a [*a]", 1, "inside the value"),
        ("<<: 1", 1, "copies"),
    ],
)
def test_mistakes_are_explained(text, line, words):
    found = problem(text)
    assert words in found.message
    assert found.line == line
    assert not re.search("token|scalar|mapping|block|flow|node", found.message)


def laughs(template):
    steps = (f"a{n + 1}: &a{n + 1} " + template % ", ".join([f"*a{n}"] * 9) for n in range(12))
    return "a0: &a0 [x]\n" + "\n".join(steps)


@pytest.mark.parametrize(
    "text",
    [
        pytest.param("[" * 100_000, id="brackets"),
        pytest.param("- " * 100_000, id="dashes"),
        pytest.param(laughs("[%s]"), id="aliases"),
        pytest.param(laughs("{<<: {b: [%s]}}"), id="merges"),
        pytest.param("- &a [x]\n" + "- &b [*a]\n- &a [*b]\n" * 50, id="deep aliases"),
        pytest.param(f"[&a {'x' * 99_999}{', *a' * 1000}]", id="repeated text"),
        pytest.param("[" + "x," * 2_000_000 + "]", id="values"),
        pytest.param("x" * 100_001, id="text"),
        pytest.param("\u2028" * 1_000_001, id="lines"),
    ],
)
def test_limits(text):
    assert "limit" in problem(text).message


def test_a_missing_file_is_reported(tmp_path):
    assert read_yaml(tmp_path / "a.yaml", report := Report()) is None
    assert report.errors == 1


def test_dumping_is_readable():
    value = {"cards": [{"name": "でじこ", "keywords": ["a", "No"], "skills": "one: two\nthree\n"}]}
    assert dump_yaml(value) == (
        "cards:\n  - name: でじこ\n    keywords: [a, 'No']\n    skills: |\n      one: two\n      three\n"
    )


texts = st.text() | st.text("a1 \n:#-'\"\\\t\u3000\x85<")
values = st.recursive(
    st.none() | st.booleans() | st.integers(-(10**12), 10**12) | texts,
    lambda inner: st.lists(inner) | st.dictionaries(texts.map(composed), inner),
    max_leaves=8,
)


@seeded
@given(values)
def test_dumped_values_read_back(value):
    assert to_plain(read(dump_yaml({"value": value}))) == {"value": value}


PIECES = [
    *"\n\n\t []{},'\"\\|>#?!%@：　\x85",
    "a",
    "b: ",
    "- ",
    "\n  ",
    "&a ",
    "*a",
    "<<: ",
    "---",
    "\\ud800",
]


@settings(seeded, max_examples=500)
@given(st.text() | st.lists(st.sampled_from(PIECES)).map("".join))
def test_any_text_gives_nodes_or_a_diagnostic(text):
    node = parse_yaml(text, "a.yaml", report := Report())
    assert node is not None or report.errors
    assert all(each.line >= 1 and each.column >= 1 and str(each) for each in report.diagnostics)
    if isinstance(node, Scalar):
        assert all(node.locate(index).line >= 1 for index in range(len(node.text) + 1))


@pytest.mark.parametrize(
    ("text", "warned"),
    [
        *[("name: Unit #2", True), ("name: Unit # 2", True), ("name: Team #blue", True), ("name: 7 #2", True)],
        *[("- 3 Unit #2", True), ("text: Take card #2 back", True), ("- {name: Unit #2,\n   power: 1}", True)],
        *[("name: Unit # the best", False), ("name: Unit  #2", False), ("name: 'Unit #2'", False)],
        *[("power: 100 #2 was less", False), ("type: unit #for now", False), ("name: Unit#2", False)],
    ],
)
def test_a_text_cut_at_a_hash_is_warned_of(text, warned):
    parse_yaml(text, "a.yaml", report := Report())
    assert any('takes " #" for the start of a comment' in each.message for each in report.diagnostics) == warned
