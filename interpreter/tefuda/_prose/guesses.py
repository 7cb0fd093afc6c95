"""A pattern for an event whose game does not say how it reads: from its line in the log, or else from its phrase."""

import re
from collections.abc import Container

from tefuda._model import tree
from tefuda._model.rules import Event, Parameter
from tefuda._model.types import CARD, CARDS, NUMBER, PLAYER, TARGET
from tefuda._model.wording import has_japanese
from tefuda._prose import english_forms, japanese_forms
from tefuda._prose.english import split
from tefuda._prose.japanese import PARTICLES
from tefuda._prose.language import SLOT

# Verbs whose object in a phrase is the one who does it.
_INTRANSITIVE = (
    "appear arrive awaken decay depart die emerge enter escape expire faint fall flee grow land leave perish sleep"
)


def english_pattern(event: Event, card_names: Container[str]) -> str:
    pattern = _from_english_log(event) or _from_english_phrase(event)
    for name in _counting_cards(event):
        no_unit = rf"\{{{name}\}}(?=$| (?:{'|'.join(english_forms.PREPOSITIONS)})\b)"
        pattern = re.sub(no_unit, f"{{{name}}} cards", pattern)
    return re.sub(
        r"(?<=\} )\w+$", lambda last: english_forms.plural(last[0]) if last[0] in card_names else last[0], pattern
    )


def _from_english_log(event: Event) -> str | None:
    line = event.say.get("en", "").rstrip(".!")
    subject, verb, rest = split(line)
    if not (_names_all(event, line) and SLOT.fullmatch(subject)) or re.search("[:,;(]", line) or has_japanese(line):
        return None
    if line.split()[1] == verb:  # it is not in the present
        return None
    done, *more = rest.split() or [""]
    if verb == "be" and (plain := english_forms.verb_of(done, event.name)):
        return " ".join([plain, subject, *more])
    is_done_to_it = [(each.type, each.preposition) for each in event.params] == [(CARD, "")]
    return None if is_done_to_it and "en" in event.label and verb != event.name else line


def _from_english_phrase(event: Event) -> str:
    verb, *more = (event.shown("en").lower() or event.name).split()
    subject, others = _subject(event, verb)
    if not (event.params or more):
        return f"{english_forms.with_article(verb)} takes place"
    words = [f"{{{subject}}}", english_forms.present(verb, False)] if subject else [verb]
    has_object = any(each.preposition == "" for each in others)
    words += [word for word in more if not has_object or word in ("up", "down", "out", "off", "away", "back")]
    # In a name such as `use_potion`, the rest says which cards the verb is for.
    kind = " ".join(word for word in more if word not in words)
    for each in others:
        preposition = "" if each.preposition == "against" and not has_object and subject != "you" else each.preposition
        after = "" if each.preposition != "" else kind if each.type == NUMBER else _as_kind(kind)
        words += [preposition or "", f"{{{each.name}}}", after]
    return " ".join(filter(None, words))


def _as_kind(words: str) -> str:
    is_a_manner = not words or words.startswith(("face", *(f"{each} " for each in english_forms.PREPOSITIONS)))
    return words if is_a_manner or words.endswith(("ed", "ly")) else f"as {english_forms.with_article(words)}"


def _subject(event: Event, verb: str) -> tuple[str, list[Parameter]]:
    """The slot of whoever does it, and the other parameters."""
    params = [each for each in event.params if each.preposition is not None]

    def rank(each: Parameter) -> int:
        is_an_agent = each.name.endswith(("er", "or")) and each.type != PLAYER
        if each.preposition == "by" and each.type in (CARD, PLAYER, TARGET):
            return 3
        if each.preposition == "" and each.type == CARD and (is_an_agent or verb in _INTRANSITIVE.split()):
            return 2
        return int(each.preposition == "for" and each.type == PLAYER)

    best = max(params, key=rank, default=None)
    if best is None or not rank(best):
        return "you" if event.verb else "", params
    return best.name, [each for each in params if each is not best]


def japanese_pattern(event: Event) -> str:
    line = next((text for text in event.say.values() if has_japanese(text)), "").rstrip("。！!")
    if line and _names_all(event, line) and not re.search(r"[：:]|\}$", line):
        line = re.sub(r"^(\{\w+\})[はが](\w{2,})された$", r"\1を\2した", line)
        ends_in_a_unit = re.search(r"に\{\w+\}[ァ-ー]+$", line)
        return line + "を与える" if ends_in_a_unit else japanese_forms.dictionary_form(line)
    verb = event.shown("ja")
    if not (event.params or japanese_forms.is_verb(verb)):
        return f"{verb}が起こる"
    subject, others = _subject(event, event.name.partition("_")[0])
    has_object = "を" in verb or any(each.preposition == "" for each in others)
    words, of_cards = [f"{{{subject}}}は"] * bool(subject), _counting_cards(event)
    for each in sorted(others, key=lambda each: each.type == NUMBER):
        particle = "を" if each.preposition == "against" and not has_object else PARTICLES[each.preposition or ""]
        if each.type == NUMBER:
            words.append(f"カードを{{{each.name}}}枚" if each.name in of_cards else f"{{{each.name}}}だけ")
        else:
            words.append(f"{{{each.name}}}{'で' if particle == 'を' and 'を' in verb else particle}")
    return "".join(words) + verb + "する" * (not japanese_forms.is_verb(verb))


def _names_all(event: Event, line: str) -> bool:
    return bool(line) and {each.name for each in event.params if each.preposition is not None} <= {*SLOT.findall(line)}


def _counting_cards(event: Event) -> list[str]:
    """The parameters that say how many cards its `do` takes."""
    found = []
    for node in tree.walk(event.body):
        if isinstance(node, tree.Call) and node.type == CARDS and node.operation.name in ("top", "random_several"):
            found.append(node.args[1])
        elif isinstance(node, tree.Repeat) and any(isinstance(each, tree.Move) for each in tree.walk(node.body)):
            found.append(node.times)
    return list(dict.fromkeys(each.local.name for each in found if isinstance(each, tree.Name)))
