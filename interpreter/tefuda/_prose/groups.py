"""Describes lists: "your other red units", "the top 2 cards of your deck"."""

from dataclasses import replace

from tefuda._model import tree
from tefuda._model.rules import Grid, Zone
from tefuda._model.tree import Expr
from tefuda._model.types import CARDS, PLAYER, PLAYERS, ZONE
from tefuda._prose.descriptions import as_one, opened_up, restricted
from tefuda._prose.language import SLOT
from tefuda._prose.parts import Group, Many, Noun, Words
from tefuda._prose.phrases.operations import LIST_PHRASES
from tefuda._prose.telling import Referent, Teller, as_group, group, value, whole
from tefuda._prose.values import (
    by_name,
    figure,
    first_or_last,
    in_its_pattern,
    key_of,
    pile_of,
    place_of,
    slots_of,
    term_slots,
    written_out,
)


@as_group.register
def _contents(expr: tree.Contents, teller: Teller) -> Group:
    zone = teller.plain(expr.zone)
    if isinstance(zone, tree.ZoneOf):
        found = cards_of(zone.zone, value(zone.player, teller) if zone.player else None, teller)
    else:
        found = Group(teller.lexicon.plain_noun("card"), places=(place_of(zone, teller),))
    return found.having(adjectives=teller.lexicon.facing(down=False)) if expr.face_up_only else found


@as_group.register
def _where(expr: tree.Where, teller: Teller) -> Group:
    found = group(expr.items, teller)
    found = Group(found.noun) if isinstance(teller.plain(expr.items), tree.Values) else found
    return restricted(found, expr.item, expr.test, teller)


@as_group.register
def _name(expr: tree.Name, teller: Teller) -> Group:
    referent, found = teller.names.get(expr.local), whole(expr, teller.mention(expr.local), teller)
    return replace(found, noun=referent.noun._replace(plain=True)) if referent and referent.noun else found


@as_group.register
def _listing(expr: tree.Listing, teller: Teller) -> Group:
    things = [
        teller.words("aside", text=each) if each.type.kind == "list" else value(each, teller) for each in expr.items
    ]
    return _of_these(expr, things, teller)


@as_group.register(tree.Values)
@as_group.register(tree.Constant)
def _values(expr: Expr, teller: Teller) -> Group:
    return _of_these(expr, [written_out(each, expr.type.element, teller) for each in expr.known], teller)


def _of_these(expr: Expr, things: list[Words], teller: Teller) -> Group:
    item = expr.type.element
    noun = Noun(teller.lexicon.label(item.name), plain=True) if item.name else teller.lexicon.plain_noun(item.kind)
    lone = [Group(noun, lone=each, players=each.player) for each in things or [teller.words("nothing")]]
    return lone[0] if len(lone) == 1 else Group(noun, alternatives=tuple(lone), players=item == PLAYER)


@as_group.register
def _narrowed(expr: tree.Recast, teller: Teller) -> Group:
    found = whole(expr, value(expr.value, teller), teller)
    return replace(found, noun=found.noun._replace(plain=False))


@as_group.register
def _of_each(expr: tree.OfEach, teller: Teller) -> Group:
    items = group(expr.items, teller)
    if expr.items.type == PLAYERS and isinstance(teller.plain(expr.part), tree.Contents):
        word = teller.call(expr.items, "players", "opponents")
        anyone = teller.words("any player") if word and not word.args else teller.some(items, Many.ONE)
        teller.names[expr.item] = Referent(
            replace(anyone, player=True, one_of_several=True, key=word and word.operation.name)
        )
        return group(expr.part, teller)
    key = key_of(expr.part, expr.item, teller)
    words = teller.words("of each", key=key, things=teller.some(items, Many.EACH))
    return whole(expr, replace(words, plural=True), teller)


