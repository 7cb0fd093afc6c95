"""Clauses for the statements that do one thing: raise an event, move cards, set state."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from tefuda._model import tree
from tefuda._model.tree import UNDECIDED, Expr
from tefuda._model.types import CARD, NUMBER, TRUTH
from tefuda._prose import times
from tefuda._prose.counts import rate_of
from tefuda._prose.happenings import Happening, cannot
from tefuda._prose.language import SLOT, with_labels
from tefuda._prose.parts import Clause, Group, Many, Mood, Noun, Step, Words
from tefuda._prose.telling import Slot, Teller, as_steps, condition, group, value
from tefuda._prose.values import amount, counter_name, figure, pattern_of, place_of


def order(pattern: str, slots: dict[str, Slot], teller: Teller, taken: Expr | None = None) -> Clause:
    """Fills a pattern for something to be done. `taken` is a list whose cards leave where they are."""
    slots, per = dict(slots), None
    picked = [
        teller.names.get(local) for each in slots.values() if isinstance(each, Expr) and (local := teller.local(each))
    ]
    chooser = next((each.chooser for each in picked if each and each.chooser), None)
    numbers = [name for name, each in slots.items() if isinstance(each, Expr) and each.type == NUMBER]
    for name, each in list(slots.items()):
        if isinstance(each, Expr) and name in numbers:
            if len(numbers) == 1 and (per := rate_of(each, teller)):
                slots[name] = per.amount
            else:
                slots[name] = partial(amount, each, teller, pattern, name)
        elif isinstance(each, Expr) and each is taken and each.type.kind == "list" and not teller.local(each):
            slots[name] = partial(_taken, each, teller)
    outer, teller.subject = teller.subject, chooser or teller.subject
    clause = teller.from_pattern(pattern, slots)
    teller.subject = outer
    if chooser and clause.subject is None:
        clause = replace(clause, subject=chooser)
    return clause.within(per.frame(teller)) if per else clause


def _taken(cards: Expr, teller: Teller) -> Words:
    return teller.some(group(cards, teller), Many.ALL, source=True)


@as_steps.register
def _raise(statement: tree.Raise, teller: Teller) -> list[Step]:
    event, args = statement.phrase.event, statement.phrase.args
    pattern = teller.lexicon.pattern(event, as_trigger=False)
    slots: dict[str, Slot] = {event.params[index].name: each for index, each in args.items()}
    first = next((each for index, each in args.items() if index in event.cards), None)
    referent = teller.names.get(local) if (local := teller.local(first)) else None
    slots["you"] = (referent and referent.chooser) or teller.you
    clause = order(pattern, slots, teller, next((args.get(index) for index in event.follows), None))
    for index, each in args.items():
        if event.params[index].name not in SLOT.findall(pattern) and not (teller.is_this(each) or teller.is_you(each)):
            name = teller.lexicon.label(event.params[index].name)
            clause = clause.within(teller.language.frame("with part", name=name, value=value(each, teller)))
    if statement.source:
        clause = clause.within(teller.language.frame("because of", source=value(statement.source, teller)))
    if any(each.type == NUMBER for each in args.values()) and not event.cards:
        teller.look_at(None)  # it may speak of cards in words of its own
    return [clause]


@as_steps.register
def _retrigger(statement: tree.Retrigger, teller: Teller) -> list[Step]:
    phrase, is_after = statement.phrase, statement.moment == "after"
    index = phrase.event.cards[0]
    cards = teller.some(group(phrase.args[index], teller), Many.EACH) if statement.for_each == index else None
    whose = cards or value(phrase.args[index], teller)
    teller.told[it := tree.Mistake(CARD)] = teller.words("it")
    happening = Happening(teller, tree.Phrase(phrase.event, phrase.args | {index: it})).clause()
    told = teller.language.said(happening, Mood.JUST if is_after else Mood.PRESENT)
    return [
        teller.clause(
            f"trigger {statement.moment}", card=whose, event=told.removeprefix(teller.phrase("it as subject"))
        )
    ]


@as_steps.register
def _forbid(statement: tree.Forbid, teller: Teller) -> list[Step]:
    return [replace(times.lasting(cannot(statement.phrase, teller), statement.until, teller), mood=Mood.CANNOT)]


@as_steps.register
def _move(statement: tree.Move, teller: Teller) -> list[Step]:
    pattern, slots = _putting("put", statement.zone, teller, statement.under)
    pattern = with_labels(pattern, how=teller.language.pattern("face down") * statement.face_down)
    clause = order(pattern, {"cards": statement.cards, **slots}, teller, statement.cards)
    return [times.lasting(clause, statement.until, teller)]


def _putting(verb: str, zone: Expr, teller: Teller, under: bool = False) -> tuple[str, dict[str, Slot]]:
    named = teller.plain(zone)
    kind = "elsewhere"
    if under or (isinstance(named, tree.ZoneOf) and named.zone.ordered):
        kind = "under" if under else "on top"
    elif isinstance(named, tree.ZoneOf) and (named.zone.in_play or named.zone.seen_by == "owner"):
        kind = "in play" if named.zone.in_play else "in private"
    whose = teller.plain(named.player) if isinstance(named, tree.ZoneOf) and named.player else None
    if verb == "put" and kind == "in private" and isinstance(whose, tree.Stat) and whose.field.name == "owner":
        kind = "back"
    way = "to" if verb == "put" else "at"
    slots: dict[str, Slot] = {"zone": zone, "where": lambda: Words(teller.language.placed(place_of(zone, teller), way))}
    return teller.language.pattern(f"{verb} {kind}"), slots


@as_steps.register
def _create(statement: tree.Create, teller: Teller) -> list[Step]:
    def made() -> Words:
        what, number = teller.plain(statement.what), statement.number
        if what.known is not UNDECIDED:
            name = teller.lexicon.card(what.known)
            noun = Noun(name, teller.phrase("copies of", name=name))
        elif what.type == CARD:
            noun = Noun(teller.phrase("copy", card=what), teller.phrase("copies", card=what))
        else:
            card = _named_after(what, teller)
            name = value(card or what, teller).text
            kind = "fresh" if card else "named"
            noun = Noun(teller.phrase(f"{kind} one", name=name), teller.phrase(f"{kind} many", name=name))
        many = Many.ONE if number is None else Many.EXACTLY
        return teller.language.some(Group(noun), many, None if number is None else Words(str(number), number=number))

    is_named = teller.plain(statement.what).known is not UNDECIDED
    pattern, slots = _putting("create" if is_named else "put", statement.zone, teller)
    pattern = with_labels(pattern, how="")
    clause = teller.from_pattern(pattern, {"cards": made, **slots})
    referent = teller.introduce(statement.card, noun := teller.language.noun(teller.phrase("a new card")))
    if referent.words.text == teller.phrase("that", name=noun.one):
        referent.words = replace(referent.words, text=teller.phrase("the", name=noun.one))
    return [clause]


def _named_after(name: Expr, teller: Teller) -> Expr | None:
    """The card, if this is a card's name."""
    name = teller.plain(name)
    return name.card if isinstance(name, tree.Stat) and name.field.name == "name" else None


