"""Files are found, decoded and written safely."""

import os
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tefuda._sources.diagnostics import Error, Position, Report
from tefuda._sources.files import composed, located, pack_files, read_text, shown_path
from tefuda._sources.limits import MAX_FILE_BYTES

TEXT = "name: でじこ\npower: 200\n"


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp932"])
def test_encodings_and_line_ends_read_the_same(tmp_path, encoding, ending):
    (tmp_path / "a").write_bytes(TEXT.replace("\n", ending).encode(encoding))
    assert read_text(tmp_path / "a") == TEXT


def test_decomposed_text_is_composed(tmp_path):
    (tmp_path / "a").write_bytes(unicodedata.normalize("NFD", TEXT).encode())
    assert read_text(tmp_path / "a") == TEXT
    korean = "한글" * 300
    assert composed(unicodedata.normalize("NFD", korean)) == korean
    assert len(composed("x" + "\u0301\u0316" * 200_000)) == 400_001


def decoded(folder, text, encoding):
    (folder / "a").write_bytes(f"name\r\n{text}\r\n".encode(encoding))
    return read_text(folder / "a", report=(report := Report()))[5:-1], report.diagnostics


@pytest.mark.parametrize("text", ["Pokémon", "Café", "Él", "it’s", "Größe", "“Go” – 5 €"])
def test_plainly_western_text_is_read_without_a_word(tmp_path, text):
    assert decoded(tmp_path, text, "cp1252") == (text, [])


@pytest.mark.parametrize(
    ("text", "encoding", "name", "column"),
    [
        ("Power ×2", "cp1252", "Windows-1252", 7),
        ("éléphant", "cp1252", "Windows-1252", 1),
        ("Niño", "cp1252", "Windows-1252", 3),
        ("土", "cp932", "Shift_JIS", 1),
        ("ﾄﾞﾗｺﾞﾝ", "cp932", "Shift_JIS", 1),
    ],
)
def test_an_encoding_in_doubt_is_named(tmp_path, text, encoding, name, column):
    read, [found] = decoded(tmp_path, text, encoding)
    assert (read, found.severity, found.line, found.column) == (text, "warning", 2, column)
    assert f"read as {name}" in found.message


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *[("Дракон", "cp1251"), ("Łódź", "cp1250"), ("Kůň", "cp1250"), ("Δράκος", "cp1253"), ("Ağaç", "cp1254")],
        *[
            ("火龙战士", "gbk"),
            ("드래곤", "cp949"),
            ("ドラゴン", "euc_jp"),
            ("Café", "mac_roman"),
            ("it’s", "mac_roman"),
        ],
    ],
)
def test_another_encoding_is_never_misread_in_silence(tmp_path, text, encoding):
    try:
        [found] = decoded(tmp_path, text, encoding)[1]
    except Error as problem:
        [found] = problem.diagnostics
    assert found.line == 2
    assert "save the file as UTF-8" in found.message


def test_damaged_utf_8_is_not_taken_for_western_text(tmp_path):
    (tmp_path / "a").write_bytes("Café\nPokémon\n".encode() + b"Ol\xe9\n")
    with pytest.raises(Error, match=r":3:1: .*save the file as UTF-8"):
        read_text(tmp_path / "a")


def test_unreadable_files_name_the_cause(tmp_path):
    with (tmp_path / "large").open("wb") as file:
        file.truncate(MAX_FILE_BYTES + 1)
    os.mkfifo(tmp_path / "pipe")
    causes = {
        "large": "larger than",
        "pipe": "ordinary file",
        ".": "folder",
        "larg": 'mean "large"',
        "\0": "name",
    }
    for name, cause in causes.items():
        with pytest.raises(Error, match=f"game.yaml:3:1: .*{cause}"):
            read_text(tmp_path / name, Position("game.yaml", 3))


def test_a_pack_folder_gives_its_card_files(tmp_path):
    wanted = ["a.YAML", "b.deck.txt", "c.xlsx", "more/d.csv", "more/e.tsv"]
    for name in [
        *wanted,
        "~$c.xlsx",
        "c.ods",
        "c.numbers",
        "a.xls",
        ".a.yaml",
        ".git/a.yml",
        "a.scenarios.yaml",
        "notes.txt",
    ]:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    (tmp_path / "more/loop").symlink_to(tmp_path)
    (tmp_path / "more/again.yaml").symlink_to(tmp_path / "a.YAML")
    assert pack_files(tmp_path) == [tmp_path / name for name in wanted]
    assert pack_files(tmp_path / "c.xlsx") == [tmp_path / "c.xlsx"]
    assert pack_files(tmp_path / "c.ods") == [tmp_path / "c.ods"]
    with pytest.raises(Error, match=r"save it as \.xlsx"):
        pack_files(tmp_path / "c.numbers")
    with pytest.raises(Error, match="outside the pack"):
        pack_files(tmp_path / "more")
    with pytest.raises(Error, match="does not exist"):
        pack_files(tmp_path / "less")


class CaselessPath(type(Path())):
    """Sorts as paths do on Windows."""

    def __lt__(self, other):
        return str(self).lower() < str(other).lower()


@pytest.mark.parametrize("form", ["NFC", "NFD"])
@pytest.mark.parametrize("kind", [Path, CaselessPath])
def test_a_pack_has_one_order_on_every_system(tmp_path, form, kind):
    order = ["B.csv", "a/z.csv", "a b.csv", "a.csv", "f.csv", "é.csv", "かわ.csv", "がく.csv"]
    (tmp_path / "a").mkdir()
    for name in order:
        (tmp_path / unicodedata.normalize(form, name)).touch()
    assert [composed(file.relative_to(tmp_path).as_posix()) for file in pack_files(kind(tmp_path))] == order


def test_a_path_written_on_another_system_is_found(tmp_path):
    file = tmp_path / unicodedata.normalize("NFD", "カード/がく.csv")
    file.parent.mkdir()
    file.touch()
    assert located(tmp_path / "カード\\がく.csv").samefile(file)
    assert located(tmp_path / "カード\\none.csv") == tmp_path / "カード\\none.csv"


def test_paths_are_shown_from_the_working_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert shown_path(tmp_path / "games/../a.yaml") == "a.yaml"
    assert shown_path(tmp_path.parent) == str(tmp_path.parent)


@settings(derandomize=True, deadline=None, database=None)
@given(st.binary())
def test_any_bytes_give_text_or_a_diagnostic(tmp_path_factory, data):
    path = tmp_path_factory.getbasetemp() / "bytes"
    path.write_bytes(data)
    try:
        assert "\r" not in read_text(path)
    except Error as problem:
        assert problem.diagnostics
