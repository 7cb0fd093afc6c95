"""Refuses rules that would take too long to check, before any time is spent on them."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from math import log2

from tefuda._language.parser import tidied
from tefuda._model import tree
from tefuda._model.rules import Deck, Requirement, Rules
from tefuda._sources import limits
from tefuda._sources.access import entries
from tefuda._sources.diagnostics import Error, Position
from tefuda._sources.nodes import Items, Node, Scalar, Table

_WORD = re.compile(r'"[^"\n]*"|\.?\w+(?:\s*\()?|[(\[]')
_NOT_RULE_TEXT = ("decks", "labels", "layout", "enums")
_USUAL_DECK, _USUAL_SECTION = 60, 15


def limit_definitions(game: Table) -> None:
    for name, part in game.entries.items():
        most = limits.MAX_LIST if name == "labels" else limits.MAX_DEFINITIONS
        if isinstance(part, Table) and len(part.entries) > most:
            raise Error(f'"{name}" has more entries than the limit of {most:,}', [*part.keys.values()][most].at)


def limit_rule_text(game: Table, cards: Iterable[Table]) -> None:
    """A term is written out wherever it is used, so a little text can stand for a great deal."""
    texts = [text for name, part in game.entries.items() if name not in _NOT_RULE_TEXT for text in _texts(part)]
    texts += [text for card in cards if isinstance(text := card.entries.get("skills"), Scalar)]
    longest = max(texts, key=lambda text: len(text.text))
    if sum(len(text.text) for text in texts) > limits.MAX_RULE_TEXT:
        message = f"all skills and rules together are longer than the limit of {limits.MAX_RULE_TEXT:,} characters"
        raise Error(message, longest.at)
    sizes, added = _term_sizes(game), 0
    if not sizes:
        return
    names = {name.rstrip("(") for name in sizes}
    for text in texts:
        words = _words(text.text) if names.intersection(re.findall(r"\w+", tidied(text.text))) else []
        added += sum(sizes.get(word, 0) for word in words)
        if added > limits.MAX_TERM_USES:
            message = f"written out at every use, the terms pass the limit of {limits.MAX_TERM_USES:,} words here"
            raise Error(message, text.at)


def _texts(node: Node) -> Iterator[Scalar]:
    if isinstance(node, Scalar):
        yield node
    else:
        for each in node.items if isinstance(node, Items) else node.entries.values():
            yield from _texts(each)


def _words(text: str) -> list[str]:
    """A call keeps its opening bracket, which tells a term with arguments from a name."""
    return ["".join(word.split()) for word in _WORD.findall(tidied(text))]


def _term_sizes(game: Table) -> dict[str, int]:
    """How many words each term comes to, with the terms in it written out."""
    terms: dict[str, tuple[Position, list[str]]] = {}
    for key, node in entries(game, "terms"):
        if isinstance(node, Scalar) and (head := _words(key.text)):
            params = set(head[1:])
            terms[head[0]] = key.at, ["" if word in params else word for word in _words(node.text)]
    total = 0

    def size(path: tuple[str, ...]) -> int:
        nonlocal total
        words = terms[path[-1]][1]
        total += len(words)
        if len(path) > limits.MAX_NESTING:
            raise Error(f"terms use each other more deeply than the limit of {limits.MAX_NESTING}", terms[path[0]][0])
        if total > limits.MAX_TERM_WORDS:
            message = f"written out in full, the terms pass the limit of {limits.MAX_TERM_WORDS:,} words here"
            raise Error(message, terms[path[0]][0])
        return len(words) + sum(size((*path, word)) for word in words if word in terms and word not in path)

    return {name: size((name,)) for name in terms}


def limit_requirements(rules: Rules) -> None:
    """Deck rules and card rules run while loading, so their worst case is worked out first."""
    lists = (value for card in rules.cards.values() for value in card.stats.values() if type(value) is tuple)
    longest = max(map(len, lists), default=0) + len(rules.keywords) + 2
    # Sizes are rounded up to a few classes, so that each rule is gone through only a few times.
    decks = [(_USUAL_DECK, _USUAL_SECTION), *map(_sizes, rules.playable_decks.values())]
    classes = Counter((_rounded(main), _rounded(section) if rules.sections else 0) for main, section in decks)
    runs = [(rule, (1, 0), len(rules.cards)) for rule in rules.card_rules]
    runs += [(rule, sizes, count) for rule in rules.deck_rules for sizes, count in classes.items()]
    costs = [(count * _Estimate(longest).of_rule(rule, *sizes), rule, max(sizes)) for rule, sizes, count in runs]
    if sum(steps for steps, _, _ in costs) <= limits.MAX_REQUIREMENT_STEPS:
        return
    _, rule, size = max(costs, key=lambda each: each[0])
    problem = f"could take more steps than the limit of {limits.MAX_REQUIREMENT_STEPS:,}"
    if size > 2 * _USUAL_DECK:
        deck = max(rules.playable_decks.values(), key=lambda deck: max(_sizes(deck)))
        cards = len(deck.cards) + sum(map(len, deck.sections.values()))
        raise Error(f'checking a deck of {cards:,} cards by the rule "{rule.name}" {problem}', deck.at)
    raise Error(f'checking the rule "{rule.name}" {problem}; go over fewer or shorter lists', rule.at)


def _sizes(deck: Deck) -> tuple[int, int]:
    """Of its main part, and of its largest section."""
    return len(deck.cards), max(map(len, deck.sections.values()), default=0)


def _rounded(size: int) -> int:
    return int(1.5 ** (int(log2(max(size, 1)) / log2(1.5)) + 1))


class _Estimate:
    def __init__(self, longest_stat: int) -> None:
        self._longest_stat = longest_stat
        self._sizes: dict[object, float] = {}

    def of_rule(self, rule: Requirement, cards: int, section: int) -> float:
        assert isinstance(rule.test, tree.Formula)
        first, *sections = rule.test.params
        self._sizes = {first: cards, **dict.fromkeys(sections, section)}
        return self.of(rule.test.value)[0]

    def of(self, expr: tree.Expr) -> tuple[float, float]:
        """At most how many steps it takes, and how many values its result holds."""
        if expr.known is not tree.UNDECIDED:
            return 0, _held(expr.known)
        match expr:
            case tree.Name():
                return 0, self._sizes.get(expr.local, 1)
            case tree.Stat():
                return 1 + self.of(expr.card)[0], self._longest_stat if expr.type.kind == "list" else 1
            case tree.TermUse():
                steps = 0.0
                for param, arg in zip(expr.params, expr.args, strict=True):
                    more, self._sizes[param] = self.of(arg) if param else (0, 0)
                    steps += more
                more, size = self.of(expr.body)
                return steps + more, size
            case tree.Where():
                return self._pass(expr.items, expr.item, expr.test)[:2]
            case tree.OfEach():
                steps, count, size = self._pass(expr.items, expr.item, expr.part)
                return steps, count * size
            case tree.Call(item=tree.Local() as item):
                steps, count, size = self._pass(expr.args[0], item, expr.args[1])
                return steps + count * size, count if expr.type.kind == "list" else 1
            case tree.Call():
                return self._call(expr)
            case tree.Listing():
                return self._all(expr.items)
            case tree.Conditional():
                return self._all([*(part for case in expr.cases for part in case), expr.otherwise])
            case tree.Planned():
                return self._all(expr.phrase.args.values())
        return 1, 1

    def _all(self, exprs: Iterable[tree.Expr]) -> tuple[float, float]:
        parts = [self.of(each) for each in exprs]
        return 1 + sum(steps for steps, _ in parts), sum(size for _, size in parts)

    def _pass(self, items: tree.Expr, item: tree.Local, body: tree.Expr) -> tuple[float, float, float]:
        """The steps, how many items there are, and how many values the body gives for each."""
        steps, count = self.of(items)
        self._sizes[item] = count if item.type.kind == "list" else 1
        each, size = self.of(body)
        return steps + count * (1 + each), count, size

    def _call(self, call: tree.Call) -> tuple[float, float]:
        if call.operation.name == "span":
            low, high = (arg.known for arg in call.args)
            size = limits.MAX_LIST if tree.UNDECIDED in (low, high) else min(max(high - low + 1, 1), limits.MAX_LIST)
            return self._all(call.args)[0] + size / 2, size
        steps, held = self._all(call.args)
        if any(arg.type.kind == "list" for arg in call.args):
            steps += held * call.operation.cost_per_item
        return steps, held if call.type.kind == "list" else 1


def _held(value: object) -> int:
    return max(1, sum(map(_held, value))) if isinstance(value, tuple) else 1
