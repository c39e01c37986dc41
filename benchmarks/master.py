"""Measure `master`: against `expert` on every preset and on other boards, against a prober, and its CPU.

    python -m benchmarks.master [PART...] [--games N] [--seed S] [--jobs N]

The parts are classic, presets, boards, prober, normal and cpu, and by default it runs them all. It exits 1 if a target
is missed. A refused command stops it with an error.
"""

import argparse
import os
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from landlord import rules, v1
from landlord.simulation.intervals import wilson_interval
from landlord.simulation.match import Match, deal, seed_of
from landlord.simulation.series import MAX_TURNS, Series, run

from .prober import Prober

GAMES = {"classic": 2000, "presets": 400, "boards": 400, "prober": 2000, "normal": 400, "cpu": 100}
BOARDS = (v1.BoardId.VILLAGE, v1.BoardId.ORBIT)


class ProbedMatch(Match):
    """A classic game of four, in which one seat is the prober."""

    def __init__(self, game: rules.Game, seat: int, rivals: v1.BotLevel) -> None:
        super().__init__(game, [rivals] * 4)
        self._agents[seat] = Prober(rivals, game, seat)


def prober_wins(rivals: v1.BotLevel, seed: int, number: int) -> bool:
    """Play one game, with the prober one seat further along than in the last."""
    game, seat = deal(rules.resolve_rules(), 4, seed_of(seed, number)), number % 4
    return ProbedMatch(game, seat, rivals).play(MAX_TURNS).winner == seat


def measure(part: str, games: int, seed: int, jobs: int) -> list[bool]:
    """Print a part's figures, and return whether each meets its target."""

    def against(level: str, what: str, rule_set: v1.Rules, target: float) -> bool:
        report = run(Series(games=games, seed=seed, rules=rule_set, bots=("master", *[level] * 3), rotate=True), jobs)
        wins = report.bot_wins[0]
        _report(f"One master against three {level}, {what}", wins, games, f"{report.unfinished} unfinished")
        return wins >= target * games

    def probing(rivals: v1.BotLevel, games: int) -> float:
        with ProcessPoolExecutor(jobs) as pool:
            wins = sum(pool.map(partial(prober_wins, rivals, seed), range(games), chunksize=10))
        _report(f"The prober against three {rivals}", wins, games, "25% is even")
        return wins / games

    classic = rules.resolve_rules()
    match part:
        case "classic":
            return [against("expert", "classic", classic, 0.45)]
        case "normal":
            return [against("normal", "classic", classic, 0.45)]
        case "presets":
            presets = [preset.id for preset in rules.list_presets().presets if preset.id != "classic"]
            return [against("expert", preset, rules.resolve_rules(preset), 0.33) for preset in presets]
        case "boards":
            changes = [v1.RuleChanges(board=board) for board in BOARDS]
            return [against("expert", f"{each.board}", rules.resolve_rules(None, each), 0.33) for each in changes]
        case "prober":
            return [probing(v1.BotLevel.MASTER, games) <= 0.3, probing(v1.BotLevel.EXPERT, max(games // 4, 1)) > 0.4]
        case _:
            return [_cpu(games, seed) <= 10]


def _cpu(games: int, seed: int) -> float:
    """Time four masters and four experts on the same seeds, in turns, so that the machine's load falls on both."""
    levels: dict[str, list[float]] = {"master": [], "expert": []}
    turns, unfinished = dict.fromkeys(levels, 0), dict.fromkeys(levels, 0)
    for number in range(games):
        for level, times in levels.items():
            started = time.process_time()
            outcome = Series(games=games, seed=seed, rules=rules.resolve_rules(), bots=(level,) * 4).play(number)
            times.append(time.process_time() - started)
            turns[level] += outcome.turns
            unfinished[level] += outcome.winner is None
    for level, times in levels.items():
        print(
            f"Four {level}: {1000 * sum(times) / games:.0f} ms of CPU and {turns[level] / games:.0f} turns a game, "
            f"{unfinished[level]} of {games:,} unfinished"
        )
    ratio = sum(levels["master"]) / sum(levels["expert"])
    misses = [master - ratio * expert for master, expert in zip(*levels.values(), strict=True)]
    spread = 1.96 * sum(miss**2 for miss in misses) ** 0.5 / sum(levels["expert"])
    print(f"Four master take {ratio:.1f} times the CPU ({ratio - spread:.1f} to {ratio + spread:.1f})", flush=True)
    return ratio


def _report(what: str, wins: int, games: int, note: str) -> None:
    low, high = wilson_interval(wins, games)
    print(f"{what}: {wins:,} of {games:,}, {wins / games:.1%} ({low:.1%} to {high:.1%}; {note})", flush=True)


def main() -> None:
    """Run the parts that are asked for. Intervals are at 95%."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", metavar="PART")
    parser.add_argument("--games", type=int, help="for each figure")
    parser.add_argument("--seed", type=int, default=2030)
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    options = parser.parse_args()
    if unknown := set(options.parts) - GAMES.keys():
        parser.error(f"There is no part {min(unknown)!r}. Name {', '.join(GAMES)}.")
    met = []
    for part in options.parts or GAMES:
        met += measure(part, options.games or GAMES[part], options.seed, options.jobs)
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
