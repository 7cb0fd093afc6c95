"""Hypothesis strategies for decks and trials, and a repeatable way to draw from them."""

from threading import Lock
from typing import NamedTuple, TypeVar
from unittest.mock import patch

import hypothesis
from hypothesis import strategies as st
from hypothesis.internal.conjecture.providers import HypothesisProvider

from tefuda._api.game import Game
from tefuda._tools.fuzz.decks import AIMS, Recipe
from tefuda._tools.fuzz.styles import STYLES

T = TypeVar("T")
_DRAWING = Lock()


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
    players = draw(st.sampled_from(game._rules.seats))
    style = st.sampled_from(list(STYLES))
    styles = draw(style.map(lambda name: (name,) * players) | st.tuples(*[style] * players))
    decks = draw(st.tuples(*[st.sampled_from(range(60))] * players))
    return Trial(draw(seeds()), decks, styles, draw(st.sampled_from([0, 0, 10, 30, 80])))


def drawn(strategy: st.SearchStrategy[T], count: int, seed: str) -> list[T]:
    """`count` examples, the same for a seed in any process."""
    examples: list[T] = []

    @hypothesis.seed(seed)
    @hypothesis.settings(
        max_examples=count + 1,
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
    with (
        _DRAWING,
        patch.object(HypothesisProvider, "_maybe_draw_constant", lambda *a, **k: None, create=True),
    ):
        collect()
    examples = examples[1:] or examples  # the first is always the simplest
    return [examples[index % len(examples)] for index in range(count)]
