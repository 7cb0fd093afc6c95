"""Files are found, decoded and written safely."""

import os
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tefuda._sources.diagnostics import Error, Position
from tefuda._sources.files import composed, pack_files, read_text, shown_path, write_whole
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


@pytest.mark.parametrize("name", ["Pokémon", "Café", "Él", "it’s", "Größe"])
def test_a_western_encoding_is_not_taken_for_japanese(tmp_path, name):
    (tmp_path / "a").write_bytes(f"name\n{name}\n".encode("cp1252"))
    with pytest.raises(Error, match=r":2:1: .*save the file as UTF-8"):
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
    for name in [*wanted, "~$c.xlsx", "c.ods", ".a.yaml", ".git/a.yml", "a.scenarios.yaml", "notes.txt"]:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    (tmp_path / "more/loop").symlink_to(tmp_path)
    (tmp_path / "more/again.yaml").symlink_to(tmp_path / "a.YAML")
    assert pack_files(tmp_path) == [tmp_path / name for name in wanted]
    assert pack_files(tmp_path / "c.xlsx") == [tmp_path / "c.xlsx"]
    with pytest.raises(Error, match=r"save it as \.xlsx"):
        pack_files(tmp_path / "c.ods")
    with pytest.raises(Error, match="outside the pack"):
        pack_files(tmp_path / "more")
    with pytest.raises(Error, match="does not exist"):
        pack_files(tmp_path / "less")


def test_a_failed_write_loses_nothing(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    write_whole(tmp_path / "a", "old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(Error, match="no space left"):
        write_whole(tmp_path / "a", b"new")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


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
