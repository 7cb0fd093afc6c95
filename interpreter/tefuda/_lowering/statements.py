"""Lowers blocks, and the statements that do not ask a player."""

from dataclasses import replace
from functools import singledispatch
from typing import NamedTuple

from tefuda._lowering.build import (
    NO_CARD,
    NO_PLAYER,
    as_list,
    bound,
    do,
    either,
    kept_small,
    listed,
    mapped,
    op,
    plain,
    recorded,
    settled,
    where,
)
from tefuda._lowering.context import Context
from tefuda._lowering.expressions import as_filters, read, value, with_actor
from tefuda._model import ir, tree
from tefuda._model.rules import ALL_KEYWORDS, AS_IT_IS, BOTTOM, FACE_DOWN, FACE_FIELDS, LEAVES_PLAY, Boundary
from tefuda._model.signatures import DELAY, EVENT_KIND, FIELD, GRANT, MOMENT, RECURRING, ROUTINE, SITE, VARIABLE
from tefuda._model.site import Site
from tefuda._model.types import CARD, CARDS, KEYWORD, NUMBER, PLAYER, TRUTH, ZONE

# A round of `repeat until` may shuffle or search, so it counts for more steps.
_UNTIL_STEPS = 10
# Longer chains of `else if` are laid out one after another, and not each inside the last.
_MOST_NESTED_BRANCHES = 6
# These raise no move, though effects may have to follow the card, or end.
_CHANGE_IN_PLACE = ("shift", "stack", "transform", "become_copy")


def block(context: Context, statements: tree.Block) -> ir.Block:
    steps: ir.Block = []
    rest = steps
    for statement in statements:
        rest.append(reached(context, statement.site))
        if isinstance(statement, tree.Choose) and _may_skip_its_round(context, statement):
            rest += hold(context, statement.site, statement.player)
            rest.append(asked := ir.If(statement.site, op("not", op("absent", context.held[statement.player])), []))
            rest = asked.then
        rest += lowered(statement, context)
    return steps


def _may_skip_its_round(context: Context, choice: tree.Choose) -> bool:
    """In a loop, a player who is out skips the rest of the block; ending the skill would skip the others too."""
    rules = context.rules
    return bool(context.loops) and choice.body is None and rules.corrections.out_players_leave and rules.seats[-1] > 2


def reached(context: Context, site: Site) -> ir.Statement:
    return ir.Reach(site, context.source, context.inherited or context.source)


def hold(context: Context, site: Site, expr: tree.Expr) -> ir.Block:
    """Works out now, and only once, what a statement uses twice."""
    local, worked_out = ir.Local(settled(expr.type), "held"), value(context, expr)
    context.held[expr] = local
    return [ir.Let(site, local, worked_out)]


@singledispatch
def lowered(statement: object, context: Context) -> ir.Block:
    raise ir.Unhandled("lowering", statement)


@lowered.register
def _let(let: tree.Let, context: Context) -> ir.Block:
    return [ir.Let(let.site, context.local(let.local), kept_small(value(context, let.value)))]


@lowered.register
def _assign(assign: tree.Assign, context: Context) -> ir.Block:
    site, target, new = assign.site, assign.target, assign.value
    steps: ir.Block = []
    if assign.operation or context.rules.corrections.setting_picks_once:
        owner = target.card if isinstance(target, tree.Stat) else getattr(target, "player", None)
        if any(isinstance(each, tree.Call) and each.operation.by_chance for each in tree.walk(owner)):
            assert owner
            steps = hold(context, site, owner)
    if assign.operation:
        new = tree.Call(target.type, assign.operation, (target, new))
    stored = _within_bounds(target, kept_small(value(context, new)))
    match target:
        case tree.Name():
            return [ir.Let(site, context.local(target.local), stored)]
        case tree.Counter():
            return [*steps, ir.Store(site, read(target, context), stored)]
        case tree.Stat() if target.field is FACE_FIELDS["owner"]:
            return [do(site, "set_owner", value(context, target.card), stored)]
        case tree.Stat():
            # Reading sees a card as it last was in play; writing reaches it as it is now.
            stat = ir.Stat(settled(target.type), value(context, target.card), target.field)
            return [*steps, ir.Store(site, stat, stored)]
        case tree.Call():
            return [do(site, "set_facing", value(context, target.args[0]), stored)]
    raise ir.Unhandled("lowering", target)


