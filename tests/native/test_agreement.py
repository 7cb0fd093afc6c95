"""Both engines give the same games, bots and notes. The C here runs under the sanitizers, in a process of its own."""

import multiprocessing
import os
import subprocess
from concurrent.futures import ProcessPoolExecutor
from unittest.mock import patch

import pytest

import native_cases as cases
from tefuda._sources.bundled import bundled_games

pytestmark = cases.needs_gcc


@pytest.fixture(scope="module")
def sanitized():
    library = subprocess.run(["gcc", "-print-file-name=libasan.so"], capture_output=True, text=True).stdout.strip()
    settings = {
        "CC": "gcc -O0 -Werror -fsanitize=address,undefined -fno-sanitize-recover=all",
        "LD_PRELOAD": library,
        "ASAN_OPTIONS": "detect_leaks=0:malloc_context_size=0:quarantine_size_mb=16",  # Python frees little at exit
    }
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        with patch.dict(os.environ, settings):
            pool.submit(int).result()
        yield lambda function, *args: pool.submit(function, *args).result()


def assert_agree(found, least_share=1):
    different, native_share = found
    assert different == [] and native_share >= least_share


@pytest.mark.parametrize("name", bundled_games())
def test_a_bundled_game(sanitized, name):
    assert_agree(sanitized(cases.on_bundled, name))


def test_cards_that_use_what_no_bundled_game_does(sanitized):
    assert_agree(sanitized(cases.on_oddities), 0.9)


def test_the_recipes_of_the_cookbook(sanitized):
    assert_agree(sanitized(cases.on_cookbook), 0.9)


@pytest.mark.parametrize(("name", "daring"), [("duel", "BOLD"), ("digiko", "BOLD"), ("yandere", "TAME")])
def test_invented_cards(sanitized, name, daring):
    assert_agree(sanitized(cases.on_invented, name, daring), 0.8)


@pytest.mark.parametrize(
    "case", [cases.on_a_wide_game, cases.without_a_heuristic, cases.on_crossing_clues, cases.with_cards_withheld]
)
def test_a_special_case(sanitized, case):
    assert_agree(sanitized(case))


def test_every_limit_gives_the_same_error(sanitized):
    different, endings = sanitized(cases.on_limits)
    assert different == []
    for name, ending in endings.items():
        assert cases.LIMITS.get(name, ("", "never ends"))[1] in ending or "were created" in ending, name


def test_the_fuzzer_finds_the_same(sanitized):
    python, native = sanitized(cases.fuzzed, "duel")
    assert python.native_games == 0 < native.games / 2 < native.native_games
    assert (python.games, python.moves, python.ran) == (native.games, native.moves, native.ran)


def test_a_bot_at_a_table_makes_the_same_moves(sanitized):
    python, native, asked = sanitized(cases.at_a_table)
    assert python == native and len(set(python)) > 2 and asked == len(python)


def test_the_comparison_notices_a_difference(sanitized):
    different, _ = sanitized(cases.with_one_number_changed_natively)
    assert different
