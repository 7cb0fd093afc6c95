"""The rest of the report in words, for the terminal and the page: notes, what a variant did, the main figures."""

from collections.abc import Iterator
from pathlib import Path

from tefuda._tools.lab.evenness import AS_EVEN
from tefuda._tools.lab.findings import findings
from tefuda._tools.lab.intervals import Json
from tefuda._tools.lab.study import WITHIN_NOISE
from tefuda._tools.lab.words import Words, value_text

_MOST_CHANGES = 6


def studied(report: Json) -> Json:
    """The version that the designer asked about."""
    study: Json = report["against"]["variant"] if report["against"] else report
    return study


def notes(report: Json, say: Words) -> list[str]:
    study, found = studied(report), []
    if strays := study["cards_in_no_deck"]:
        tried = sum(card["name"] in strays and card["lift"] is not None for card in study["cards"])
        guests = say("as_guests", count=tried) if tried else ""
        found.append(
            say.paragraph(say("in_no_deck", cards=say.listed(map(say.card, strays))), guests, say("add_to_deck"))
        )
    found += [say("stopped")] * report["interrupted"]
    found += [say("left_out", reason=reason) for reason in report["decks_left_out"]]
    if any(bot.strip().lower().startswith("greedy") for bot in report["bots"]) and not report["has_heuristic"]:
        found.append(say("no_heuristic"))
    if report["against"] and (new := report["against"]["new_decks"]):
        found.append(say("new_decks", decks=say.listed(map(say.deck, new))))
    if lost := study["lost_trial_games"]:
        found.append(say("lost_trials", count=lost))
    return found


def evenness(against: Json, say: Words) -> Iterator[tuple[str, str, str]]:
    """A verdict, a headline and both figures: for the decks, and for the turn order if that changed or is all."""
    decks, order = against["evenness"]["decks"], against["evenness"]["turn_order"]

    def ends(version: Json) -> str:
        names = {end: say.deck(version[end]["name"]) for end in ("best", "worst")}
        most, least = (value_text(version[end]["wins"]) for end in ("best", "worst"))
        return say("best_and_worst", **names, most=most, least=least)

    if decks:
        figures = say("before_and_after", base=ends(decks["base"]), variant=ends(decks["variant"]))
        yield decks["verdict"], say(f"decks_{decks['verdict']}"), figures
    first = next((each for each in against["measures"] if each["kind"] == "first"), None)
    if order and first and (order["verdict"] != AS_EVEN or not decks):
        shares = {version: say("first_won", share=value_text(first[version])) for version in ("base", "variant")}
        yield order["verdict"], say(f"turn_order_{order['verdict']}"), say("before_and_after", **shares)


def other_changes(against: Json, say: Words) -> str:
    kinds, decks = [each["kind"] for each in _changed(against)], against["evenness"]["decks"]
    # The verdict on the decks has the figures of two of them, and turns say what decisions would.
    told = {"deck": decks and decks["verdict"] != AS_EVEN and kinds.count("deck") <= 2, "decisions": "turns" in kinds}
    changed = [
        say("went", measure=say.measure(each["kind"], each["subject"]), **_both(each))
        for each in _changed(against)
        if not told.get(each["kind"])
    ]
    if changed:
        rest = [say("and_more", count=len(changed) - _MOST_CHANGES)] * (len(changed) > _MOST_CHANGES)
        return say("also_changed", changes=say("semicolon").join(changed[:_MOST_CHANGES] + rest))
    if not against["pairs"]:
        return say("no_pairs")
    if any(each and each["verdict"] != AS_EVEN for each in against["evenness"].values()):
        return ""
    return say("all_alike" if against["identical_pairs"] == against["pairs"] else "all_noise", count=against["pairs"])


def _changed(against: Json) -> list[Json]:
    return [each for each in against["measures"] if each["verdict"] != WITHIN_NOISE]


def variant_title(against: Json, say: Words) -> str:
    return say("variant", changes=say.listed(each if "=" in each else Path(each).name for each in against["changes"]))