def _within_bounds(target: tree.Expr, number: ir.Expr) -> ir.Expr:
    named = (
        target.field if isinstance(target, tree.Stat) else target.variable if isinstance(target, tree.Counter) else None
    )
    for name, bound_ in (("smaller", named.bounds.at_most), ("larger", named.bounds.at_least)) if named else ():
        number = number if bound_ is None else op(name, number, plain(bound_))
    return number


@lowered.register
def _retrigger(statement: tree.Retrigger, context: Context) -> ir.Block:
    site, phrase = statement.site, statement.phrase
    given = {index: value(context, arg) for index, arg in phrase.args.items()}
    held = {index: ir.Local(settled(phrase.event.params[index].type), "held") for index in given}
    steps: ir.Block = [ir.Let(site, held[i], arg) for i, arg in given.items() if i != statement.for_each]
    # A card that has just left play has the skills and stats that it had there.
    earlier = [context.last_seen.get(arg, held[index]) for index, arg in given.items()]
    args, before = (recorded(*with_actor(context, phrase, each)) for each in ([*held.values()], [*earlier]))
    run = do(
        site,
        "trigger",
        ir.Const(EVENT_KIND, phrase.event),
        args,
        before,
        plain(getattr(phrase.event, statement.moment)),
    )
    if statement.for_each is None:
        return [*steps, run]
    return [*steps, ir.ForEach(site, held[statement.for_each], given[statement.for_each], [run])]


@lowered.register
def _raise(statement: tree.Raise, context: Context) -> ir.Block:
    site, phrase = statement.site, statement.phrase
    steps: ir.Block = []
    args = {index: value(context, arg) for index, arg in phrase.args.items()}
    for index, arg in args.items():
        if phrase.event.verb and index != statement.for_each and not isinstance(arg, ir.Local | ir.Const):
            # The actor is worked out from the same card, which `random` must not pick twice.
            args[index] = held = ir.Local(arg.type, "held")
            steps.append(ir.Let(site, held, arg))
    if statement.source and context.rules.asks_for_source:
        steps += hold(context, site, statement.source)
        context = replace(context, inherited=context.held[statement.source])
        steps.append(reached(context, site))
    if statement.for_each is None:
        return [*steps, ir.Raise(site, phrase.event, with_actor(context, phrase, [*args.values()]))]
    items = args[statement.for_each]
    args[statement.for_each] = item = ir.Local(phrase.event.params[statement.for_each].type, "it")
    raised = [reached(context, site), ir.Raise(site, phrase.event, with_actor(context, phrase, [*args.values()]))]
    return [*steps, ir.Together(site, ir.Local(TRUTH, "opened"), [ir.ForEach(site, item, items, raised)])]


def _following(context: Context, cards: ir.Expr, move: ir.Statement) -> ir.Block:
    """A name used in the move goes on meaning the card, in its new place."""
    if not isinstance(cards, ir.Local):
        return [move]
    held, item = ir.Local(cards.type, "moved"), ir.Local(CARD, "it")
    if cards.type == CARD:
        before, after = op("present", cards), either(op("==", held, ir.Const(CARD, 0)), cards, op("followed", held))
    else:
        before, after = where(cards, item, op("not", op("is_nothing", item))), mapped(held, item, op("followed", item))
    updates = [(cards, after), *([(context.last_seen[cards], cards)] if cards in context.last_seen else [])]
    return [ir.Let(move.site, held, before, True), move, *(ir.Let(move.site, *each, True) for each in updates)]


def _move_to(context: Context, site: Site, cards: ir.Expr, zone: ir.Expr, how: int = 0) -> ir.Block:
    name = "move_cards" if cards.type.kind == "list" else "move_card"
    return _following(context, cards, do(site, name, cards, zone, plain(how)))


@lowered.register
def _move(move: tree.Move, context: Context) -> ir.Block:
    how = BOTTOM * move.under | FACE_DOWN * move.face_down
    site, cards = move.site, value(context, move.cards)
    if move.until is None:
        return _move_to(context, site, cards, value(context, move.zone), how)
    lent, held = ir.Local(CARDS, "lent"), cards if isinstance(cards, ir.Local) else ir.Local(cards.type, "held")
    steps: ir.Block = [] if held is cards else [ir.Let(site, held, cards)]
    card = ir.Local(CARD, "it")
    steps.append(ir.Let(site, lent, where(as_list(held, CARD), card, op("not", op("is_nothing", card)))))
    steps += _move_to(context, site, held, value(context, move.zone), how)
    return [*steps, do(site, "lend", lent, *lasting(context, site, move.until)[2:]), *_watching(site, move.until)]


