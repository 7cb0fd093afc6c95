"""Numbers that go by how many there are: "2 for each unit", "1/3/6 for 1/2/3 copies"."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from tefuda._model.tree import UNDECIDED, Expr
from tefuda._model.types import NUMBER
from tefuda._prose.descriptions import as_one
from tefuda._prose.happenings import occasions, times_when
from tefuda._prose.language import as_words
from tefuda._prose.parts import Group, Many, Noun, Words
from tefuda._prose.telling import Teller, group, value

Things = Callable[[], Group]  # put off, since a pronoun depends on what is said before it


class Rate(NamedTuple):
    amount: Words
    key: str  # of the phrase that goes round the amount
    things: Things
    number: Words | None = None  # of the things

    def frame(self, teller: Teller) -> str:
        things = teller.some(self.things(), Many.EXACTLY if self.number else Many.SINGLE, self.number)
        return teller.language.frame(self.key, things=things)


class Table(NamedTuple):
    """Numbers that are written out, of which another number picks one."""

    amounts: Words
    places: Words
    picked_by: Expr
    capped: bool  # the last also serves for any greater number


def counted(number: Expr, teller: Teller) -> Things | None:
    """What a number counts, if that is all that it does."""
    if pasts := occasions(number, teller):
        return partial(times_when, pasts, teller)
    if copies := teller.call(number, "copies"):
        return partial(copies_among, copies.args[0], copies.args[1], teller)
    count = teller.call(number, "count")
    return partial(group, count.args[0], teller) if count else None


def copies_among(card: Expr, cards: Expr, teller: Teller) -> Group:
    model = value(card, teller)
    found = as_one(group(cards, teller), teller)
    if found.described:
        return found.having(features=teller.phrase("namesake", card=model))
    return replace(found, noun=Noun(teller.phrase("one alike", card=model), teller.phrase("many alike", card=model)))


def rate_of(number: Expr, teller: Teller) -> Rate | None:
    """`2 * count(LIST)` is 2 for each item, and `2 * (count(LIST) / 3)` is 2 for every 3."""
    if (table := table_of(number, teller)) and (things := counted(table.picked_by, teller)):
        return Rate(table.amounts, "for at least" if table.capped else "for exactly", things, table.places)
    amount = 1
    if product := teller.call(number, "*"):
        factor, number = sorted(product.args, key=lambda each: each.known is UNDECIDED)
        if not _is_plural(factor):
            return None
        amount = factor.known
    share = teller.call(number, "/")
    if share and _is_plural(share.args[1]) and (things := counted(share.args[0], teller)):
        return Rate(as_words(amount), "for every", things, as_words(share.args[1].known))
    things = counted(number, teller)
    return Rate(as_words(amount), "for each", things) if things else None


def _is_plural(number: Expr) -> bool:
    return number.known is not UNDECIDED and bool(number.known > 1)


def table_of(number: Expr, teller: Teller) -> Table | None:
    item = teller.call(number, "item")
    amounts = teller.plain(item.args[0]).known if item and item.type == NUMBER else None
    if not (item and isinstance(amounts, tuple) and len(amounts) > 2):  # "1/2" would read as a half
        return None
    index, capped = item.args[1], False
    if least := teller.call(index, "smaller"):
        bound, other = sorted(least.args, key=lambda each: each.known is UNDECIDED)
        if bound.known == len(amounts):
            index, capped = other, True
    places = "/".join(str(place) for place, _ in enumerate(amounts, 1))
    return Table(
        Words("/".join(map(str, amounts)), amount="figure"),
        teller.words("places or more" if capped else "places exactly", places=places),
        index,
        capped,
    )


def as_a_scale(number: Expr, teller: Teller) -> Words | None:
    """A table or a rate in steps, where it has to stand as a value. As a sum, it would be hard to follow."""
    rate = rate_of(number, teller)
    if rate and rate.number:
        return teller.words("rate", text=rate.frame(teller).replace("{}", rate.amount.text, 1))
    if table := table_of(number, teller):
        key = "table or more" if table.capped else "table"
        return teller.words(key, amounts=table.amounts, index=table.picked_by, places=table.places)
    return None
