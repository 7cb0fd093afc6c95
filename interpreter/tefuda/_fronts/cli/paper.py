"""What `print` and `export` share: their arguments, and how they tell of their work."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from tefuda._api.interface import Game
from tefuda._fronts.cli.common import progress
from tefuda._fronts.cli.text import wrapped
from tefuda._language.print_hints import SIZE_ADVICE, CardSize, card_size
from tefuda._model.rules import Rules
from tefuda._sources.diagnostics import Error, Report

if TYPE_CHECKING:
    from tefuda._fronts.paper.press import Press

_MOST_DECKS_NAMED = 12

Decks = Annotated[
    list[str] | None, typer.Option("--deck", help="Every copy in this deck or deck list file. Repeatable.")
]
Cards = Annotated[list[str] | None, typer.Option("--card", metavar="NAME", help="A copy of this card. Repeatable.")]
Language = Annotated[Literal["en", "ja"], typer.Option("--language", case_sensitive=False, help="Of the cards' words.")]
Size = Annotated[str | None, typer.Option("--size", metavar="WIDTHxHEIGHT", help="Of a card, in mm; 63x88 is usual.")]
Template = Annotated[Path | None, typer.Option("--template", metavar="FILE.typ", help="Draw the cards with this.")]


def read_size(text: str | None) -> CardSize | None:
    size = card_size(text)
    if text is not None and size is None:
        raise typer.BadParameter(f'{SIZE_ADVICE}, not "{text}"', param_hint="--size")
    return size


@contextmanager
def reporting(game: Game) -> Iterator[Report]:
    """Warnings are told at the end, once each. They include the game's own, as a slip is dearer on paper."""
    report = Report()
    report.add(warning for warning in game.rules.warnings if warning is not game.outgrown)
    try:
        yield report
    except Error as problem:
        report.add(problem.diagnostics)
        raise Error(report.diagnostics) from None
    for warning in report.diagnostics:
        print(warning, file=sys.stderr)


@contextmanager
def progress_of(press: "Press", total: int) -> Iterator[None]:
    done = 0
    with progress("Setting the cards", total) as show:

        def advance(count: int) -> None:
            nonlocal done
            done += count
            show(done, counted(done, "card"))

        press.advance = advance
        yield


def about_decks(rules: Rules) -> list[str]:
    """For someone who got one of each card, and may have meant a deck."""
    decks = [name for name, deck in rules.decks.items() if sorted(deck.cards) != sorted(rules.cards)]
    heading = "That is one of each card. For a deck, add --deck and one of:"
    return wrapped(heading, decks[:_MOST_DECKS_NAMED]) if decks else []


def counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'s' * (count != 1)}"
