"""Lays the report out as one HTML page, with no script and nothing to fetch."""

import json
from importlib.resources import files

from tefuda._tools.lab import charts
from tefuda._tools.lab.charts import Dot
from tefuda._tools.lab.findings import figure_text, findings, interval_text, value_text
from tefuda._tools.lab.intervals import Json, side_of
from tefuda._tools.lab.markup import Html, join, table, tag
from tefuda._tools.shell import command_line

_HEAD = Html(
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'
    """<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">"""
)
_CARDS_AT_EACH_END = 8
_ABOVE = ("strong", "advantage", "overpowered", "higher", "better")
_BELOW = ("weak", "disadvantage", "underpowered", "lower")


def page(report: Json) -> str:
    title = f"{report['title']}: balance report"
    style = Html(files(__package__).joinpath("page.css").read_text(encoding="utf-8"))
    summary = [tag("div", tag("dt", heading), tag("dd", text)) for heading, text in findings(report)]
    parts = [tag("h1", title), _conditions(report), _warnings(report), tag("dl", *summary)]
    if against := report["against"]:
        parts.append(_comparison(against))
    parts += [
        _decks(report),
        _turn_order(report),
        _length(report),
        _endings(report),
        _skill(report),
        _cards(report),
    ]
    if against:
        parts += [
            _decks(against["variant"], " in the variant"),
            _cards(against["variant"], " in the variant"),
        ]
    head, body = (
        tag("head", _HEAD, tag("title", title), tag("style", style)),
        tag("body", tag("main", *parts)),
    )
    return f'<!doctype html>\n<html lang="en">{head}{body}</html>\n'


def _conditions(report: Json) -> Html:
    facts = [f"{report['games']:,} games", f"bots {', '.join(report['bots'])}", f"seed {report['seed']}"]
    facts += [f"{name}={v if isinstance(v, str) else json.dumps(v)}" for name, v in report["options"].items()]
    facts += [f"pack {pack}" for pack in report["packs"]]
    reading = (
        f"Beside each figure are its {report['confidence']:.0%} confidence interval and its number of games. "
        "The figures describe these bots; people may play otherwise."
    )
    return join([tag("p", " · ".join(facts), css="quiet"), tag("p", reading, css="quiet")])


def _warnings(report: Json) -> Html:
    notes = ["The run was stopped early. These figures are of the games that were finished."] * report["interrupted"]
    parts = [tag("p", note) for note in notes + report["notes"]]
    for fault in report["faulty_games"]:
        saved = [" To see one: ", tag("code", command_line("replay", fault["saves"][0]))] if fault["saves"] else []
        parts += [
            tag("p", f"Games stopped by this fault: {fault['games']:,}.", *saved),
            tag("pre", fault["message"]),
        ]
    return tag("aside", *parts) if parts else Html()


def _section(title: str, introduction: str, chart: str, *parts: str) -> Html:
    figure = tag("figure", Html(chart), css="scrolls") if chart else ""
    return tag("section", tag("h2", title), tag("p", introduction), figure, *parts)


def _cell(figure: Json | None, as_rate: bool = True) -> Html:
    if not figure or not figure["games"]:
        return tag("span", "–", css="quiet")
    games = tag("span", f"{figure['games']:,} games", css="quiet")
    return join([tag("b", value_text(figure, as_rate)), " ", games, " ", tag("small", interval_text(figure, as_rate))])


def _side(verdict: str | None) -> int:
    return (verdict in _ABOVE) - (verdict in _BELOW)


def _badge(verdict: str | None) -> Html:
    return tag("span", verdict, css=("quiet", "above", "below")[_side(verdict)]) if verdict else Html()


def _comparison(against: Json) -> Html:
    rates = [each for each in against["measures"] if "rate" in each["base"]]
    dots = [Dot(each["measure"], each["change"], _side(each["verdict"])) for each in rates]
    rows = [
        [
            each["measure"],
            *(_cell(each[key], each in rates) for key in ("base", "variant", "change")),
            _badge(each["verdict"]),
        ]
        for each in against["measures"]
    ]
    return _section(
        f"The variant: {', '.join(against['changes'])}",
        f"Each of {against['pairs']:,} games was played twice with the same seed, decks and seats, and "
        f"{against['identical_pairs']:,} came out the same. A change counts only if its interval "
        "leaves out zero. Those intervals are widened for the number of measures. "
        "Rates change in percentage points.",
        charts.dots(dots, "Change from the base game, in percentage points", 0, signed=True),
        table(["Measure", "Base", "Variant", "Change", "Verdict"], rows),
    )


