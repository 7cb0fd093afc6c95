"""A text that is read again gives what it gave the first time."""

from tefuda._sources.diagnostics import Report
from tefuda._sources.recent_yaml import parse_recent_yaml
from tefuda._sources.shape import check_shape
from tefuda._sources.values import to_plain


def read(text, file="a.yaml"):
    return parse_recent_yaml(text, file, report := Report(), 1_000), report


def test_a_change_to_its_nodes_reaches_no_other_reader():
    first, _ = read("a: [b, {c: d}]")
    first.keys["a"].text = first.entries["a"].items[0].text = "changed"
    first.entries["a"].items.pop().entries.clear()
    again, _ = read("a: [b, {c: d}]")
    assert (to_plain(again), again.keys["a"].text) == ({"a": ["b", {"c": "d"}]}, "a")


def test_each_file_has_its_own_positions():
    assert [str(read("a: b", file)[0].entries["a"].at) for file in ("x", "y")] == ["x:1:4", "y:1:4"]


def test_warnings_and_errors_are_given_every_time():
    for text, said in [("name: Unit #2", "start of a comment"), ("a: 1\na: 2", "written twice")] * 2:
        [found] = read(text)[1].diagnostics
        assert said in found.message


def test_a_shape_is_checked_every_time_unless_it_fitted_that_schema():
    for text, schema, fits in [("terms: {}", "pack", True), ("terms: {}", "game", False), ("x: 1", "pack", False)] * 2:
        node, report = read(text)
        check_shape(node, schema, report)
        assert (not report.errors) == fits
