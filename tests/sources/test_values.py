"""Numbers, truths and lists are read as people type them."""

import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tefuda._sources.diagnostics import NOWHERE, Error
from tefuda._sources.nodes import Scalar
from tefuda._sources.values import fold, join_list, split_list, truth, whole_number

seeded = settings(derandomize=True, deadline=None, database=None)


def scalar(text):
    return Scalar(text, NOWHERE)


@pytest.mark.parametrize("text", ["1000", "１０００", "1000.0", "1,000", "1_000", " +1000", "1 000", "1,000.00"])
def test_spellings_of_a_number(text):
    assert whole_number(scalar(text)) == 1000
    assert whole_number(scalar("−" + text.strip(" +"))) == -1000


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *((text, "decimal") for text in ("1.5", "1,5", "1.000", "0,500", "1,00")),
        *((text, "not a number") for text in ("many", "1e3", "0x10", "2²", "1 2")),
        ("", "missing"),
        ("9" * 5000, "too large"),
    ],
)
def test_what_is_not_a_whole_number(text, cause):
    with pytest.raises(Error, match=cause):
        whole_number(scalar(text))


def test_truths():
    assert [truth(scalar(text)) for text in ("TRUE", "Yes", "false", "ＮＯ")] == [True, True, False, False]
    with pytest.raises(Error, match="true or false"):
        truth(scalar("maybe"))


def test_folding():
    assert {fold(text) for text in ("Two Words", " two-words", "ＴＷＯ　ＷＯＲＤＳ")} == {"two_words"}


def test_splitting_a_cell():
    assert [item.text for item in split_list(scalar('a, b、c， "d, e",,\nf'))] == ["a", "b", "c", "d, e", "f"]
    with pytest.raises(Error, match="limit"):
        split_list(scalar("a," * 10_001))


@seeded
@given(st.lists(st.text('ab ,"、\n')))
def test_a_joined_list_splits_back(items):
    assert [item.text for item in split_list(scalar(join_list(items)))] == items


@seeded
@given(st.text() | st.text("0１9,._ -+"))
def test_any_text_gives_a_value_or_a_diagnostic(text):
    for read in (whole_number, truth, split_list):
        with contextlib.suppress(Error):
            read(scalar(text))


def test_scientific_notation_is_read_only_where_it_loses_nothing():
    assert whole_number(Scalar("1.20E+03", NOWHERE)) == 1200
    for text in ("1.25E+01", "1.23457E+11"):
        with pytest.raises(Error, match="is not a number"):
            whole_number(Scalar(text, NOWHERE))
