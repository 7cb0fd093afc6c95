"""Works out which printed cards meet the condition of a `tell`."""

from tefuda._model.rules import Routine
from tefuda._runtime.budget import Runaway
from tefuda._runtime.faults import RuleError
from tefuda._runtime.records import Args
from tefuda._runtime.state import State, add_ref


def names_that_fit(S: State, description: Routine, values: Args) -> int | None:
    """A bit for each name. `values` are those parts of the condition that are not about the card, as they were.

    None if the condition fails for some card, so that nothing can be concluded.
    """
    program, key = S.program, (description, values)
    if key in program.descriptions:
        return program.descriptions[key]
    trial, fits = S.copy(), 0
    trial.budget = program.budget
    try:
        for name, bit in program.name_bits.items():
            card = add_ref(trial, program.printing(name)[None], ~program.pool, 0)
            fits |= bit * bool(S.code[description](trial, card, values))
    except (RuleError, Runaway):
        return None
    if description in program.rules.timeless and len(program.descriptions) < 10_000:
        program.descriptions[key] = fits
    return fits
