"""Which lines of a game and which card skills ran, which did not, and which never can."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from tefuda._api.interface import Game
from tefuda._language.reach import Reach
from tefuda._model import tree
from tefuda._model.site import Site
from tefuda._sources.diagnostics import Position

Key = tuple[Any, ...]
_STATUSES = ("ran", "partly", "not_run", "never")


def key_of(site: Site) -> Key:
    """(file, line, column), the same in every process. A sheet's cell adds the place inside it."""
    at = site.at
    return (at.file, at.line, at.column, *((at.cell, at.text, at.offset) if at.cell else ()))


@dataclass
class _Unit:
    """A line of the game's rules, or a skill of a card."""

    at: Position
    source: str
    card: str | None
    reasons: dict[Key, str]  # for each of its statements: why it never runs, or ""
    places: dict[Key, Position] = field(default_factory=dict)


class Coverage:
    def __init__(self, game: Game) -> None:
        self.name = game.name
        self.ran: set[Key] = set()
        self._units: dict[Key, _Unit] = {}
        self.include(game)

    def include(self, game: Game) -> None:
        """The same game under other options or with other cards. What can run in either, can."""
        reasons = Reach(game.rules).reasons
        for card in game.rules.cards.values():
            for skill in card.skills:
                site = skill.routine.site
                for part in tree.walk(skill.routine):
                    if isinstance(part, tree.Statement | tree.Skill) and part.site in reasons:
                        self._note((*key_of(site), card.name), site, card.name, part.site, reasons.pop(part.site))
        for site, reason in reasons.items():
            self._note(key_of(site)[:2], site, None, site, reason)

    def _note(self, name: Key, site: Site, card: str | None, statement: Site, reason: str) -> None:
        unit, key = self._units.setdefault(name, _Unit(site.at, site.source, card, {})), key_of(statement)
        unit.reasons[key] = unit.reasons.get(key, reason) if reason else ""
        unit.places[key] = statement.at

    def add(self, ran: Iterable[Site | Key]) -> int:
        """Notes statements that ran, and returns how many of them had not run before."""
        before = len(self.ran)
        self.ran.update(key_of(each) if isinstance(each, Site) else tuple(each) for each in ran)
        return len(self.ran) - before

    def _status(self, unit: _Unit) -> str:
        ran = {key for key in unit.reasons if key in self.ran or key[:3] in self.ran}
        missed = any(not reason and key not in ran for key, reason in unit.reasons.items())
        return ("partly" if missed else "ran") if ran else ("not_run" if missed else "never")

    def _missed(self, unit: _Unit) -> list[dict[str, Any]]:
        """The lines of a skill that could have run and did not, such as a mode or a granted skill."""
        keys = (key for key, reason in unit.reasons.items() if not (reason or key in self.ran or key[:3] in self.ran))
        lines = dict.fromkeys((unit.places[key].line, unit.places[key].text.strip()) for key in keys)
        return [{"line": line, "text": text} for line, text in lines]

    def missing_cards(self) -> list[str]:
        """The cards with a statement that could run and has not, in the game's order."""
        units = (unit for unit in self._units.values() if self._status(unit) in ("partly", "not_run"))
        return list(dict.fromkeys(unit.card for unit in units if unit.card))

    def _entries(self, of_cards: bool) -> list[dict[str, Any]]:
        entries = []
        for unit in sorted(self._units.values(), key=lambda each: (each.at.file, each.at.line)):
            if bool(unit.card) == of_cards:
                at, status = unit.at, self._status(unit)
                entry = {"card": unit.card} if of_cards else {"rule": unit.source}
                why: dict[str, Any] = {"reason": next(iter(unit.reasons.values()))} if status == "never" else {}
                why |= {"missed": self._missed(unit)} if status == "partly" and of_cards else {}
                entries.append(
                    {
                        **entry,
                        "file": at.file,
                        "line": at.line,
                        "text": at.text.strip(),
                        "status": status,
                        **why,
                    }
                )
        return entries

    def as_json(self) -> dict[str, Any]:
        """Every line and skill with its status: `ran`, `partly`, `not_run` or `never`."""
        parts = {"lines": self._entries(of_cards=False), "skills": self._entries(of_cards=True)}
        return {"game": self.name, "totals": {name: _totals(part) for name, part in parts.items()}, **parts}

    def summary(self) -> str:
        parts = []
        for title, of_cards in (("rule lines", False), ("card skills", True)):
            totals = _totals(self._entries(of_cards))
            if possible := sum(totals.values()) - totals["never"]:
                part = f"{totals['ran']:,} of {possible:,} {title} ran ({100 * totals['ran'] // possible}%)"
            else:
                part = f"no {title} can run" if totals["never"] else f"there are no {title}"
            notes = [(totals["partly"], "ran in part"), (totals["never"], "more never can")]
            parts.append(", ".join([part, *(f"{number:,} {note}" for number, note in notes if number)]))
        return f"Coverage of {self.name}: {'; '.join(parts)}."

    def report(self, most: int | None = None) -> str:
        """The summary, then what did not run; at most `most` lines under each heading."""
        groups: dict[str, list[str]] = defaultdict(list)
        for entry in self._entries(of_cards=False) + self._entries(of_cards=True):
            line = f"  {entry['file']}:{entry['line']}: {entry.get('card') or entry['rule']}: {_cut(entry['text'])}"
            if missed := [each for each in entry.get("missed", ()) if each["text"] != entry["text"]]:
                more = f" (and {len(missed) - 1:,} more)" * (len(missed) > 1)
                line += f"\n    not line {missed[0]['line']}: {_cut(missed[0]['text'])}{more}"
            groups[entry["status"]].append(line + (f"\n    {entry['reason']}" if "reason" in entry else ""))
        lines = [self.summary()]
        for status, heading in (
            ("not_run", "Did not run"),
            ("partly", "Ran in part"),
            ("never", "Can never run"),
        ):
            if listed := groups[status]:
                lines += [f"{heading}:", *listed[:most]]
                if most is not None and len(listed) > most:
                    lines.append(f"  ... and {len(listed) - most:,} more")
        return "\n".join(lines)

    __str__ = report


def _cut(text: str) -> str:
    return text if len(text) <= 100 else text[:97] + "..."


def _totals(entries: list[dict[str, Any]]) -> dict[str, int]:
    counts = Counter(entry["status"] for entry in entries)
    return {status: counts[status] for status in _STATUSES}


def coverages(games: Iterable[Game], ran: set[Site]) -> list[Coverage]:
    """One for each game file, whatever the options, packs and cards that it was loaded with."""
    found: dict[str, Coverage] = {}
    for game in dict.fromkeys(games):
        if (file := game.rules.files[0]) in found:
            found[file].include(game)
        else:
            found[file] = Coverage(game)
            found[file].add(ran)
    return list(found.values())
