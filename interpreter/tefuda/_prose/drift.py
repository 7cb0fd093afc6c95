"""Finds where a card's written text gives other numbers than its skills do."""

import re
import unicodedata
from collections.abc import Iterator

from tefuda._model import tree
from tefuda._model.rules import Card, Routine, Rules
from tefuda._model.types import NUMBER
from tefuda._model.wording import has_japanese
from tefuda._prose.cards import generated_text, written_text
from tefuda._prose.english_forms import PREPOSITIONS, singular

_IN_WORDS = "zero one two three four five six seven eight nine ten eleven twelve"
_NUMBERS = {word: number for number, word in enumerate(_IN_WORDS.split())}
_NUMBERS |= {"twice": 2, "double": 2, "doubles": 2, "doubled": 2, "half": 2, "both": 2, "半分": 2, "thrice": 3}
_NUMBERS |= {kanji: number for number, kanji in enumerate("一二三四五六七八九十", 1)}
_NUMBER = re.compile(
    rf"(?<![a-z\d])\d{{1,3}}(?:,\d{{3}})+|(?<![a-z\d])\d{{1,13}}|半分|[一二三四五六七八九十](?=[枚体個点回つ人倍])"
    rf"|\b(?:{'|'.join(word for word in _NUMBERS if word.isascii())})\b"
)
_NO_UNIT = {*PREPOSITIONS, "and", "or", "more", "less", "if", "until", "this", "then"}


def disagreement(rules: Rules, card: Card) -> tuple[str, str] | None:
    """The first of its written texts that disagrees, and the generated one in the same language."""
    if not card.skills and not card.numbered:
        return None
    for given in card.translations.get("text") or ["en"]:
        if written := written_text(card, given):
            generated = generated_text(rules, card, "ja" if has_japanese(written) else "en")
            if _disagree(_bare(written), _bare(generated), card, rules):
                return written, generated
    return None


def _bare(text: str) -> str:
    """Without names in quotes, whose numbers count nothing."""
    return re.sub(r"「[^」]*」", "", unicodedata.normalize("NFKC", text)).lower()


def _disagree(written: str, generated: str, card: Card, rules: Rules) -> bool:
    """People round off a condition ("more than 2" is "3 or more"), but an amount has to be the very number."""
    said, told = set(_with_units(written)), set(_with_units(generated))
    numbers = {number for number, _ in said}
    for unit in {unit for _, unit in said} & {unit for _, unit in told} - {""}:
        ours, theirs = ({number for number, each in pairs if each == unit} for pairs in (told, said))
        if ours.isdisjoint(theirs) and ours & _amounts(card):
            return True
    routines = [
        each.routine for owner in (card, *map(rules.keywords.get, card.keywords)) if owner for each in owner.skills
    ]
    known = {number for number, _ in told} | _constants(routines) | {0, 1}
    missing = _amounts(card) - numbers - {0, 1}
    stats = {value for value in card.stats.values() if isinstance(value, int)}
    strays = numbers - known - {number for number, _ in _with_units(" ".join([card.name, *card.label.values()]))}
    return bool(strays if missing else strays - stats)


def _with_units(text: str) -> Iterator[tuple[int, str]]:
    """Each number with the word for what it counts, if there is one."""
    for found in _NUMBER.finditer(text):
        number = _NUMBERS.get(found[0]) if not found[0][0].isdigit() else int(found[0].replace(",", ""))
        stat = re.search(r"([ァ-ー一-鿿]+)[をが]?[+-]$", text[: found.start()][-20:])
        unit = re.match(r" ([a-z]+)|([ァ-ー]+|[一-鿿])", text[found.end() : found.end() + 20])
        word = stat[1] if stat else singular(unit[1] or unit[2]) if unit else ""
        yield number or 0, "" if word in _NO_UNIT else word
    yield from ((1, noun) for noun in re.findall(r"\ban? ([a-z]+)", text))


def _amounts(card: Card) -> set[int]:
    """The numbers that its skills give to an event, or add to something."""
    found: list[tree.Expr | None] = []
    for node in tree.walk(*(each.routine for each in card.skills)):
        if isinstance(node, tree.Raise):
            found += node.phrase.args.values()
        elif isinstance(node, tree.Modify | tree.Assign):
            found.append(node.value)
        elif isinstance(node, tree.Choose):
            found.append(node.number)
        elif isinstance(node, tree.Call) and node.operation.name == "top":
            found.append(node.args[1])
    amounts = {each.known for each in found if isinstance(each, tree.Constant | tree.Setting) and each.type == NUMBER}
    return amounts | {card.stats[name] for name in card.numbered}


def _constants(routines: list[Routine]) -> set[int]:
    found = set()
    for node in tree.walk(*routines):
        if isinstance(node, tree.Expr) and node.type == NUMBER and isinstance(node.known, int):
            found.add(node.known)
        elif isinstance(node, tree.Call) and node.operation.name in ("<", "<=", ">", ">="):
            steps = (-1, 1)
            found |= {each.known + step for each in node.args if isinstance(each.known, int) for step in steps}
        if isinstance(node, tree.Call) and node.operation.name == "*":
            factors = [each.known for each in node.args if isinstance(each.known, int)]
            found |= {factor * times for factor in factors for times in range(2, 11)}
    return found
