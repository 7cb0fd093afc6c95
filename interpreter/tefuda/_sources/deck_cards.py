"""The cards of a deck, each in its section."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

T = TypeVar("T")
MAIN = "main"  # the section that every deck has


class Copy(NamedTuple):
    """One card of a deck."""

    section: str
    name: str


@dataclass(frozen=True, slots=True)
class DeckCards:
    """Going through it gives a name for each copy, whatever its section."""

    copies: tuple[Copy, ...] = ()

    @staticmethod
    def of(sections: Mapping[str, Iterable[str]]) -> "DeckCards":
        return DeckCards(tuple(Copy(section, name) for section, names in sections.items() for name in names))

    def __iter__(self) -> Iterator[str]:
        return (copy.name for copy in self.copies)

    def __len__(self) -> int:
        return len(self.copies)

    @property
    def main(self) -> list[str]:
        return self.section(MAIN)

    def section(self, name: str) -> list[str]:
        return [copy.name for copy in self.copies if copy.section == name]

    @property
    def sections(self) -> list[str]:
        """Those with cards, besides the main one."""
        return list(dict.fromkeys(copy.section for copy in self.copies if copy.section != MAIN))

    def in_order(self) -> "DeckCards":
        """So that the same cards give the same game, however they were listed."""
        return DeckCards(tuple(sorted(self.copies)))

    def written(self, spelt: Callable[[list[str]], T], even_if_empty: Iterable[str] = ()) -> T | dict[str, T]:
        """As files and programs give a deck: its main section alone, or else each section under its name.

        >>> DeckCards.of({"main": ["A", "A", "B"]}).written(counted)
        ['2x A', 'B']
        >>> DeckCards.of({"spare": ["B"], "main": ["A"]}).written(counted)
        {'main': ['A'], 'spare': ['B']}
        """
        others = [*even_if_empty, *self.sections]
        return {name: spelt(self.section(name)) for name in (MAIN, *others)} if others else spelt(self.main)


def counted(names: Iterable[str]) -> list[str]:
    return [f"{count}x {name}" if count > 1 else name for name, count in Counter(names).items()]