@lowered.register
def _create(create: tree.Create, context: Context) -> ir.Block:
    site, zone, named = create.site, ir.Local(ZONE, "zone"), context.local(create.card)
    card = named if create.number is None else ir.Local(CARD, "created")
    made, how = ("new_copy", AS_IT_IS) if create.what.type == CARD else ("new_card", 0)
    steps: ir.Block = [ir.Let(site, card, op(made, value(context, create.what), zone, context.you))]
    original = value(context, create.what) if create.what.type == CARD else NO_CARD
    if isinstance(original, ir.Local) or create.what.known is not tree.UNDECIDED:
        steps.append(do(site, "made_openly", card, context.source, original))
    steps += _move_to(context, site, card, zone, how)
    if create.number is not None:
        steps.append(ir.Let(site, named, op("join", named, listed(CARD, card))))
        rounds = op("span", plain(1), plain(create.number))
        steps = [ir.Let(site, named, listed(CARD)), ir.ForEach(site, ir.Local(NUMBER, "round"), rounds, steps)]
    return [ir.Let(site, zone, value(context, create.zone)), *steps]


@lowered.register
def _command(command: tree.Command, context: Context) -> ir.Block:
    site, operation = command.site, command.operation
    given = [value(context, arg) for arg in command.args]
    pairs = zip(operation.params, given, strict=False)
    args = [as_list(arg, param.element) if param.kind == "several" else arg for param, arg in pairs]
    args += lasting(context, site, command.until)[2:] if operation.lasts else ()
    done = do(site, operation.name, *args, *[ir.Const(SITE, site)] * (SITE in operation.params))
    steps: ir.Block = _following(context, given[0], done) if operation.moves else [done]
    if (
        operation.word in ("win", "lose")
        and ir.is_op(given[0], "players")
        and context.rules.corrections.results_are_shared
    ):
        return [do(site, "share_result"), *steps]
    return [*steps, do(site, "keep_up")] if operation.name in _CHANGE_IN_PLACE else steps


@lowered.register
def _show_secret(show: tree.ShowSecret, context: Context) -> ir.Block:
    owners, audience = (as_list(value(context, each), PLAYER) for each in (show.owners, show.audience))
    return [do(show.site, "show_secret", ir.Const(VARIABLE, show.variable), owners, audience)]


@lowered.register
def _tell(tell: tree.Tell, context: Context) -> ir.Block:
    site, fixed = tell.site, tell.description.fixed
    steps: ir.Block = [ir.Let(site, context.local(name), value(context, part)) for name, part in fixed if name]
    values = recorded(*(context.local(name) if name else value(context, part) for name, part in fixed))
    told = as_list(value(context, tell.players), PLAYER), value(context, tell.cards.items)
    return [*steps, do(site, "tell", *told, ir.Const(ROUTINE, tell.description), values, plain(tell.which))]


def lasting(context: Context, site: Site, until: Boundary | None) -> tuple[ir.Expr, ...]:
    """The arguments that say what caused an effect and, unless it is under `while`, how long it lasts."""
    cause = context.this, plain(site.source)
    if context.continuous:
        return cause
    moment: ir.Expr = ir.Const(MOMENT, until)
    if until and until.card:
        moment = op("leaving", moment, value(context, until.card))
    return (*cause, context.you if until and until.whose else NO_PLAYER, moment)


def _watching(site: Site, until: Boundary | None) -> ir.Block:
    """The card that is to leave play may have left already."""
    return [do(site, "keep_up")] if until and until.hook == LEAVES_PLAY else []


def _modifier(
    context: Context, statement: tree.Modify | tree.LosesKeywords | tree.GainsSkills, change: str, given: ir.Expr
) -> ir.Block:
    stat = ir.Const(FIELD, statement.stat if isinstance(statement, tree.Modify) else None)
    args = as_list(value(context, statement.cards), CARD), plain(change), stat, given
    name = "add_aura" if context.continuous else "modify"
    site, until = statement.site, statement.until
    return [do(site, name, *args, *lasting(context, site, until)), *_watching(site, until)]


@lowered.register
def _changes(line: tree.Changes, context: Context) -> ir.Block:
    amounts = [each.value for each in line.changes if isinstance(each, tree.Modify) and each.value and each.stat]
    steps = [step for each in (line.cards, *amounts) for step in hold(context, line.site, each)]
    return steps + [step for each in line.changes for step in lowered(each, context)]


