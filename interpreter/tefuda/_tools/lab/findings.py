"""What is wrong with one version of a game, how large it is, and what to try."""

from collections.abc import Iterator
from typing import NamedTuple

from tefuda._tools.lab.cards import lift_of
from tefuda._tools.lab.intervals import Json, rate, side_of
from tefuda._tools.lab.samples import SHUFFLE
from tefuda._tools.lab.study import WITHIN_NOISE
from tefuda._tools.lab.trials import OVER, UNDER
from tefuda._tools.lab.words import Words, percent, value_of, value_text
from tefuda._tools.shell import command_line
from tefuda._tools.simulation.games import MOST_DECISIONS

_MOST_CARDS, _MOST_IDLE, _MOST_PAIRS, _MOST_NUMBERS = 3, 2, 3, 3  # that are told in full
_BESIDE_THE_LARGEST = 0.6  # the share of the largest effect from which a card is told in full
_WORTH_TELLING, _LOPSIDED, _MANY_DRAWS = 0.02, 0.1, 0.2
_ENOUGH_TO_DOUBT_SKILL = 60  # games


class Finding(NamedTuple):
    kind: str
    subjects: list[str]  # cards or decks
    headline: str
    detail: str
    advice: str
    command: str = ""  # that the advice leads up to


def findings(report: Json, study: Json, say: Words) -> list[Finding]:
    """What stops play comes first, then the worst card, a lopsided turn order, other cards, decks, and the rest."""
    by_name = {card["name"]: card for card in study["cards"]}
    flagged = [by_name[each["name"]] for each in study["flagged"]]
    largest = max((abs(lift_of(card)) for card in flagged), default=0)
    told = [card for card in flagged[:_MOST_CARDS] if abs(lift_of(card)) >= _BESIDE_THE_LARGEST * largest]
    told = told[:1] + [card for card in told[1:] if not _holds_in_check(card, study)]
    told += [card for card in flagged if card["idle"] and card not in told][:_MOST_IDLE]
    rivals = len(report["sides"]) > 1
    cards = [_idle(card, study, say) if card["idle"] else _card(card, study, say) for card in told]
    order = list(_turn_order(study, say))
    is_lopsided = bool(order) and abs(study["first_player"]["wins"]["rate"] - study["even_share"]) >= _LOPSIDED
    return [
        *_endless(study, say),
        *cards[:1],
        *(order if is_lopsided else ()),
        *cards[1:],
        *(_pair(pair, study, say) for pair in study["pairs"][:_MOST_PAIRS]),
        *(list(_decks(report, study, flagged, say)) or _matchup(study, say)),
        *(() if is_lopsided else order),
        *(_draws(study, say) if rivals else ()),
        *(_skill(report, say) if study is report else ()),
        *_lesser([card for card in flagged if card not in told], study, say),
    ]


def _card(card: Json, study: Json, say: Words) -> Finding:
    ways, is_luck = say.choices(_ways(card, study, say) or [say("change_rule")]), card["method"] == SHUFFLE
    headline = say(f"{card['flag']}_{'luck' if is_luck else 'head'}", card=say.card(card["name"]))
    advice = say.paragraph(ways, say("only_luck") if is_luck else _caution(card, study, say))
    return Finding(card["flag"], [card["name"]], headline, _size(card, study, say), advice)


def _holds_in_check(card: Json, study: Json) -> bool:
    """Whether it is strong only in weak decks, or weak only in strong ones. Fixing it would widen their gap."""
    verdicts = {deck["deck"]: deck["verdict"] for deck in study["decks"]}
    return {verdicts.get(deck) for deck in card["copies"]} == {"weak" if card["flag"] == OVER else "strong"}


def _caution(card: Json, study: Json, say: Words) -> str:
    names = {"card": say.card(card["name"]), "decks": say.listed(map(say.deck, card["copies"]))}
    return say(f"{card['flag']}_caution", **names) if _holds_in_check(card, study) else ""