@as_steps.register
def _command(statement: tree.Command, teller: Teller) -> list[Step]:
    operation, args, language = statement.operation, statement.args, teller.language
    slots: dict[str, Slot] = dict(zip("abcdefgh", args, strict=False))
    pattern = pattern_of(operation, teller)
    if operation.name == "shift":
        place = teller.call(args[2], "larger")
        slots["c"] = place.args[0] if place else 0
        if place:
            pattern = language.pattern("shift to given place" if place.args[0].known is UNDECIDED else "shift to place")
    elif operation.name in ("transform", "flip") and (model := _named_after(args[1], teller)):
        slots["b"] = partial(teller.phrase, "one like", card=model)
    elif operation.name == "skip":
        slots["b"] = teller.lexicon.phase(args[1].known) if args[1].known else teller.phrase("turn")
    elif operation.name == "show" and teller.is_you(args[1]):
        pattern = language.pattern("look at")
    elif operation.name == "show" and teller.call(args[1], "players"):
        pattern = language.pattern("reveal")
    elif pattern is None:
        pattern = language.unknown_statement(teller.lexicon.label(operation.word), operation.prepositions[: len(args)])
    for name, each in slots.items():
        if isinstance(each, Expr) and each.type == NUMBER:
            slots[name] = partial(value if operation.name == "shift" else figure, each, teller)
    assert pattern
    return [times.lasting(order(pattern, slots, teller), statement.until, teller)]


