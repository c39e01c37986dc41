"""Measure the chances against who won, on games of every kind that they were not trained on.

    python -m benchmarks.calibration [--games N] [--seed S] [--jobs N] [--levels expert,master]

It exits 1 if a target is missed.
"""

import argparse
import os
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from landlord.strategy import chances
from tools.train_chances.games import any_table, moments

TOLERANCE = 0.05
RESAMPLINGS = 1000


def play(seed: int, levels: list[str], number: int) -> NDArray[Any] | None:
    """Return a finished game's sums by tenth: forecasts, chances, wins, and squared errors of chances and of worth.

    Each game counts alike, however long it was.
    """
    table = any_table(seed, number, levels)
    game, forecasts = table.game, []
    teams = range(len(game.seats) // game.rules.team_size)
    for _ in moments(table):
        seats_in, said = game.seats_in(), chances(game)
        worths = {
            team: sum(max(game.book.worth(game, seat), 0) for seat in members)
            for team in teams
            if (members := [seat for seat in game.team(team) if seat in seats_in])
        }
        forecasts += [(team, said[team], worth / max(sum(worths.values()), 1)) for team, worth in worths.items()]
    if not game.finished:
        return None
    won, sums = chances(game), np.zeros((10, 5))
    for team, chance, share in forecasts:
        sums[min(int(chance * 10), 9)] += 1, chance, won[team], (chance - won[team]) ** 2, (share - won[team]) ** 2
    return sums / len(forecasts)


def main() -> None:
    """Play the games, and print the figures with 95% intervals, from resampling whole games."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=2030)
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    parser.add_argument("--levels", default="expert,expert,expert,master", help="what most seats are drawn from")
    options = parser.parse_args()
    with ProcessPoolExecutor(options.jobs) as pool:
        played = pool.map(partial(play, options.seed, options.levels.split(",")), range(options.games), chunksize=10)
        games = np.array([sums for sums in played if sums is not None])
    luck = np.random.default_rng(options.seed)
    samples = np.array([games[luck.integers(len(games), size=len(games))].sum(axis=0) for _ in range(RESAMPLINGS)])

    def interval(values: NDArray[Any], form: str) -> str:
        return " to ".join(format(bound, form) for bound in np.nanquantile(values, [0.025, 0.975]))

    print(f"{len(games):,} of {options.games:,} games finished")
    total = games.sum(axis=0)
    said, won = total[:, 1] / total[:, 0], total[:, 2] / total[:, 0]
    for tenth in range(10):
        spread = interval(samples[:, tenth, 2] / samples[:, tenth, 0], ".1%")
        print(f"{tenth * 10:>2} to {tenth * 10 + 10:>3}%: said {said[tenth]:.1%}, won {won[tenth]:.1%} ({spread})")
    gap, (brier, by_worth) = abs(said - won).max(), total[:, 3:].sum(axis=0) / len(games)
    better = interval((samples[:, :, 4] - samples[:, :, 3]).sum(axis=1) / len(games), ".4f")
    print(f"Largest gap: {gap * 100:.1f} points (target {TOLERANCE * 100:.0f})")
    print(f"Brier score: {brier:.4f}, and {by_worth:.4f} by the share of worth (better by {better})")
    sys.exit(0 if gap <= TOLERANCE and brier < by_worth else 1)


if __name__ == "__main__":
    main()
