"""What lowering knows inside one routine."""

from dataclasses import dataclass, field

from tefuda._lowering.build import NO_CARD, NO_PLAYER, settled
from tefuda._model import ir, tree
from tefuda._model.rules import Rules
from tefuda._model.site import Site
from tefuda._model.types import CARD


@dataclass
class Context:
    rules: Rules
    site: Site
    this: ir.Expr = NO_CARD
    you: ir.Expr = NO_PLAYER
    source: ir.Expr = NO_CARD  # the card whose skill this is, as it was when the skill began
    inherited: ir.Expr | None = None  # the `source` of what it raises, where that is not its own card
    continuous: bool = False  # under `while`
    reacting: bool = False  # in a trigger
    loops: int = 0
    # In an `after` skill: how each name's card last was in play, and each moved card before and after.
    last_seen: dict[ir.Expr, ir.Local] = field(default_factory=dict)
    moved: list[tuple[ir.Local, ir.Local]] = field(default_factory=list)
    held: dict[tree.Expr, ir.Local] = field(default_factory=dict)  # already worked out, and not to be again
    answered: dict[tree.Choose, ir.Expr] = field(default_factory=dict)  # the list that a sealed choice has given
    on_offer: set[tree.Call] = field(default_factory=set)  # the combinations that become an action's moves
    _locals: dict[tree.Local, ir.Local] = field(default_factory=dict)

    def local(self, written: tree.Local) -> ir.Local:
        if written not in self._locals:
            self._locals[written] = ir.Local(settled(written.type), written.name)
        return self._locals[written]

    def rename(self, written: tree.Local, local: ir.Local) -> None:
        self._locals[written] = local

    def parameters(self, written: tuple[tree.Local, ...]) -> tuple[ir.Local, ...]:
        params = tuple(map(self.local, written))
        named = {param.name: param for param in params}
        self.this, self.you = named.get("this", self.this), named.get("you", self.you)
        return params

    def carried(self, names: tuple[tree.Local, ...], remembered: tuple[tree.Local, ...]) -> tuple[ir.Local, ...]:
        return self.parameters(names) + tuple([self.remember(self.local(each)) for each in remembered])

    def remember(self, card: ir.Local) -> ir.Local:
        self.last_seen[card] = ir.Local(CARD, card.name)
        return self.last_seen[card]

    def as_last_seen(self, card: ir.Expr) -> ir.Expr:
        return self.last_seen.get(card, card)
