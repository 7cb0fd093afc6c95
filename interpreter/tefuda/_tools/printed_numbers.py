"""The numbers printed on cards, which a designer turns up and down to balance a game."""

from tefuda._model import tree
from tefuda._model.rules import Card, Rules
from tefuda._model.types import NUMBER


def numbers_of(card: Card) -> dict[str, int]:
    """Those that rules can read. A keyword's number is among them."""
    fields = card.type.fields
    return {
        name: value
        for name, value in card.stats.items()
        if name in fields and fields[name].role == "stat" and fields[name].type == NUMBER
    }


def prices(rules: Rules) -> set[str]:
    """The stats that decide whether an action is on offer. More of one most likely makes a card weaker."""
    actions = [event.verb.perform for event in rules.events.values() if event.verb]
    terms = [(action.choices, action.test) for action in actions if isinstance(action, tree.Action)]
    return {node.field.name for node in tree.walk(*terms) if isinstance(node, tree.Stat) and node.field.type == NUMBER}