@as_group.register
def _term(expr: tree.TermUse, teller: Teller) -> Group:
    """A pattern describes one item: "spare {cards}", or "card that {player} owns"."""
    language, slots = teller.language, term_slots(expr, teller)
    pattern = teller.lexicon.hint("terms", expr.term.name)
    if not pattern:
        pattern = by_name(expr.term.name, expr.term.params, teller)
        return whole(expr, Words(language.filled(pattern, teller.filling(pattern, slots)), plural=True), teller)
    args = {name: _as_list(arg) for name, arg in zip(expr.term.params, expr.args, strict=True)}
    head = next((name for name in SLOT.findall(pattern) if name in args and args[name].type == expr.type), None)
    before, noun, after = language.around_its_noun(pattern, head)
    before, after = (language.filled(part, teller.filling(part, slots)) for part in (before, after))
    if head:
        found = group(args[head], teller)
    else:
        found = Group(teller.lexicon.noun(noun), players=expr.type == PLAYERS)
        plain = teller.lexicon.plain_noun(expr.type.element.kind)
        found = replace(found, noun=plain) if found.noun.one == plain.one else found

    def told(each: Group) -> Group:
        each = each.having(adjectives=before) if before else each
        return each.having(features=after) if after else each

    found = opened_up(found, teller)
    return replace(found, alternatives=tuple(map(told, found.alternatives))) if found.alternatives else told(found)


def _as_list(arg: Expr) -> Expr:
    zone = tree.opened(arg)
    if not isinstance(zone, tree.ZoneOf):
        return arg
    return tree.Contents(CARDS, zone, (zone.zone,), zone.zone.skills_ignore_face_down)


@as_group.register
def _call(call: tree.Call, teller: Teller) -> Group:
    lexicon, name, args = teller.lexicon, call.operation.name, call.args
    match name:
        case "players":
            return Group(lexicon.plain_noun("player"), players=True)
        case "opponents" if teller.is_you(args[0]):
            return Group(lexicon.noun(teller.phrase("an opponent")), players=True)
        case "all_cards":
            return Group(lexicon.plain_noun("card")).having(features=teller.phrase("in the pool"))
        case "cells":
            spaces = Group(teller.language.noun(teller.phrase("a space")))
            return spaces.having(features=teller.phrase("of the grid", grid=slots_of(call, teller)["a"]))
        case "span":
            return Group(lexicon.plain_noun("number")).having(features=teller.phrase("span", a=args[0], b=args[1]))
        case "other":
            return _other(opened_up(group(args[0], teller), teller))
        case "join":
            return _joined(group(args[0], teller), group(args[1], teller), call, teller)
        case "without":
            found = as_one(group(args[0], teller), teller)
            return found.having(
                features=teller.phrase("other than", things=teller.some(group(args[1], teller), Many.ALL))
            )
        case "highest" | "lowest" | "highest_in_order" | "lowest_in_order" if call.item:
            found = as_one(group(args[0], teller), teller)
            if found.features or found.relatives:
                found = whole(call, teller.some(found, Many.ALL), teller)
            kind = name.removesuffix("_in_order") + " amount" * isinstance(teller.plain(args[1]), tree.Counter)
            feature = teller.phrase(kind, key=key_of(args[1], call.item, teller))
            return replace(found.having(features=feature), closed=True)
        case "distinct" if isinstance(parts := teller.plain(args[0]), tree.OfEach) and call.type != CARDS:
            kinds = Group(Noun(key_of(parts.part, parts.item, teller).text, counter="種類"))
            return replace(kinds.having(adjectives=teller.phrase("different")), among=value(parts.items, teller))
        case "subsets" | "sets" | "runs" | "runs_alike" | "groups":
            return _combinations(call, teller)
        case "top" | "random_several":
            return _so_many(call, teller)
    if name in LIST_PHRASES:
        return _by_its_items(call, teller)
    return whole(call, replace(in_its_pattern(call, teller), plural=True), teller)


def _by_its_items(call: tree.Call, teller: Teller) -> Group:
    item, pattern = call.type.element, LIST_PHRASES[call.operation.name][teller.language.column]
    noun = teller.language.noun(teller.phrase("a space")) if item == ZONE else teller.lexicon.plain_noun(item.kind)
    feature = teller.language.filled(pattern, teller.filling(pattern, slots_of(call, teller)))
    return Group(noun, features=(feature,), players=item == PLAYER)


