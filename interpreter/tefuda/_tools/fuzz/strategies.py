"""Hypothesis strategies for decks and trials, and a repeatable way to draw from them."""

from threading import Lock
from typing import NamedTuple, TypeVar
from unittest.mock import patch

import hypothesis
from hypothesis import strategies as st
from hypothesis.internal.conjecture.providers import HypothesisProvider

from tefuda._api.interface import Game
from tefuda._tools.fuzz.decks import AIMS, Recipe
from tefuda._tools.fuzz.styles import STYLES

T = TypeVar("T")
_DRAWING = Lock()
_AT_ONCE = 48


class Trial(NamedTuple):
    """One game to play."""

    seed: int
    decks: tuple[int, ...]  # for each seat, which of the decks at hand
    styles: tuple[str, ...]  # for each seat
    opening: int  # how many moves are random before the styles take over


def seeds() -> st.SearchStrategy[int]:
    return st.integers(0, 999_999)


def recipes() -> st.SearchStrategy[Recipe]:
    return st.builds(Recipe, st.sampled_from(AIMS), st.sampled_from(range(240)), seeds(), st.just(()))


@st.composite
def trials(draw: st.DrawFn, game: Game) -> Trial:
    players = draw(st.sampled_from(game.rules.seats))
    style = st.sampled_from(list(STYLES))
    styles = draw(style.map(lambda name: (name,) * players) | st.tuples(*[style] * players))
    decks = draw(st.tuples(*[st.sampled_from(range(60))] * players))
    return Trial(draw(seeds()), decks, styles, draw(st.sampled_from([0, 0, 10, 30, 80])))


def drawn(strategy: st.SearchStrategy[T], count: int, seed: str) -> list[T]:
    """`count` examples, the same for a seed in any process."""
    # Hypothesis follows an example with near copies of it, so many are drawn as one list.
    lists = (
        _one_example(st.lists(strategy, min_size=size, max_size=size), f"{seed}/{start}")
        for start in range(0, count, _AT_ONCE)
        for size in [min(_AT_ONCE, count - start)]
    )
    return [example for examples in lists for example in examples]


def _one_example(strategy: st.SearchStrategy[T], seed: str) -> T:
    examples: list[T] = []

    @hypothesis.seed(seed)
    @hypothesis.settings(
        max_examples=2,  # the first is always the simplest
        database=None,
        deadline=None,
        derandomize=False,
        phases=[hypothesis.Phase.generate],
        suppress_health_check=list(hypothesis.HealthCheck),
        verbosity=hypothesis.Verbosity.quiet,
    )
    @hypothesis.given(strategy)
    def collect(example: T) -> None:
        examples.append(example)

    # Hypothesis would mix in constants from whichever modules this process has imported, and cache
    # them in the current folder.
    no_constants = patch.object(HypothesisProvider, "_maybe_draw_constant", lambda *_, **__: None, create=True)
    with _DRAWING, no_constants:
        collect()
    return examples[-1]
