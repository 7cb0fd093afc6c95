"""A file is written whole or not at all, and what it replaces can be kept."""

import os
import stat
import subprocess
import sys

import pytest

from tefuda._sources.backups import write_with_backup
from tefuda._sources.diagnostics import Error
from tefuda._sources.files import pack_files, write_whole


def contents(folder):
    return {file.name: file.read_text() for file in folder.iterdir()}


@pytest.mark.parametrize(("write", "room"), [(write_whole, 0), (write_with_backup, 0), (write_with_backup, 1)])
def test_a_full_disk_loses_nothing_and_leaves_nothing(tmp_path, monkeypatch, write, room):
    synced = []

    def sync(descriptor):
        synced.append(descriptor)
        if len(synced) > room:
            raise OSError(28, "No space left on device")

    write_whole(tmp_path / "a", "old")
    monkeypatch.setattr(os, "fsync", sync)
    with pytest.raises(Error, match="cannot be written: no space left on device; make room"):
        write(tmp_path / "a", b"new")
    assert contents(tmp_path) == {"a": "old"}


def test_an_interrupt_leaves_the_old_file(tmp_path, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    write_whole(tmp_path / "a", "old")
    monkeypatch.setattr(os, "fsync", interrupt)
    with pytest.raises(KeyboardInterrupt):
        write_whole(tmp_path / "a", "new")
    assert contents(tmp_path) == {"a": "old"}


def test_backups_are_numbered_and_are_no_part_of_a_pack(tmp_path):
    path = tmp_path / "a.yaml"
    backups = [write_with_backup(path, text) for text in ("", "one", "one", "two", "three")]
    assert backups == [None, None, None, tmp_path / "a.yaml.1.bak", tmp_path / "a.yaml.2.bak"]
    backups[3].unlink()
    write_with_backup(path, "four")
    assert contents(tmp_path) == {"a.yaml": "four", "a.yaml.2.bak": "two", "a.yaml.3.bak": "three"}
    assert pack_files(tmp_path) == [path]


def test_a_link_and_permissions_are_kept(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.write_text("old")
    real.chmod(0o600)
    link.symlink_to(real)
    backup = write_with_backup(link, "new")
    assert (link.is_symlink(), contents(tmp_path)) == (True, {"link": "new", "real": "new", "real.1.bak": "old"})
    assert [stat.S_IMODE(file.stat().st_mode) for file in (real, backup)] == [0o600, 0o600]


@pytest.mark.parametrize("write", [write_whole, write_with_backup])
def test_what_cannot_be_written_names_the_cause(tmp_path, write):
    (tmp_path / "loop").symlink_to(tmp_path / "loop")
    for name, cause in {"none/a": "folder does not exist", ".": "directory", "loop": "links", "\0": "name"}.items():
        with pytest.raises(Error, match=f"cannot be written: .*{cause}"):
            write(tmp_path / name, "text")
    assert os.listdir(tmp_path) == ["loop"]


def test_a_pipe_is_written_to(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with open(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)) as reader:
        assert write_with_backup(pipe, "text") is None
        assert (reader.read(), pipe.is_fifo()) == ("text", True)


def test_standard_output_is_added_to_even_when_it_is_a_file(tmp_path):
    program = "from tefuda._sources.backups import *; print(2); write_with_backup(Path('/dev/stdout'), '3'); print(4)"
    (tmp_path / "log").write_text("1")
    with (tmp_path / "log").open("a") as log:
        subprocess.run([sys.executable, "-c", program], stdout=log, check=True)
    assert contents(tmp_path) == {"log": "12\n34\n"}