def _combinations(call: tree.Call, teller: Teller) -> Group:
    name, items = call.operation.name, group(call.args[0], teller)
    things, is_a_run = teller.some(items, Many.SOME), name.startswith("runs")
    keys = [key_of(each, call.item, teller) for each in call.args[1 + (name != "groups") :] if call.item]
    if name == "groups":
        features = [teller.phrase("grouped", things=things, key=keys[0])]
    else:
        span = teller.call(call.args[1], "span")
        sizes = teller.words("sizes", a=span.args[0], b=span.args[1]) if span else _one_of(call.args[1], teller)
        features = [teller.phrase("of size among" if items.is_named else "of size", sizes=sizes.text, things=things)]
        features += [teller.phrase("in sequence", key=each) for each in keys[:is_a_run]]
        features += [teller.phrase("alike", key=each) for each in keys[is_a_run:]]
    noun = teller.language.noun(teller.phrase("a run" if is_a_run else "a list"))
    return Group(noun, features=(teller.language.space.join(features),))


def _one_of(values: Expr, teller: Teller) -> Words:
    return teller.some(group(values, teller), Many.ONE) if values.type.kind == "list" else value(values, teller)


@as_group.register
def _grid(expr: tree.GridCards, teller: Teller) -> Group:
    cells = teller.call(expr.items, "cells")
    first = teller.plain(cells.args[0]) if cells else None
    if not isinstance(first, tree.ZoneOf):
        return _of_each(expr, teller)
    return cards_of(expr.grid, value(first.player, teller) if first.player else None, teller)


def cards_of(zone: Zone | Grid, owner: Words | None, teller: Teller) -> Group:
    """Of a zone or a grid."""
    if noun := teller.lexicon.noun_in(zone):
        opposing = owner is not None and owner.key in ("opponent", "opponents") and not owner.possessive
        return Group(noun, owner=None if owner and owner.key == "players" else owner, opposing=opposing)
    return Group(teller.lexicon.plain_noun("card"), places=(teller.lexicon.place(zone, owner),))


def _so_many(call: tree.Call, teller: Teller) -> Group:
    items, is_top = call.args[0], call.operation.name == "top"
    number = figure(call.args[1], teller)
    if is_top and (pile := pile_of(items, teller)):
        teller.look_at(None)
        words = teller.words("top of pile", number=number, pile=pile)
    elif is_top and (ranked := teller.call(items, "ranked")) and ranked.item:
        key = key_of(ranked.args[1], ranked.item, teller)
        so_many = teller.words("1 in words") if number.number == 1 else number
        words = teller.words("top ranked", number=so_many, things=ranked.args[0], key=key)
    elif is_top and number.number == 1:
        words = first_or_last("first", items, teller)
    elif is_top:
        found = group(items, teller)
        form, many = ("first so many of", Many.ALL) if found.is_named else ("first so many", Many.SOME)
        words = teller.words(form, number=number, things=teller.some(found, many))
    else:
        found = group(items, teller)
        if found.among or found.alternatives or found.lone or found.owner:
            words = teller.words("random of", things=teller.some(found, Many.EXACTLY, number))
        else:
            words = teller.some(
                replace(found, adjectives=(teller.phrase("random"), *found.adjectives)), Many.EXACTLY, number
            )
        return replace(whole(call, replace(words, plural=True), teller), noun=found.noun._replace(plain=True))
    return replace(whole(call, replace(words, plural=number.number != 1), teller), single=number.number == 1)


def _other(found: Group) -> Group:
    if found.alternatives:
        return replace(found, alternatives=tuple(map(_other, found.alternatives)))
    return replace(found, other=True)


def _joined(one: Group, other: Group, call: tree.Call, teller: Teller) -> Group:
    if one.places and other.places and replace(one, places=()) == replace(other, places=()):
        return replace(one, places=one.places + other.places)
    owners = {each.owner.key for each in (one, other) if each.owner}
    anyone, everyone = (replace(each, owner=None, opposing=False) for each in (one, other))
    if owners == {"you", "opponent"} and anyone == everyone:
        return anyone
    parts = [part for each in (one, other) for part in each.alternatives or (each,)]
    nouns = {part.noun for part in parts}
    noun = nouns.pop() if len(nouns) == 1 else teller.lexicon.plain_noun(call.type.element.kind)
    return Group(noun, alternatives=tuple(parts), players=call.type == PLAYERS)
