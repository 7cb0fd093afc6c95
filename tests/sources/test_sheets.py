"""Spreadsheets are read however they were saved, and exported ones read back the same."""

import csv
import datetime
import io
import re
import zipfile

import openpyxl
import pytest
import xlwt
from hypothesis import given, settings
from hypothesis import strategies as st

from tefuda._sources.diagnostics import Error, Report
from tefuda._sources.export import export_cards
from tefuda._sources.limits import MAX_CELLS, MAX_UNPACKED_BYTES
from tefuda._sources.sheets import read_tabs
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
    rows, report = [], Report()
    try:
        rows = [row for tab in read_tabs(path, lambda text: fold(text) in HEADER, report) for row in tab.rows()]
    except Error as problem:
        report.add(problem.diagnostics)
    return rows, report.diagnostics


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


def with_sheet(xml, book=None):
    original, output = zipfile.ZipFile(io.BytesIO(saved(book or workbook()))), io.BytesIO()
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
    cards, [message] = read(tmp_path / "a.xlsx", saved(book))
    assert cards == CARDS
    assert message.startswith('warning: sheet "Old" is skipped, since it is hidden')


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


@pytest.mark.parametrize(("value", "calculated", "warned"), [(0, False, True), (0, True, False), (3, False, False)])
def test_the_placeholder_of_a_formula_never_calculated_names_its_cell(tmp_path, value, calculated, warned):
    header = "".join(f'<c t="inlineStr"><is><t>{name}</t></is></c>' for name in HEADER)
    book = workbook()
    book.calculation.fullCalcOnLoad = not calculated
    data = with_sheet(f"<a><row>{header}</row><row><c><v>0</v></c><c><f>C2*3</f><v>{value}</v></c></row></a>", book)
    cards, messages = read(tmp_path / "a.xlsx", data)
    assert cards == [{"name": "0", "power": str(value)}]
    start = 'warning: sheet "Cards", row 2, column B (power): this formula seems never to have been calculated'
    assert [message.startswith(start) for message in messages] == [True] * warned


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


def xls(*rows, hidden=()):
    """A cell is a value, or a value and its number format."""
    book = xlwt.Workbook()
    sheet = book.add_sheet("Cards")
    for number, row in enumerate(rows):
        for column, cell in enumerate(row):
            value, code = cell if isinstance(cell, tuple) else (cell, "General")
            if value == "#DIV/0!":
                sheet.row(number).set_cell_error(column, value)
            elif code == "merged":
                sheet.write_merge(number, number + 1, column, column, value)
            else:
                sheet.write(number, column, value, xlwt.easyxf(num_format_str=code))
    for name in hidden:
        book.add_sheet(name).visibility = 1
    return saved(book)


def ods_cell(cell):
    """As LibreOffice writes it."""
    value, code = cell if isinstance(cell, tuple) else (cell, "")
    shown = {"000": f"{value:>03}", "0%": "50%"}.get(code, str(value))
    if value == "#DIV/0!":
        kind = 'table:formula="of:=1/0" office:value-type="string" office:string-value="" calcext:value-type="error"'
    elif code == "yyyy-mm-dd":
        kind, shown = 'office:value-type="date" office:date-value="2020-01-02"', "2020-01-02"
    elif isinstance(value, str):
        kind = 'office:value-type="string"'
    else:
        kind = f'office:value-type="{"percentage" if code == "0%" else "float"}" office:value="{value}"'
    span = ' table:number-rows-spanned="2"' * (code == "merged")
    note = "<office:annotation><text:p>A remark</text:p></office:annotation>"
    lines = "".join(f"<text:p>{line}</text:p>" for line in shown.split("\n"))
    return f"<table:table-cell {kind}{span}>{note}{lines}</table:table-cell>"


