"""What share of mechanical mistakes in the bundled games the scenarios and the fuzzer catch.

Run: python benchmarks/mutations.py [GAME...] [--jobs N] [--every N] [--survivors]. Times are CPU seconds.
A mutant changes behaviour if anything catches it, or if seeded games go otherwise than the original's.
"""

import argparse
import time
from collections import Counter, defaultdict
from functools import cache
from math import inf
from pathlib import Path
from random import Random

import tefuda
from mutants import mutants
from tefuda._api.interface import load, start
from tefuda._tools.fuzz.batches import Batch, play_batch
from tefuda._tools.fuzz.decks import AIMS, DeckBuilder, Recipe
from tefuda._tools.fuzz.styles import STYLES, Habits, nothing_tried
from tefuda._tools.scenarios import run_paths
from tefuda._tools.workers import run_tasks

ROOT = Path(__file__).resolve().parent.parent
GAMES = [path.stem for path in sorted((ROOT / "games").glob("*.yaml")) if ".scenarios" not in path.name]
FUZZED_GAMES = 16
COMPARED_GAMES = 120
LONGEST = 1000


def scenario_files(name, mutated):
    """Those beside the mutated file come first, as they are the likeliest to fail."""
    files = [ROOT / "games" / f"{name}.scenarios.yaml", *(ROOT / "cards" / name).glob("*.scenarios.yaml")]
    return sorted(files, key=lambda file: file.parent != mutated.parent)


def variants(name):
    """The default options, and each other setting of one option."""
    options = load(name).rules.options.values()
    return [(), *(((each.name, value),) for each in options for value in each.choices if value != each.value)]


def playouts(game, count):
    """How each of some seeded games goes: its decks, the moves on offer, and the final position."""
    builder = DeckBuilder(game) if game.rules.uses_decks else None
    styles, seats = list(STYLES.values()), game.rules.seats
    for seed in range(count):
        if builder and seed % 4 == 0:
            pair = [builder.build(Recipe(AIMS[n % len(AIMS)], n // 2, n)) for n in (seed // 2, seed // 2 + 1)]
        players, chance, habits = seats[seed % len(seats)], Random(seed), Habits(nothing_tried())
        story = [pair[seat % 2] for seat in range(players)] if builder else []
        try:
            match = start(game, seed, decks=story[:] or None, players=players)
            while (decision := match.decision) and len(story) < LONGEST:
                move = styles[seed % len(styles)](decision.moves, chance, habits)
                story.append((decision.player, len(decision.moves), str(move)))
                match.play(move)
            yield story, match.scores, match.view(0), match.view(1)
        except tefuda.Fault as fault:
            yield story, fault.kind


def compared(options):
    return COMPARED_GAMES // 6 if options else COMPARED_GAMES


@cache
def original_playouts(name, options):
    return list(playouts(load(name, options=dict(options)), compared(options)))


def plays_otherwise(name, unsaved):
    for options in variants(name):
        games = playouts(load(name, [], dict(options), unsaved=unsaved), compared(options))
        if any(one != other for one, other in zip(games, original_playouts(name, options), strict=True)):
            return True
    return False


def fuzzer_finds(game):
    bases = DeckBuilder(game).bases if game.rules.uses_decks else []
    return bool(play_batch((game, bases), Batch("0", FUZZED_GAMES, inf, one_is_enough=True)).cases)


def judge(_, task):
    name, mutant = task
    unsaved = {mutant.path: mutant.text()}
    try:
        game = load(name, [], {}, unsaved=unsaved)
    except tefuda.Error:
        return Counter(refused=1)
    started = time.process_time()
    results = run_paths(scenario_files(name, mutant.path), unsaved=unsaved, stop_at_failure=True)
    by_scenarios = not results[-1].ok and results[-1].game is not None
    between = time.process_time()
    by_fuzzer = fuzzer_finds(game)
    times = {"scenario_time": between - started, "fuzz_time": time.process_time() - between}
    caught = by_scenarios or by_fuzzer
    changed = caught or plays_otherwise(name, unsaved)
    return Counter(mutants=1, changed=changed, scenarios=by_scenarios, fuzzer=by_fuzzer, caught=caught, **times)


def all_mutants(name):
    game = load(name)
    if failed := [each for each in run_paths(scenario_files(name, ROOT)) if not each.ok]:
        raise SystemExit(f"a scenario fails with no mutation:\n{failed[0].message}")
    if fuzzer_finds(game):
        raise SystemExit(f"the fuzzer finds a hole in {name} with no mutation")
    files = [Path(file) for file in game.rules.files if file.endswith(".yaml")]
    return [(name, each) for file in files for each in mutants(file, game.rules.seats == range(2, 3))]


def row(title, sums):
    shares = [f"{sums[key] / max(1, sums['changed']):.1%}" for key in ("scenarios", "fuzzer", "caught")]
    times = [f"{sums[key]:.0f} s" for key in ("scenario_time", "fuzz_time")]
    return line(title, sums["mutants"], sums["changed"], *shares, *times)


def line(title, *cells):
    return f"{title:<20}" + "".join(f"{cell:>12}" for cell in cells)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=GAMES)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--every", type=int, default=1, help="take only every Nth mutant, for a quick look")
    parser.add_argument("--survivors", action="store_true", help="list the mutants that nothing caught")
    arguments = parser.parse_args()
    tasks = [task for name in arguments.games for task in all_mutants(name)[:: arguments.every]]
    games, kinds = defaultdict(Counter), defaultdict(Counter)
    for (name, mutant), verdict in zip(tasks, run_tasks(judge, None, tasks, arguments.jobs), strict=True):
        games[name].update(verdict)
        kinds[mutant.kind].update(verdict)
        if arguments.survivors and verdict["mutants"] and not verdict["caught"]:
            print("survived" if verdict["changed"] else "no change seen", mutant, flush=True)
    total = sum(games.values(), Counter())
    print(line("", "mutants", "changed", "scenarios", "fuzzer", "together", "scen. time", "fuzz time"))
    for title, sums in [*games.items(), *kinds.items(), ("all", total)]:
        print(row(title, sums))
    print(f"Up to {FUZZED_GAMES} games fuzzed for each. Left out: {total['refused']} that do not load.")


if __name__ == "__main__":
    main()
