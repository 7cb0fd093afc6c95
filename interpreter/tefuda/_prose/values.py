"""Noun phrases for single values: names, stats, counters, zones and sums."""

import re
from dataclasses import replace
from functools import partial
from typing import Any

from tefuda._model import tree
from tefuda._model.rules import Grid
from tefuda._model.signatures import GRID, Operation
from tefuda._model.tree import UNDECIDED, Expr
from tefuda._model.types import CARD, NUMBER, PLAYER, TRUTH, ZONE, Type
from tefuda._model.values import Numbered
from tefuda._prose.counts import as_a_scale, copies_among
from tefuda._prose.english_forms import looks_plural
from tefuda._prose.happenings import occasions, so_far, times_when
from tefuda._prose.language import as_words, with_labels
from tefuda._prose.parts import GAP, Many, Place, Words
from tefuda._prose.phrases.operations import OPERATION_PHRASES
from tefuda._prose.plans import part_of
from tefuda._prose.telling import Slot, Teller, as_value, group, value

_SUMS_OF_TWO = ("+", "-", "*", "/", "larger", "smaller")


def written_out(known: Any, type: Type, teller: Teller) -> Words:
    lexicon = teller.lexicon
    if type == NUMBER:
        return as_words(known)
    if type == TRUTH:
        return teller.words("true" if known else "false")
    if type.kind == "text":
        return Words(lexicon.text(known))
    if not known:
        return teller.words("nothing")
    if type.kind == "keyword":
        return Words(lexicon.keyword(known, str(known.number) if isinstance(known, Numbered) else ""))
    if isinstance(known, tuple):
        return Words(teller.language.listed([written_out(each, type.element, teller).text for each in known]))
    return Words(lexicon.label(known))


@as_value.register(tree.Constant)
@as_value.register(tree.Mistake)
def _constant(expr: Expr, teller: Teller) -> Words:
    return teller.words("nothing") if expr.known is UNDECIDED else written_out(expr.known, expr.type, teller)


@as_value.register
def _setting(expr: tree.Setting, teller: Teller) -> Words:
    if expr.type == NUMBER:
        return as_words(expr.known)
    return teller.words("option", name=expr.option.shown(teller.lexicon.code))


@as_value.register
def _name(expr: tree.Name, teller: Teller) -> Words:
    return teller.mention(expr.local)


@as_value.register
def _counter(expr: tree.Counter, teller: Teller) -> Words:
    name = counter_name(expr, teller)
    words = teller.words("part", whole=expr.player, name=name) if expr.player else teller.words("the", name=name)
    return _typed(words, expr)


def counter_name(expr: tree.Counter, teller: Teller) -> str:
    name = expr.variable.name
    return teller.phrase("score") if name == "score" and name not in teller.rules.labels else teller.lexicon.label(name)


@as_value.register
def _zone(expr: tree.ZoneOf, teller: Teller) -> Words:
    return Words(teller.language.placed(place_of(expr, teller)))


def place_of(zone: Expr, teller: Teller) -> Place:
    zone = teller.plain(zone)
    if isinstance(zone, tree.ZoneOf):
        return teller.lexicon.place(zone.zone, value(zone.player, teller) if zone.player else None)
    return Place("{player}", owner=replace(value(zone, teller), player=False))


@as_value.register
def _stat(expr: tree.Stat, teller: Teller) -> Words:
    name = expr.field.name
    if name in teller.figures and teller.is_this(expr.card):
        return as_words(teller.figures[name])
    if expr.own_host:
        labelled = name in teller.rules.labels
        host = teller.words("the", name=teller.lexicon.label(name)) if labelled else teller.words("own host")
        return teller.again("host", teller.told.get(HOST) or replace(host, key="host"))
    words = teller.words("part", whole=expr.card, name=teller.lexicon.stat(expr.field, expr.printed))
    if expr.type == CARD:
        teller.look_at(None)
    return _typed(words, expr)


HOST = tree.Mistake(CARD)  # under which a teller may keep other words for the host of this card


def _typed(words: Words, expr: Expr) -> Words:
    """One says "its points are", as one says "its cost is"."""
    head = words.text.partition(" of ")[0] if words.text.startswith("the ") else words.text
    plural = expr.type.kind in ("number", "list") and looks_plural(head.rpartition(" ")[2])
    return replace(words, plural=plural, player=expr.type == PLAYER, amount="value" if expr.type == NUMBER else "")


