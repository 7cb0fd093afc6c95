"""A stranger's pack is refused if it would waste time or memory, and none of its text is ever run."""

import builtins
import json
import re
from textwrap import indent

import pytest

from modding_helpers import STATS, errors, load, write
from tefuda._codegen import backend

_LONG_SKILL = "when turn ends:\\n" + " draw 1 for you\\n" * 5_000


def skill(text):
    head = "cards:\n  - name: Bad\n    type: event\n    colour: red\n    check: 0\n    skills: |\n"
    return head + indent(text, " " * 6)


def drawing(amount):
    return skill(f"after use_event this: draw {amount} for you")


def lines(template, count):
    return "".join(template.replace("#", str(n)).replace("@", str(n + 1)) + "\n" for n in range(count))


def _doubling_terms(levels):
    return "terms:\n" + lines("  t#: t@ + t@", levels) + f"  t{levels}: 1\n"


def _with_deck(rule):
    return f"cards: [{{name: A, {STATS}}}]\ndecks: {{Big: [2000x A]}}\ndeck_rules:\n  Slow: {rule}\n"


HOSTILE = {
    "deep brackets": lambda: drawing("[" * 20_000 + "1" + "]" * 20_000),
    "deep calls": lambda: drawing("max(1, " * 10_000 + "1" + ")" * 10_000),
    "a long sum": lambda: drawing("1" + "+1" * 45_000),
    "many nots": lambda: skill(f"after use_event this if {'not ' * 20_000}true: wake this"),
    "a long path": lambda: skill(f"after use_event this: this{'.host' * 15_000}.asleep = true"),
    "a long path in a value": lambda: drawing(f"this{'.host' * 15_000}.check"),
    "deep blocks": lambda: skill(
        "after use_event this:\n" + "".join(f"{' ' * n}if true:\n" for n in range(1, 300)) + " " * 300 + "wake this"
    ),
    "a huge number": lambda: drawing("9" * 90_000),
    "a huge stat": lambda: f"cards: [{{name: A, type: event, colour: red, check: {'9' * 90_000}}}]",
    "a huge count of choices": lambda: skill(f"after use_event this: choose {'9' * 9_000} x from your.hand"),
    "a huge list": lambda: drawing(f"sum([{'1,' * 40_000}1])"),
    "a long name": lambda: drawing("a" * 90_000),
    "doubling terms": lambda: _doubling_terms(50),
    "a long chain of terms": lambda: "terms:\n" + lines("  t#: t@", 1_100) + "  t1100: 1\n",
    "a large term on many cards": lambda: (
        _doubling_terms(13)
        + "cards:\n"
        + lines(f"  - {{name: A#, {STATS}, skills: 'after summon this: draw t0 + # for you'}}", 1_100)
    ),
    "a long skill on many cards": lambda: (
        f'cards:\n  - {{name: B, {STATS}, skills: &s "{_LONG_SKILL}"}}\n'
        + lines(f"  - {{name: A#, {STATS}, skills: *s}}", 300)
    ),
    "many long skills": lambda: "rules:\n" + lines(f'  r#: "{_LONG_SKILL} draw # for you"', 200),
    "many misspelt skills": lambda: (
        "cards:\n" + lines(f"  - {{name: A#, {STATS}, skills: 'after sumon# this: draw 1 for you'}}", 1_100)
    ),
    "many broken skills": lambda: (
        "cards:\n" + lines(f"  - {{name: A#, {STATS}, skills: 'after summon this draw # for you'}}", 1_100)
    ),
    "many misspelt keys": lambda: "cards:\n" + lines("  - {name: A#, powr#: 1, note#: 1}", 1_100),
    "many unknown names among many known": lambda: (
        "game_state:\n"
        + lines("  counter_#: 0", 900)
        + "rules:\n"
        + lines("  r#: 'when turn ends: draw countr_# for you'", 900)
    ),
    "many unknown cards in a deck": lambda: (
        "cards:\n"
        + lines(f"  - {{name: Card number #, {STATS}}}", 1_100)
        + "decks:\n  D:\n"
        + lines("    - Crad number #", 1_100)
    ),
    "many unknown cards to replace": lambda: (
        "cards:\n"
        + lines(f"  - {{name: Card number #, {STATS}}}", 1_100)
        + "replace:\n  cards:\n"
        + lines("    - {name: 'Crad number #'}", 1_100)
    ),
    "many zones": lambda: "zones:\n" + lines("  z#: {}", 30_000),
    "many stats": lambda: "card_state:\n" + lines("  s#: 0", 100_000),
    "many phases": lambda: "phases:\n" + lines("  p#: {}", 30_000),
    "many events in circles": lambda: "events:\n" + lines("  e#: {do: e#}", 10_000),
    "a huge enum": lambda: "enums:\n  big:\n" + lines("    - v#", 110_000),
    "many long lists": lambda: "enums:\n" + lines(f"  e#: [{'v, ' * 1_000}v]", 900),
    "an alias bomb": lambda: "a0: &a0 [x, x]\n" + lines("a@: &a@ [*a#, *a#, *a#]", 40),
    "many decks": lambda: f"cards: [{{name: A, {STATS}}}]\ndecks:\n" + lines("  D#: [2000x A]", 900),
    "a slow deck rule": lambda: _with_deck("sum(cards, sum(cards, sum(cards, it.power))) > 0"),
    "a slow card rule": lambda: "card_rules:\n  Slow: sum(1..9999, sum(1..9999, sum(1..9999, it))) > 0\n",
    "many slowish card rules": lambda: "card_rules:\n" + lines("  Slow #: sum(1..500, sum(1..9999, it)) > 0", 200),
    "a slow difference": lambda: "card_rules:\n  Slow: sum(1..9999, count((1..9999) - (10000..19998))) > 0\n",
    "a slow search": lambda: "card_rules:\n  Slow: sum(1..9999, count((1..9999) where it in 10000..19998)) > 0\n",
    "a growing list": lambda: (
        "terms:\n  d(x): x + x\ncard_rules:\n  Big: count(" + "d(" * 40 + "[1]" + ")" * 40 + ") > 0\n"
    ),
    "a growing number": lambda: "terms:\n  d(x): x * x\ncard_rules:\n  Big: " + "d(" * 40 + "999" + ")" * 40 + " > 0\n",
}


