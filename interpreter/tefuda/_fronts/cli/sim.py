"""`tefuda sim`: plays many games between bots, and prints who won and how."""

import time
from pathlib import Path
from typing import Annotated, Any

import typer

from tefuda._api.interface import Game, seat_name
from tefuda._fronts.cli import common
from tefuda._fronts.cli.engine_flag import Engine, engine_for, engine_name
from tefuda._fronts.cli.runs import FAULTS_FOLDER, Invariants, end_run
from tefuda._fronts.cli.seating import bots_by_seat, check_bots, deck_names, seat_count, warn_of_guesses
from tefuda._fronts.cli.text import printable, table
from tefuda._tools.engines import Wish, seconds_a_game
from tefuda._tools.simulation.games import MOST_DECISIONS, Fixture, Outcome, Setting, game_seed
from tefuda._tools.simulation.running import play_all
from tefuda._tools.simulation.tally import FaultyGames, Tally, ending_in_words
from tefuda._tools.stopping import uninterrupted


def command(
    game: common.GameName,
    pack: common.Packs = None,
    option: common.Options = None,
    games: Annotated[int, typer.Option("--games", min=1, help="How many games to play.")] = 1000,
    seed: common.Seed = 0,
    deck: common.Decks = None,
    bot: common.Bots = None,
    players: common.Players = None,
    jobs: common.Jobs = 1,
    cluster: common.Cluster = None,
    engine: Engine = Wish.auto,
    invariants: Invariants = False,
    out: Annotated[Path, typer.Option("--out", metavar="DIR", help="Where faulty games go.")] = FAULTS_FOLDER,
    as_json: common.AsJson = False,
) -> None:
    """Play many games between bots, and print who won and how."""
    check_bots(bot or ())
    if cluster is not None:
        common.need_extra("cluster")
    loaded = common.load_game(game, pack, option)
    seats = seat_count(loaded, players, bot or (), deck or ())
    bots, decks = bots_by_seat(bot or ["random"], seats), loaded.seating(deck or (), seats)
    warn_of_guesses(loaded, deck)
    native = engine_for(engine, [loaded], lambda: games * seconds_a_game(loaded, decks, bots), jobs, cluster).native
    tally, faulty, started = Tally(seats), FaultyGames(out), time.perf_counter()
    with common.progress(f"Playing {loaded.name}", games) as show:

        def count(fixture: Fixture, outcome: Outcome) -> None:
            tally.add(outcome)
            if outcome.result == "fault":
                faulty.add(f"{loaded.name}-{fixture.seed}", outcome)
            if tally.games % (games // 500 + 1) == 0:
                show(tally.games, f"{tally.games:,} games")

        fixtures = (Fixture(game_seed(seed, number), decks, bots) for number in range(games))
        stopped_by = play_all(Setting([loaded], invariants, native=native), fixtures, count, jobs, cluster)
    seconds = time.perf_counter() - started
    with uninterrupted():
        if as_json:
            common.print_json(
                tally.counts()
                | {"seconds": round(seconds, 4), "interrupted": stopped_by is not None}
                | _details(loaded, tally)
                | {"faulty_games": faulty.as_json()}
            )
        else:
            _print_summary(loaded, tally, bots, deck_names(loaded, deck or (), seats), seconds)
        end_run(faulty, stopped_by, tally.games)


def _details(game: Game, tally: Tally) -> dict[str, Any]:
    endings = [
        {
            "ending": ending_in_words(game, ending),
            "games": winners.total(),
            "wins": [sum(n for won, n in winners.items() if seat in (won or ())) for seat in range(len(tally.wins))],
            "draws": winners[None],
            "losses": winners[()],
        }
        for ending, winners in tally.by_ending().items()
    ]
    return {
        "first_player_wins": tally.first_player_wins,
        "turns": sum(turns * games for turns, games in tally.lengths.items()),
        "rounds": tally.rounds,
        "points": tally.points,
        "mean_scores": [points / max(tally.finished, 1) for points in tally.points],
        "engine": engine_name(tally.native),
        "endings": endings,
    }


def _print_summary(game: Game, tally: Tally, bots: tuple[str, ...], decks: list[str], seconds: float) -> None:
    games, details = tally.games, _details(game, tally)
    title = printable(game.rules.shown())
    print(f"{title}: {games:,} game{'s' * (games != 1)}, {tally.decisions:,} decisions, {seconds:.1f} s\n")
    if not games:
        return
    seats = [seat_name(seat) for seat in range(len(bots))]
    columns = [["Seat", *seats], ["Bot", *bots], *[["Deck", *decks]] * bool(decks)]
    words = len(columns)
    columns.append(["Wins", *(f"{wins:,}" for wins in tally.wins)])
    columns.append(["Share", *(f"{wins / games:.1%}" for wins in tally.wins)])
    if game.rules.uses_scores and tally.finished:
        columns.append(["Mean score", *(f"{points / tally.finished:.2f}" for points in tally.points)])
    print(table(list(zip(*columns, strict=True)), words))
    if tally.finished:
        print("", _endings_table(tally, details["endings"], seats), "", _closing_words(game, tally, details), sep="\n")
    if unfinished := tally.results["unfinished"]:
        print(f"Unfinished after {MOST_DECISIONS:,} decisions: {unfinished:,}")
    if faults := tally.results["fault"]:
        print(f"Stopped by a fault: {faults:,}")


def _endings_table(tally: Tally, endings: list[dict[str, Any]], seats: list[str]) -> str:
    unwon = {"draws": "Draws"} if tally.sides != {1} else {}
    unwon |= {"losses": "Nobody won"} if tally.results["loss"] else {}
    rows = [
        [each["ending"], *(f"{n:,}" for n in (each["games"], *each["wins"], *(each[key] for key in unwon)))]
        for each in endings
    ]
    return table([["Ended by", "Games", *(f"{seat} won" for seat in seats), *unwon.values()], *rows])


def _closing_words(game: Game, tally: Tally, details: dict[str, Any]) -> str:
    if tally.sides == {1}:
        who = "The player" if len(tally.wins) == 1 else "The team"
    else:
        who = "The first player" + "'s side" * (tally.sides != {len(tally.wins)})
    rounds = f" It had {tally.rounds / tally.finished:.1f} rounds." if game.rules.has_rounds else ""
    return (
        f"{who} won {tally.first_player_wins / tally.finished:.1%}. A game took "
        f"{details['turns'] / tally.finished:.1f} turns on average, "
        f"from {min(tally.lengths):,} to {max(tally.lengths):,}.{rounds}"
    )
