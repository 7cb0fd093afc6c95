"""Lowers the statements that ask a player: `choose`, `may` and `offer`.

A skill that is only one optional statement passes `accepted`: what to do once the player agrees. If they decline, such
a skill has done nothing at all.
"""

from dataclasses import replace

from tefuda._lowering.build import certain, do, is_empty, listed, op, plain, recorded, settled
from tefuda._lowering.context import Context
from tefuda._lowering.expressions import value, with_actor
from tefuda._lowering.statements import AtOnce, block, hold, lowered, reached
from tefuda._model import ir, tree
from tefuda._model.rules import Variable
from tefuda._model.signatures import MODES, ROUTINE, VARIABLE, VERB
from tefuda._model.types import NUMBER, NUMBERS, PLAYER, PLAYERS, TRUTH, list_of
from tefuda._sources.limits import MAX_LIST


def sole_option(context: Context, body: tree.Block, accepted: ir.Block) -> ir.Block | None:
    match body:
        case (tree.May(otherwise=None) as only,):
            return [reached(context, only.site), *_may(only, context, accepted)]
        case (tree.Choose(optional=True, otherwise=None) as only,):
            return [reached(context, only.site), *_choose(only, context, accepted)]
        case (tree.ChooseMode(optional=True) as only,):
            return [reached(context, only.site), *_choose_mode(only, context, accepted)]
    return None


def _declined(context: Context, choice: tree.May | tree.Choose, accepted: ir.Block | None) -> ir.Block:
    return block(context, choice.otherwise or ()) if accepted is None else [ir.Stop(choice.site, declined=True)]


@lowered.register(tree.May)
def _may(may: tree.May, context: Context, accepted: ir.Block | None = None) -> ir.Block:
    site, steps, taken = may.site, ir.Block(), list(accepted or [])
    args: tuple[ir.Expr, ...] = ()
    if isinstance(may.deed, tree.Raise):
        phrase = may.deed.phrase
        held = {ir.Local(settled(phrase.event.params[index].type), "held"): arg for index, arg in phrase.args.items()}
        steps += [ir.Let(site, local, value(context, arg)) for local, arg in held.items()]
        args = with_actor(context, phrase, [*held])
        taken.append(ir.Raise(site, phrase.event, args))
    elif may.deed:
        taken += block(context, (may.deed,))
    taken += block(context, may.body)
    ask = do(site, "may", value(context, may.player), ir.Const(VERB, may.verb), recorded(*args))
    return [*steps, ask, ir.If(site, op("passed"), _declined(context, may, accepted), taken)]


@lowered.register(tree.Choose)
def _choose(choose: tree.Choose, context: Context, accepted: ir.Block | None = None) -> ir.Block:
    site, player = choose.site, value(context, choose.player)
    sealed = context.answered.get(choose)
    noted = [] if sealed else _note_options(context, choose)
    ask, answer, nothing = _unsealed(choose, sealed) if sealed else _question(context, choose, player)
    ask = noted + ask
    keep: ir.Statement
    if isinstance(choose.into, Variable):
        keep = ir.Store(site, ir.Read(choose.into.type, choose.into, certain(player)), answer)
    else:
        keep = ir.Let(site, context.local(choose.into), answer)
    if choose.body is None and sealed:
        return [keep]
    if choose.body is None:
        return [*ask, ir.If(site, nothing, [ir.Stop(site, declined=accepted is not None)]), keep, *(accepted or [])]
    taken = [keep, *(accepted or []), *block(context, choose.body)]
    return [*ask, ir.If(site, nothing, _declined(context, choose, accepted), taken)]


def _note_options(context: Context, choose: tree.Choose) -> ir.Block:
    """Others guess a secret by what it was chosen from, unless its type lists all that it can be."""
    if not isinstance(secret := choose.into, Variable) or secret.type.kind == "enum":
        return []
    held = hold(context, choose.site, choose.items)
    noted = ir.Const(VARIABLE, secret), value(context, choose.player), value(context, choose.items)
    return [*held, do(choose.site, "chosen_from", *noted)]


def _manner(choose: tree.Choose) -> tuple[ir.Expr, ir.Expr]:
    telling = choose.telling
    secret = plain(telling) if isinstance(telling, bool) else op("any_face_down", plain(sum(z.bit for z in telling)))
    return plain(choose.optional), secret


def _unsealed(choose: tree.Choose, chosen: ir.Expr) -> tuple[ir.Block, ir.Expr, ir.Expr]:
    nothing = is_empty(chosen) if choose.optional or choose.how_many in ("one", "exactly") else plain(False)
    return [], op("first", chosen) if choose.how_many == "one" else chosen, nothing


