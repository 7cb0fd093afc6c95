"""Deck lists are read as people type them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tefuda._sources.deck_lists import deck_line, read_deck_list
from tefuda._sources.diagnostics import NOWHERE, Error, Report
from tefuda._sources.nodes import Scalar

KNOWN = ["Maid", "007", "2C", "7 Seas", "X Wing", "Unit #2", "Box"]


def read(folder, text):
    (folder / "a.deck.txt").write_bytes(text.encode())
    names = read_deck_list(folder / "a.deck.txt", KNOWN, report := Report())
    return names, report.diagnostics


@pytest.mark.parametrize("name", KNOWN)
@pytest.mark.parametrize("form", ["3 %s", "3x %s", "3 X %s", "%s x3", "%s ×3", "%s×３", "３　%s", "%s (3)", "3\t%s"])
def test_counts(form, name):
    assert deck_line(Scalar(form % name, NOWHERE), KNOWN) == (3, name)
    assert deck_line(Scalar(name, NOWHERE), KNOWN) == (1, name)


@pytest.mark.parametrize("text", ["99999999 Maid", "-1 Maid", "Maid x10001"])
def test_absurd_counts(text):
    with pytest.raises(Error, match="number of copies"):
        deck_line(Scalar(text, NOWHERE), KNOWN)


def test_headings_and_comments(tmp_path):
    text = "## Mine\nCharacters:\n2 Maid # good\n\n[Events]\n// 3 Box\nOthers (3)\n2 Unit #2 // fine\n007\n"
    assert read(tmp_path, text) == (["Maid", "Maid", "Unit #2", "Unit #2", "007"], [])


@pytest.mark.parametrize("line", ["Miad", "3 Miad", "Miad x3", "Miad (3)", "3 Maid:"])
def test_an_unknown_name_is_never_taken_for_a_heading(tmp_path, line):
    _, [found] = read(tmp_path, f"Box\n{line}\nBox")
    assert (found.severity, found.line) == ("error", 2)
    assert 'did you mean "Maid"?' in found.message


def test_a_misspelt_name_is_not_a_heading_even_if_the_total_fits(tmp_path):
    _, [found] = read(tmp_path, "Miad (3)\nBox (3)")
    assert 'did you mean "Maid"?' in found.message


def test_a_deck_has_a_limit(tmp_path):
    _, [found] = read(tmp_path, "900 Maid\n" * 9)
    assert "limit" in found.message


@settings(derandomize=True, deadline=None, database=None)
@given(st.text() | st.lists(st.sampled_from([*KNOWN, *"3x×９ \n#:()[]-"])).map("".join))
def test_any_text_gives_known_names_or_a_diagnostic(tmp_path_factory, text):
    names, _ = read(tmp_path_factory.getbasetemp(), text)
    assert set(names) <= set(KNOWN)
