"""Checks that a match's copy, save and position agree with it, and that nothing hidden shows."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache, lru_cache
from typing import Any, NamedTuple

from tefuda._api.interface import Fault, Game, LogLine, Match, Move, read_save, restore, seat_name, start
from tefuda._model.rules import Named, Skilled
from tefuda._sources.diagnostics import NOWHERE, Error, Position

_MOVES_AHEAD = 12
_REDEALS = 2
_MOVES_COMPARED, _MOST_PASSES = 3, 40


class Disagreement(Fault):
    """`subject` tells one from another of its kind, whatever the cards and seats."""

    def __init__(self, message: str, kind: str, subject: str, at: Position = NOWHERE) -> None:
        super().__init__(message, at, kind)
        self.subject = subject


def audit(match: Match) -> None:
    """Raises a `Fault` of the kind `mismatch` or `secret`. The match is left as it was."""
    audit_redeals(match)
    _audit_names(match)
    _audit_twins(match)


def _audit_twins(match: Match) -> None:
    before = match.state()
    twins: dict[str, Callable[[], Match]] = {"copy": match.copy, "save": lambda: _restored(match)}
    if match.between_actions and not match.supplied:
        twins["position"] = lambda: _restarted(match)
    *_, replayed = match.played_again()
    expected = _future(replayed)
    for name, make in twins.items():
        try:
            future = _future(make())
        except Error as error:
            message = f"the {name} of this match cannot be opened: {error.diagnostics[0].message}"
            raise Disagreement(message, "mismatch", name) from None
        if where := _difference(future, expected):
            message = f"the {name} of this match and a replay of its moves disagree about {where}"
            raise Disagreement(message, "mismatch", name)
    if where := _difference(match.state(), before):
        raise Disagreement(f"playing on a copy changed the original's {where}", "mismatch", "copy")


def _restored(match: Match) -> Match:
    return restore(match.game, read_save(match.save().text()))


def _restarted(match: Match) -> Match:
    seed = 0 if match.imagined else match.origin.seed
    return start(match.game, seed, players=match.players, given=match.position())


def _future(match: Match) -> dict[str, Any]:
    """Where the match stands, and where the same few moves take it."""
    story: dict[str, Any] = {"now": _unlabelled(match.state(detail=True)), "the moves on offer": []}
    try:
        for number in range(_MOVES_AHEAD):
            if (decision := match.decision) is None:
                break
            story["the moves on offer"].append([decision.player, *map(str, decision.moves)])
            match.play(decision.moves[number % len(decision.moves)])
    except Fault as fault:
        return story | {"a later fault": fault.kind}
    return story | {"later": _unlabelled(match.state(detail=True)), "the scores": match.scores}


def _unlabelled(state: Any) -> Any:
    """A label is a matter of spelling, so each gives way to the place of its card."""
    places = {card["as"]: card["place"] for card in _tables(state) if "as" in card and "place" in card}

    def plain(value: Any, key: str = "") -> Any:
        if isinstance(value, dict):
            return {name: plain(item, name) for name, item in value.items() if name != "as"}
        if isinstance(value, list):
            return [plain(item) for item in value]
        return places.get(value, value) if isinstance(value, str) and key != "place" else value

    return plain(state)


def _tables(value: Any) -> Iterator[dict[str, Any]]:
    if isinstance(value, dict):
        yield value
    for item in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _tables(item)


def _difference(one: Any, other: Any) -> str:
    """The path to the first thing that differs, such as `p1.hand.2`; empty if nothing does."""
    if one == other:
        return ""
    if isinstance(one, list) and isinstance(other, list) and len(one) == len(other):
        one, other = dict(enumerate(one, 1)), dict(enumerate(other, 1))
    if isinstance(one, dict) and isinstance(other, dict):
        key = next(key for key in (*one, *other) if one.get(key, ...) != other.get(key, ...))
        return f"{key}.{_difference(one.get(key), other.get(key))}".rstrip(".")
    return "."


def audit_redeals(match: Match) -> None:
    """What a seat is shown must stay the same when all that it cannot see is dealt again."""
    decision = match.decision
    if decision is None:
        return
    real = cache(lambda: _restarted(match))  # only copies of it are played on
    for seat in range(match.players):
        view = match.view(seat, detail=True)
        # By the turn, so that a match restarted from this position is dealt the same again.
        for seed in range(match.turn, match.turn + _REDEALS):
            acting, first = seat == decision.player, seed == match.turn
            try:
                redealt = match.resample(seat, seed)
                restarted = _restarted(redealt) if match.between_actions and (acting or first) else None
            except Fault:
                continue  # a deal that play could not have reached
            if where := _difference(view, other := redealt.view(seat, detail=True)):
                raise _telling_view(match, seat, where, [view, other])
            if restarted and restarted.between_actions and acting:
                _compare_moves(match, restarted, seat)
            if restarted and restarted.between_actions and first:
                _compare_sequels([real(), restarted], seat)


def _telling_view(match: Match, seat: int, where: str, views: list[Any]) -> Disagreement:
    one, other = (
        {(card["place"], str(change), change["by"]) for card in _tables(view) if "now" in card
         for change in card["now"]["changes"]}
        for view in views
    )  # fmt: skip
    cause = min((by for _, _, by in one ^ other if by), default="")
    rules = match.game.rules
    sources: dict[str, Mapping[str, Skilled]] = {"card": rules.cards, "keyword": rules.keywords, "rule": rules.rules}
    skilled = {f'{kind} "{name}"': each for kind, table in sources.items() for name, each in table.items()}
    source = skilled.get(cause) or rules.cards.get(cause)
    message = f"what {seat_name(seat)} sees at {where} depends on what is hidden from {seat_name(seat)}"
    return Disagreement(
        f"{message}, through {cause}" if cause else message,
        "secret",
        "view",
        source.at if source else NOWHERE,
    )


def _compare_moves(match: Match, other: Match, seat: int) -> None:
    assert match.decision and other.decision
    real, redealt = list(match.decision.moves), list(other.decision.moves)
    unshared = set(real) ^ set(redealt)
    if odd := [move for move in real + redealt if unshared and move in unshared]:
        name = seat_name(seat)
        message = f'whether {name} is offered "{odd[0]}" depends on what is hidden from {name}'
        raise Disagreement(message, "secret", f"move {odd[0].verb}", odd[0].defined_at or NOWHERE)


class _Sequel(NamedTuple):
    """What one seat learns from a move that everyone lets pass."""

    view: Any
    lines: list[LogLine]
    asked: list[int]
    moves: list[list[str]]  # that the seat itself is offered

    @property
    def outcome(self) -> object:
        """Where this differs, the rules have shown the seat something, as they may."""
        return self.view, self.moves, [(line.kind, line.cards) for line in self.lines]


def _sequel(match: Match, move: Move, seat: int) -> _Sequel | None:
    """None if someone must make a real choice."""
    asked, moves, known = list[int](), list[list[str]](), len(match.log(seat))
    try:
        match.play(move)
        while (decision := match.decision) and not match.between_actions:
            if decision.moves[-1].verb != "pass" or len(asked) > _MOST_PASSES:
                return None
            asked.append(decision.player)
            moves += [list(map(str, decision.moves))] if decision.player == seat else []
            match.play(decision.moves[-1])
    except Fault:
        return None
    lines = [line for line in match.log(seat)[known:] if line.kind != "choice"]
    return _Sequel(match.view(seat), lines, asked, moves)


def _wording(line: LogLine) -> object:
    """Without its numbers, which a rule may tell."""
    return re.sub(r"\d+", "", line.text), line.as_json()["rule"]


def _compare_sequels(pair: list[Match], seat: int) -> None:
    """The same move, with the same outcome for all that the seat can see, must be told and asked about alike."""
    real, redealt = (list(each.decision.moves) if each.between_actions and each.decision else [] for each in pair)
    also_offered = set(redealt)
    shared = [move for move in real if move in also_offered]
    for move in shared[:: max(1, len(shared) // _MOVES_COMPARED)][:_MOVES_COMPARED]:
        one, other = (_sequel(twin, move, seat) for twin in (each.copy() for each in pair))
        if one is None or other is None or one.outcome != other.outcome:
            continue
        reader, after = seat_name(seat), f'after "{move}"'
        if one.asked != other.asked and pair[0].game.rules.corrections.hidden_skills_ask_alike:
            message = f"who is asked {after} depends on what is hidden from {reader}"
            raise Disagreement(message, "secret", "asked", move.defined_at or NOWHERE)
        for lines in zip(one.lines, other.lines, strict=True):
            if _wording(lines[0]) != _wording(lines[1]):
                message = f'the line "{lines[0].text}" in the log {after} depends on what is hidden from {reader}'
                cause = lines[0].cause or lines[1].cause
                raise Disagreement(message, "secret", "rule", cause.at if cause else NOWHERE)


@lru_cache(maxsize=4)
def _name_finder(game: Game) -> Callable[[str], set[str]]:
    """Finds the card names in a text, except those that are also words of the game's own."""
    rules = game.rules
    names = "|".join(map(re.escape, sorted(rules.cards, key=len, reverse=True))) or "(?!)"
    pattern = re.compile(rf"(?<![A-Za-z0-9_])(?:{names})(?![A-Za-z0-9_])")
    declared: list[Mapping[str, Named]] = [rules.zones, rules.events, rules.phases, rules.keywords, rules.types]
    wording = [f"{each.name}\n{each.shown()}" for table in declared for each in table.values()]
    wording += [text for each in rules.events.values() for text in each.say.values()]
    wording += [text for label in rules.labels.values() for text in label.values()]
    wording += [value for enum in rules.enums.values() for value in enum.values]
    wording += [each.text for table in (rules.rules, rules.keywords, rules.terms) for each in table.values()]
    wording += ["Turn Chance Shown The", *rules.needs.cards, *map(seat_name, range(rules.seats[-1]))]
    ordinary = set(pattern.findall("\n".join(wording))) | {name for name in rules.cards if name.isdigit()}
    return lambda text: set(pattern.findall(text)) - ordinary