def _size(card: Json, study: Json, say: Words) -> str:
    clear = card["lift"] and side_of(card["lift"], 0)
    size = say(f"by_{card['method']}", amount=say.amount(card["lift"], study["lift_unit"])) if clear else ""
    held = [say("held", count=copies, deck=say.deck(deck)) for deck, copies in card["copies"].items()]
    return say.paragraph(size, say("held_by", decks=say.listed(held)) if held else "")


def _ways(card: Json, study: Json, say: Words, only_prices: bool = False) -> list[str]:
    """Of changing the card, by its prices, its other numbers and its skill."""
    over, ways = card["flag"] == OVER, []
    verbs = {True: "raise_price" if over else "lower_price", False: "weaken" if over else "strengthen"}
    for is_price, verb in verbs.items():
        numbers = [
            say("aside", text=say.stat(stat), more=say("now", value=value))
            for stat, value in card["numbers"].items()
            if (stat in study["prices"]) == is_price and (over or not is_price or value > 0)
        ]
        if numbers and (is_price or not only_prices):
            ways.append(say(verb, numbers=say("or").join(numbers[:_MOST_NUMBERS])))
    if say.has_skill(card["name"]) and not only_prices:
        ways.append(say("weaken_skill" if over else "strengthen_skill"))
    return ways


def _idle(card: Json, study: Json, say: Words) -> Finding:
    idle = card["idle"]
    shares = {key: percent(idle[key]["rate"]) for key in ("playable", "played")}
    stuck = idle["playable"]["rate"] <= max(0.05, 2 * idle["played"]["rate"])
    keys = ("idle_dear", "idle_unsold") if idle["in_market"] else ("idle_stuck", "idle_declined")
    if stuck:
        advice = say.choices(_ways(card, study, say, only_prices=True) or [say("ease_play")])
    else:
        ways = _ways(card, study, say)
        advice = say.paragraph(say.choices(ways) if ways else "", say("bots_blind"))
    detail = say.paragraph(say(keys[not stuck], **shares), _size(card, study, say))
    advice = say.paragraph(advice, _caution(card, study, say))
    return Finding("never played", [card["name"]], say("idle_head", card=say.card(card["name"])), detail, advice)


def _pair(pair: Json, study: Json, say: Words) -> Finding:
    first, second = map(say.card, pair["cards"])
    amount = say.amount(pair["extra"], study["lift_unit"])
    detail = say("pair_in_deck" if pair["deck"] else "pair_drawn", deck=say.deck(pair["deck"] or ""), amount=amount)
    return Finding("pair", pair["cards"], say("pair_head", first=first, second=second), detail, say("pair_advice"))


def _lesser(cards: list[Json], study: Json, say: Words) -> Iterator[Finding]:
    def with_lift(card: Json) -> str:
        return say("aside", text=say.card(card["name"]), more=value_text(card["lift"], study["lift_unit"] == "wins"))

    parts = [
        say(f"lesser_{flag}", cards=say.listed(map(with_lift, alike)))
        for flag in (OVER, UNDER)
        if (alike := [card for card in cards if card["flag"] == flag and not card["idle"]])
    ]
    parts += [say(f"lesser_{study['lift_unit']}")] * bool(parts)
    if idle := [say.card(card["name"]) for card in cards if card["idle"]]:
        parts.append(say("lesser_idle", cards=say.listed(idle)))
    if parts:
        names = [card["name"] for card in cards]
        cautions = [text for card in cards if (text := _caution(card, study, say))]
        advice = say.paragraph(say("lesser_advice"), *cautions[:1])
        yield Finding("other cards", names, say("lesser_head"), say.paragraph(*parts), advice)


