"""Tables on disk."""

import json
import socket
import stat
import subprocess

import pytest

from tefuda._fronts.web.keeping import kept_in
from tefuda._sources.diagnostics import Error
from web_harness import SERVE, Link, client_for, edit, hosted, names, served, starter


def test_links_moves_and_what_was_set_aside_outlast_a_restart_and_an_edit_meanwhile(tmp_path):
    game, folder = starter(tmp_path), tmp_path / "kept"
    with hosted(game, state=folder) as host:
        host.act("change", do="add", card="Bear", zone="p1.board")
        later = host.play_many(6)
        host.act("rewind", to=3)
        before = host.post("settings", seats=["human", "friend"]).json()
        paths = host.path, host.seat(1).path
        closed = host.follow(host.post("new", seats=["human"] * 2))
        host.post("close", table=2)
    edit(game, "min(turn / 2 + 1, 5)", "9")
    with hosted(game, state=folder) as fresh:
        assert [table["number"] for table in fresh.get("choices").json()["tables"]] == [2, 1]
        host, friend = (Link(fresh.client, path) for path in paths)
        assert friend.state()["seat"] == 1 and Link(fresh.client, closed.path).get("state").status_code == 404
        now = host.state()
        assert (
            now["sides"] == before["sides"] and now["version"] > before["version"] and now["host"]["notice"]["went_on"]
        )
        host.act("redo")
        assert host.state()["host"]["moves"] == 7 and names(host.state(), "p1.board") == names(later, "p1.board")


def test_only_the_user_can_read_the_folder_and_one_with_other_uses_keeps_its_rights(tmp_path):
    for name, inner in (("empty", ""), ("project", "tefuda-tables")):
        (folder := tmp_path / name).mkdir()
        folder.chmod(0o755)
        if inner:
            (folder / "notes.txt").touch()
        with hosted("leduc", state=folder) as host:
            host.play_many(1)
        modes = {stat.S_IMODE(path.stat().st_mode) for path in (folder / inner).iterdir()}
        assert modes == {0o600} and stat.S_IMODE((folder / inner).stat().st_mode) == 0o700
    assert stat.S_IMODE(folder.stat().st_mode) == 0o755


def test_two_servers_cannot_share_a_folder_and_a_file_is_none(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(Error, match="is a file"), kept_in(tmp_path / "file"):
        pass
    with kept_in(tmp_path / "kept"), pytest.raises(Error, match="another server"), kept_in(tmp_path / "kept"):
        pass


def test_a_damaged_file_is_told_of_and_left_as_it_is(tmp_path):
    with hosted("leduc", state=tmp_path) as host:
        host.play_many(1)
    whole = (tmp_path / "table-1.json").read_text("utf-8")
    broken = {2: whole[:200], 3: json.dumps(json.loads(whole) | {"table": {"seats": 2}})}
    for number, text in broken.items():
        (tmp_path / f"table-{number}.json").write_text(text, "utf-8")
    with hosted("leduc", state=tmp_path) as again:
        assert [f"table-{n}.json" in str(each) for n, each in zip(broken, again.room.problems, strict=True)] == [
            True
        ] * 2
        assert again.state()["host"]["table"] == 4 and Link(again.client, host.path).state()["host"]["moves"] == 1
    assert {number: (tmp_path / f"table-{number}.json").read_text("utf-8") for number in broken} == broken


def test_the_host_is_told_when_a_table_cannot_be_written(tmp_path):
    with hosted("leduc", state=tmp_path / "kept") as host:
        assert host.play_many(1)["host"]["not_kept"] is None
        (tmp_path / "kept").rename(tmp_path / "moved")
        assert "cannot be written" in host.choose("call")["host"]["not_kept"]


def test_with_no_flag_the_same_command_on_the_same_port_goes_on_after_a_kill():
    with socket.create_server(("127.0.0.1", 0)) as free:
        command = [*SERVE, "leduc", "--bot", "human", "--port", str(free.getsockname()[1])]
    seen = []
    for _ in range(2):
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server, client_for() as client:
            try:
                host = Link(client, server.stdout.readline().strip())
                seen.append((host.path, host.choose("raise")["host"]["moves"]))
            finally:
                server.kill()
    assert seen == [(host.path, 1), (host.path, 2)]


def test_an_opened_match_keeps_a_friends_hand_hidden_and_takes_the_seats_that_are_named(tmp_path):
    with hosted("leduc", ["human", "friend"]) as host:
        host.choose("raise")
        text = host.get("save").json()["text"]
        opened = host.follow(host.post("open", text=text))
        assert names(opened.state(), "p2.hand") == [None] and opened.seat(1).state()["offer"]
    (tmp_path / "match.json").write_text(text, "utf-8")
    with served("--open", tmp_path / "match.json", "--bot", "random") as link, client_for() as client:
        assert Link(client, link).until(lambda state: state["host"]["moves"] > 1)["occupants"] == ["human", "random"]