@as_value.register
def _conditional(expr: tree.Conditional, teller: Teller) -> Words:
    cases = [teller.phrase("value if", value=result, test=partial(teller.test, test)) for test, result in expr.cases]
    text = teller.phrase("value else", cases=teller.phrase("comma").join(cases), value=expr.otherwise)
    return Words(teller.phrase("aside", text=text), player=expr.type == PLAYER)


def term_slots(use: tree.TermUse, teller: Teller) -> dict[str, Slot]:
    return {"you": teller.you, **dict(zip(use.term.params, use.args, strict=True))}


@as_value.register
def _term(expr: tree.TermUse, teller: Teller) -> Words:
    slots = term_slots(expr, teller)
    pattern = teller.lexicon.hint("terms", expr.term.name) or by_name(expr.term.name, expr.term.params, teller)
    return _typed(Words(teller.language.filled(pattern, teller.filling(pattern, slots))), expr)


def by_name(name: str, slots: tuple[str, ...], teller: Teller) -> str:
    """A pattern for a function or term that has none: "the reach of {card}"."""
    language = teller.language
    pattern = with_labels(language.pattern("function of" if slots else "the"), name=teller.lexicon.label(name))
    pattern = re.sub(r"\b(for|of|to|on|with|from|in|by) of\b", r"\1", pattern)
    return pattern.replace("{parts}", language.listed([f"{{{each}}}" for each in slots]))


def pattern_of(operation: Operation, teller: Teller) -> str | None:
    patterns = OPERATION_PHRASES.get(operation.name)
    return patterns[teller.language.column] if patterns else None


def slots_of(call: tree.Call, teller: Teller) -> dict[str, Slot]:
    """Its arguments as `a`, `b` and so on. One that is worked out for each item is named as a stat would be."""
    slots: dict[str, Slot] = {}
    for name, param, arg in zip("abcdefgh", call.operation.params, call.args, strict=False):
        if param.kind == "per_item" and call.item:
            slots[name] = partial(key_of, arg, call.item, teller)
        elif param == GRID and isinstance(cell := teller.plain(arg), tree.ZoneOf) and cell.zone.grid:
            slots[name] = partial(_grid, cell.zone.grid, cell.player, teller)
        elif (
            call.operation.name in (*_SUMS_OF_TWO, "negative", "cell")
            and teller.call(arg, *_SUMS_OF_TWO)
            and not _reads_on(call, arg, name, teller)
        ):
            slots[name] = partial(teller.words, "aside", text=arg)
        else:
            slots[name] = arg
    return slots


def _grid(grid: Grid, owner: Expr | None, teller: Teller) -> str:
    return teller.language.placed(teller.lexicon.place(grid, value(owner, teller) if owner else None))


def _reads_on(call: tree.Call, arg: Expr, slot: str, teller: Teller) -> bool:
    """Whether a sum inside another is understood without brackets."""
    name = call.operation.name
    return name in ("larger", "smaller") or (slot == "a" and name in "+-" and bool(teller.call(arg, "+", "-", "*")))


def key_of(key: Expr, item: tree.Local, teller: Teller) -> Words:
    """What items are measured by: "power"."""
    key = teller.plain(key)
    if isinstance(key, tree.Listing):
        return Words(teller.phrase("then by").join(key_of(each, item, teller).text for each in key.items))
    if teller.local(key) is item:
        return teller.words("value")
    with teller.about_each(item, teller.lexicon.plain_noun(item.type.kind)):
        text = value(key, teller).text
    if (bare := re.sub(f"^{GAP.text}('s |の)", "", text)) != text and GAP.text not in bare:
        return Words(bare)
    text = re.sub(f"{GAP.text}('s|の)", teller.phrase("its"), text).replace(GAP.text, teller.phrase("it"))
    return teller.words("value of", text=text)


@as_value.register
def _call(call: tree.Call, teller: Teller) -> Words:
    if call.type == TRUTH:
        return teller.words("whether", test=teller.test(call))
    words = _idiom(call, teller) or in_its_pattern(call, teller)
    if call.type == PLAYER:
        about_you = all(map(teller.is_you, call.args))
        return teller.their(replace(words, player=True, key=call.operation.name if about_you else None))
    return words


@as_value.register
def _forbidden(expr: tree.Forbidden, teller: Teller) -> Words:
    return teller.words("whether", test=teller.test(expr))


