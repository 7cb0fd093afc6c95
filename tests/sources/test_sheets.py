"""Spreadsheets are read however they were saved, and exported ones read back the same."""

import csv
import datetime
import io
import re
import zipfile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tefuda._sources.diagnostics import Error, Report
from tefuda._sources.export import export_cards
from tefuda._sources.limits import MAX_CELLS, MAX_UNPACKED_BYTES
from tefuda._sources.sheets import read_sheet
from tefuda._sources.values import clean_name, fold, to_plain
from tefuda._sources.yaml_file import read_yaml

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=60)
HEADER = ["name", "power", "skills"]
CARDS = [{"name": "でじこ", "power": "200", "skills": "a, b\nc; d"}, {"name": "007", "power": "-1"}]
CLEAN = 'name,power,skills\nでじこ,200,"a, b\nc; d"\n007,-1,\n'
SHEET = "xl/worksheets/sheet1.xml"


def tables(path, data=None):
    if data is not None:
        path.write_bytes(data.encode() if isinstance(data, str) else data)
    return read_sheet(path, lambda text: fold(text) in HEADER, report := Report()), report.diagnostics


def read(path, data=None):
    rows, found = tables(path, data)
    return [to_plain(row) for row in rows], [f"{each.severity}: {each.message}" for each in found]


def workbook(*rows):
    book = openpyxl.Workbook()
    book.active.title = "Cards"
    for row in rows:
        book.active.append(row)
    return book


def saved(book):
    book.save(output := io.BytesIO())
    return output.getvalue()


def with_sheet(xml):
    original, output = zipfile.ZipFile(io.BytesIO(saved(workbook()))), io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as changed:
        for name in original.namelist():
            changed.writestr(name, xml if name == SHEET else original.read(name))
    return output.getvalue()


@pytest.mark.parametrize(
    "data",
    [
        CLEAN,
        CLEAN.replace("\n", "\r\n").encode("cp932"),
        "sep=,\n" + CLEAN,
        "My cards; version 2\nname\n\n" + CLEAN + ",,\n",
        CLEAN.replace("007", "name,power,skills\n007"),
        'name;power;skills\nでじこ;200;"a, b\nc; d"\n007;-1',
        'name\tpower\tskills\nでじこ\t200\t"a, b\nc; d"\n007\t-1'.encode("utf-16"),
        ', name ,,power,skills\n\n,でじこ　,, 200, "a, b\nc; d" \n,007,,-1',
    ],
)
def test_untidy_text_reads_like_clean(tmp_path, data):
    assert read(tmp_path / "a.csv", data) == (CARDS, [])


@pytest.mark.parametrize(
    ("data", "start"),
    [
        ("a,b\n1,2", "error: .* has no header row"),
        ("name,power,Power\na,1,2", r"error: row 1, column C \(Power\): column B is already headed"),
        ("name,power\na,1,000", "error: row 2, column C: this row has more cells"),
        ("name,,power\na,b,1\nc,d,1", "warning: row 2, column B: this column is ignored"),
        ('name,power\n"a,1\n"b",2', "error: row 2, column A: .* never closed"),
        ("name,power\na,#REF!", r"error: row 2, column B \(power\): the formula"),
        ("name,power\n2-Jan,1", "warning: .* looks like a date"),
        pytest.param("name" + "," * (MAX_CELLS + 1), "error: .* limit", id="cells"),
        pytest.param("name\n" + "a" * 100_001, "error: .* limit", id="text"),
    ],
)
def test_mistakes_in_text(tmp_path, data, start):
    _, [message] = read(tmp_path / "a.csv", data)
    assert re.match(start, message)


def test_a_place_inside_a_cell(tmp_path):
    [row], _ = tables(tmp_path / "a.xlsx", saved(workbook(["Title"], HEADER, ["a", 1, "one\ntwo three"])))
    at = row.entries["skills"].locate(8, 5)
    assert (at.cell, at.text, at.offset) == ('sheet "Cards", row 3, column C (skills)', "two three", 4)
    assert (row.keys["skills"].at.line, row.keys["skills"].at.column) == (2, 3)


def test_all_visible_sheets_are_read(tmp_path):
    book = workbook(HEADER, ["でじこ", 200.00000000000003, "a, b\nc; d"])
    for title in ("More", "Old"):
        sheet = book.create_sheet(title)
        sheet.append(HEADER)
        sheet.append([7, -1])
        sheet["A2"].number_format = "000"
    book["Old"].sheet_state = "hidden"
    book.create_sheet("Notes").append(["power", "how hard it hits"])
    cards, [message] = read(tmp_path / "a.xlsx", saved(book))
    assert cards == CARDS
    assert message.startswith('warning: sheet "Notes" is skipped')


def test_a_merged_cell_counts_for_each_row(tmp_path):
    book = workbook(HEADER, ["a", 1], ["b"])
    book.active.merge_cells("B2:B3")
    assert read(tmp_path / "a.xlsx", saved(book))[0][1] == {"name": "b", "power": "1"}