def _decks(study: Json, where: str = "") -> Html:
    if not (decks := study["decks"]):
        return Html()
    met = {(each["deck"], each["against"]): each["wins"] for each in study["matchups"]}
    names = [deck["deck"] for deck in decks]
    rows = [
        [
            join([name, " ", _badge(deck["verdict"])]),
            _cell(deck["wins"]),
            *(_cell(met.get((name, rival))) for rival in names),
        ]
        for name, deck in zip(names, decks, strict=True)
    ]
    crowd = " A deck plays alone against a table of the other deck." * (len(study["wins"]) > 2)
    dots = [Dot(deck["deck"], deck["wins"], _side(deck["verdict"])) for deck in decks]
    return _section(
        f"Deck against deck{where}",
        f"How often each deck wins, taking every seat in turn.{crowd} The dashed line is an even share. "
        "The overall intervals are widened for the number of decks.",
        charts.dots(dots, "Games won", study["even_share"]),
        table(["Deck", "Overall", *(f"Against {name}" for name in names)], rows),
    )


def _rates(title: str, introduction: str, heads: list[str], dots: list[Dot], mark: float | None) -> Html:
    rows = [[dot.label, _cell(dot.figure)] for dot in dots]
    return _section(title, introduction, charts.dots(dots, heads[1], mark), table(heads, rows))


def _turn_order(study: Json) -> Html:
    even = study["even_share"]
    dots = [
        Dot(f"{after} after the first" if after else "First player", wins, side_of(wins, even))
        for after, wins in enumerate(study["first_player"]["by_turn_order"])
    ]
    if len(dots) == 2:
        dots[1] = dots[1]._replace(label="Second player")
    introduction = f"The dashed line is an even share. Draws: {figure_text(study['draw_rate'])}."
    return _rates("First-player advantage", introduction, ["Turn order", "Games won"], dots, even)


def _length(study: Json) -> Html:
    length = study["length"]
    if not length["histogram"]:
        return Html()
    introduction = (
        f"Every player's turns count. The mean is {figure_text(length['turns'])}, and the median {length['median']}."
    )
    return _section("Game length", introduction, charts.lengths(length["histogram"]))


def _endings(study: Json) -> Html:
    dots = [Dot(each["ending"], each["share"]) for each in study["endings"]]
    introduction = "The rule, event or card that ended each game."
    return _rates("How games end", introduction, ["Ended by", "Share of games"], dots, None)


def _skill(report: Json) -> Html:
    dots = [Dot(each["bot"], each["wins"], _side(each["verdict"])) for each in report["skill"]]
    introduction = (
        "A bot that thinks, against random play, taking every seat in turn. "
        "Near the dashed line, luck decides the game; far above it, choices do."
    )
    return _rates("How much skill matters", introduction, ["Bot", "Games won"], dots, 1 / len(report["wins"]))


def _cards(study: Json, where: str = "") -> Html:
    judged = [card for card in study["cards"] if card["lift"]]
    ends = judged[:_CARDS_AT_EACH_END] + judged[-_CARDS_AT_EACH_END:]
    dots = [Dot(card["name"], card["lift"], _side(card["flag"])) for card in judged if card["flag"] or card in ends]
    rows = [
        [
            join([card["name"], " ", _badge(card["flag"]), tag("small", _uses(card))]),
            *(_cell(card[key]) for key in ("drawn", "played_when_drawn", "win_when_drawn", "lift")),
        ]
        for card in study["cards"]
    ]
    untested = ", ".join(study["untested_cards"])
    return _section(
        f"Cards{where}",
        "A card's lift is how much more often its player wins after drawing it than without it, in the same "
        "matchup, less the usual lift of cards like it. A card is flagged when its interval, widened for the "
        "number of cards, leaves out zero. The chart has the highest and lowest.",
        charts.dots(dots, "Lift, in percentage points", 0, signed=True),
        tag(
            "p",
            "A card counts once for each player who had it. Played means used in any action; "
            "under each name are the games for each action.",
            css="quiet",
        ),
        table(["Card", "Drawn", "Played when drawn", "Win rate when drawn", "Lift"], rows),
        tag("p", f"In none of these games: {untested}.", css="quiet") if untested else "",
    )


def _uses(card: Json) -> str:
    return " · ".join(f"{verb} {games:,}" for verb, games in card["actions"].items())
