"""How long a round takes to pair, and how well: `python -m benchmarks.pairing [ENTRANTS] [ROUNDS]`."""

import random
import sys
import time
from collections import Counter

from landlord.tournaments.pairing import knockout, mixed, repeat_meetings, swiss


def main(entrants: int = 2000, rounds: int = 10) -> None:
    """Pair a simulated tournament in each format and table size, and print a row for each."""
    print("format    table  slowest round (CPU s)  repeat meetings  most first seats")
    for pair in (swiss, mixed, knockout):
        for table_size in (2, 4, 6, 8):
            results, points = random.Random(1), [0.0] * entrants
            history: list[list[list[int]]] = []
            slowest_s = 0.0
            for _ in range(rounds):
                ranked = sorted(range(entrants), key=lambda entrant: -points[entrant])
                started_s = time.process_time()
                history.append(pair(ranked, history, table_size, 1))
                slowest_s = max(slowest_s, time.process_time() - started_s)
                for table in history[-1]:
                    for beaten, entrant in enumerate(results.sample(table, len(table))):
                        points[entrant] += beaten / (len(table) - 1)
            firsts = max(Counter(table[0] for tables in history for table in tables).values())
            print(f"{pair.__name__:9} {table_size:5} {slowest_s:22.2f} {repeat_meetings(history):16} {firsts:17}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