def _both(measure: Json) -> dict[str, str]:
    return {version: value_text(measure[version]) for version in ("base", "variant")}


def variant_verdict(report: Json, say: Words) -> list[str]:
    told = [say.paragraph(headline, figures) for _, headline, figures in evenness(report["against"], say)]
    return list(filter(None, [*told, other_changes(report["against"], say)]))


def all_clear(study: Json, say: Words) -> str:
    """For a version with no findings."""
    if not study["draw_rate"]["games"]:
        return say("nothing_finished")
    if study["cards"] and not any(card["lift"] for card in study["cards"]):
        return say("nothing_judged")
    return say("nothing_wrong", games=say.games(study["games"] + study["trial_games"]))


def at_a_glance(report: Json, study: Json, say: Words) -> Iterator[tuple[str, str]]:
    """A heading and a sentence for each part."""
    if not study["draw_rate"]["games"]:
        return
    if study["decks"]:
        decks = [f"{say.deck(each['deck'])} {value_text(each['score'] or each['wins'])}" for each in study["decks"]]
        yield say("decks"), say("ways", ways=say.listed(decks))
    if len(report["sides"]) > 1:
        yield say("first_player"), say("wins_share", share=value_text(study["first_player"]["wins"]))
    else:
        score = say("mean_score", score=value_text(study["score"])) if study["score"] else ""
        yield say("result"), say.paragraph(say("won_share", share=value_text(study["win_rate"])), score)
    yield say("length"), length(study, say)
    ending = study["endings"][0]
    yield say("endings"), say("most_often", ending=say.ending(ending["rule"]), share=value_text(ending["share"]))
    if study is report:
        yield say("skill"), _skill(report, say)
    judged = sum(card["lift"] is not None for card in study["cards"])
    unjudged = say("nothing_judged" if study["cards"] else "no_cards")
    yield say("cards"), say("judged", count=judged, flagged=len(study["flagged"])) if judged else unjudged


def length(study: Json, say: Words) -> str:
    turns, rounds, (low, high) = (study["length"][key] for key in ("turns", "rounds", "middle_90"))
    lasts = say("lasts", turns=value_text(turns), low=low, high=high)
    return say.paragraph(lasts, say("lasts_rounds", rounds=value_text(rounds)) if rounds else "")


def skill_figures(report: Json) -> list[tuple[str, Json]]:
    """By bot. Where it has no rival, random play comes last, for comparison."""
    bots = [each for each in report["skill"] if each["wins"]["games"]]
    key = "score" if report["score"] else "wins"
    found = [(each["bot"], each[key]) for each in bots]
    return found + [(each["against"], each[f"random_{key}"]) for each in bots[:1] if f"random_{key}" in each]


def _skill(report: Json, say: Words) -> str:
    key = "bot_scores" if report["score"] else "bot_wins"
    if not (bots := say.listed(say(key, bot=bot, share=value_text(figure)) for bot, figure in skill_figures(report))):
        return say("not_measured")
    return say("against_random", bots=bots) if len(report["sides"]) > 1 else say("ways", ways=bots)


def terminal_lines(report: Json, say: Words) -> Iterator[str]:
    """With a variant, they speak of that alone."""
    study = studied(report)
    for note in notes(report, say):
        yield from (f"{say('note')}: {note}", "")
    if against := report["against"]:
        yield variant_title(against, say)
        yield from (*(f"  {line}" for line in variant_verdict(report, say)), "")
    yield say("to_fix_variant" if against else "to_fix")
    for number, finding in enumerate(found := findings(report, study, say), 1):
        indent = " " * len(f"{number}. ")
        yield from ("", f"{number}. {finding.headline}", indent + finding.detail, indent + say("try") + finding.advice)
        yield from [f"{indent}  {finding.command}"] * bool(finding.command)
    yield from [f"  {all_clear(study, say)}"] * (not found)
    yield ""
    yield from (f"{heading}: {text}" for heading, text in at_a_glance(report, study, say))
    yield from ["", say("base_is_apart")] * bool(against)
