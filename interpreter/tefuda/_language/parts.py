"""Lays a game file over the shared parts that it includes."""

from pathlib import Path

from tefuda._sources.bundled import bundled_parts
from tefuda._sources.diagnostics import Error, suggest
from tefuda._sources.files import located
from tefuda._sources.nodes import Scalar, Table

MOST_PARTS = 50
_NOT_INHERITED = ("format", "game", "title", "cards", "include")
# Skills name events and actions alike, so one of either replaces the other.
_RIVALS = {"events": "actions", "actions": "events"}


def find_part(name: Scalar, including: Path) -> Path:
    bundled = bundled_parts()
    if name.text in bundled:
        return bundled[name.text]
    if not name.text.lower().endswith((".yaml", ".yml")):
        tip = suggest(name.text, bundled)
        raise Error(
            f'no bundled part is named "{name.text}"{tip} For a file of your own, end its name in .yaml', name.at
        )
    return located(including.parent / name.text)


def laid_over(part: Table, game: Table) -> Table:
    """Where both say the same thing, the game wins; of a zone, action or the like it need give only what differs."""
    merged = Table(dict(game.entries), game.at, dict(game.keys))
    for name, inherited in part.entries.items():
        if name in _NOT_INHERITED:
            continue
        own, rivals = game.entries.get(name), game.entries.get(_RIVALS.get(name, ""))
        if isinstance(inherited, Table) and isinstance(rivals, Table):
            inherited = _without(inherited, set(rivals.entries))
        if isinstance(inherited, Table) and isinstance(own, Table):
            if name in ("terms", "decks"):
                inherited = _without(inherited, {_term_name(key) for key in own.entries})
            merged.entries[name] = _merged(inherited, own)
        elif own is None:
            merged.entries[name], merged.keys[name] = inherited, part.keys[name]
    return merged


def _term_name(key: str) -> str:
    return key.partition("(")[0].strip()


def _without(table: Table, names: set[str]) -> Table:
    kept = [key for key in table.entries if _term_name(key) not in names]
    return Table({key: table.entries[key] for key in kept}, table.at, {key: table.keys[key] for key in kept})


def _merged(under: Table, over: Table) -> Table:
    merged = Table(under.entries | over.entries, over.at, under.keys | over.keys)
    for key in under.entries.keys() & over.entries.keys():
        if isinstance(old := under.entries[key], Table) and isinstance(new := over.entries[key], Table):
            merged.entries[key] = _merged(old, new)
    return merged
