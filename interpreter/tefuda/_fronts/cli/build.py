"""`tefuda build`: searches for the strongest legal deck, and writes it as a deck list."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from tefuda._api.interface import Game
from tefuda._fronts.cli import common, searching
from tefuda._fronts.cli.engine_flag import Engine
from tefuda._fronts.cli.runs import game_arguments
from tefuda._fronts.cli.searching import Json
from tefuda._fronts.cli.text import printable, table
from tefuda._sources.deck_cards import MAIN, DeckCards, counted
from tefuda._sources.diagnostics import Error
from tefuda._tools.balancing.building import Building
from tefuda._tools.engines import Wish
from tefuda._tools.fuzz.decks import DeckBuilder, Recipe
from tefuda._tools.lab.words import Words, value_text
from tefuda._tools.shell import command_line
from tefuda._tools.stopping import uninterrupted

_DECK_HELP = "A deck to beat: a name or a deck list file. Repeatable. Without it, all the game's decks."
_MADE_UP_RIVALS = 3


def command(
    game: common.GameName,
    pack: common.Packs = None,
    option: common.Options = None,
    out: Annotated[Path, typer.Option("--out", metavar="FILE.deck.txt", help="The deck list to write.")] = Path(
        "strongest.deck.txt"
    ),
    deck: Annotated[list[str] | None, typer.Option("--deck", help=_DECK_HELP)] = None,
    seconds: searching.Seconds = None,
    games: searching.Games = None,
    seed: common.Seed = 0,
    bot: searching.Bot = None,
    players: common.Players = None,
    jobs: common.Jobs = 0,
    cluster: common.Cluster = None,
    engine: Engine = Wish.auto,
    as_json: common.AsJson = False,
) -> None:
    """Search for the strongest legal deck, as a player out to break the game would."""
    limits = searching.checked_limits(seconds, games, bot, cluster)
    loaded = common.load_game(game, pack, option)
    if not loaded.rules.uses_decks:
        raise Error(
            f'{loaded.name} is played without deck lists, so there is no deck to build; "tefuda lab" rates its cards'
        )
    search = searching.Search(loaded, players, bot, seed, limits, out)
    building = Building(search.arena, searching.named_decks(loaded, deck or (), search.seats) or _made_up(loaded))
    searching.check_out(out, (".deck.txt", ".txt"), loaded, deck or ())
    search.choose_engine(engine, building.rivals.values(), jobs, cluster)

    def note() -> str:
        return f"; confirming: {value_text(building.overall.figure())}" if building.overall.games else ""

    search.run(f"Building for {loaded.name}", building.run, note, jobs, cluster)
    with uninterrupted():
        result = _result(building, search.arena.has_rivals) | search.facts()
        with searching.telling(result, _summary(loaded, building.best, result), as_json):
            common.write_file(
                out, "".join(f"{line}\n" for line in ["# Written by tefuda build.", *_listing(building.best)])
            )
            result["out"] = str(out)
        if not as_json:
            study = command_line("lab", *game_arguments(game, pack or [], option or []), "--deck", out)
            print(f"\nWrote {out}. To study it further:\n  {study}")
        search.end()


def _made_up(game: Game) -> dict[str, DeckCards]:
    """For a game with no legal deck of its own."""
    builder = DeckBuilder(game)
    return {f"Random deck {n + 1}": builder.build(Recipe("mixed", 0, n)) for n in range(_MADE_UP_RIVALS)}


def _listing(deck: DeckCards) -> Iterator[str]:
    for section in (MAIN, *deck.sections):
        yield from ["", f"{section}:"] * (section != MAIN)
        yield from (f"{copies}x {name}" for name, copies in Counter(deck.section(section)).most_common())


def _result(building: Building, has_rivals: bool) -> Json:
    verdict = "stronger" if building.is_better else "nothing better" if building.is_confirmed else "unconfirmed"
    others = {name: record.figure() for name, record in building.confirmed.items() if building.is_confirmed}
    return {
        "deck": building.best.written(counted),
        "verdict": verdict,
        "confirmed": building.is_confirmed,
        "result": building.overall.figure() if building.is_confirmed else None,
        "against" if has_rivals else "other_decks": others,
        "carried_by": [
            {"card": name, "copies": copies, "worth": round(worth, 4)}
            for name, copies, worth in (building.carriers() if verdict != "nothing better" else ())
        ],
    }


def _summary(game: Game, deck: DeckCards, result: Json) -> Iterator[str]:
    say, overall = Words(game, "en"), result["result"]
    if result["verdict"] == "unconfirmed":
        yield "This is the best deck so far. It has not been confirmed on fresh games."
    else:
        is_rate = "rate" in overall
        fares = f"{'wins' if is_rate else 'scores'} {value_text(overall)} ({say.span(overall)})"
        lead = (
            "This deck"
            if result["verdict"] == "stronger"
            else "Found nothing clearly better than the decks that there are. The best"
        )
        yield f"{lead} {fares} {'of' if is_rate else 'on average over'} {overall['games']:,} fresh games."
        heads = ["Against", "It wins"] if "against" in result else ["Other decks", "Win" if is_rate else "Score"]
        others = result.get("against") or result["other_decks"]
        yield from (
            "",
            table([heads, *([name, f"{value_text(each)} ({say.span(each)})"] for name, each in others.items())]),
        )
    yield ""
    yield from (printable(f"  {line}").rstrip() for line in _listing(deck))
    if carriers := result["carried_by"]:
        yield from ("", "What carries it, by the search's own games:")
        for each in carriers:
            loss = f": with typical cards in their place, it would win about {100 * each['worth']:.0f} fewer in 100"
            yield printable(f"  {each['copies']}x {each['card']}{loss * (not overall or 'rate' in overall)}")
    yield from ("", searching.effort(result))