def _decks(report: Json, study: Json, flagged: list[Json], say: Words) -> Iterator[Finding]:
    decks = study["decks"]
    if all(deck["verdict"] == WITHIN_NOISE for deck in decks):
        return
    best, worst = decks[0], decks[-1]
    if not best["score"] and best["wins"]["rate"] - worst["wins"]["rate"] < 2 * _WORTH_TELLING:
        return
    most, least = (value_text(deck["score"] or deck["wins"]) for deck in (best, worst))
    names = {"best": say.deck(best["deck"]), "worst": say.deck(worst["deck"])}
    key = "decks_by_score" if best["score"] else "decks_detail"
    detail = say(key, **names, most=most, least=least, even=percent(study["even_share"]))
    ways = []
    for way, flag, deck, other in (("weaken_card", OVER, best, worst), ("strengthen_card", UNDER, worst, best)):
        # A card that both decks hold alike would change neither.
        pull = {
            card["name"]: abs(lift_of(card))
            * (card["copies"].get(deck["deck"], 0) - card["copies"].get(other["deck"], 0))
            for card in flagged
            if card["flag"] == flag
        }
        if pull and pull[name := max(pull, key=pull.__getitem__)] > 0:
            ways.append((pull[name], say(way, card=say.card(name), deck=say.deck(deck["deck"]))))
    advice = say.choices([way for _, way in sorted(ways, reverse=True)[:1]] + [say("let_tune")], closed=False)
    seating = [word for deck in report["chosen_decks"] for word in ("--deck", deck)]
    seating += ["--players", str(len(study["wins"]))] * (len(study["wins"]) != report["usual_players"])
    tune = command_line("tune", *study["arguments"], *seating)
    yield Finding("decks", [best["deck"], worst["deck"]], say("decks_head"), detail, advice, tune)


def _matchup(study: Json, say: Words) -> list[Finding]:
    """Decks can be even overall while one always beats another."""
    matchups = study["matchups"]
    for each in sorted(matchups, key=lambda each: -value_of(each["wins"]))[:1]:
        wins = rate(each["wins"]["count"], each["wins"]["games"], len(matchups))
        if side_of(wins, study["even_share"]) > 0 and wins["rate"] >= study["even_share"] + _LOPSIDED:
            names = {"best": say.deck(each["deck"]), "worst": say.deck(each["against"]), "most": percent(wins["rate"])}
            texts = [say(f"matchup_{part}", **names) for part in ("head", "detail", "advice")]
            return [Finding("matchup", [each["deck"], each["against"]], *texts)]
    return []


def _turn_order(study: Json, say: Words) -> Iterator[Finding]:
    verdict, share, even = study["first_player"]["verdict"], study["first_player"]["wins"]["rate"], study["even_share"]
    if verdict != WITHIN_NOISE and abs(share - even) >= _WORTH_TELLING:
        detail = say("order_detail", share=percent(share), even=percent(even))
        yield Finding("turn order", [], say(f"{verdict}_head"), detail, say(f"{verdict}_advice"))


def _draws(study: Json, say: Words) -> Iterator[Finding]:
    if side_of(study["draw_rate"], _MANY_DRAWS) > 0:
        detail = say("draws_detail", share=percent(study["draw_rate"]["rate"]))
        yield Finding("draws", [], say("draws_head"), detail, say("draws_advice"))


def _endless(study: Json, say: Words) -> Iterator[Finding]:
    if study["unfinished"]:
        detail = say("endless_detail", share=percent(study["unfinished"] / study["games"]), count=MOST_DECISIONS)
        fuzz = command_line("fuzz", *study["arguments"])
        yield Finding("endless", [], say("endless_head"), detail, say("endless_advice"), fuzz)


def _skill(report: Json, say: Words) -> Iterator[Finding]:
    bots = report["skill"]
    if all(each["verdict"] != "better" for each in bots) and bots[0]["wins"]["games"] >= _ENOUGH_TO_DOUBT_SKILL:
        yield Finding("skill", [], say("skill_head"), say("skill_detail"), say("skill_advice"))
