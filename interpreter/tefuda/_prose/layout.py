"""Lays steps out as sentences and lists, so that it is plain how far each "if" reaches."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from tefuda._prose.language import Language
from tefuda._prose.parts import Clause, Sentence, Step, same

_MOST_IN_A_SENTENCE = 3
_BULLETS = ("• ", "  – ", "    · ")


def headed(language: Language, head: str, steps: Sequence[Step], before_else: bool = False) -> Sentence:
    """All the steps under a head such as "if it is ready": in one sentence if they fit, or else as a list."""
    clauses = [each for each in takewhile(lambda each: isinstance(each, Clause), steps) if isinstance(each, Clause)]
    rest = steps[len(clauses) :]
    if not steps:
        return Sentence(language.phrase("head", head=head, text=language.phrase("nothing happens")), conditional=True)
    if len(clauses) > _MOST_IN_A_SENTENCE:
        return Sentence(head, _as_items(steps), conditional=True)
    if not rest:
        return Sentence(language.phrase("head", head=head, text=language.in_turn(clauses)), conditional=True)
    last, told = rest[0], [each for each in rest if isinstance(each, Sentence) and each.goes_on and not each.items]
    if clauses and len(told) == len(rest) and not before_else:
        first = language.sentence(language.phrase("head", head=head, text=language.in_turn(clauses)), capital=False)
        texts = [language.sentence(each.text, stop=each is not told[-1]) for each in told]
        return Sentence(language.space.join([first, *texts]), conditional=True)
    if len(rest) == 1 and isinstance(last, Sentence) and not (before_else and last.conditional):
        text = language.then(clauses, last.text) if clauses else last.text
        return Sentence(language.phrase("head", head=head, text=text), last.items, conditional=True)
    return Sentence(head, _as_items(steps), conditional=True)


def opened_by(language: Language, head: str, steps: Sequence[Step]) -> list[Step]:
    """Under a head that reaches to the end of its paragraph, each step can have a sentence of its own."""
    first, *rest = _sentences(language, steps) or [Sentence(language.phrase("nothing happens"))]
    return [replace(first, text=language.phrase("head", head=head, text=first.text)), *rest]


def _as_items(steps: Sequence[Step]) -> tuple[tuple[Step, ...], ...]:
    items: list[tuple[Step, ...]] = []
    for step in steps:
        if items and isinstance(step, Sentence) and step.goes_on:
            items[-1] += (step,)
        else:
            items.append((step,))
    return tuple(items)


def _sentences(language: Language, steps: Sequence[Step]) -> list[Sentence]:
    """What one other player does in a row stays in one sentence."""
    runs: list[list[Clause] | Sentence] = []
    for step in steps:
        last = runs[-1] if runs else None
        if isinstance(step, Sentence):
            runs.append(step)
        elif isinstance(last, list) and step.doer and step.doer.player and same(last[-1].doer, step.doer):
            last.append(step)
        else:
            runs.append([step])
    return [Sentence(language.in_turn(each)) if isinstance(each, list) else each for each in runs]


def lines(language: Language, steps: Sequence[Step], depth: int = 0) -> list[str]:
    found, after_a_condition = [""], False
    for each in _sentences(language, steps):
        text = language.phrase("then", text=each.text) if after_a_condition and not each.goes_on else each.text
        text = language.sentence(text, stop=not each.items) + language.phrase("colon") * bool(each.items)
        found[-1] += language.space * bool(found[-1]) + text
        for item in each.items:
            first, *more = lines(language, item, depth + 1)
            bullet = "  " * max(depth - 2, 0) + _BULLETS[min(depth, 2)]
            found += [bullet + first, *(line if line[0] == " " else " " * len(bullet) + line for line in more)]
        found += [""] * bool(each.items)
        after_a_condition = each.conditional and not each.items
    return [line for line in found if line] or [language.sentence(language.phrase("nothing happens"))]
