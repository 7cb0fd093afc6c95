"""Checks the phrases that the engine itself provides."""

from collections.abc import Callable

from tefuda._language import names
from tefuda._language.conversions import cards_in, data, op, several
from tefuda._language.expressions import expression, typed
from tefuda._language.phrases import parts
from tefuda._language.scope import NO_PLAYER, Node, Scope, kind_of
from tefuda._model import ir
from tefuda._model.rules import BOTTOM, FACE_DOWN, OUTSIDE
from tefuda._model.site import Site
from tefuda._model.types import CARD, CARDS, EVENT, PLAYER, PLAYERS, ZONE

Parts = dict[str, Node]


def _moving(scope: Scope, site: Site, node: Node, what: ir.Expr, operation: str, *args: ir.Expr) -> ir.Block:
    """A name used in the move goes on meaning the card, in its new place."""
    if not isinstance(what, ir.Local):
        return [ir.Do(site, operation, (what, *args), suspends=True)]
    scope.needs_card(node, what)
    scope.unit.moved.add(what)
    held, item = ir.Local(what.type, "moved"), ir.Local(CARD, "it")
    if what.type == CARD:
        present, after = op(CARD, "present", what), op(CARD, "or", op(CARD, "heir", held), what)
    else:
        present = ir.Over(CARDS, "where", what, item, op(CARD, "present", item))
        after = ir.Over(CARDS, "map", held, item, op(CARD, "or", op(CARD, "heir", item), item))
    # In a loop, an earlier line may read the name again; otherwise only a later one can.
    values = [(held, present), (what, after), *([(what.last_seen, what)] if what.last_seen else [])]
    first, *rest = updates = [ir.Let(site, *each, needed=scope.loops > 0, written=False) for each in values]
    what.updates += updates
    return [first, ir.Do(site, operation, (what, *args), suspends=True), *rest]


def _move_to(scope: Scope, site: Site, node: Node, zone: ir.Expr, how: int) -> ir.Block:
    what = cards_in(scope, expression(scope, node))
    if what.type != CARD:
        what = several(scope, node, what, CARD, "what is moved")
    return _moving(scope, site, node, what, "move_card" if what.type == CARD else "move_cards", zone, data(how))


def _move(scope: Scope, site: Site, given: Parts) -> ir.Block:
    how = BOTTOM if "under" in given else 0
    if "as" in given:
        how |= FACE_DOWN
        if given["as"] != "face_down":
            scope.error(given["as"], 'only "face_down" can follow "as" here')
    zone = typed(scope, given["under" if "under" in given else "to"], ZONE, "where the cards go")
    return _move_to(scope, site, given[""], zone, how)


def _remove(scope: Scope, site: Site, given: Parts) -> ir.Block:
    return _move_to(scope, site, given[""], data(OUTSIDE), 0)


def _attach(scope: Scope, site: Site, given: Parts) -> ir.Block:
    card, host = typed(scope, given[""], CARD), typed(scope, given["to"], CARD)
    return _moving(scope, site, given[""], card, "attach", host)


def _create(scope: Scope, site: Site, given: Parts) -> ir.Block:
    if kind_of(given[""]) != "within" or kind_of(given[""].children[0]) != "STRING":
        scope.error(given[""], f"write {_PRIMITIVES['create'][0]}")
        return []
    name, zone_node = given[""].children
    if names.card_named(scope, name, name[1:-1], required=True):
        scope.unit.needs.cards.add(name[1:-1])
    zone, card = ir.Local(ZONE, "zone"), ir.Local(CARD, "created")
    made = op(CARD, "create", data(name[1:-1]), zone, scope.lookup("you") or NO_PLAYER)
    block: ir.Block = [ir.Let(site, zone, typed(scope, zone_node, ZONE), written=False)]
    if "as" in given and kind_of(given["as"]) != "NAME":
        scope.error(given["as"], 'a new name for the card should follow "as"')
    elif "as" in given:
        card = scope.declare(str(given["as"]), CARD)
    return [
        *block,
        ir.Let(site, card, made, written=False),
        *_moving(scope, site, name, card, "move_card", zone),
    ]


def _show(scope: Scope, site: Site, given: Parts) -> ir.Block:
    what = expression(scope, given[""])
    audience = several(scope, given["to"], expression(scope, given["to"]), PLAYER)
    read = what.body if isinstance(what, ir.Over) and what.name == "map" else what
    if isinstance(read, ir.Read) and read.variable.secret_values and read.player:
        owners = what.items if isinstance(what, ir.Over) else op(PLAYERS, "list", read.player)
        return [ir.Do(site, "show_secret", (data(read.variable), owners, audience))]
    return [ir.Do(site, "show", (several(scope, given[""], what, CARD, "what is shown"), audience))]


def _verdict(operation: str) -> Callable[[Scope, Site, Parts], ir.Block]:
    def check(scope: Scope, site: Site, given: Parts) -> ir.Block:
        players = several(scope, given[""], expression(scope, given[""]), PLAYER)
        return [ir.Do(site, operation, (data(site), players), suspends=True)]

    return check


def _shuffle(scope: Scope, site: Site, given: Parts) -> ir.Block:
    return [ir.Do(site, "shuffle", (typed(scope, given[""], ZONE),))]


def _run(scope: Scope, site: Site, given: Parts) -> ir.Block:
    return [ir.Do(site, "run_planned", (typed(scope, given[""], EVENT),), suspends=True)]


# How each is written, the sets of prepositions that it takes, and its checker.
_PRIMITIVES: dict[str, tuple[str, list[set[str]], Callable[[Scope, Site, Parts], ir.Block]]] = {
    "move": (
        "move CARDS to ZONE",
        [{"", "to"}, {"", "under"}, {"", "to", "as"}, {"", "under", "as"}],
        _move,
    ),
    "remove": ("remove CARDS", [{""}], _remove),
    "attach": ("attach CARD to CARD", [{"", "to"}], _attach),
    "create": ('create "Card Name" in ZONE', [{""}, {"", "as"}], _create),
    "shuffle": ("shuffle ZONE", [{""}], _shuffle),
    "show": ("show CARDS to PLAYERS", [{"", "to"}], _show),
    "win": ("win PLAYER", [{""}], _verdict("win")),
    "lose": ("lose PLAYER", [{""}], _verdict("lose")),
    "finish": (
        "finish",
        [set()],
        lambda scope, site, given: [ir.Do(site, "finish", (data(site),), suspends=True)],
    ),
    "end": ("end", [set()], lambda scope, site, given: [ir.Do(site, "end")]),
    "run": ("run EVENT", [{""}], _run),
}
PRIMITIVES = {name: usage for name, (usage, _, _) in _PRIMITIVES.items()}


def primitive(scope: Scope, phrase: Node) -> ir.Block:
    usage, forms, check = _PRIMITIVES[phrase.children[0]]
    given = parts(scope, phrase)
    if set(given) not in forms:
        scope.error(phrase, f"write {usage}")
        return []
    return check(scope, scope.site(phrase), given)
