"""Running totals of a run, whose size does not grow with the number of games."""

import re
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from tefuda._api.interface import Game
from tefuda._sources.backups import write_with_backup
from tefuda._sources.diagnostics import Error
from tefuda._sources.files import shown_path
from tefuda._tools.simulation.games import Outcome

MOST_SAVES = 100
_MOST_KINDS_OF_FAULT = 50
Verdict = tuple[int, ...] | None  # the winners, or None for a draw


class Tally:
    def __init__(self, seats: int) -> None:
        self.games = self.decisions = self.first_player_wins = self.rounds = self.native = 0
        self.wins, self.points = [0] * seats, [0] * seats
        self.results: Counter[str] = Counter()
        self.endings: Counter[tuple[str, Verdict]] = Counter()  # by rule
        self.sides: set[int] = set()  # how many teams and lone players there were, in any game
        self.lengths: Counter[int] = Counter()  # in turns

    @property
    def finished(self) -> int:
        return self.results["win"] + self.results["draw"] + self.results["loss"]

    def add(self, outcome: Outcome) -> None:
        self.games += 1
        self.native += outcome.native
        self.decisions += outcome.decisions
        self.results[outcome.result] += 1
        if outcome.finished:
            self.endings[outcome.ending, None if outcome.result == "draw" else outcome.winners] += 1
            self.rounds += outcome.rounds
            self.sides.add(len(outcome.teams))
            self.lengths[outcome.turns] += 1
            for seat, score in enumerate(outcome.scores):
                self.points[seat] += score
        for seat in outcome.winners:
            self.wins[seat] += 1
        self.first_player_wins += outcome.first_player in outcome.winners

    def counts(self) -> dict[str, Any]:
        return {
            "games": self.games,
            "wins": self.wins,
            "draws": self.results["draw"],
            "losses": self.results["loss"],
            "unfinished": self.results["unfinished"],
            "faults": self.results["fault"],
            "decisions": self.decisions,
        }

    def by_ending(self) -> dict[str, Counter[Verdict]]:
        """The winners under each rule that ended a game, the commonest rule first."""
        found: dict[str, Counter[Verdict]] = {}
        for (ending, winner), games in self.endings.items():
            found.setdefault(ending, Counter())[winner] = games
        return dict(sorted(found.items(), key=lambda each: (-each[1].total(), each[0])))


def ending_in_words(game: Game, ending: str, language: str = "en") -> str:
    """`rule "last_card"` is "last card", or the label that the game gives it."""
    kind, _, name = ending.removesuffix('"').partition(' "')
    rules = game.rules
    if kind == "card" and name in rules.cards:
        return rules.cards[name].shown(language)
    named = (rules.phases if "phase" in kind else rules.keywords if kind == "keyword" else rules.events).get(name)
    if kind != "rule" and named and named.label:
        return named.shown(language)
    return rules.word(name, language) if name else ending


@dataclass
class FaultyGames:
    """Counts the games that each fault stopped, and saves them for `tefuda replay`."""

    folder: Path
    games: Counter[str] = field(default_factory=Counter)  # by message
    saves: dict[str, list[str]] = field(default_factory=dict)
    saved: int = 0
    backups: list[Path] = field(default_factory=list)  # of earlier saves with the same names
    trouble: str = ""  # why a save could not be written

    def add(self, name: str, outcome: Outcome) -> None:
        message = outcome.ending
        if message not in self.games and len(self.games) >= _MOST_KINDS_OF_FAULT:
            message = "other faults"
        self.games[message] += 1
        saves = self.saves.setdefault(message, [])
        # Past the limit, each new fault still gets one save.
        if outcome.save and (self.saved < MOST_SAVES or not saves):
            path = self.folder / (re.sub(r"[^\w-]+", "_", name) + ".json")
            try:
                make_folder(self.folder)
                backup = write_with_backup(path, outcome.save)
            except Error as error:
                self.trouble = error.diagnostics[0].message
            else:
                saves.append(shown_path(path))
                self.saved += 1
                if backup:
                    self.backups.append(backup)

    def as_json(self) -> list[dict[str, Any]]:
        return [
            {"message": message, "games": games, "saves": self.saves[message]}
            for message, games in self.games.most_common()
        ]


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except (OSError, ValueError) as problem:
        cause = "a file has that name" if isinstance(problem, FileExistsError) else str(problem)
        raise Error(f'the folder "{shown_path(folder)}" cannot be made: {cause}') from None
