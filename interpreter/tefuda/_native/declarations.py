"""The fields of the record in `game.h` for each kind of declaration."""

from collections.abc import Iterable
from functools import singledispatch
from typing import Any, Protocol

from tefuda._codegen.c_expressions import Purpose
from tefuda._model import ir
from tefuda._model import rules as model
from tefuda._model.site import Site
from tefuda._model.types import Type
from tefuda._native.numbering import Bits
from tefuda._native.records import NOTHING, Records, enumerated

Fields = dict[str, int]
RECORDS: tuple[type, ...] = (
    *(model.Routine, Site, Type, Purpose, model.Field, model.Variable, model.Grid, model.Zone),
    *(model.Boundary, model.Limit, model.Verb, model.Skill, model.Delay, model.Recurring, model.Event, model.Phase),
)
_TYPES = {kind: f"{kind.upper()}_TYPE" for kind in ("card", "target", "list", "number", "event", "keyword")}
_TYPES |= {"text": "WORD_TYPE", "enum": "WORD_TYPE"}
_TURNS = ("", "your", "their")
_LYING = ("", "face_down", "buried")


class Tables(Protocol):
    rules: model.Rules
    records: Records
    bits: Bits
    hooks: dict[str, int]
    zones: dict[model.Zone, int]
    sites: list[Site]

    def address(self, declared: Any) -> int: ...

    def addresses(self, declared: Iterable[Any]) -> int: ...

    def word(self, word: str) -> int: ...

    def value(self, value: Any) -> int: ...

    def values(self, values: Iterable[Any]) -> int: ...


@singledispatch
def fields_for(declared: object, tables: Tables) -> Fields:
    raise ir.Unhandled("the native tables", declared)


def _as_they_are(declared: object, *names: str) -> Fields:
    return {name: getattr(declared, name) for name in names}


def _linked(declared: object, tables: Tables, *names: str) -> Fields:
    return {name: tables.address(getattr(declared, name)) for name in names}


def _hooks(declared: object, tables: Tables, *names: str) -> Fields:
    return {name: tables.hooks[getattr(declared, name)] for name in names}


@fields_for.register
def _site(site: Site, tables: Tables) -> Fields:
    tables.sites.append(site)
    return {"number": len(tables.sites) - 1, "source": tables.word(site.source)}


@fields_for.register
def _type(type: Type, tables: Tables) -> Fields:
    return {"kind": enumerated(_TYPES.get(type.kind, "OTHER_TYPE")), "item": tables.address(type.item)}


@fields_for.register
def _stream(purpose: Purpose, tables: Tables) -> Fields:
    name = purpose.name.encode()
    return {"number": tables.word(purpose.name), "length": len(name), "name": tables.records.text(name)}


@fields_for.register
def _field(field: model.Field, tables: Tables) -> Fields:
    least, most = field.bounds.at_least, field.bounds.at_most
    bounds = {"at_least": tables.value(least), "at_most": ~NOTHING if most is None else tables.value(most)}
    return bounds | {"index": field.index, "bit": tables.bits(field.bit)}


@fields_for.register
def _variable(variable: model.Variable, tables: Tables) -> Fields:
    secret_values = tables.values(variable.secret_values)
    return {"index": variable.index, "bit": tables.bits(variable.bit), "secret_values": secret_values}


@fields_for.register
def _grid(grid: model.Grid, tables: Tables) -> Fields:
    return _as_they_are(grid, "rows", "columns") | {"cells": tables.values(cell.index for cell in grid.cells)}


@fields_for.register
def _zone(zone: model.Zone, tables: Tables) -> Fields:
    plain = _as_they_are(zone, "index", "shared", "in_play", "skills_ignore_face_down", "row", "column")
    return plain | _linked(zone, tables, "grid", "holds") | {"number": tables.zones[zone]}


@fields_for.register
def _boundary(boundary: model.Boundary, tables: Tables) -> Fields:
    return _as_they_are(boundary, "next", "follows") | {
        "hook": tables.hooks[boundary.hook],
        "whose": _TURNS.index(boundary.whose),
        "card": NOTHING if boundary.card is None else 0,
        "phase": tables.address(tables.rules.phases.get(boundary.phase)),
        "event": tables.address(boundary.event),
    }


@fields_for.register
def _limit(limit: model.Limit, tables: Tables) -> Fields:
    return _as_they_are(limit, "times", "per_name") | _linked(limit, tables, "period") | {"key": tables.word(limit.key)}


@fields_for.register
def _verb(verb: model.Verb, tables: Tables) -> Fields:
    named = {"name": tables.word(verb.name), "types": tables.addresses(verb.types)}
    return named | _linked(verb, tables, "perform", "event", "site")


def plain_skill_fields(skill: model.Skill, tables: Tables) -> Fields:
    return _as_they_are(skill, "order", "stacks", "early", "lasting") | {
        "hook": tables.hooks[skill.hook],
        "replaces": skill.hook.startswith("instead"),
        "about": tables.value(skill.about),
        "lying": _LYING.index(skill.lying),
        "whose": _TURNS.index(skill.whose),
        "reads": tables.bits(skill.reads),
        "writes": tables.bits(skill.writes),
        "zone": tables.address(skill.zone),
    }


@fields_for.register
def _skill(skill: model.Skill, tables: Tables) -> Fields:
    # A condition is run only to check a `whenever`, or to let players order skills.
    condition = skill.condition if skill.hook == "whenever" or tables.rules.players_order_triggers else None
    routines = _linked(skill, tables, "routine", "plausible") | {"condition": tables.address(condition)}
    return plain_skill_fields(skill, tables) | routines | {"first_questions": tables.addresses(skill.first_questions)}


@fields_for.register
def _delay(delay: model.Delay, tables: Tables) -> Fields:
    return _linked(delay, tables, "boundary", "routine")


@fields_for.register
def _recurring(recurring: model.Recurring, tables: Tables) -> Fields:
    return _linked(recurring, tables, "boundary", "skill")


@fields_for.register
def _event(event: model.Event, tables: Tables) -> Fields:
    return {
        **_as_they_are(event, "index", "kept_all_game"),
        **_hooks(event, tables, "forbid", "instead", "before", "after", "starts", "ends"),
        **_linked(event, tables, "body", "then"),
        "name": tables.word(event.name),
        "is_action": event.verb is not None,
        "cards": tables.values(event.cards),
        "follows": tables.values(event.follows),
        "names": tables.values(param.name for param in event.params),
        "types": tables.addresses(param.type for param in event.params),
    }


@fields_for.register
def _phase(phase: model.Phase, tables: Tables) -> Fields:
    return {
        **_hooks(phase, tables, "starts", "ends"),
        **_linked(phase, tables, "condition", "at_start", "at_end", "moves", "until", "following"),
        "name": tables.word(phase.name),
        "before_play": phase.before_play,
        "opening_source": tables.value(phase.at_start and phase.at_start.site.source),
    }