@lowered.register
def _modify(modify: tree.Modify, context: Context) -> ir.Block:
    if modify.value is None:
        return _modifier(context, modify, modify.change, ir.Const(KEYWORD, None))
    amount = value(context, modify.value)
    if modify.change == "/":
        # Fails here, at its own line, and not when the stat is next worked out.
        divisor = ir.Local(NUMBER, "divisor")
        amount = bound(divisor, amount, op("*", op("/", divisor, divisor), divisor))
    return _modifier(context, modify, modify.change, kept_small(amount) if modify.stat else as_list(amount, KEYWORD))


@lowered.register
def _loses_keywords(statement: tree.LosesKeywords, context: Context) -> ir.Block:
    return _modifier(context, statement, "loses", ir.Const(KEYWORD, ALL_KEYWORDS))


@lowered.register
def _gains_skills(statement: tree.GainsSkills, context: Context) -> ir.Block:
    return _modifier(context, statement, "gains", ir.Const(GRANT, statement.grant))


@lowered.register
def _forbid(forbid: tree.Forbid, context: Context) -> ir.Block:
    site, phrase, until = forbid.site, forbid.phrase, forbid.until
    args = ir.Const(EVENT_KIND, phrase.event), as_filters(context, phrase), *lasting(context, site, until)
    return [do(site, "forbid_meanwhile" if context.continuous else "forbid", *args), *_watching(site, until)]


@lowered.register
def _stop(stop: tree.Stop, context: Context) -> ir.Block:
    return [ir.Stop(stop.site)]


@lowered.register
def _if(statement: tree.If, context: Context) -> ir.Block:
    site = statement.site
    branches = [ir.If(each.site, value(context, each.test), block(context, each.body)) for each in statement.branches]
    rest = block(context, statement.otherwise)
    if len(branches) <= _MOST_NESTED_BRANCHES:
        for branch in reversed(branches):
            branch.otherwise, rest = rest, [reached(context, branch.site), branch]
        return rest[1:]
    undecided = ir.Local(TRUTH, "undecided")
    for branch in branches:
        branch.then.insert(0, ir.Let(site, undecided, plain(False)))
    tried = (ir.If(site, undecided, [reached(context, branch.site), branch]) for branch in branches)
    return [ir.Let(site, undecided, plain(True)), *tried, ir.If(site, undecided, rest)]


def _rounds(context: Context, site: Site, body: tree.Block, steps: int) -> ir.Block:
    counting: ir.Block = [do(site, "take_steps", plain(steps))] if steps else []
    return counting + block(replace(context, loops=context.loops + 1), body)


class AtOnce(NamedTuple):
    """A loop whose choices are sealed, which is lowered with the other choices."""

    loop: tree.ForEach


@lowered.register
def _for_each(loop: tree.ForEach, context: Context) -> ir.Block:
    if loop.at_once:
        return lowered(AtOnce(loop), context)
    items = value(context, loop.items)
    item = context.local(loop.item)
    item.never_unset = ir.is_op(items, "players", "opponents")
    assigned = [each.value for each in loop.body if loop.sets_each and isinstance(each, tree.Assign)]
    steps = [step for each in assigned for step in hold(context, loop.site, each)]
    return [*steps, ir.ForEach(loop.site, item, items, _rounds(context, loop.site, loop.body, 0))]


@lowered.register
def _repeat(loop: tree.Repeat, context: Context) -> ir.Block:
    rounds = op("span", plain(1), value(context, loop.times))
    return [ir.ForEach(loop.site, ir.Local(NUMBER, "round"), rounds, _rounds(context, loop.site, loop.body, 1))]


@lowered.register
def _repeat_until(loop: tree.RepeatUntil, context: Context) -> ir.Block:
    return [ir.Until(loop.site, value(context, loop.test), _rounds(context, loop.site, loop.body, _UNTIL_STEPS))]


@lowered.register
def _together(together: tree.Together, context: Context) -> ir.Block:
    return [ir.Together(together.site, ir.Local(TRUTH, "opened"), block(context, together.body))]


def _carried(context: Context, names: tuple[tree.Local, ...], remembered: tuple[tree.Local, ...]) -> ir.Expr:
    return recorded(*map(context.local, names), *(context.as_last_seen(context.local(each)) for each in remembered))


@lowered.register
def _later(later: tree.Later, context: Context) -> ir.Block:
    carried = _carried(context, later.effect.params, later.effect.remembered)
    return [do(later.site, "delay", ir.Const(DELAY, later.delay), carried, context.source, context.you)]


@lowered.register
def _listen(listen: tree.Listen, context: Context) -> ir.Block:
    assert listen.skill.carries
    carried = _carried(context, listen.skill.carries.names, listen.skill.carries.remembered)
    return [do(listen.site, "listen", ir.Const(RECURRING, listen.recurring), carried, context.source, context.you)]
