"""The stages of the compiler each handle everything, fail loudly if they do not, and share one table."""

from dataclasses import dataclass

import pytest

import tefuda
from arena import arena, lives, played, table
from manual_tables import MANUAL, manual_from_the_table
from tefuda._api.public import unwrapped
from tefuda._codegen import backend
from tefuda._codegen.operations import template
from tefuda._language import checker, parser
from tefuda._lowering import expressions, statements
from tefuda._lowering.build import NO_PLAYER, op, plain
from tefuda._lowering.expansions import MADE_OF_OTHERS
from tefuda._lowering.routines import lower
from tefuda._lowering.verifier import Malformed, verify
from tefuda._model import ir, operations, tree
from tefuda._model.operations import OPERATIONS
from tefuda._model.signatures import ITEMS
from tefuda._model.site import Site
from tefuda._model.types import CARD, NUMBER, PLAYER, UNKNOWN, ZONE
from tefuda._runtime.implementations import IMPLEMENTED, implements
from tefuda._sources.bundled import bundled_games
from tefuda._sources.diagnostics import NOWHERE

SITE = Site(NOWHERE, "a test")


def kinds_of(base):
    return {kind for kind in vars(tree).values() if isinstance(kind, type) and issubclass(kind, base)} - {base}


def every_routine(rules):
    found = [*rules.routines, rules.heuristic, *(zone.holds for zone in rules.zones.values())]
    found += [
        part for each in rules.invariants + rules.deck_rules + rules.card_rules for part in (each.test, each.counted)
    ]
    found += [skill.condition for owner in rules.skill_owners for skill in owner.skills]
    for node in tree.walk(*rules.routines):
        found += [node if isinstance(node, tree.Delayed | tree.Offers) else None]
        found += [node.verb.perform if isinstance(node, tree.CardAction) else None]
    return [routine for routine in found if routine]


@pytest.mark.usefixtures("loaded_once")
@pytest.mark.parametrize("name", bundled_games())
def test_every_bundled_routine_is_verified_and_compiles(name):
    game = unwrapped(tefuda.load(name))
    code = backend.PythonBackend(game.rules, traced=True, lowered=game._lowered).code
    assert all(callable(code[routine]) for routine in every_routine(game.rules))


def test_the_checker_has_a_form_for_all_syntax():
    aliases = {str(rule.alias) for rule in parser._parser().rules if rule.alias}
    of_skills = {"trigger", "timed", "always", "continuous", "state_check", "activated", "prohibition", "own_state"}
    of_clauses = {
        "gets",
        "gains",
        "loses",
        "another",
        "phrase",
        "guard",
        "during",
        "while_in",
        "lying",
        "early",
        "any_number",
        "up_to",
        "exactly",
    }
    assert aliases - of_skills - of_clauses <= {*checker.EXPRESSIONS, *checker.STATEMENTS}


def test_lowering_has_code_for_every_node():
    constants = {tree.Mistake, tree.Constant, tree.Setting, tree.Values}
    assert kinds_of(tree.Expr) - constants <= set(expressions.lowered.registry)
    assert kinds_of(tree.Statement) - {tree.Branch} <= set(statements.lowered.registry)


@pytest.mark.parametrize("name", OPERATIONS)
def test_every_entry_has_a_meaning_and_code(name):
    assert OPERATIONS[name].doc
    assert name in MADE_OF_OTHERS or template(name, len(OPERATIONS[name].params))


def test_what_is_unhandled_fails_loudly(monkeypatch):
    @dataclass
    class Novelty(tree.Statement):
        pass

    @dataclass
    class NewStep(ir.Statement):
        pass

    rules = unwrapped(arena()).rules
    with pytest.raises(ir.Unhandled, match="lowering has no code for Novelty"):
        lower(rules, tree.Effect(SITE, (), (Novelty(SITE),)))
    routine = ir.Routine("effect", (), [NewStep(SITE)], SITE)
    with pytest.raises(ir.Unhandled, match="NewStep"):
        verify(routine)
    monkeypatch.setattr(backend, "lower", lambda rules, checked: routine)
    with pytest.raises(ir.Unhandled, match="back end has no code for NewStep"):
        backend.PythonBackend(rules, traced=False).code[tree.Effect(SITE, (), ())]
    with pytest.raises(ir.Unhandled, match="back end has no code for copies"):
        template("copies", 2)


