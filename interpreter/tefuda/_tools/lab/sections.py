"""The parts of the page that show the figures behind the findings."""

from tefuda._tools.lab import charts
from tefuda._tools.lab.charts import Dot
from tefuda._tools.lab.intervals import Json, side_of
from tefuda._tools.lab.markup import Html, join, table, tag
from tefuda._tools.lab.summary import length, skill_figures
from tefuda._tools.lab.words import Words, value_of, value_text

_CARDS_AT_EACH_END = 6
_MOST_MATCHUPS_SHOWN = 10
_SIDES = {"strong": 1, "overpowered": 1, "higher": 1, "better": 1, "weak": -1, "underpowered": -1, "lower": -1}


def section(title: str, *parts: str, css: str = "") -> Html:
    return tag("section", tag("h3", title), *parts, css=css)


def _side(verdict: str | None) -> int:
    return _SIDES.get(verdict or "", 0)


def _badged(name: str, verdict: str | None, say: Words, key: str = "") -> Html:
    side = _side(verdict)
    return join([name, " ", tag("span", say(f"is_{key or verdict}"), css=("", "above", "below")[side]) if side else ""])


def _cell(figure: Json | None, say: Words, in_100: bool = True) -> Html:
    if not figure or not figure["games"]:
        return tag("span", "–", css="quiet")
    parts = tag("b", value_text(figure, in_100)), tag("small", say.span(figure, in_100))
    return tag("div", *parts, tag("small", say.games(figure["games"])))


def comparison(against: Json, say: Words) -> Html:
    dots, rows = [], []
    for each in against["measures"]:
        name = _badged(say.measure(each["kind"], each["subject"]), each["verdict"], say)
        if "rate" in each["base"]:
            remark = say("from_to", base=value_text(each["base"]), variant=value_text(each["variant"]))
            dots.append(Dot(name, each["change"], _side(each["verdict"]), remark))
        else:
            rows.append([name, *(_cell(each[key], say, False) for key in ("base", "variant", "change"))])
    return section(
        say("changes_title"),
        tag("p", say("changes_text", pairs=against["pairs"], alike=against["identical_pairs"])),
        charts.dots(dots, say("changes_axis"), 0, say),
        table([say(key) for key in ("measure", "before", "after", "change")], rows),
    )


def decks(report: Json, study: Json, say: Words) -> Html:
    if not study["decks"]:
        return Html()
    sides, even = len(report["sides"]), study["even_share"]
    dots = [
        Dot(
            _badged(say.deck(each["deck"]), each["verdict"], say), each["score"] or each["wins"], _side(each["verdict"])
        )
        for each in study["decks"]
    ]
    axis, mark = ("measure_score", value_of(study["score"])) if study["score"] else ("games_won", even)
    text = say.paragraph(say("decks_text" if sides > 1 else "decks_alone"), say("decks_crowd") if sides > 2 else "")
    parts = [tag("p", text), charts.dots(dots, say(axis), mark, say)]
    if len(dots) > 2 and study["matchups"]:
        order = [each["deck"] for each in study["decks"]]
        # Between two sides, one deck's wins are the other's losses.
        met = [
            Dot(say("versus", deck=say.deck(each["deck"]), rival=say.deck(each["against"])), each["wins"])
            for each in sorted(study["matchups"], key=lambda each: -value_of(each["wins"]))
            if sides > 2 or order.index(each["deck"]) < order.index(each["against"])
        ]
        chart, shown = charts.dots(met, say("games_won"), even, say), "open" * (len(met) <= _MOST_MATCHUPS_SHOWN)
        parts.append(tag("details", tag("summary", say("matchups")), chart, open=shown))
    return section(say("decks_title"), *parts)


def turn_order(study: Json, say: Words) -> Html:
    even = study["even_share"]
    dots = [
        Dot(say(f"order_{place if place < 3 else 'n'}", place=place), wins, side_of(wins, even))
        for place, wins in enumerate(study["first_player"]["by_turn_order"], 1)
    ]
    text = say("order_text", draws=value_text(study["draw_rate"]))
    return section(say("order_title"), tag("p", text), charts.dots(dots, say("games_won"), even, say))


def game_length(study: Json, say: Words) -> Html:
    if not (histogram := study["length"]["histogram"]):
        return Html()
    text = say.paragraph(length(study, say), say("length_text"))
    return section(say("length_title"), tag("p", text), charts.lengths(histogram, say))


def endings(study: Json, say: Words) -> Html:
    dots = [Dot(say.ending(each["rule"]), each["share"]) for each in study["endings"]]
    return section(
        say("endings_title"), tag("p", say("endings_text")), charts.dots(dots, say("share_of_games"), None, say)
    )


def skill(report: Json, say: Words) -> Html:
    if not (figures := skill_figures(report)):
        return Html()
    verdicts, sides = {each["bot"]: each["verdict"] for each in report["skill"]}, len(report["sides"])
    dots = [Dot(bot, figure, _side(verdicts.get(bot))) for bot, figure in figures]
    mark = max(1 / sides, report["even_share"]) if sides > 1 else value_of(figures[-1][1])
    chart = charts.dots(dots, say("measure_score" if report["score"] else "games_won"), mark, say)
    return section(say("skill_title"), tag("p", say("skill_text")), chart)


def cards(study: Json, say: Words) -> Html:
    if not study["cards"]:
        return Html()
    judged, in_100 = [card for card in study["cards"] if card["lift"]], study["lift_unit"] == "wins"
    ends = judged[:_CARDS_AT_EACH_END] + judged[-_CARDS_AT_EACH_END:]
    dots = [
        Dot(_card_name(card, say), card["lift"], _side(card["flag"]), _homes(card, study, say))
        for card in judged
        if card["flag"] or card in ends
    ]
    methods = [say(f"method_{method}") for method in sorted({card["method"] for card in judged})]
    keys = "drawn", "played_when_drawn", "win_when_drawn"
    rows = [
        [
            join([_card_name(card, say), tag("small", _uses(card, say))]),
            _cell(card["lift"], say, in_100),
            *(_cell(card[key], say) for key in keys),
        ]
        for card in study["cards"]
    ]
    untested = say.listed(map(say.card, study["untested_cards"]), most=100)
    return section(
        say("cards_title"),
        tag("p", say.paragraph(say("cards_text"), *methods) if judged else say("nothing_judged")),
        charts.dots(dots, say(f"cards_axis_{study['lift_unit']}"), 0, say, in_100),
        tag(
            "details",
            tag("summary", say("all_cards", count=len(rows))),
            tag("p", say("all_cards_text"), css="quiet"),
            table([say(key) for key in ("card", "lift", *keys)], rows),
        ),
        tag("p", say("untested", cards=untested), css="quiet") if untested else "",
    )


def _card_name(card: Json, say: Words) -> Html:
    return _badged(say.card(card["name"]), card["flag"], say, "idle" if card["idle"] else "")


def _homes(card: Json, study: Json, say: Words) -> str:
    if not card["copies"] and card["name"] in study["untested_cards"]:
        return say("in_no_deck_short") if card["method"] == "trade" else ""
    return say.listed((say("held", count=count, deck=say.deck(deck)) for deck, count in card["copies"].items()), 3)


def _uses(card: Json, say: Words) -> str:
    return " · ".join(f"{say.action(verb)} {games:,}" for verb, games in card["actions"].items())
