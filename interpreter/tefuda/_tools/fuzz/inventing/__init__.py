"""Makes up well-typed cards from a game's own stats, keywords, zones and events."""

from typing import Any, NamedTuple

from hypothesis import strategies as st

from tefuda._api.interface import Game, load
from tefuda._sources.diagnostics import NOWHERE, Error, Position
from tefuda._sources.nodes import Items, from_value
from tefuda._tools.fuzz.inventing.runaways import RunawayWriter
from tefuda._tools.fuzz.inventing.vocabulary import Daring, Vocabulary

__all__ = ["INVENTED_FILE", "Daring", "Invention", "Vocabulary", "inventions", "with_inventions"]

Json = dict[str, Any]
INVENTED_FILE = "invented card "


class Invention(NamedTuple):
    card: Json  # as a pack writes it
    bends_rules: bool  # it does what the game's own cards never do, so invariants need not survive it
    runs_away: bool = False  # it is written not to stop, so any rule may be the one that meets a limit


@st.composite
def inventions(draw: st.DrawFn, words: Vocabulary, daring: Daring = Daring.TAME) -> Invention:
    """In a game without deck lists the card stands in for a real one, and keeps its name and stats."""
    model = draw(st.sampled_from(words.models))
    writer = RunawayWriter(draw, words, model, daring)
    fields = {name: words.rules.fields[name] for name in model.stats if name not in words.numbered}
    stats = {name: model.stats[name] for name, field in fields.items() if field.role == "stat"}
    if words.rules.uses_decks:
        stats = {name: writer.stat(fields[name], value) for name, value in stats.items()}
    card: Json = {"name": model.name, "type": model.type.name}
    card |= {name: list(value) if isinstance(value, tuple) else value for name, value in stats.items()}
    if words.rules.keywords and writer.one_in(2):
        keywords = draw(st.lists(st.sampled_from(list(words.rules.keywords)), max_size=3, unique=True))
        card["keywords"] = [writer.with_number(keyword) for keyword in keywords]
    runs_away = daring is Daring.RUNAWAY and writer.one_in(2)
    skills = [writer.runaway()] if runs_away else [writer.skill() for _ in range(writer.pick([1, 1, 2, 2, 0]))]
    if skills:
        card["skills"] = "\n".join(line for lines in skills for line in lines)
    return Invention(card, writer.bends_rules or runs_away, runs_away)


def with_inventions(game: Game, drawn: list[Invention]) -> tuple[Game, dict[str, Invention]]:
    """The game with those of the cards that it accepts, and those cards by name."""
    rules, kept = game.rules, dict[str, Invention]()
    free = (name for number in range(1, 10**9) if (name := f"Invention {number}") not in rules.cards)
    for each in drawn:
        name = next(free) if rules.uses_decks else each.card["name"]
        kept[name] = each._replace(card=each.card | {"name": name})
    options = {name: each.value for name, each in rules.options.items() if each.value != each.default}
    while kept:
        cards = [from_value(each.card, Position(INVENTED_FILE + name)) for name, each in kept.items()]
        try:
            return load(rules.reference, rules.packs, options, Items(cards, NOWHERE)), kept
        except Error as error:
            refused = {each.file.removeprefix(INVENTED_FILE) for each in error.diagnostics} & set(kept)
            kept = {name: each for name, each in kept.items() if refused and name not in refused}
    return game, {}
