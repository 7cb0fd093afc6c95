"""The report's figures in words, for the terminal and the top of the page."""

from tefuda._tools.lab.intervals import Json


def percent(share: float | None) -> str:
    return "–" if share is None else f"{share:.1%}"


def value_text(figure: Json, as_rate: bool = True) -> str:
    return _number(next(iter(figure.values())), figure, as_rate)


def interval_text(figure: Json, as_rate: bool = True) -> str:
    if figure["low"] is None:
        return "too few games"
    return " to ".join(_number(figure[end], figure, as_rate) for end in ("low", "high"))


def _number(value: float | None, figure: Json, as_rate: bool) -> str:
    if value is None or "rate" in figure:
        return percent(value)
    if "mean" in figure:
        return f"{value:,.1f}"
    return (f"{100 * value:+.1f}" if as_rate else f"{value:+,.2f}").replace("-", "−")


def figure_text(figure: Json) -> str:
    return f"{value_text(figure)} ({interval_text(figure)}, {figure['games']:,} games)"


def findings(report: Json) -> list[tuple[str, str]]:
    """A heading and a sentence for each part of the report."""
    found = []
    if against := report["against"]:
        found.append(("Variant", against["verdict"]))
        if against["variant"]["flagged"]:
            found.append(("Variant's cards", _cards(against["variant"])))
    if not report["draw_rate"]["games"]:
        return [*found, ("Games", "No game was played to its end.")]
    if report["decks"]:
        found.append(("Decks", _decks(report)))
    first, length = report["first_player"], report["length"]
    verdict = "That is within noise of an even share" if first["verdict"] == "within noise" else ""
    verdict = verdict or f"That is a real {first['verdict']}"
    ending = report["endings"][0]
    skill = [f"{each['bot']} wins {figure_text(each['wins'])}" for each in report["skill"] if each["wins"]["games"]]
    return [
        *found,
        ("First player", f"Wins {figure_text(first['wins'])}. {verdict}."),
        (
            "Length",
            f"Mean turns: {figure_text(length['turns'])}. "
            f"Nine games in ten take from {length['middle_90'][0]} to {length['middle_90'][1]}.",
        ),
        ("Endings", f'Most often by "{ending["ending"]}": {figure_text(ending["share"])}.'),
        ("Skill", f"Against random play, {' and '.join(skill)}." if skill else "Not measured."),
        ("Cards", _cards(report)),
    ]


def _decks(report: Json) -> str:
    uneven = [deck for deck in report["decks"] if deck["verdict"] != "within noise"]
    told = [f"{deck['deck']} is {deck['verdict']}: it wins {figure_text(deck['wins'])}." for deck in uneven]
    return " ".join(told) or f"All {len(report['decks'])} decks are within noise of an even share."


def _cards(study: Json) -> str:
    told = [
        f"{flag.capitalize()}: {', '.join(names)}."
        for flag in ("overpowered", "underpowered")
        if (names := [card["name"] for card in study["flagged"] if card["flag"] == flag])
    ]
    judged = sum(card["lift"] is not None for card in study["cards"])
    if not judged:
        return "Too few games to judge any card."
    return " ".join(told) or f"None of the {judged:,} cards judged stands out from noise."
