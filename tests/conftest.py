"""Settings for the whole run."""

import gc
import os
from pathlib import Path

import pytest

from tefuda._api import game
from tefuda._sources.bundled import bundled_games

# A loaded game is some 50,000 objects, so the usual 700 would have the collector go over each again and again.
gc.set_threshold(50_000, 5, 10)
_LOADED = {}


def pytest_collection_finish():
    """Modules and collected tests live to the end, so there is no need to search them for garbage."""
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def engine_settings(tmp_path_factory):
    """A test that wants the native engine asks for it, and all of a run's workers share its builds."""
    folder = tmp_path_factory.getbasetemp()
    shared = folder.parent if "PYTEST_XDIST_WORKER" in os.environ else folder
    os.environ.update(TEFUDA_ENGINE="python", TEFUDA_CACHE=str(shared / "cache"))


@pytest.fixture
def loaded_once(monkeypatch):
    """A bundled game with nothing added is loaded and compiled once for all the tests that ask for this.

    It is not for a test that patches the engine, or that needs two separate loads.
    """
    load = game._load

    def remembered(name, *additions):
        if any(additions) or name not in bundled_games():
            return load(name, *additions)
        key = name, Path.cwd()  # messages name files from there
        if key not in _LOADED:
            _LOADED[key] = load(name, *additions)
        return _LOADED[key]

    monkeypatch.setattr(game, "_load", remembered)