@pytest.mark.parametrize(
    ("value", "words"),
    [("=1+1", "no stored value"), ("#DIV/0!", "error"), (datetime.date(2020, 1, 2), "date")],
)
def test_untrustworthy_cells_matter_only_in_known_columns(tmp_path, value, words):
    _, [message] = read(tmp_path / "a.xlsx", saved(workbook(["name", "power", "notes"], ["a", value, value])))
    assert message.startswith('error: sheet "Cards", row 2, column B (power): ')
    assert words in message.partition("(power)")[2]


def test_stored_formulas_rich_text_and_readings(tmp_path):
    header = "".join(f'<c t="inlineStr"><is><t>{name}</t></is></c>' for name in HEADER)
    name = '<c t="inlineStr"><is><r><t>手</t></r><r><t>札</t></r><rPh><t>テフダ</t></rPh></is></c>'
    formulas = '<c><f>1+1</f><v>2</v></c><c t="str"><f>""</f><v></v></c>'
    data = with_sheet(f"<worksheet><row>{header}</row><row>{name}{formulas}</row></worksheet>")
    assert read(tmp_path / "a.xlsx", data) == ([{"name": "手札", "power": "2"}], [])


@pytest.mark.parametrize(
    ("xml", "words"),
    [
        (lambda: " " * (MAX_UNPACKED_BYTES + 1), "unpacks to more"),
        (lambda: "<c/>" * (MAX_CELLS + 1), "more cells"),
        (lambda: "<a>" * 1000, "nested"),
        (lambda: '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>', "not opened"),
        (lambda: '<c r="XFD1048576"><v>1</v></c>', "column XFD: this cell is past the limit"),
        (lambda: "<a", "damaged"),
    ],
)
def test_workbooks_past_the_limits(tmp_path, xml, words):
    _, [message] = read(tmp_path / "a.xlsx", with_sheet(xml()))
    assert words in message


@settings(seeded, max_examples=200)
@given(st.lists(st.sampled_from([*HEADER, *',;\t"\n\n a', "sep=", "#N/A"])).map("".join) | st.binary())
def test_any_text_gives_rows_or_a_diagnostic(tmp_path_factory, data):
    read(tmp_path_factory.getbasetemp() / "any.csv", data)


@settings(seeded, max_examples=200)
@given(st.lists(st.tuples(st.integers(0, 1500), st.integers(0, 255)), max_size=4))
def test_a_damaged_workbook_gives_rows_or_a_diagnostic(tmp_path_factory, changes):
    data = bytearray(saved(workbook(HEADER, ["a", 1])))
    for place, byte in changes:
        data[-place] = byte
    cards, messages = read(tmp_path_factory.getbasetemp() / "any.xlsx", bytes(data))
    assert cards or messages


cells = st.builds(
    '<c r="{}" t="{}" s="{}"><v>{}</v></c>'.format,
    st.sampled_from(["A1", "B2", "A0", "", "ZZZ9"]),
    st.sampled_from(["n", "s", "b", "e", "d", "str"]),
    st.sampled_from(["0", "9", "-9", "x"]),
    st.sampled_from(["name", "1", "-5", "1e999", "nan", "", "_xD800_"]),
)


@seeded
@given(st.lists(cells, max_size=4))
def test_any_cells_give_rows_or_a_diagnostic(tmp_path_factory, cells):
    read(tmp_path_factory.getbasetemp() / "cells.xlsx", with_sheet(f"<a>{''.join(cells)}</a>"))


@pytest.mark.parametrize("suffix", ["csv", "tsv", "xlsx"])
@seeded
@given(st.lists(st.text("'=+-@\",;\t\n aあ\x07").map(clean_name) | st.sampled_from(["#N/A", "_x0041_", "2-Jan"])))
def test_exported_text_reads_back(tmp_path_factory, suffix, names):
    path = tmp_path_factory.getbasetemp() / f"export.{suffix}"
    export_cards([{"name": name, "power": -1} for name in names if name], "game", path)
    assert read(path) == ([{"name": name, "power": "-1"} for name in names if name], [])


def test_exports(tmp_path):
    cards = [{"name": "=1+1", "label": {"ja": "あ"}, "power": -1, "keywords": ["a", "b, c"], "rare": True}]
    for suffix in ("yaml", "csv", "xlsx"):
        export_cards(cards, "game", tmp_path / f"a.{suffix}")
    assert to_plain(read_yaml(tmp_path / "a.yaml", Report())) == {"format": 2, "game": "game", "cards": cards}
    assert list(csv.reader((tmp_path / "a.csv").read_text("utf-8-sig").splitlines())) == [
        ["name", "label_ja", "power", "keywords", "rare"],
        ["'=1+1", "あ", "-1", 'a, "b, c"', "true"],
    ]
    row = openpyxl.load_workbook(tmp_path / "a.xlsx").active[2]
    assert [cell.data_type for cell in row] == ["s", "s", "n", "s", "b"]
    with pytest.raises(Error, match=r"use \.yaml"):
        export_cards(cards, "game", tmp_path / "a.pdf")
