"""Writes and runs small scenario files for the game in `scenarios/fair.yaml`."""

from pathlib import Path

from tefuda._tools.scenarios import Result, run_paths

FAIR = Path(__file__).resolve().parent / "scenarios" / "fair.yaml"
GIVEN = "given: {p1: {hand: [Ball, {card: Ball, as: mine}, Kite]}, p2: {hand: [Drum, Kite]}}"
FIRST_STEP_LINE = 7


def written(folder: Path, *steps: str, start: str = GIVEN, top: str = "format: 1") -> Path:
    path = folder / "one.scenarios.yaml"
    head = f"{top}\ngame: {FAIR}\nscenarios:\n  - name: one\n    {start}\n    steps:{'' if steps else ' []'}\n"
    path.write_text(head + "".join(f"      - {step}\n" for step in steps))
    return path


def result_of(folder: Path, *steps: str, start: str = GIVEN, top: str = "format: 1") -> Result:
    [result] = run_paths([written(folder, *steps, start=start, top=top)])
    return result