def _audit_names(match: Match) -> None:
    """No view, log line or move may name a card that its reader never saw."""
    find, cards, decision = _name_finder(match.game), match.game.rules.cards, match.decision
    printed_only = _from_the_pool(match)
    for seat in range(match.players):
        view, log = match.view(seat), match.log(seat)
        texts = {
            "log": [line.text for line in log],
            "view": [value for table in _tables(view) for value in _texts(table.values())],
            "moves": list(map(str, decision.moves)) if decision and decision.player == seat else [],
        }
        seen = _seen(view) | {name for line in log for name in line.cards} | printed_only
        for part, text in texts.items():
            if not (unseen := find("\n".join(text)) - seen):
                continue
            # Rarely needed: every earlier view, and the names that the cards in them print.
            seen.update(*(_seen(each.view(seat)) for each in match.played_again()))
            printed = [cards[name].as_json() for name in seen]
            if unseen := unseen - seen - find(json.dumps(printed, ensure_ascii=False)):
                raise _telling_name(match, seat, part, min(unseen))


def _from_the_pool(match: Match) -> set[str]:
    """The printed cards on offer, which are nobody's secret."""
    offered = match.decision.moves if match.decision else ()
    named = (pair for move in offered for pair in zip(move.args, move.places, strict=True))
    return {name for name, place in named if place and place.zone == "all_cards"}


def _texts(values: Any) -> Iterator[str]:
    for value in values:
        yield from [value] if isinstance(value, str) else _texts(value) if isinstance(value, list) else ()


def _seen(view: Any) -> set[str]:
    return {table["card"] for table in _tables(view) if isinstance(table.get("card"), str)}


def _telling_name(match: Match, seat: int, part: str, name: str) -> Disagreement:
    reader = seat_name(seat)
    message, at = f"{name} is named in {reader}'s {part}, though {reader} never saw that card", NOWHERE
    if part == "log":
        find = _name_finder(match.game)
        number, text = next((n, line.text) for n, line in enumerate(match.log(seat)) if name in find(line.text))
        cause = match.log(None)[number].cause
        message, at = f'{message}: "{text}"', cause.at if cause else NOWHERE
    return Disagreement(message, "secret", part, at)
