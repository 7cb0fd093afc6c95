"""Writes skills that do not stop, which the engine's budget of work must cut short."""

from tefuda._model.types import CARD
from tefuda._tools.fuzz.inventing.skills import SkillWriter
from tefuda._tools.fuzz.inventing.statements import Lines, block


class RunawayWriter(SkillWriter):
    def runaway(self) -> Lines:
        kinds = [self._unsettled, self._heavy_aura, *[self._explosion, self._many_auras] * bool(self.words.zones)]
        return self.pick(kinds)()

    def _unsettled(self) -> Lines:
        return block("whenever turn > 2", [self.change("this", {"this": CARD})])

    def _heavy_aura(self) -> Lines:
        lines = [self.change("this", {"this": CARD})]
        for _ in range(self.pick([2, 3])):
            lines = block(f"for each {self.fresh('round')} in 1..{self.pick([300, 3000])}", lines)
        return block("while turn > 2", lines)

    def _explosion(self) -> Lines:
        zone = self.pick(self.words.zones)
        making = f"create {self.pick(['this', 'copy(this)'])} in {zone}"
        heads = ["whenever turn > 2", "when turn starts", *(f"after {event.name}" for event in self.words.hooks[:2])]
        return block(self.pick(heads), [f"repeat {self.pick([2, 20])} times: {making}"])

    def _many_auras(self) -> Lines:
        zone = self.pick(self.words.zones)
        making = [f"repeat {self.pick([20, 100])} times: create this in {zone}"]
        return [
            *block("when turn starts once per game per name", making),
            *block(f"while count({zone}) > 1", [self.change(f"other {zone}", {"this": CARD})]),
        ]
