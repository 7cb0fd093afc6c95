"""Says the report's sentences, names and figures in one language. The sentences are in `words.yaml`."""

from collections.abc import Iterable, Sequence
from functools import cache
from importlib.resources import files

import yaml

from tefuda._api.interface import Game
from tefuda._tools.lab.intervals import Json
from tefuda._tools.simulation.tally import ending_in_words

LANGUAGES = ("en", "ja")
_MOST_LISTED = 12


@cache
def sentences() -> dict[str, list[str]]:
    return dict(yaml.safe_load(files(__package__).joinpath("words.yaml").read_text(encoding="utf-8")))


def percent(share: float | None) -> str:
    """A share that is not quite none or all is never rounded to that."""
    if share is None:
        return "–"
    return f"{share:.1%}" if 0 < share < 0.01 or 0.99 < share < 1 else f"{share:.0%}"


def value_of(figure: Json) -> float:
    """Its rate, mean or difference."""
    return float(next(iter(figure.values())) or 0)


def number(value: float, figure: Json, in_100: bool = True) -> str:
    """A number of the same kind as the figure. A difference between rates is given `in_100` games."""
    if "rate" in figure:
        return percent(value)
    text = f"{value:,.1f}" if "mean" in figure else f"{100 * value:+.1f}" if in_100 else f"{value:+,.2f}"
    return text.replace("-", "−")


def value_text(figure: Json, in_100: bool = True) -> str:
    return number(value_of(figure), figure, in_100) if figure["games"] else "–"


class Words:
    def __init__(self, game: Game, language: str) -> None:
        self._game, self._rules, self.language = game, game.rules, language

    def __call__(self, key: str, /, **values: object) -> str:
        spelt = {name: f"{value:,}" if type(value) is int else value for name, value in values.items()}
        return sentences()[key][LANGUAGES.index(self.language)].format(**spelt)

    def paragraph(self, *parts: str) -> str:
        return self("stop").join(filter(None, parts))

    def listed(self, items: Iterable[str], most: int = _MOST_LISTED) -> str:
        items = list(items)
        rest = [self("and_more", count=len(items) - most)] if len(items) > most else []
        return self("list").join(items[:most] + rest)

    def choices(self, ways: Sequence[str], closed: bool = True) -> str:
        """Things to try, as one sentence."""
        text = self("or_way").join(ways)
        text = text[:1].upper() + text[1:] if self.language == "en" else text
        return self("ways", ways=text) if closed else text

    def games(self, count: int) -> str:
        return self("game" if count == 1 else "games", count=count)

    def span(self, figure: Json, in_100: bool = True) -> str:
        if figure["low"] is None:
            return self("too_few")
        return self("span", **{end: number(figure[end], figure, in_100) for end in ("low", "high")})

    def amount(self, change: Json, unit: str) -> str:
        """A change that is clearly one way, as wins in 100 games or as points."""
        scale, digits = (100, 1) if unit == "wins" else (1, 2)
        size, *ends = (abs(scale * change[key]) for key in ("difference", "low", "high"))
        digits -= size >= 5
        low, high = (f"{end:,.{digits}f}" for end in sorted(ends))
        way = "more" if change["difference"] > 0 else "fewer"
        return self(f"{way}_{unit}", size=f"{size:,.{digits}f}", span=self("span", low=low, high=high))

    @property
    def title(self) -> str:
        return self._rules.shown(self.language)

    def card(self, name: str) -> str:
        return self._rules.cards[name].shown(self.language) if name in self._rules.cards else name

    def deck(self, name: str) -> str:
        return self._rules.labels.get(name, {}).get(self.language, name)

    def stat(self, name: str) -> str:
        return self._rules.word(name, self.language)

    def action(self, name: str) -> str:
        return self._rules.events[name].shown(self.language) if name in self._rules.events else name

    def ending(self, rule: str) -> str:
        if rule in ("unfinished", "fault"):
            return self("faulty" if rule == "fault" else rule)
        return ending_in_words(self._game, rule, self.language)

    def measure(self, kind: str, subject: str) -> str:
        return self(f"measure_{kind}", subject=self.ending(subject) if kind == "ending" else self.deck(subject))

    def has_skill(self, card: str) -> bool:
        return card in self._rules.cards and bool(self._rules.cards[card].skills or self._rules.cards[card].keywords)
