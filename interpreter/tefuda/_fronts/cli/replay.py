"""`tefuda replay`: plays a saved match again, and prints its log and how it ended."""

import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from tefuda._api.interface import Fault, Match, replay, restore
from tefuda._fronts.cli.common import AsJson, Options, print_json
from tefuda._fronts.cli.phrases import Language, LanguageFlag, log_text, result_text
from tefuda._fronts.cli.saved import Saved, open_save
from tefuda._sources.diagnostics import Error
from tefuda._tools.simulation.games import ending_of
from tefuda._tools.simulation.tally import ending_in_words


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A saved match.")],
    game: Annotated[str | None, typer.Option("--game", metavar="GAME", help="Replay under this game.")] = None,
    pack: Annotated[list[Path] | None, typer.Option("--pack", help="Replay with this pack. Repeatable.")] = None,
    option: Options = None,
    seat: Annotated[int | None, typer.Option("--seat", min=1, help="Show only what this seat saw; 1 is p1.")] = None,
    language: LanguageFlag = Language.en,
    anyway: Annotated[
        bool, typer.Option("--anyway", help="Use the rules as they are now, while the moves stay legal.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Play a saved match again, and print its log and result."""
    saved = open_save(file, game, pack, option, anyway)
    if seat and seat > saved.save.origin.players:
        raise typer.BadParameter(f"this match has {saved.save.origin.players} seats", param_hint="--seat")
    changes = saved.save.differences(saved.game.rules)
    if changes:
        notice = f"the rules have changed since this match was saved: {'; '.join(changes)}"
        if not anyway:
            raise Error(f"{notice}. Add --anyway to try its moves under the rules as they are now")
        print(f"warning: {notice}", file=sys.stderr)
    match, problem = _replayed(saved, bool(changes))
    log = match.log(seat and seat - 1, language.value)
    if as_json:
        print_json(
            _summary(match, problem) | {"changes": changes or saved.edits, "log": [line.as_json() for line in log]}
        )
    else:
        print(log_text(log), flush=True)
        if not isinstance(problem, Fault):
            print(f"\n{result_text(match, language.value)}")
    if problem:
        print(problem, file=sys.stderr)
        raise typer.Exit(1)


def _replayed(saved: Saved, changed: bool) -> tuple[Match, Error | None]:
    try:
        if changed:
            match, stop = replay(saved.game, saved.save, len(saved.save.moves))
        else:
            match, stop = restore(saved.game, saved.save), None
        match.verify()  # a game that broke an invariant was saved right there
    except Fault as fault:
        if fault.match is None:
            raise
        return fault.match, fault
    return match, Error(f"under the new rules, {stop}") if stop else None


def _summary(match: Match, problem: Error | None) -> dict[str, Any]:
    return {
        "ok": problem is None,
        "game": match.game.name,
        "moves": len(match.played),
        "over": match.over,
        "winner": match.winner,
        "winners": match.winners,
        "scores": match.scores,
        "ending": ending_in_words(match.game, ending_of(match)) if match.over else None,
        "fault": problem.kind if isinstance(problem, Fault) else None,
        "diagnostics": [each.as_json() for each in problem.diagnostics] if problem else [],
    }
