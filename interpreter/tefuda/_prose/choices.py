"""Tells the statements that ask a player."""

from dataclasses import replace
from functools import partial

from tefuda._model import tree
from tefuda._model.tree import Expr, Local
from tefuda._model.types import NUMBER
from tefuda._prose.blocks import RestOfBlock, is_about, merged, otherwise, steps_of
from tefuda._prose.layout import headed
from tefuda._prose.parts import Clause, Group, Many, Mood, Sentence, Step, Words, same
from tefuda._prose.telling import Referent, Slot, Teller, as_steps, group, mentions, value
from tefuda._prose.values import figure

_HOW_MANY = {"one": Many.ONE, "exactly": Many.EXACTLY, "up_to": Many.UP_TO, "any_number": Many.ANY_NUMBER}


@as_steps.register
def _rest_of_block(statement: RestOfBlock, teller: Teller) -> list[Step]:
    return _choice(statement.choice, statement.rest, teller)


@as_steps.register
def _choose(statement: tree.Choose, teller: Teller) -> list[Step]:
    steps = _choice(statement, statement.body or (), teller)
    key = "not done" if statement.optional else "not possible"
    return steps + otherwise(_of(key, statement.player, teller), statement.otherwise, teller)


def _of(key: str, player: Expr, teller: Teller) -> str:
    return key if teller.is_you(player) else f"{key} by them"


def _choice(choice: tree.Choose, block: tree.Block, teller: Teller) -> list[Step]:
    """Where it can, the first thing done brings in the choice: "destroy an opposing unit"."""
    local, body, player = choice.into, merged(block, teller), value(choice.player, teller)
    outer, teller.subject = teller.subject, player
    found = group(choice.items, teller)
    teller.subject = outer
    number = figure(choice.number, teller) if choice.number else None
    if number and choice.least:
        span = teller.phrase("from to", least=figure(choice.least, teller), most=number)
        number = replace(number, text=span, number=None)
    chosen = partial(teller.some, found, _HOW_MANY[choice.how_many], number)
    if isinstance(local, Local) and player.you and body and _brings_in(choice, body, local, teller):
        leaves = _is_taken(body[0], found, teller)
        teller.introduce(local, found.noun, partial(chosen, source=leaves), body)
        depends = _depends(choice, body, local)
        first, body = steps_of(body[:1], teller), body[1:]
    elif isinstance(local, Local) and local.type == NUMBER and mentions(local, *body) and not choice.verb.secret:
        things, letter = chosen(), teller.letter()
        teller.names[local] = Referent(letter)
        first, depends = [teller.clause("choose as", player=player, things=things, letter=letter.text)], False
    else:
        slots: dict[str, Slot] = {
            "player": player,
            "things": chosen(),
            "name": teller.lexicon.label(choice.verb.name) if choice.verb.secret else "",
        }
        first, depends = [teller.clause("secretly choose" if choice.verb.secret else "choose", **slots)], False
        if isinstance(local, Local):
            teller.introduce(local, found.noun, scope=body).chooser = (
                None if player.you else _as_known(choice.player, player, teller)
            )
            teller.drop_an_unclear_pronoun()
    if choice.optional:
        first = [_optional(first, player, teller)]
    if not body:
        return first
    rest = steps_of(body, teller)
    if not (depends or choice.optional or choice.body is not None):
        return first + rest
    doer = first[-1].doer if isinstance(first[-1], Clause) else None
    by = None if doer and not doer.player else choice.player
    return [*first, _if_done(rest, by, teller, bool(choice.otherwise))]


def _is_taken(statement: tree.Statement, found: Group, teller: Teller) -> bool:
    """Whether one would say "from" of where the cards are."""
    if not isinstance(statement, tree.Raise):
        return isinstance(statement, tree.Move)
    event = statement.phrase.event
    subject = teller.language.subject_of(teller.lexicon.pattern(event, as_trigger=False))
    is_moved = any(event.params[index].name != subject for index in event.follows)
    return is_moved and all(place.preposition != "on" for place in found.places)


