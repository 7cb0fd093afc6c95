"""Sums up the names that a hidden card could have as a few facts, such as a hint gives."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from tefuda._model.rules import Field, Rules


class Fact(NamedTuple):
    """The card's stat has one of these values, or, if they are `ruled_out`, none of them."""

    stat: Field
    values: list[Any]
    ruled_out: bool


def facts_of(rules: Rules, could_be: Sequence[str]) -> list[Fact]:
    """Each in its shorter form. They may not rule out every name that `could_be` does."""
    facts = []
    for stat in (each for each in rules.fields.values() if each.role == "stat" and each.type.kind != "list"):
        printed = {name: card.stats.get(stat.name) for name, card in rules.cards.items()}
        possible = {printed[name] for name in could_be}
        every = [value for value in dict.fromkeys(printed.values()) if value is not None]
        inside, outside = ([value for value in every if (value in possible) == wanted] for wanted in (True, False))
        if outside and None not in possible and len(inside) <= len(outside):
            facts.append(Fact(stat, inside, False))
        elif outside:
            facts.append(Fact(stat, outside, True))
    return facts
