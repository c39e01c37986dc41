"""Measure the computer players: each level against the one below, how games end, and every preset.

    python benchmarks/strength.py [--games N] [--preset-games N] [--seed S] [--jobs N]

It exits 1 if a target is missed. A refused command stops it with an error.
"""

import argparse
import os
import sys
import time

from landlord import rules
from landlord.simulation.series import Report, Series, run

MIXED = ("expert", "normal", "easy", "normal")


def main() -> None:
    """Play each series, print its figures, and exit with 1 if a target is missed."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--preset-games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    options = parser.parse_args()

    def play(bots: tuple[str, ...], games: int, preset: str = "classic", jobs: int = options.jobs) -> Report:
        series = Series(games=games, seed=options.seed, rules=rules.resolve_rules(preset), bots=bots, rotate=True)
        return run(series, jobs)

    met = []
    for level, others, target in (("expert", "normal", 0.4), ("normal", "easy", 0.5)):
        report = play((level, others, others, others), options.games)
        met.append(_share(f"One {level} against three {others}, wins", report.bot_wins[0], report.games, target))
    report = play(("normal",) * 4, options.games)
    met.append(_share("Four normal, ended by bankruptcy", report.endings.get("last_standing", 0), report.games, 0.95))

    for preset in rules.list_presets().presets:
        report = play(MIXED, options.preset_games, preset.id)
        print(
            f"{preset.id}: {report.finished} of {report.games} finished, none of {report.commands:,} commands refused, "
            f"median {report.lengths and report.lengths.median} turns, wins of {'/'.join(MIXED)} {report.bot_wins}",
            flush=True,
        )

    started = time.process_time()
    report = play(("normal",) * 4, options.preset_games, jobs=1)
    print(f"Four normal, on one core: {report.commands / (time.process_time() - started):,.0f} commands a CPU second")
    sys.exit(0 if all(met) else 1)


def _share(what: str, count: int, games: int, target: float) -> bool:
    print(f"{what}: {count:,} of {games:,}, {count / games:.1%} (target {target:.0%})", flush=True)
    return count >= target * games


if __name__ == "__main__":
    main()
