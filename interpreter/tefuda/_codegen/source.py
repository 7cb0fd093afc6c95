"""Source under construction. Nothing that a user wrote ever becomes part of it."""

from collections.abc import Iterator
from contextlib import contextmanager
from sys import intern
from typing import Any

from tefuda._model.site import Site


class Names:
    """Made-up names for locals."""

    def __init__(self) -> None:
        self._locals: dict[object, str] = {}
        self._count = 0

    def fresh(self, prefix: str) -> str:
        self._count += 1
        return f"{prefix}{self._count}"

    def local(self, owner: object) -> str:
        if owner not in self._locals:
            self._locals[owner] = self.fresh("v")
        return self._locals[owner]


class PythonNames(Names):
    """With the globals of the generated code."""

    def __init__(self, provided: dict[str, Any]) -> None:
        super().__init__()
        self.globals = dict(provided)
        self._constants: dict[Any, str] = {}

    def constant(self, value: Any) -> str:
        """Texts and objects are passed as data, under a made-up name."""
        if value is None or type(value) in (bool, int) or value == ():
            return f"({value!r})" if type(value) is int and value < 0 else repr(value)
        key = value if type(value) is str else id(value)
        if key not in self._constants:
            self._constants[key] = self.fresh("K")
            self.globals[self._constants[key]] = intern(value) if type(value) is str else value
        return self._constants[key]


class Source:
    """Indented lines, each with the rule text that it came from."""

    def __init__(self, site: Site) -> None:
        self.lines: list[tuple[str, Site]] = []
        self.site = site
        self.indent = 1

    def add(self, line: str) -> None:
        self.lines.append((" " * self.indent + line, self.site))

    @contextmanager
    def under(self, header: str) -> Iterator[None]:
        self.add(header)
        self.indent += 1
        length = len(self.lines)
        yield
        if len(self.lines) == length:
            self.add("pass")
        self.indent -= 1


def as_tuple(items: list[str]) -> str:
    return f"({', '.join(items)},)" if items else "()"