@lowered.register
def _at_once(sealed: AtOnce, context: Context) -> ir.Block:
    """One round of the loop gathers the questions, and a second does the rest with the answers."""
    loop, site = sealed.loop, sealed.loop.site
    choices = [each for each in loop.body[: loop.at_once] if isinstance(each, tree.Choose)]
    players, player = ir.Local(PLAYERS, "players"), context.local(loop.item)
    answers, asking, inside = (
        ir.Local(list_of(NUMBERS), "answers"),
        ir.Block(),
        replace(context, loops=context.loops + 1),
    )
    for number, choice in enumerate(choices):
        most = value(context, choice.number) if choice.number else plain(1 if choice.how_many == "one" else MAX_LIST)
        wanted = ir.Local(NUMBER, "wanted")
        exact = choice.how_many in ("one", "exactly")
        least = value(context, choice.least) if choice.least else wanted if exact else plain(0)
        asking += [reached(context, choice.site), ir.Let(site, wanted, most), *_note_options(context, choice)]
        items = value(context, choice.items)
        asking.append(
            do(choice.site, "seal", player, ir.Const(VERB, choice.verb), items, least, wanted, *_manner(choice))
        )
        before = op("*", op("-", op("place_of", player, players), plain(1)), plain(len(choices)))
        context.answered[choice] = op("sealed_answer", answers, op("+", before, plain(number)), gives=items.type)
    return [
        ir.Let(site, players, op("distinct", value(context, loop.items))),
        ir.ForEach(site, player, players, asking),
        do(site, "unseal"),
        ir.Let(site, answers, op("answer", gives=answers.type)),
        ir.ForEach(site, player, players, block(inside, loop.body)),
    ]


def _question(context: Context, choose: tree.Choose, player: ir.Expr) -> tuple[ir.Block, ir.Expr, ir.Expr]:
    """What asks it, the answer, and whether nothing was chosen."""
    site, items = choose.site, value(context, choose.items)
    asked, manner = (player, ir.Const(VERB, choose.verb), items), _manner(choose)
    if choose.how_many == "one":
        return [do(site, "choose_one", *asked, *manner)], op("chosen", gives=items.type.element), op("passed")
    steps, answer = ir.Block(), op("answer", gives=items.type)
    most = value(context, choose.number) if choose.number else plain(MAX_LIST)
    # Choosing none of "any" or "up to" is an answer like any other.
    nothing = is_empty(answer) if choose.optional or choose.how_many == "exactly" else plain(False)
    if context.rules.corrections.choosing_none_goes_on and choose.number:
        steps.append(ir.Let(site, wanted := ir.Local(most.type, "wanted"), most))
        most, nothing = wanted, op("and", nothing, op(">", wanted, plain(0)))
    least = most if choose.how_many == "exactly" else plain(0)
    if choose.least:
        steps.append(ir.Let(site, least := ir.Local(NUMBER, "least"), value(context, choose.least)))
        nothing = nothing if choose.optional else op("and", nothing, op(">", least, plain(0)))
    return [*steps, do(site, "choose_many", *asked, least, most, *manner)], answer, nothing


@lowered.register(tree.ChooseMode)
def _choose_mode(choose: tree.ChooseMode, context: Context, accepted: ir.Block | None = None) -> ir.Block:
    """All are picked first, and then run in the order written."""
    site, player, answer = choose.site, ir.Local(PLAYER, "player"), op("answer", gives=NUMBER)
    left, picked = ir.Local(NUMBERS, "left"), ir.Local(NUMBERS, "picked")
    steps: ir.Block = [ir.Let(site, player, value(context, choose.player))]
    steps += [ir.Let(site, each, listed(NUMBER)) for each in (left, picked)]
    for number, mode in enumerate(choose.modes, 1):
        opened = ir.Let(site, left, op("join", left, listed(NUMBER, plain(number))))
        steps.append(ir.If(site, value(context, mode.test), [opened]) if mode.test else opened)
    verbs = ir.Const(MODES, tuple([mode.verb for mode in choose.modes]))
    taken: ir.Block = [
        ir.Let(site, left, op("without", left, listed(NUMBER, answer))),
        ir.Let(site, picked, op("join", picked, listed(NUMBER, answer))),
    ]
    a_pick = [
        do(site, "choose_mode", player, verbs, left, plain(choose.optional)),
        ir.If(site, op("==", answer, plain(0)), [ir.Let(site, left, listed(NUMBER))], taken),
    ]
    picks = op("span", plain(1), op("smaller", value(context, choose.number), plain(len(choose.modes))))
    steps.append(ir.ForEach(site, ir.Local(NUMBER, "pick"), picks, a_pick))
    if accepted is not None:
        steps += [ir.If(site, is_empty(picked), [ir.Stop(site, declined=True)]), *accepted]
    numbered = enumerate(choose.modes, 1)
    return steps + [
        ir.If(site, op("in", plain(number), picked), block(context, mode.body)) for number, mode in numbered
    ]


@lowered.register
def _offer(offer: tree.Offer, context: Context) -> ir.Block:
    site = offer.site
    ask = do(site, "offer", value(context, offer.player), ir.Const(VERB, offer.verb), ir.Const(ROUTINE, offer.offers))
    return [ask, ir.If(site, op("answer", gives=TRUTH), block(context, offer.body), block(context, offer.otherwise))]