def in_its_pattern(call: tree.Call, teller: Teller) -> Words:
    operation, slots = call.operation, slots_of(call, teller)
    pattern = pattern_of(operation, teller)
    if pattern is None and operation.kind == "part":
        return teller.words("part", whole=call.args[0], name=teller.lexicon.label(operation.word))
    given = tuple(name for name, arg in zip(slots, call.args, strict=False) if not teller.is_you(arg))
    pattern = pattern or by_name(operation.word or operation.name, given, teller)
    return Words(teller.language.filled(pattern, teller.filling(pattern, slots)))


def _idiom(call: tree.Call, teller: Teller) -> Words | None:
    """What people say for the commonest cases."""
    name, args = call.operation.name, [teller.plain(each) for each in call.args]
    figures = [each for each in args if isinstance(each, tree.Constant | tree.Setting)]
    match name:
        case "*" | "item" if scale := as_a_scale(call, teller):
            return scale
        case "part_of":
            return part_of(call, teller)
        case "copies":
            return teller.words("count of", things=teller.some(copies_among(args[0], args[1], teller), Many.SOME))
        case "negative" if figures:
            return as_words(-figures[0].known)
        case "larger" | "smaller" if len(figures) == 1:
            other = next(each for each in args if each is not figures[0])
            return teller.words("no less" if name == "larger" else "no more", value=other, bound=figures[0])
        case "/" if args[1].known == 2:
            return teller.words("half", value=slots_of(call, teller)["a"])
        case "count" | "+" if pasts := occasions(call, teller):
            return teller.words("number of times", times=teller.some(times_when(pasts, teller), Many.SOME))
        case "sum" if isinstance(args[0], tree.Past):
            return teller.words("total so far", test=teller.stated(so_far(args[0], teller)))
        case "count" if (local := teller.local(args[0])) and local in teller.names and not teller.names[local].noun:
            return teller.words("part", whole=args[0], name=teller.phrase("size"))
        case "count" | "random":
            return teller.words(f"{name} of", things=teller.some(group(args[0], teller), _AS[name]))
        case "sum" | "max" | "min" if isinstance(args[0], tree.OfEach) and args[0].part.type == NUMBER:
            key = key_of(args[0].part, args[0].item, teller)
            return teller.words(f"{name} among", key=key, things=args[0].items)
        case "first" | "last" if pile := pile_of(args[0], teller):
            teller.look_at(None)
            return teller.words(f"{name} of pile", pile=pile)
        case "first" | "last":
            return first_or_last(name, args[0], teller)
        case "numbered":
            return Words(teller.lexicon.keyword(args[0].known, figure(args[1], teller).text))
    return None


_AS = {"count": Many.SOME, "random": Many.ONE}


def first_or_last(end: str, items: Expr, teller: Teller) -> Words:
    found = group(items, teller)
    if found.is_named:
        return teller.words(f"{end} among", things=teller.some(found, Many.SOME))
    return teller.words(f"the {end}", thing=teller.some(found, Many.SINGLE))


def pile_of(cards: Expr, teller: Teller) -> Expr | None:
    """The zone, if these are all the cards of one that has a top."""
    cards = teller.plain(cards)
    is_a_pile = isinstance(cards, tree.Contents) and all(zone.ordered for zone in cards.among)
    return cards.zone if isinstance(cards, tree.Contents) and is_a_pile and cards.zone.type == ZONE else None


def figure(expr: Expr, teller: Teller) -> Words:
    """A number, or else a letter that a note explains."""
    words = value(expr, teller)
    if words.amount == "figure":
        return words
    letter = teller.letter(teller.local(expr))
    teller.notes.append(teller.phrase("letter is", letter=letter, value=unbracketed(words)))
    return letter


def unbracketed(words: Words) -> Words:
    inside = re.fullmatch(r"[(（]([^()（）]*)[)）]", words.text)
    return replace(words, text=inside[1]) if inside else words


def amount(expr: Expr, teller: Teller, pattern: str, slot: str) -> Words:
    """A number as it can stand before its noun."""
    plain, local = teller.plain(expr), teller.local(expr)
    if teller.language.takes_a_phrase(pattern, slot):
        if local in teller.amounts:
            return replace(teller.words("that amount"), amount="that")
        if isinstance(plain, tree.Stat | tree.Counter) or teller.call(plain, "sum", "sum_of", "max", "min"):
            words = value(plain, teller)
            return replace(words, amount="figure" if words.amount == "figure" else "measure")
    return figure(plain, teller)
