"""Lays the report out as one HTML page, with no script and nothing to fetch."""

import json
from importlib.resources import files

from tefuda._tools.lab import sections, summary
from tefuda._tools.lab.evenness import LESS_EVEN, MORE_EVEN
from tefuda._tools.lab.findings import Finding, findings
from tefuda._tools.lab.intervals import Json
from tefuda._tools.lab.markup import Html, join, tag
from tefuda._tools.lab.sections import section
from tefuda._tools.lab.words import Words
from tefuda._tools.shell import command_line

_HEAD = Html(
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'
    """<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">"""
)
_LOOKS = {MORE_EVEN: "better", LESS_EVEN: "worse"}


def page(report: Json, say: Words) -> str:
    """A variant has the first part of the page to itself, and the base game the last."""
    title = say("title", game=say.title)
    style = Html(files(__package__).joinpath("page.css").read_text(encoding="utf-8"))
    parts = [tag("h1", title), _warnings(report, say)]
    if against := report["against"]:
        heading = tag("h2", summary.variant_title(against, say))
        parts.append(tag("article", heading, _verdict(against, say), _version(report, against["variant"], say)))
    parts.append(tag("article", tag("h2", say("base")) if against else "", _version(report, report, say)))
    head = tag("head", _HEAD, tag("title", title), tag("style", style))
    body = tag("body", tag("main", *parts, _conditions(report, say)))
    return f'<!doctype html>\n<html lang="{say.language}">{head}{body}</html>\n'


def _version(report: Json, study: Json, say: Words) -> Html:
    against, is_base = report["against"], study is report
    found = [_finding(each, say) for each in findings(report, study, say)]
    title = "to_fix" if not against else "to_fix_base" if is_base else "to_fix_variant"
    glance = [tag("div", tag("dt", head), tag("dd", text)) for head, text in summary.at_a_glance(report, study, say)]
    parts = [section(say(title), tag("ol", *found) if found else tag("p", summary.all_clear(study, say)))]
    if glance:
        reading = tag("p", say("how_to_read"), css="quiet") if study is summary.studied(report) else ""
        parts += [
            section(say("at_a_glance"), tag("dl", *glance), reading),
            Html() if is_base else sections.comparison(against, say),
            sections.decks(report, study, say),
            sections.cards(study, say),
            sections.turn_order(study, say) if len(report["sides"]) > 1 else Html(),
            sections.game_length(study, say),
            sections.endings(study, say),
            sections.skill(report, say) if is_base else Html(),
        ]
    return join(parts)


def _finding(finding: Finding, say: Words) -> Html:
    command = tag("pre", finding.command) if finding.command else ""
    advice = tag("p", tag("b", say("try")), finding.advice, css="advice")
    return tag("li", tag("h4", finding.headline), tag("p", finding.detail), advice, command)


def _verdict(against: Json, say: Words) -> Html:
    parts = [
        tag("div", tag("h4", headline), tag("p", figures), css=f"verdict {_LOOKS.get(verdict, '')}".strip())
        for verdict, headline, figures in summary.evenness(against, say)
    ]
    return section(say("variant_effect"), *parts, tag("p", summary.other_changes(against, say)))


def _conditions(report: Json, say: Words) -> Html:
    bots = say.listed(dict.fromkeys(report["bots"]))
    facts = [say("conditions", games=say.games(report["games"]), bots=bots, trials=report["trial_games"])]
    facts.append(say("seed", seed=str(report["seed"])))
    facts += [f"{name}={v if isinstance(v, str) else json.dumps(v)}" for name, v in report["options"].items()]
    facts += [say("pack", pack=pack) for pack in report["packs"]]
    return tag("p", " · ".join(facts), css="quiet")


def _warnings(report: Json, say: Words) -> Html:
    parts = [tag("p", note) for note in summary.notes(report, say)]
    for fault in report["faulty_games"]:
        saved = [" ", say("see_one"), tag("code", command_line("replay", *fault["saves"][:1]))] * bool(fault["saves"])
        parts += [tag("p", say("fault", count=fault["games"]), *saved), tag("pre", fault["message"])]
    return tag("aside", *parts) if parts else Html()