def _brings_in(choice: tree.Choose, body: list[tree.Statement], local: Local, teller: Teller) -> bool:
    is_random = any(
        each.operation.by_chance for each in tree.walk(choice.items, body[0]) if isinstance(each, tree.Call)
    )
    if is_random or local.type.kind not in ("card", "player", "list") or isinstance(body[0], tree.Choose):
        return False
    # "If you do" can follow only what somebody does.
    is_a_deed = isinstance(body[0], tree.Raise | tree.Move | tree.Command | tree.Create)
    return is_about(body[0], local, teller) and (is_a_deed or not _depends(choice, body, local))


def _depends(choice: tree.Choose, body: list[tree.Statement], local: Local) -> bool:
    """Whether nothing else would show that the rest is skipped when there is nothing to choose."""
    is_unsaid = choice.optional or choice.body is not None or not mentions(local, *body[1:])
    return len(body) > 1 and is_unsaid and choice.how_many in ("one", "exactly")


def _if_done(steps: list[Step], player: Expr | None, teller: Teller, before_else: bool) -> Sentence:
    """With no player, it was a card that did it."""
    head = teller.phrase(_of("done", player, teller) if player else "happened")
    return replace(headed(teller.language, head, steps, before_else), goes_on=True)


def _optional(steps: list[Step], player: Words, teller: Teller, before_else: bool = False) -> Step:
    only = steps[0] if len(steps) == 1 else None
    if isinstance(only, Clause) and only.mood is None and (only.subject is None or same(only.subject, player)):
        return replace(only, subject=player, mood=Mood.MAY)
    head = teller.phrase("if", test=teller.stated(teller.clause("wishes", player=player)))
    return headed(teller.language, head, steps, before_else)


@as_steps.register
def _may(statement: tree.May, teller: Teller) -> list[Step]:
    player = value(statement.player, teller)
    if not player.you:
        teller.look_at(None)
    first, *body = merged([*filter(None, [statement.deed]), *statement.body], teller) or [tree.Stop(statement.site)]
    teller.costs.add(first)
    opening = steps_of([first], teller) if not isinstance(first, tree.Choose | tree.Let) else []
    if len(opening) == 1 and isinstance(opening[0], Clause):
        steps = [_optional(opening, player, teller)]
        steps += [_if_done(steps_of(body, teller), statement.player, teller, bool(statement.otherwise))] if body else []
    else:
        rest = steps_of(body if opening else [first, *body], teller)
        steps = [_optional(opening + rest, player, teller, bool(statement.otherwise))]
    return steps + otherwise(_of("not done", statement.player, teller), statement.otherwise, teller)


@as_steps.register
def _modes(statement: tree.ChooseMode, teller: Teller) -> list[Step]:
    player, number = value(statement.player, teller), figure(statement.number, teller)
    key = "modes"
    if statement.optional:
        key = "any modes" if number.number == len(statement.modes) else "up to modes"
    count = teller.words(f"{number.number} in words") if number.number in (1, 2, 3) else number
    head = teller.language.said(teller.clause(key, player=player, number=count), Mood.ORDER, main=True)
    items = []
    for mode in statement.modes:
        names, focus = dict(teller.names), teller.focus
        only_if = [Sentence(teller.phrase("only if", test=teller.test(mode.test)), goes_on=True)] if mode.test else []
        teller.focus = focus
        items.append((*steps_of(mode.body, teller), *only_if))
        teller.names, teller.focus = names, None
    return [Sentence(head, tuple(items))]


@as_steps.register
def _offer(statement: tree.Offer, teller: Teller) -> list[Step]:
    names = [teller.phrase("quoted", text=each.shown(teller.lexicon.code)) for each in statement.offers.actions]
    offer = teller.clause("take an action", player=statement.player, actions=teller.language.listed(names, "or"))
    steps: list[Step] = [replace(offer, mood=Mood.MAY)]
    if statement.body:
        steps.append(_if_done(steps_of(statement.body, teller), statement.player, teller, bool(statement.otherwise)))
    return steps + otherwise(_of("not done", statement.player, teller), statement.otherwise, teller)


def _as_known(who: Expr, player: Words, teller: Teller) -> Words:
    """A player who was brought in as "each opponent" is "that opponent" from then on."""
    local = teller.local(who)
    return teller.names[local].words if local in teller.names else player
