"""Whatever a rule does, the work is counted. `benchmarks/scale.py` times the same rules on the whole budget."""

import pytest

import tefuda
from runaways import RUNAWAYS, in_play, written
from tefuda._api.public import unwrapped
from tefuda._model.work import BUDGET


def hasty(folder, skills, budget=BUDGET // 20):
    return tefuda.Game(unwrapped(tefuda.load(written(folder, skills))).with_budget(budget))


@pytest.mark.parametrize("kind", RUNAWAYS)
def test_a_runaway_is_stopped_and_named(tmp_path, kind):
    match = in_play(hasty(tmp_path, RUNAWAYS[kind]))
    with pytest.raises(tefuda.Fault, match=r'never ends.*card "A"') as stopped:
        match.play("go")
    assert stopped.value.kind == "endless_effect"


@pytest.mark.parametrize("copies", [10, 100])
def test_the_work_of_auras_is_in_step_with_their_modifiers(tmp_path, copies):
    skills = 'always: your.field gets power +1\nafter go once per turn per name: create "A" in your.field'
    match = in_play(hasty(tmp_path, skills, budget=200 * 2 * copies**2), copies)
    match.play("go")
    assert match.state(detail=True)["p1"]["field"][0]["now"]["stats"]["power"] == copies + 2