@as_steps.register
def _show_secret(statement: tree.ShowSecret, teller: Teller) -> list[Step]:
    name = teller.lexicon.label(statement.variable.name)
    return [teller.clause("show secret", owners=statement.owners, name=name, audience=statement.audience)]


@as_steps.register
def _tell(statement: tree.Tell, teller: Teller) -> list[Step]:
    def told() -> str:
        found = group(statement.cards, teller)
        return (
            teller.some(found, Many.SOME).text if statement.which else teller.stated(teller.language.there_are(found))
        )

    return [teller.clause("learn which" if statement.which else "learn whether", players=statement.players, what=told)]


@as_steps.register
def _assign(statement: tree.Assign, teller: Teller) -> list[Step]:
    target, new, language = teller.plain(statement.target), statement.value, teller.language
    sign = statement.operation.name if statement.operation else "="
    if target.type == TRUTH and new.known is not UNDECIDED and not isinstance(target, tree.Name):
        if facing := teller.call(target, "face_down"):
            return [teller.clause("turn face down" if new.known else "turn face up", card=facing.args[0])]
        state = condition(target, teller, not new.known)
        if isinstance(state, Clause):
            return [language.becoming(state)]
    if isinstance(target, tree.Counter) and target.player and target.variable is teller.rules.control:
        key = "decides again" if new.known is None else "takes control"
        return [replace(teller.clause(key, player=target.player, controller=new), mood=Mood.PRESENT)]
    if isinstance(target, tree.Counter) and target.player and sign in "+-":
        is_score = target.variable.name == "score" and "score" not in teller.rules.labels
        unit = teller.phrase("points") if is_score else counter_name(target, teller)
        pattern = with_labels(
            language.pattern("gain" if sign == "+" else "pay" if statement in teller.costs else "lose"), unit=unit
        )
        return [order(pattern, {"player": target.player, "amount": new}, teller)]
    if sign == "=" and (told := adjusted(lambda each: _alike(each, target, teller), target, new, teller)):
        return [told]
    slots: dict[str, Slot] = {"what": target, "value": new}
    if sign in "+-":
        return [order(language.pattern("add" if sign == "+" else "subtract"), slots, teller)]
    return [teller.clause({"=": "set", "join": "add to list", "without": "take from list"}[sign], **slots)]


def adjusted(is_the_old: Callable[[Expr], bool], what: Slot, new: Expr, teller: Teller) -> Clause | None:
    """Tells a new value as a change to the old one: "reduce it by 2 (not below 0)"."""
    limit, bound = teller.call(new, "larger", "smaller"), None
    if limit and sum(each.known is not UNDECIDED for each in limit.args) == 1:
        new, bound = sorted(limit.args, key=lambda each: each.known is not UNDECIDED)
    change = teller.call(new, "+", "-")
    if not (change and is_the_old(teller.plain(change.args[0]))):
        return None
    clause = teller.clause("add" if change.operation.name == "+" else "subtract", what=what, value=change.args[1])
    if limit and bound:
        return clause.within(teller.language.frame(f"kept {limit.operation.name}", bound=bound.known))
    return clause


def _alike(one: Expr, other: Expr, teller: Teller) -> bool:
    """Whether two expressions plainly name the same state."""
    match one, other:
        case tree.Counter(), tree.Counter() if one.variable is other.variable:
            return one.player is None or teller.local(one.player) is (teller.local(other.player) or False)
        case tree.Stat(), tree.Stat() if one.field is other.field:
            return teller.local(one.card) is (teller.local(other.card) or False)
    return False
