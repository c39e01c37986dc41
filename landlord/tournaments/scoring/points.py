"""Points and standings. Pure, and exact: fractions, so that those who are level are seen to be."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from landlord import v1


class Outcome(NamedTuple):
    """A table, by seat. It has no ranks while it is in play."""

    stage: int
    round: int
    entrants: Sequence[int]
    ranks: Sequence[int] | None = None
    worths: Sequence[int] | None = None


class Score(NamedTuple):
    rank: int | None
    entrant_id: int
    stage: int
    points: float
    played: int
    wins: int
    worth: int
    opponents: float
    head_to_head: int


@dataclass
class _Tally:
    entrant: int
    progress: tuple[int, int, int] = (1, 0, 0)
    """The stage reached and, in a knockout, the round reached and how well it went. More is better."""
    points: Fraction = Fraction(0)
    played: int = 0
    wins: int = 0
    worth: int = 0
    met: list[tuple[int, int]] = field(default_factory=list)
    """Each opponent at each table, with 1 if it finished below, -1 if above, and 0 if level."""
    opponents: Fraction = Fraction(0)
    head_to_head: int = 0


def normal_ranks(ranks: Sequence[int]) -> list[int]:
    """One more than the number who did better: 1, 1, 2 becomes 1, 1, 3."""
    return [1 + sum(other < rank for other in ranks) for rank in ranks]


@lru_cache(4096)
def points_for(points: tuple[int, ...], ranks: tuple[int, ...]) -> tuple[Fraction, ...]:
    """The points table is stretched over the seats, and each gets the mean of the part that its rank covers.

    So every table, whatever its size and its ties, pays the same per seat.
    """

    def share(rank: int) -> Fraction:
        start = Fraction((rank - 1) * len(points), len(ranks))
        end = start + Fraction(ranks.count(rank) * len(points), len(ranks))
        overlaps = (min(end, Fraction(place + 1)) - max(start, Fraction(place)) for place in range(len(points)))
        return sum(value * part for value, part in zip(points, overlaps, strict=True) if part > 0) / (end - start)

    return tuple(map(share, ranks))


def standings(
    settings: v1.TournamentSettings, entrants: Iterable[int], tables: Sequence[Outcome], disqualified: Collection[int]
) -> list[Score]:
    """Of these entrants and all who have sat at the tables, which come oldest first. The leader is first."""
    tallies = _count(settings, entrants, tables)
    ranked = [tally for tally in tallies if tally.entrant not in disqualified]
    groups = _split([ranked], lambda tally: (tally.progress, tally.points))
    for tie_break in settings.tie_breaks:
        groups = _break_ties(groups, tie_break)
    scores: list[Score] = []
    for group in groups:
        rank = len(scores) + 1
        scores += [_score(rank, tally) for tally in group]
    return scores + [_score(None, tally) for tally in tallies if tally.entrant in disqualified]


def _count(settings: v1.TournamentSettings, entrants: Iterable[int], tables: Sequence[Outcome]) -> list[_Tally]:
    everyone = {*entrants, *(entrant for table in tables for entrant in table.entrants)}
    tallies = {entrant: _Tally(entrant) for entrant in sorted(everyone)}
    for table in tables:
        knockout = settings.stages[table.stage - 1].format is v1.TournamentFormat.KNOCKOUT
        for seat, entrant in enumerate(table.entrants):
            rank = table.ranks[seat] if table.ranks else 1
            tallies[entrant].progress = (table.stage, table.round, -rank) if knockout else (table.stage, 0, 0)
        if table.ranks and table.worths:
            earned = points_for(tuple(settings.points), tuple(table.ranks))
            placed = list(zip(table.entrants, table.ranks, strict=True))
            for (entrant, rank), points, worth in zip(placed, earned, table.worths, strict=True):
                tally = tallies[entrant]
                tally.points += points
                tally.played += 1
                tally.wins += rank == 1
                tally.worth += worth
                tally.met += [(other, (rank < its) - (rank > its)) for other, its in placed if other != entrant]
    per_table = {tally.entrant: tally.points / tally.played for tally in tallies.values() if tally.played}
    for tally in tallies.values():
        if tally.met:
            tally.opponents = sum((per_table[other] for other, _ in tally.met), Fraction(0)) / len(tally.met)
    return list(tallies.values())


def _break_ties(groups: list[list[_Tally]], tie_break: v1.TournamentTieBreak) -> list[list[_Tally]]:
    match tie_break:
        case v1.TournamentTieBreak.WORTH:
            return _split(groups, lambda tally: (tally.worth,))
        case v1.TournamentTieBreak.OPPONENTS:
            return _split(groups, lambda tally: (tally.opponents,))
        case v1.TournamentTieBreak.HEAD_TO_HEAD:
            for group in groups:
                level = {tally.entrant for tally in group}
                for tally in group:
                    tally.head_to_head = sum(result for other, result in tally.met if other in level)
            return _split(groups, lambda tally: (tally.head_to_head,))


def _split(groups: list[list[_Tally]], merit: Callable[[_Tally], tuple[object, ...]]) -> list[list[_Tally]]:
    return [list(level) for group in groups for _, level in groupby(sorted(group, key=merit, reverse=True), merit)]


def _score(rank: int | None, tally: _Tally) -> Score:
    return Score(
        rank=rank,
        entrant_id=tally.entrant,
        stage=tally.progress[0],
        points=shown(tally.points),
        played=tally.played,
        wins=tally.wins,
        worth=tally.worth,
        opponents=shown(tally.opponents),
        head_to_head=tally.head_to_head,
    )


def shown(exact: Fraction) -> float:
    return round(float(exact), 4)
