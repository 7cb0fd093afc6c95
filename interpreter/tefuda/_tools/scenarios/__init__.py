"""Runs scenario files, and writes them."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tefuda._api.interface import Game, Match
from tefuda._model.site import Site
from tefuda._sources.diagnostics import Diagnostic, Error, Position, diagnostic
from tefuda._sources.files import shown_path
from tefuda._tools.scenarios.reader import Games, ScenarioFile, find_files
from tefuda._tools.scenarios.runner import Runner
from tefuda._tools.scenarios.writer import scenario_file, step_for

__all__ = ["Result", "each_result", "run_paths", "scenario_file", "scenario_moves", "step_for"]


@dataclass(frozen=True)
class Result:
    """Of one scenario, or of a path that gave none. `game` is None if the scenario could not be read."""

    name: str
    at: Position
    diagnostics: tuple[Diagnostic, ...] = ()
    game: Game | None = None

    @property
    def ok(self) -> bool:
        return not self.diagnostics

    @property
    def message(self) -> str:
        return "\n".join(map(str, self.diagnostics))

    def as_json(self) -> dict[str, Any]:
        place = {"file": self.at.file, "line": self.at.line}
        return {"name": self.name, "ok": self.ok, "message": self.message, **place}


def run_paths(
    paths: Iterable[str | Path],
    ran: set[Site] | None = None,
    *,
    unsaved: Mapping[Path, str] | None = None,
    stop_at_failure: bool = False,
) -> list[Result]:
    """Runs the scenarios in files and folders. A mistake in a file is a failed result, and is not raised.

    `ran` gathers the statements that run. `unsaved` texts stand in for YAML files.
    """
    results = []
    for result in each_result(paths, ran, unsaved):
        results.append(result)
        if stop_at_failure and not result.ok:
            break
    return results


def each_result(
    paths: Iterable[str | Path], ran: set[Site] | None = None, unsaved: Mapping[Path, str] | None = None
) -> Iterator[Result]:
    """As `run_paths`, one scenario at a time."""
    games, seen = Games(unsaved or {}), set()
    for path in map(Path, paths):
        files = find_files(path)
        if not files:
            problem = Error("this folder has no file named *.scenarios.yaml", Position(shown_path(path)))
            yield _unread(path, problem)
        for file in files:
            if file.absolute() not in seen:
                seen.add(file.absolute())
                yield from _file_results(file, ran, games)


def _file_results(path: Path, ran: set[Site] | None, games: Games) -> Iterator[Result]:
    try:
        file = ScenarioFile(path, games)
    except Error as error:
        yield _unread(path, error)
        return
    for index, (name, at) in enumerate(file.titles):
        game, problems = None, []
        try:
            scenario = file.scenario(index)
            game = scenario.game
            Runner(scenario, ran).run()
        except Error as error:
            problems = error.diagnostics
        except Exception as crash:  # the fuzzer writes scenarios for these too, and the rest should still run
            problems = [diagnostic(f"tefuda itself failed here, which is a bug in it: {crash!r}", at)]
        yield Result(name, at, tuple(problems), game)


def _unread(path: Path, error: Error) -> Result:
    return Result(shown_path(path), Position(shown_path(path)), tuple(error.diagnostics))


def scenario_moves(path: str | Path, index: int = 0) -> Match:
    """The match as far as a scenario's steps go, whether or not it passes."""
    file = ScenarioFile(Path(path), Games({}))
    if not 0 <= index < len(file.titles):
        raise Error(f"this file has {len(file.titles)} scenarios", Position(shown_path(path)))
    runner = Runner(scenario := file.scenario(index), None)
    if scenario.outlawed:
        raise Error("the deck rules refuse a deck of this scenario", scenario.at)
    try:
        runner.run()
    except Error:
        if not hasattr(runner, "match"):
            raise
    return runner.match
