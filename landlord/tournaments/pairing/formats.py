"""The pairing formats. Each returns the next round as tables of entrants, from the first seat on.

The history may name people who have since left, and need not name those who have just come.
"""

from collections.abc import Iterable, Sequence
from itertools import islice
from random import Random

from .designs import design
from .history import Entrant, History, Past, Tables
from .search import Search
from .seating import Seating
from .sizes import table_sizes

Seed = int | str


def swiss(ranked: Sequence[Entrant], history: History[Entrant], table_size: int, seed: Seed) -> list[list[Entrant]]:
    """Pair a Swiss round: neighbours in the standings sit together, the leaders first, as far as repeats allow.

    Before any round there are no standings: each table draws one entrant from each pot of the ranking.
    """
    sizes, past, random = table_sizes(len(ranked), table_size), Past(ranked, history), _random(seed, history)
    if not history:
        return _named(_shuffled(_draw_from_pots(sizes, random), random), ranked, past)
    seating = Seating(_fill(sizes, range(len(ranked))), past, ranked=True)
    search = Search(seating, random)
    search.separate_repeats()
    search.polish()
    return _named(_shuffled(seating.tables, random), ranked, past)


def mixed(entrants: Sequence[Entrant], history: History[Entrant], table_size: int, seed: Seed) -> list[list[Entrant]]:
    """Pair a round so that everybody meets as many others as possible, whatever the results."""
    sizes, past, random = table_sizes(len(entrants), table_size), Past(entrants, history), _random(seed, history)
    drawn = random.sample(range(len(entrants)), len(entrants))
    if not history:
        return _named(_fill(sizes, drawn), entrants, past)
    planned = _planned(entrants, history, table_size)
    seating = Seating(_repair(planned, sizes, drawn), past, ranked=False)
    search = Search(seating, random)
    # A planned round that cannot be improved is left alone, since the later ones count on it.
    if search.separate_repeats() or not planned:
        search.polish()
    return _named(seating.tables, entrants, past)


def knockout(ranked: Sequence[Entrant], history: History[Entrant], table_size: int, seed: Seed) -> list[list[Entrant]]:
    """Pair a knockout round by snake seeding, so that the best are kept apart and meet the weakest.

    To avoid a repeat, an entrant changes places only with another who was dealt in the same pass.
    """
    sizes, past, random = table_sizes(len(ranked), table_size), Past(ranked, history), _random(seed, history)
    tables: Tables = [[] for _ in sizes]
    pots = [rank // len(sizes) for rank in range(len(ranked))]
    for rank, pot in enumerate(pots):
        step = rank % len(sizes)
        tables[-1 - step if pot % 2 else step].append(rank)
    seating = Seating(tables, past, ranked=True)
    search = Search(seating, random, pots)
    search.separate_repeats()
    search.polish()
    return _named(_shuffled(sorted(seating.tables, key=min), random), ranked, past)


def _planned(entrants: Sequence[Entrant], history: History[Entrant], table_size: int) -> Tables:
    """This round of the design that the first round began, without those who have left. Empty if there is none.

    The first round tells who is who in the design, so nothing has to be remembered between rounds.
    """
    opening = sorted(history[0], key=len, reverse=True)
    field = sum(map(len, opening))
    if field < 2 or list(map(len, opening)) != table_sizes(field, table_size) or len(opening[0]) > table_size:
        return []
    rounds = design(len(opening), len(opening[0]), empty_seats=len(opening) * len(opening[0]) - field)
    if len(rounds) == 1:
        return []
    number = {entrant: place for place, entrant in enumerate(entrants)}
    points = sorted(([point for point in table if point < field] for table in rounds[0]()), key=len, reverse=True)
    who = {
        point: number[entrant]
        for table, seated in zip(points, opening, strict=True)
        for point, entrant in zip(table, seated, strict=False)
        if entrant in number
    }
    return [[who[point] for point in table if point in who] for table in rounds[len(history) % len(rounds)]()]


def _repair(planned: Tables, sizes: list[int], drawn: list[int]) -> Tables:
    """Tables of these sizes that keep as much of the plan as fits. The rest are filled in the order drawn."""
    fullest = iter(sorted(planned, key=len, reverse=True))
    tables = [next(fullest, [])[:size] for size in sizes]
    seated = {entrant for table in tables for entrant in table}
    unseated = (entrant for entrant in drawn if entrant not in seated)
    return [[*table, *islice(unseated, size - len(table))] for table, size in zip(tables, sizes, strict=True)]


def _fill(sizes: list[int], entrants: Iterable[int]) -> Tables:
    unseated = iter(entrants)
    return [list(islice(unseated, size)) for size in sizes]


def _draw_from_pots(sizes: list[int], random: Random) -> Tables:
    ranks = range(sum(sizes))
    pots = _shuffled([list(ranks[start : start + len(sizes)]) for start in ranks[:: len(sizes)]], random)
    return [[pot[table] for pot in pots[:size]] for table, size in enumerate(sizes)]


def _shuffled(tables: Tables, random: Random) -> Tables:
    """Shuffle each table, so that chance and not the ranking settles equal claims to a seat."""
    return [random.sample(table, len(table)) for table in tables]


def _random(seed: Seed, history: History[Entrant]) -> Random:
    return Random(f"{seed}/{len(history)}")


def _named(tables: Tables, field: Sequence[Entrant], past: Past) -> list[list[Entrant]]:
    return [[field[entrant] for entrant in past.seat_order(table)] for table in tables]