def test_a_new_function_is_one_entry_and_its_implementation(monkeypatch):
    for registry, key in (
        (OPERATIONS, "odd_count"),
        (IMPLEMENTED, "odd_count"),
        (operations._BY_WORD, ("function", "odd")),
    ):
        monkeypatch.setitem(registry, key, None)
        del registry[key]  # and the patch takes out what the test puts here
    operations._function("odd_count", "odd(LIST)", [ITEMS], NUMBER, "1 if there is an odd number of them")
    implements("odd_count")(lambda S, items: len(items) % 2)
    game = arena(Judge="after play this: hurt you for odd(your.field)")
    assert lives(played(table(game, {"hand": ["3x Judge"]}), *["play Judge"] * 3)) == [18, 20]
    with pytest.raises(tefuda.Error, match=r"write odd\(LIST\)"):
        arena(Judge="after play this: hurt you for odd(your.field, 2)")


def test_the_checked_tree_keeps_the_shape_of_the_text():
    game = unwrapped(arena(Crow="after destroy dying if card != this once per turn: hurt you.next for 2"))
    [skill] = game.rules.cards["Crow"].skills
    trigger = skill.routine
    [effect], [guard] = trigger.body, trigger.clauses.guards
    assert (trigger.moment, trigger.phrase.event.name, trigger.phrase.args[0].term.name) == (
        "after",
        "destroy",
        "dying",
    )
    assert (guard.test.operation.name, [arg.local.name for arg in guard.test.args]) == ("!=", ["card", "this"])
    assert (trigger.clauses.limits[0].times, effect.phrase.event.name, effect.phrase.args[1].known) == (1, "hurt", 2)


def malformed():
    rules = unwrapped(arena()).rules
    you, hand = ir.Local(PLAYER, "you"), rules.zones["hand"]
    yield "has the type unknown", ir.Const(UNKNOWN, 1)
    yield "is not number", ir.Const(NUMBER, "one")
    yield "before it has a value", ir.Local(NUMBER, "stray")
    yield "argument of \\+ is text", op("+", plain(1), plain("one"))
    yield "Op is card", ir.Op(CARD, OPERATIONS["turn"])
    yield "may be unset", ir.Bind(ZONE, you, NO_PLAYER, ir.ZoneOf(ZONE, hand, you))
    yield "argument of next may be unset", ir.Op(PLAYER, OPERATIONS["next"], (NO_PLAYER,))
    yield "lacks its player", ir.ZoneOf(ZONE, hand, None)


def test_the_verifier_refuses_ill_typed_ir():
    for problem, expr in malformed():
        with pytest.raises(Malformed, match=problem):
            verify(ir.Routine("value", (), [ir.Return(SITE, expr)], SITE))


@pytest.mark.parametrize(
    "statement",
    [
        "nobody.life += 1",
        "hurt you for nobody.life",
        "shuffle nobody.deck",
        "move this to nowhere",
        "hurt you for count(nowhere)",
        "hurt nobody.next for 1",
        "show this to [you, nobody]",
        "offer play to nobody",
        'create "Pawn" in nowhere',
    ],
)
def test_an_unset_player_or_zone_is_a_fault_at_its_line(statement):
    state = {"game_state": {"nobody": "player", "nowhere": "zone"}}
    game = arena(rules=state, Slip=f"after play this:\n  your.life += 1\n  {statement}")
    with pytest.raises(tefuda.Fault, match="a player or zone here is nothing"):
        played(table(game, {"hand": ["Slip"]}), "play Slip")


def test_an_empty_list_takes_its_type_from_a_later_line():
    skills = """
        after play this:
          let seen = []
          for each card in your.field:
            hurt you for sum(seen, it.power) + first(seen).health
            seen += [card]
    """
    assert lives(played(table(arena(Tally=skills), {"field": ["2x Pawn"], "hand": ["Tally"]}), "play Tally")) == [
        15,
        20,
    ]


def test_the_manual_agrees_with_the_table():
    text = MANUAL.read_text(encoding="utf-8")
    assert text == manual_from_the_table(), "rewrite it: python tests/manual_tables.py"
    assert all(f"`{entry.written}`" in text for entry in OPERATIONS.values() if entry.written)
