"""Damaged games, packs and skills give a diagnostic or a game that runs, and never a traceback."""

import os
import random
import re
from contextlib import suppress
from functools import cache
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

import tefuda
from modding_helpers import EXAMPLE, GAMES, loaded, write
from tefuda._api.interface import load
from tefuda._api.public import unwrapped
from tefuda._language import parser
from tefuda._sources.yaml_file import dump_yaml

# A longer search: TEFUDA_FUZZ=20 pytest tests/modding/test_loader_fuzzing.py
_SCALE = int(os.environ.get("TEFUDA_FUZZ", "1"))
PIECE = re.compile(r"\w+|\s+|.")
ODD = [
    *"()[]{}:,.-+*/=<>\"'#|&!\t\n",
    "..",
    "==",
    "\n  ",
    "\u3000",
    "：",
    "²",
    "٣",
    "😀",
    "0",
    "9" * 14,
    "nothing",
    "",
]
VALUES = [
    "",
    "[]",
    "{}",
    "0",
    "-1",
    "true",
    "x",
    "[x, x]",
    "{x: {}}",
    "[[1]]",
    "9" * 20,
    "card",
    "list of card",
    "end",
]
randoms = st.integers(0, 2**32).map(random.Random)


def examples(count):
    return settings(derandomize=True, deadline=None, database=None, max_examples=count * _SCALE)


@cache
def files_of(game):
    paths = map(Path, unwrapped(loaded(game)).rules.files)
    return {path: path.read_text(encoding="utf-8") for path in paths}


@cache
def skills_of(game):
    return [card["skills"] for card in loaded(game).cards if "skills" in card]


def damaged(text, rng, donor=None):
    """Mostly one word for another, since that gets past the parser and into the checker."""
    words = re.findall(r"\w+", donor or text)
    for _ in range(rng.choice([1, 1, 2])):
        kind, lines, pieces = rng.random(), text.split("\n"), PIECE.findall(text) or [""]
        line = rng.randrange(len(lines))
        if kind < 0.1:
            lines[line] = rng.choice(["", rng.choice(lines), lines[line] + "\n" + rng.choice(lines)])
        elif kind < 0.3:
            lines[line] = re.sub(r"(?<=: )[^,{}]+", rng.choice(VALUES), lines[line], count=1)
        elif kind < 0.45:
            pieces[rng.randrange(len(pieces))] = rng.choice(ODD)
        else:
            pieces[rng.choice([n for n, each in enumerate(pieces) if each[:1].isalnum()] or [0])] = rng.choice(words)
        text = "\n".join(lines) if kind < 0.3 else "".join(pieces)
    return text


def load_and_play(rng, game, packs=(), unsaved=None, decks=None):
    try:
        played = tefuda.Game(load(game, packs, unsaved=unsaved))
    except tefuda.Error as error:
        assert any(each.severity == "error" for each in error.diagnostics)
        assert all(each.file and each.line >= 1 and each.column >= 1 and str(each) for each in error.diagnostics)
        return
    with suppress(tefuda.Error):
        match = played.start(rng.randrange(100), decks=decks)
        for _ in range(40):
            if not match.over:
                match.play(rng.choice(match.decision.moves))
        match.view(0)


@examples(60)
@given(st.sampled_from(GAMES), randoms)
def test_a_damaged_game_file(game, rng):
    path, text = next(iter(files_of(game).items()))
    load_and_play(rng, game, unsaved={path: damaged(text, rng)})


@examples(40)
@given(st.sampled_from(["digiko", "yandere"]), randoms)
def test_a_damaged_skill(game, rng):
    path, text = rng.choice([each for each in files_of(game).items() if "skills:" in each[1]][1:])
    skill = rng.choice(list(re.finditer(r"(?m)^( +)skills: \|\n((?:\1 .*\n)+)", text)))
    changed = damaged(skill[2][:-1], rng, "\n".join(skills_of(game)))
    load_and_play(rng, game, unsaved={path: text[: skill.start(2)] + changed + text[skill.end(2) - 1 :]})


@examples(60)
@given(rng=randoms)
def test_a_damaged_pack(tmp_path_factory, rng):
    folder, files = tmp_path_factory.mktemp("pack"), sorted(EXAMPLE.iterdir())
    victim = rng.choice([file for file in files if "scenarios" not in file.name])
    for file in files:
        text = file.read_text(encoding="utf-8")
        write(folder, file.name, damaged(text, rng) if file == victim else text)
    load_and_play(rng, "digiko", [folder], decks=["Toybox", "Toybox"])


_KEYS = """cards replace name type skills keywords label power decks actions summon with phases main terms
zones deck enums colour options card_types character stats x"""
_names = st.sampled_from(_KEYS.split())
_data = st.recursive(
    _names | st.text(max_size=3) | st.integers() | st.none(),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(_names, inner, max_size=3),
    max_leaves=8,
)


@examples(40)
@given(
    data=st.dictionaries(_names, _data, max_size=3).map(dump_yaml) | st.binary(),
    suffix=st.sampled_from([".yaml"] * 3 + [".csv", ".xlsx", ".deck.txt"]),
)
def test_any_file(tmp_path_factory, data, suffix):
    load_and_play(random.Random(0), "digiko", [write(tmp_path_factory.mktemp("any"), f"pack{suffix}", data)])


@examples(300)
@given(st.text() | st.lists(st.sampled_from([*ODD, "after", "if", "x", " "])).map("".join))
def test_any_text_parses_or_is_explained(text):
    for start in ("skills", "block", "value", "limit"):
        tree, mistakes = parser.parse(text, start)
        assert tree is not None or mistakes
        assert all(0 <= each.index <= len(text) + 1 for each in mistakes)
