"""Words for a piece of a rule, for a front that has to explain it. `names` gives the words for its free names."""

from collections.abc import Mapping, Sequence

from tefuda._model import tree
from tefuda._model.rules import Limit, Rules, Skill, Skilled
from tefuda._model.types import PLAYER
from tefuda._prose import choices, conditions, groups, times
from tefuda._prose.blocks import steps_of
from tefuda._prose.extent import told_within_limits
from tefuda._prose.layout import lines
from tefuda._prose.lexicon import Lexicon
from tefuda._prose.parts import Many, Words
from tefuda._prose.skills import paragraphs
from tefuda._prose.telling import Referent, Teller, condition, group, value

_FORMS = choices, conditions, groups  # importing them registers how their nodes are told
Names = Mapping[tree.Local, str] | None


def skills_text(rules: Rules, skills: Sequence[Skill], language: str) -> str:
    """A paragraph to a line."""
    return "\n".join(paragraphs(skills, Lexicon(rules, language)))


def unlabelled_in(rules: Rules, owner: Skilled | tree.Action, language: str) -> list[str]:
    """The names that stand for want of a label in the text of some skills, or in what an action needs."""
    lexicon = Lexicon(rules, language)
    if isinstance(owner, Skilled):
        paragraphs(owner.skills, lexicon)
    else:
        for _, items in owner.choices:
            group(items, Teller(lexicon))
        if owner.test:
            condition(owner.test, Teller(lexicon))
    return sorted(lexicon.unlabelled)


def block_text(rules: Rules, block: tree.Block, language: str, names: Names = None) -> str:
    teller = _teller(rules, language, names)
    too_long = teller.phrase("too long")
    return told_within_limits(block, lambda: "\n".join(lines(teller.language, steps_of(block, teller))), too_long)


def condition_text(rules: Rules, test: tree.Expr, language: str, names: Names = None, holds: bool = True) -> str:
    """A clause which says that it holds, or else that it fails: "its cost is more than your gold"."""
    teller = _teller(rules, language, names)
    return teller.with_notes(lambda: teller.stated(condition(test, teller, not holds)))


def list_text(rules: Rules, items: tree.Expr, language: str, names: Names = None) -> str:
    """With no article: "spells in your hand"."""
    teller = _teller(rules, language, names)
    return teller.with_notes(lambda: teller.some(group(items, teller), Many.SOME).text)


def value_text(rules: Rules, expr: tree.Expr, language: str, names: Names = None) -> str:
    teller = _teller(rules, language, names)
    return teller.with_notes(lambda: value(expr, teller).text)


def limit_text(rules: Rules, limit: Limit, language: str) -> str:
    teller = _teller(rules, language, None)
    text = times.how_often(limit, teller)
    return teller.phrase("for all copies", limit=text) if limit.per_name else text


def _teller(rules: Rules, language: str, names: Names) -> Teller:
    teller = Teller(Lexicon(rules, language))
    for local, text in (names or {}).items():
        teller.names[local] = Referent(Words(text, player=local.type == PLAYER, key=local))
    return teller
