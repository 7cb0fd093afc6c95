"""Tells a case in the game's words, and writes it as a scenario file."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

from tefuda._api.interface import Game, begin, seat_name, word
from tefuda._sources.diagnostics import Diagnostic, Error
from tefuda._sources.files import file_error, write_whole
from tefuda._tools.fuses import Blown, Fuse
from tefuda._tools.fuzz.cases import Case, Step
from tefuda._tools.fuzz.stalling import NO_ROUND
from tefuda._tools.scenarios import scenario_file, step_for

Json = dict[str, Any]
_MOST_TOLD = 30


@dataclass(frozen=True)
class Finding:
    kind: str
    diagnostics: tuple[Diagnostic, ...]
    story: tuple[str, ...]  # how it starts, and the moves
    moves: int
    scenario: Path

    @property
    def message(self) -> str:
        return "\n".join([*map(str, self.diagnostics), *self.story])

    def as_json(self) -> Json:
        first = self.diagnostics[0]
        told = {"kind": self.kind, "message": self.message, "moves": self.moves}
        return told | {"scenario": str(self.scenario), "file": first.file, "line": first.line}


def write_finding(game: Game, case: Case, steps: list[Json], invented: list[Json], folder: Path) -> Finding:
    origin, problem = case.origin, case.problem
    present = {name for deck in origin.decks for name in deck} | set(_strings(origin.given))
    # A card takes part without being there, if it is in the pool or players are asked in case they hold it.
    present |= {name for name, card in game.rules.cards.items() if card.needs.discreet}
    if (origin.given is None and not origin.decks) or game.rules.reads_all_cards:
        present = set(game.rules.cards)
    cards = [card for card in invented if card["name"] in present]
    story = tuple(_story(case, cards))
    own = {deck.in_order(): name for name, deck in game.decks.items()}
    text = scenario_file(
        game,
        re.split(r"[;.] ", problem.diagnostics[0].message)[0],
        seed=origin.seed,
        players=origin.players,
        given=origin.given and _tidied(origin.given, game),
        decks=[own.get(deck, deck) for deck in origin.decks],
        steps=steps,
        cards=cards,
        folder=folder,
        while_legal=NO_ROUND not in problem.marks,
        audit=case.audited,
        comment="Found by tefuda fuzz. This fails under tefuda test until the rule is fixed.",
    )
    try:
        path = _saved(text, folder, re.sub(r"[^\w-]", "_", f"{game.name}-{problem.kind}"))
    except Error as error:  # the hole is worth telling of even without its scenario
        raise Error([*problem.diagnostics, *error.diagnostics]) from None
    return Finding(problem.kind, problem.diagnostics, story, case.moves, path)


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    for item in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _strings(item)


def _tidied(given: Json, game: Game) -> Json:
    """Without empty zones, and with a plain card as just its name."""
    zones = game.rules.zones

    def side(table: Json) -> Json:
        return {
            name: [card["card"] if len(card) == 1 else card for card in value] if name in zones else value
            for name, value in table.items()
            if value or name not in zones
        }

    sides = {seat_name(seat) for seat in (*range(game.rules.seats[-1]), None)}
    tidy = {key: side(value) if key in sides else value for key, value in given.items()}
    return {key: value for key, value in tidy.items() if value != {}}


def scenario_steps(game: Game, case: Case, deadline: float) -> list[Json]:
    """Each step picks exactly its move, as far as the game can be replayed by the deadline. The rest go by name."""
    steps: list[Json] = []

    def replay() -> None:
        match = begin(game, case.origin)
        for step in case.steps:
            if (move := step.find(match)) is None:
                return
            steps.append(step_for(match, move))
            if len(steps) < len(case.steps):  # the last is meant to fail, and may take long about it
                match.play(move)

    with suppress(Exception, Blown):  # so may the set-up
        Fuse(deadline).run(replay)
    steps += map(_by_name, case.steps[len(steps) :])
    return steps + [{"repeat": [_by_name(step) for step in case.cycle]}] * bool(case.cycle)


def _by_name(step: Step) -> Json:
    return {seat_name(step.player): [step.verb, *map(word, step.names)] if step.names else step.verb}


def _story(case: Case, invented: list[Json]) -> Iterator[str]:
    given = case.origin.given
    if given is None:
        yield f"From the set-up, with seed {case.origin.seed}{' and these moves:' if case.moves else '.'}"
    else:
        turn = f"turn {given['turn']}" if given["turn"] else "before play"
        where = f'From {turn}, in {given["active"]}\'s phase "{given["phase"]}"'
        yield where + (", with these moves:" if case.moves else ".")
    if len(case.steps) > _MOST_TOLD:
        yield f"  ... {len(case.steps) - _MOST_TOLD:,} moves, then"
    yield from (f"  {_told(step)}" for step in case.steps[-_MOST_TOLD:])
    if case.cycle:
        yield f"  again and again: {'; '.join(map(_told, case.cycle))}"
    if invented:
        yield f"Invented cards: {', '.join(card['name'] for card in invented)}"


def _told(step: Step) -> str:
    return f"{seat_name(step.player)}: {step.verb} {', '.join(map(word, step.names))}".rstrip()


def _saved(text: str, folder: Path, stem: str) -> Path:
    """Takes the first name that is free, or that already holds this very finding."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        paths = (folder / f"{stem}-{number}.scenarios.yaml" for number in count(1))
        path = next(each for each in paths if _claim(each) or _holds(each, text))
    except OSError as error:
        raise file_error(folder, f"a finding cannot be written here: {error.strerror}") from None
    if not _holds(path, text):
        try:
            write_whole(path, text)
        except Error:
            path.unlink(missing_ok=True)  # an empty file would fail every later `tefuda test`
            raise
    return path


def _claim(path: Path) -> bool:
    try:
        path.touch(exist_ok=False)
    except FileExistsError:
        return False
    return True


def _holds(path: Path, text: str) -> bool:
    return path.is_file() and path.read_bytes() == text.encode()