def ods(*rows, hidden=(), more=""):
    padding = '<table:table-cell table:number-columns-repeated="16000"/>'
    body = "".join(f"<table:table-row>{''.join(map(ods_cell, row))}{padding}</table:table-row>" for row in rows) + more
    body += f'<table:table-row table:number-rows-repeated="1048000">{padding}</table:table-row>'
    style = '<style:style style:name="h"><style:table-properties table:display="false"/></style:style>'
    others = "".join(f'<table:table table:name="{name}" table:style-name="h"></table:table>' for name in hidden)
    with zipfile.ZipFile(output := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr("content.xml", f'<a>{style}<table:table table:name="Cards">{body}</table:table>{others}</a>')
    return output.getvalue()


@pytest.mark.parametrize("kind", [ods, xls])
def test_other_workbooks_read_like_xlsx(tmp_path, kind):
    path = tmp_path / f"a.{kind.__name__}"
    data = kind(["Title"], [], HEADER, ["でじこ", 200.00000000000003, "a, b\nc; d"], [(7, "000"), -1])
    assert read(path, data) == read(tmp_path / "renamed.xlsx", data) == (CARDS, [])
    cards, [message] = read(path, kind(HEADER, [(0.5, "0%"), (3, "merged")], ["b"], hidden=["Old"]))
    assert cards == [{"name": "50%", "power": "3"}, {"name": "b", "power": "3"}]
    assert message.startswith('warning: sheet "Old" is skipped, since it is hidden')


@pytest.mark.parametrize("kind", [ods, xls])
@pytest.mark.parametrize(("cell", "words"), [("#DIV/0!", '"#DIV/0!"'), ((43832, "yyyy-mm-dd"), "a date")])
def test_untrustworthy_cells_in_other_workbooks(tmp_path, kind, cell, words):
    _, [message] = read(tmp_path / f"a.{kind.__name__}", kind(HEADER, ["a", cell]))
    assert message.startswith('error: sheet "Cards", row 2, column B (power): ')
    assert words in message


def test_a_cell_of_no_stated_kind_in_ods_is_its_text(tmp_path):
    cell = '<table:table-cell><text:p>a<text:s text:c="2"/><text:span>b</text:span></text:p></table:table-cell>'
    assert read(tmp_path / "a.ods", ods(HEADER, more=f"<table:table-row>{cell}</table:table-row>")) == (
        [{"name": "a  b"}],
        [],
    )


@pytest.mark.parametrize(
    ("row", "cell", "inside", "words"),
    [
        ("", 'table:formula="of:=1+1"', "", "no stored value"),
        ('table:number-rows-repeated="999999999"', 'office:value="1"', "", "the limit"),
        ("", 'office:value="1" table:number-columns-repeated="999999999"', "", "the limit"),
        ("", 'office:value-type="string"', '<text:p><text:s text:c="2000000000"/></text:p>', "the limit"),
        ('table:number-rows-repeated="-1"', "", "", "damaged"),
        ("", 'office:value="many"', "", "damaged"),
        ("", "", "<b>", "damaged"),
    ],
)
def test_mistakes_and_limits_in_ods(tmp_path, row, cell, inside, words):
    more = f"<table:table-row {row}><table:table-cell {cell}>{inside}</table:table-cell></table:table-row>"
    _, [message] = read(tmp_path / "a.ods", ods(HEADER, more=more))
    assert words in message


@pytest.mark.parametrize("kind", [ods, xls])
@seeded
@given(st.lists(st.tuples(st.integers(0, 10_000), st.integers(0, 255)), max_size=20))
def test_other_damaged_workbooks_give_rows_or_a_diagnostic(tmp_path_factory, kind, changes):
    data = bytearray(kind(HEADER, ["a", 1], ["b", 2]))
    for place, byte in changes:
        data[place % len(data)] = byte
    cards, messages = read(tmp_path_factory.getbasetemp() / "any.xls", bytes(data))
    assert cards or messages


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


@pytest.mark.parametrize("suffix", ["yaml", "csv", "xlsx"])
def test_an_export_keeps_what_it_replaces(tmp_path, suffix, monkeypatch):
    path = tmp_path / f"a.{suffix}"
    assert export_cards(CARDS, "game", path) is None
    first = path.read_bytes()
    monkeypatch.setattr("time.time", lambda: 2e9)
    assert export_cards(CARDS, "game", path) is None
    assert export_cards(CARDS[:1], "game", path).read_bytes() == first != path.read_bytes()
