"""The Python for each entry of the table of operations: a template here, or else a call of its function in the runtime.

`S` is the state, and the other capitals are parts of it. In a template, {t} is a fresh temporary and {blank} is the
result's blank value.
"""

from typing import Any

from tefuda._model import ir
from tefuda._model import rules as model
from tefuda._runtime import (
    aftermath,
    auras,
    budget,
    chance,
    changing,
    combinations,
    deadlines,
    decisions,
    events,
    grids,
    knowledge,
    lasting,
    modifiers,
    moving,
    past,
    sealing,
    teams,
    turns,
    values,
)
from tefuda._runtime.implementations import IMPLEMENTED
from tefuda._sources.limits import MAX_NUMBER

_IMPLEMENTING = (
    past,
    chance,
    changing,
    combinations,
    deadlines,
    grids,
    knowledge,
    lasting,
    moving,
    sealing,
    teams,
    turns,
    values,
)  # importing them registers their functions

ALIASES = {"F": "S.cards.faces", "W": "S.cards.where", "Z": "S.cards.zones", "G": "S.counters"}

_BOUNDED = f"({{t}} if -{MAX_NUMBER} <= ({{t}} := %s) <= {MAX_NUMBER} else do_bounded(S, {{t}}))"
_TEMPLATES = {
    **{sign: f"({{0}} {sign} {{1}})" for sign in ("+", "-", "==", "!=", "<", "<=", ">", ">=", "in", "and", "or")},
    "*": _BOUNDED % "{0} * {1}",
    "negative": "(-{0})",
    "not": "(not {0})",
    "is_nothing": "(W[{0}] < 0)",
    "is_out": "({0} in S.result.out)",
    "is_player": "({0} < 0)",
    "is_card": "({0} > 0)",
    "card_as_target": "{0}",
    "player_as_target": "(0 if ({t} := {0}) is None else ~{t})",
    "as_card": "({t} if ({t} := {0}) > 0 else 0)",
    "as_player": "(~{t} if ({t} := {0}) < 0 else None)",
    "buried": f"F[{{0}}][{model.BURIED}]",
    "in_pool": "(W[{0}] == ~S.program.pool)",
    "join": "({t} if len({t} := {0} + {1}) < 64 else joined(S, {t}))",
    "count": "len({0})",
    "distinct": "tuple(dict.fromkeys({0}))",
    "sum": "sum({0})",
    "max": "max({0}, default=0)",
    "min": "min({0}, default=0)",
    "larger": "({t} if ({t} := {0}) > ({t}b := {1}) else {t}b)",
    "smaller": "({t} if ({t} := {0}) < ({t}b := {1}) else {t}b)",
    "top": "{0}[:{t} if ({t} := {1}) > 0 else 0]",
    "first": "({t}[0] if ({t} := {0}) else {blank})",
    "last": "({t}[-1] if ({t} := {0}) else {blank})",
    "item": "({t}[{t}b - 1] if len({t} := {0}) >= ({t}b := {1}) > 0 else {blank})",
    "reversed": "{0}[::-1]",
    "opponent": "(1 - {0})",
    "players": "S.players",
    "active": "S.turn.active",
    "turn": "S.turn.number",
    "phase": "(S.turn.phase and S.turn.phase.name)",
    "moved_this_turn": "(len(W) - S.turn.first_ref)",
    "game_over": "(S.result.scores is not None)",
    "face_down": "({0} in S.cards.face_down)",
    "next": "(do_next(S, {t}) if ({t} := {0}) < 0 or S.result.out else ({t} + 1) % S.seats)",
    "certain": "({t} if ({t} := {0}) is not None else do_certain(S, None))",
    "unset": "({0} is None)",
    "left_open": "None",
    "bounded": _BOUNDED % "{0}",
    "counted": "({t} if len({t} := {0}) < 4 + 64 // {1} else do_counted(S, {t}, {1}))",
    "argument": "{0}[{1}]",
    "cards": "Z[{0}]",
    "in_zone": "(W[{0}] == {1})",
    "left_zone": "(W[{0}] == ~{1})",
    "present": "({t} if W[({t} := {0})] >= 0 else 0)",
    "watch": "(({t} := {0}) and do_watch(S, {t}))",
    "followed": "(S.cards.heirs[({t} := {0})] or {t})",
    "plan": "({0}, {1})",
    "filter": "({0}, {1}, {2})",
    "guarded": f"(S.heard[{{0}}] & {model.FORBID})",
    "forbidden_to_all": "(S.effects.aura_bans or {0} in S.effects.banned or {1} in S.effects.listeners)",
    "has_skill": f"({{1}} in F[{{0}}][{model.SKILLS}].own)",
    "source_of_body": "(S.cause[2] if S.cause else 0)",
    "source_of_attempt": "S.resolution.attempted_by",
    "chosen": "S.resolution.answer[1]",
    "answer": "S.resolution.answer",
    "sealed_answer": "{0}[{1}]",
    "passed": "(S.resolution.answer is PASSING)",
    "absent": "({0} in S.result.absent)",
    "end": "S.turn.ending = True",
    "round": "S.turn.round",
    "next_round": "S.turn.ending = S.turn.round_over = True",
    "share_result": "S.result.shared = True",
}


def _global(name: str) -> str:
    return f"do_{name}" if name.isidentifier() else f"do_{name.encode().hex()}"


def template(name: str, arguments: int) -> str:
    if name in _TEMPLATES:
        return _TEMPLATES[name]
    if name not in IMPLEMENTED:
        raise ir.Unhandled("the Python back end", name)
    return f"{_global(name)}({', '.join(['S', *(f'{{{index}}}' for index in range(arguments))])})"


# What the IR's own statements call.
_FUNCTIONS = (
    aftermath.check_state, auras.refresh, budget.overrun, events.close_together, events.open_together,
    events.raise_event, modifiers.set_field, modifiers.set_kept, modifiers.set_secret, values.joined,
)  # fmt: skip
_BUILT_INS = (dict, iter, len, max, min, sum, tuple)


def provided() -> dict[str, Any]:
    """The globals that generated code starts with."""
    return {
        **{_global(name): function for name, function in IMPLEMENTED.items()},
        **{function.__name__: function for function in _FUNCTIONS},
        "PASSING": decisions.PASSING,
        "__builtins__": {function.__name__: function for function in _BUILT_INS},
    }
