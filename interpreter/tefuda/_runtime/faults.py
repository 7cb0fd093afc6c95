"""A hole in the rules, met during play."""

from collections.abc import Iterable
from typing import Any

from tefuda._model.site import Site
from tefuda._sources.diagnostics import NOWHERE, Diagnostic, Error, Position, diagnostic


class Fault(Error):
    """The rules failed during play.

    `kind` is `error`, `endless_effect`, `no_move`, `invariant`, or `chance` for a supplied outcome that
    does not fit. `match` is the match so far, which can be saved but not played on.
    """

    match: Any = None

    def __init__(self, problem: str | Iterable[Diagnostic], at: Position = NOWHERE, kind: str = "error") -> None:
        super().__init__(problem, at)
        self.kind = kind

    def __reduce__(self) -> tuple[Any, ...]:
        return Fault, (self.diagnostics, NOWHERE, self.kind)


class RuleError(Exception):
    """Raised by an operation; the driver adds the place of the rule that called it."""

    def __init__(self, message: str, kind: str = "error") -> None:
        super().__init__(message)
        self.kind = kind


def endless(sites: Iterable[Site]) -> Fault:
    ordered = sorted(sites, key=lambda site: (site.at.file, site.at.line, -site.at.column))
    chain = list({(site.source, site.at.file, site.at.line): site for site in ordered}.values())
    names = ", ".join(str(site) for site in chain)
    first, *others = [site.at for site in chain] or [NOWHERE]
    found = [diagnostic(f"an effect never ends; it keeps running: {names}. Add a limit or a condition", first)]
    found += [diagnostic("part of the same loop", at) for at in others]
    return Fault(found, kind="endless_effect")
