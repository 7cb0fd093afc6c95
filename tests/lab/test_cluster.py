"""A Dask cluster on this machine gives the results of one process, even if it loses a worker."""

import json
import os
import signal
import socket
from pathlib import Path

import pytest
from distributed import Client, LocalCluster

from command_harness import started, until
from tefuda._api.interface import load
from tefuda._tools import cluster
from tefuda._tools.simulation.games import Fixture, Setting
from tefuda._tools.simulation.running import play_all
from toy_race import run, run_json, write_race

LOCAL = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "threads_per_worker": 1, "silence_logs": 50}


@pytest.fixture(scope="module")
def dask():
    with LocalCluster(n_workers=2, **LOCAL) as local:
        yield local


def test_every_command_matches_one_process(dask, tmp_path):
    race, on_cluster = write_race(tmp_path), ("--cluster", dask.scheduler_address)
    for words in (
        ("sim", race, "--games", 100),
        ("lab", race, "--games", 16, "--jobs", 1, "--against", "goal=9", "--out", tmp_path),
        ("tune", race, "--games", 300, "--jobs", 1, "--bot", "random", "--out", tmp_path / "tuned.yaml"),
        ("build", race, "--games", 100, "--jobs", 1, "--bot", "random", "--out", tmp_path / "best.deck.txt"),
    ):
        assert run_json(*words, *on_cluster) == run_json(*words)
    assert not [name for name in dask.scheduler.worker_plugins if name.startswith("tefuda")]


def test_a_worker_killed_halfway_loses_no_game_and_none_needs_the_files(dask, tmp_path, monkeypatch):
    game = load(write_race(tmp_path))
    for file in game.rules.files:
        Path(file).unlink()
    monkeypatch.setattr("tefuda._tools.simulation.running._MOST_IN_BATCH", 10)
    fixtures = [Fixture(seed, game.seating((), 2), ("greedy", "random")) for seed in range(400)]
    alone, spread = [], []
    play_all(Setting([game]), fixtures, lambda _, outcome: alone.append(outcome))
    with Client(dask) as client:
        victim = min(client.run(os.getpid).values())

    def count(_, outcome):
        spread.append(outcome)
        if len(spread) == 200:
            os.kill(victim, 9)

    assert play_all(Setting([game]), fixtures, count, cluster=dask.scheduler_address) is None
    assert spread == alone


def test_a_stopped_command_leaves_the_cluster_idle(dask, tmp_path):
    def busy():
        return sum(client.run(lambda dask_worker: dask_worker.state.executing_count).values())

    words = "sim", "hearts", "--bot", "mcts:1000000", "--json", "--cluster", dask.scheduler_address
    with Client(dask) as client, started(tmp_path, *words) as command:
        command.until(busy)
        status, out, _ = command.stop(signal.SIGTERM)
        assert (status, json.loads(out)["interrupted"]) == (-signal.SIGTERM, True)
        assert until(lambda: not busy())


def test_a_cluster_without_workers_says_so(tmp_path, monkeypatch):
    monkeypatch.setattr(cluster, "PATIENCE_SECONDS", 0)
    with LocalCluster(n_workers=0, **LOCAL) as empty:
        said = run("sim", write_race(tmp_path), "--cluster", empty.scheduler_address, status=1).stderr
    assert "has no workers" in said


def test_an_address_where_nothing_answers_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.5)
    with socket.socket() as reserved:  # bound but not listening, so the port is ours and closed
        reserved.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{reserved.getsockname()[1]}"
        said = run("sim", write_race(tmp_path), "--cluster", address, status=1).stderr
    assert f'no Dask scheduler answers at "{address}"' in said
