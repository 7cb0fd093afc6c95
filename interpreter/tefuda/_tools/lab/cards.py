"""How often each card is drawn and played, and which cards are never worth playing."""

from collections import Counter, defaultdict
from collections.abc import Collection
from statistics import median

from tefuda._model.rules import BANS, Card, Rules
from tefuda._tools.lab.intervals import Json, rate, side_of
from tefuda._tools.lab.trials import UNDER
from tefuda._tools.printed_numbers import numbers_of
from tefuda._tools.simulation.games import Fixture, Outcome

_HARDLY = 0.15  # of how often cards like it are played
_OFTEN = 0.2  # of its chances


class CardTally:
    """Counts the games between the decks as they are. A card counts once for each seat."""

    def __init__(self) -> None:
        self._games: Counter[str] = Counter()  # by deck, as are the wins
        self._wins: Counter[str] = Counter()
        self._homes: defaultdict[str, set[str]] = defaultdict(set)  # by card, as is the rest
        self._drawn: Counter[str] = Counter()
        self._won_drawn: Counter[str] = Counter()
        self._played: Counter[str] = Counter()
        self._uses: defaultdict[str, Counter[str]] = defaultdict(Counter)

    def add(self, fixture: Fixture, outcome: Outcome) -> None:
        for seat, cards in enumerate(outcome.course.seats if outcome.course else ()):
            deck, won = fixture.deck_names[seat] if fixture.decks else "", seat in outcome.winners
            for name in cards.drawn.union(fixture.decks[seat] if deck and not self._games[deck] else ()):
                self._homes[name].add(deck)
            self._games[deck] += 1
            self._wins[deck] += won
            self._drawn.update(cards.drawn)
            self._won_drawn.update(cards.drawn if won else ())
            self._played.update({name for name, _ in cards.uses} & cards.drawn)
            for name, verb in cards.uses:
                self._uses[name][verb] += 1

    @property
    def seen(self) -> Collection[str]:
        return self._homes.keys()

    def figures(self, name: str) -> Json:
        homes, drawn, won = self._homes.get(name, ()), self._drawn[name], self._won_drawn[name]
        games, wins = (sum(counts[deck] for deck in homes) for counts in (self._games, self._wins))
        return {
            "drawn": rate(drawn, games),
            "played_when_drawn": rate(self._played[name], drawn),
            "actions": dict(sorted(self._uses[name].items(), key=lambda use: (-use[1], use[0]))),
            "win_when_drawn": rate(won, drawn),
            "win_when_not_drawn": rate(wins - won, games - drawn),
        }


class Idleness:
    """A seat has a chance to play each card in its hand, and to take each card of a market."""

    def __init__(self, rules: Rules, market: Collection[str]) -> None:
        self._rules, self._market = rules, set(market)
        self._chances, self._playable, self._played, self._picked = (Counter[str]() for _ in range(4))

    def add(self, fixture: Fixture, outcome: Outcome) -> None:
        for seat, cards in enumerate(outcome.course.seats if outcome.course else ()):
            held = {draw.name for draw in cards.draws if not draw.in_play} - self._market
            on_sale = self._market - (fixture.withheld[seat] if fixture.withheld else frozenset())
            self._chances.update(held | on_sale)
            self._playable.update((held | on_sale) & cards.playable)
            self._played.update((held & {name for name, _ in cards.uses}) | (on_sale & cards.taken))
            self._picked.update(held & cards.picked)

    def figures(self, verdicts: dict[str, Json]) -> dict[str, Json]:
        """For each card that is hardly ever played: how often it could be, and how often it was."""
        kinds: defaultdict[str | None, list[str]] = defaultdict(list)
        for name in self._chances:
            kinds[None if name in self._market else self._rules.cards[name].type.name].append(name)
        found: dict[str, Json] = {}
        for kin in kinds.values():
            for name in kin:
                verdict = verdicts.get(name, {})
                # A card may be kept because it is good.
                if not (verdict and side_of(verdict["lift"], 0) > 0) and self._is_idle(name, kin, verdict):
                    found[name] = {
                        "playable": rate(self._playable[name], self._chances[name]),
                        "played": rate(self._played[name], self._chances[name]),
                        "in_market": name in self._market,
                    }
        return found

    def _is_idle(self, name: str, kin: list[str], verdict: Json) -> bool:
        chances, peers = self._chances[name], [each for each in kin if each != name]
        declined = self._playable[name] >= _OFTEN * chances
        # Its whole type may be meant to stay in hand, and so may a card that answers from there.
        if not declined and verdict.get("flag") != UNDER:
            answers = self._picked[name] >= _OFTEN * chances or self._works_unplayed(self._rules.cards[name])
            if not peers or answers:
                return False
        peers = peers or [each for each in self._chances if each != name]
        usual = median(self._played[each] / self._chances[each] for each in peers) if peers else 0
        return usual >= _OFTEN and bool(rate(self._played[name], chances)["high"] < _HARDLY * usual)

    def _works_unplayed(self, card: Card) -> bool:
        sources = card, *(self._rules.keywords[keyword] for keyword in card.keywords)
        unplayed = [skill for source in sources for skill in source.skills if skill.zone and not skill.zone.in_play]
        return any(skill.writes != BANS for skill in unplayed)  # a ban from there is most likely on the card itself


def card_rows(rules: Rules, tally: CardTally, verdicts: dict[str, Json], idle: dict[str, Json]) -> list[Json]:
    """A row for each card that took part, the highest lift first."""
    rows = []
    for name in {*tally.seen, *verdicts, *idle}:
        card = rules.cards[name]
        row = {"name": name, "type": card.type.name, "numbers": numbers_of(card), **tally.figures(name)}
        row |= verdicts.get(name, {"lift": None, "flag": None, "method": None}) | {"idle": idle.get(name)}
        rows.append(row | ({"flag": UNDER} if name in idle else {}))
    return sorted(rows, key=lambda row: (not row["lift"], -lift_of(row), row["name"]))


def lift_of(row: Json) -> float:
    return float(row["lift"]["difference"]) if row["lift"] else 0.0