@pytest.mark.parametrize("name", HOSTILE)
def test_a_wasteful_pack_is_refused(tmp_path, name):
    found = errors([write(tmp_path, "pack.yaml", HOSTILE[name]())])
    said = " ".join(each.message for each in found)
    assert re.search("limit|too long|too deeply|grew past|1,000 mistakes|nothing is called|too many", said)
    assert len(found) <= 1_002
    assert max(len(str(each)) for each in found) < 1_500


def test_no_name_or_text_reaches_the_generated_python(tmp_path, monkeypatch):
    sources = []
    monkeypatch.setattr(
        backend, "compile", lambda *args: sources.append(args[0]) or builtins.compile(*args), raising=False
    )
    text = "EVIL'); raise SystemExit(1) #{0}\\"
    skills = f'keeps EVIL_kept = 1\nafter summon this if this.persona == "{text}":'
    skills += "\n let __EVIL__ = S\n exec __EVIL__ + this.EVIL_kept"
    card = {"name": text + '"""', "type": "character", "persona": text, "colour": "red", "check": 0}
    pack = {
        "game_state": {"S": 2, "EVIL_total": 0},
        "events": {"exec": {"phrase": "exec {EVIL: number}", "do": "EVIL_total = EVIL", "say": {"en": "EVIL %s"}}},
        "invariants": {text + "\nimport os": "EVIL_total >= 0"},
        "cards": [card | {"power": 1, "guard": 1, "skills": skills}],
    }
    pile = [{"card": card["name"]}]
    given = {"phase": "main", "p1": {"hand": pile, "deck": pile}, "p2": {"deck": pile}}
    match = load(tmp_path, json.dumps(pack)).start(given=given)
    match.play(match.decision.moves[0])
    match.verify()
    assert match.state()["shared"]["EVIL_total"] == 3
    assert sources
    assert not re.search("EVIL|exec|['\"]", "".join(sources))


def test_a_message_cannot_steer_the_terminal(tmp_path):
    [found] = errors([write(tmp_path, "pack.csv", "name,type,colour,check\nTea,event,\x1b[2Jred,0\n")])
    assert "\x1b" not in str(found)
