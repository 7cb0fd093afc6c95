"""A file's shape is checked in plain words, and what does not fit is taken out."""

import json

import jsonschema
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tefuda._sources import bundled
from tefuda._sources.diagnostics import NOWHERE, Report
from tefuda._sources.nodes import from_value
from tefuda._sources.shape import check_format, check_shape
from tefuda._sources.values import to_plain
from tefuda._sources.yaml_file import parse_yaml

ZONE = {
    "title": "a zone",
    "type": "object",
    "required": ["seen_by"],
    "additionalProperties": False,
    "properties": {"seen_by": {"enum": ["owner", "nobody"]}, "ordered": {"type": "boolean"}},
}
TEXT = {"title": "rule text", "type": "string"}


def top(zone):
    return {
        "type": "object",
        "required": ["game"],
        "additionalProperties": False,
        "properties": {
            "game": {"type": "string"},
            "size": {"type": "integer", "minimum": 1},
            "do": TEXT,
            "zones": {
                "type": "object",
                "propertyNames": {"pattern": "^[a-z]+$"},
                "additionalProperties": zone,
            },
            "some": {"type": "array", "items": {"anyOf": [{"type": "integer"}, zone]}},
        },
    }


@pytest.fixture(autouse=True)
def schemas(tmp_path, monkeypatch):
    (tmp_path / "grammar").mkdir()
    (tmp_path / "grammar/parts.schema.json").write_text(json.dumps({"$defs": {"zone": ZONE}}))
    (tmp_path / "grammar/top.schema.json").write_text(json.dumps(top({"$ref": "parts.schema.json#/$defs/zone"})))
    monkeypatch.setattr(bundled, "ROOT", tmp_path)


def check(text):
    node = parse_yaml(text, "a.yaml", report := Report())
    usable = check_shape(node, "top", report)
    return to_plain(node) if usable else None, [each.message for each in report.diagnostics]


@pytest.mark.parametrize(
    ("text", "left", "words"),
    [
        ("sise: 1", {}, 'no setting "sise"; did you mean "size"?'),
        ("size: 0", {}, '"size" must be at least 1'),
        ("size: big", {}, '"size" should be a whole number, not "big"'),
        ("size:", {}, '"size" is empty'),
        ("do:\n  after this: that", {}, 'write "|"'),
        ("zones: {a: {}}", {"zones": {}}, 'a zone needs "seen_by"'),
        ("zones: {a: {sen_by: owner}}", {"zones": {}}, 'did you mean "seen_by"?'),
        ("zones: {a: {seen_by: ownr}}", {"zones": {}}, 'did you mean "owner"?'),
        ("zones: {a b: {seen_by: owner}}", {"zones": {}}, '"a b" cannot be a name'),
        ("zones: {a: seen_by：owner}", {"zones": {}}, "full-width colon"),
        ("some: [1, [], 2]", {"some": [1, 2]}, 'a whole number or "name: value" lines, not a list'),
        ("some: [{seen_by: owner, x: 1}]", {"some": [{"seen_by": "owner"}]}, 'a zone has no setting "x"'),
    ],
)
def test_one_mistake_gives_one_message_and_is_removed(text, left, words):
    value, [message] = check("game: g\n" + text)
    assert words in message
    assert value == {"game": "g", **left}


def test_other_spellings_are_accepted():
    value = {"game": "7", "size": 1000, "zones": {"a": {"seen_by": "owner", "ordered": True}}, "some": []}
    assert check("game: 7\nsize: 1,000\nzones: {a: {seen_by: Owner, ordered: Yes}}\nsome:") == (value, [])


@pytest.mark.parametrize("text", ["", "[]", "size: 1", "game: []"])
def test_an_unusable_top_level(text):
    value, messages = check(text)
    assert value is None
    assert len(messages) == 1


def test_a_newer_format():
    assert check_format(from_value({"format": 1}, NOWHERE), report := Report())
    assert not check_format(from_value({"format": 3}, NOWHERE), report)
    assert "newer tefuda" in report.diagnostics[0].message


words = st.sampled_from(["size", "do", "zones", "some", "seen_by", "ordered", "owner", "Yes", "１", ""])
values = st.recursive(
    st.none() | st.integers(-1, 1) | words,
    lambda inner: st.lists(inner) | st.dictionaries(words, inner),
    max_leaves=10,
)


@settings(derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))
@given(st.dictionaries(words, values))
def test_what_is_left_always_fits(value):
    node = from_value({"game": "g", **value}, NOWHERE)
    assert check_shape(node, "top", report := Report())
    jsonschema.Draft202012Validator(top(ZONE)).validate(to_plain(node))
    assert report.errors or set(value) <= set(node.entries)
