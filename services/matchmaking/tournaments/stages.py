"""Which stage comes next, who goes into its round, and who sits with whom. Pure."""

from collections.abc import Collection, Sequence
from itertools import groupby
from random import Random

from landlord import v1
from landlord.tournaments import pairing
from landlord.tournaments.scoring import Outcome, standings

_KNOCKOUT = v1.TournamentFormat.KNOCKOUT
_PAIRINGS = {
    v1.TournamentFormat.SWISS: pairing.swiss,
    v1.TournamentFormat.MIXED: pairing.mixed,
    _KNOCKOUT: pairing.knockout,
}


def next_stage(stages: Sequence[v1.TournamentStage], stage: int, rounds_played: int, last_tables: int) -> int | None:
    """The stage of the next round, after so many of this one's. None if that was the last round of all."""
    if stage:
        current = stages[stage - 1]
        was_a_final = current.format is _KNOCKOUT and last_tables == 1
        if not was_a_final and (current.rounds is None or rounds_played < current.rounds):
            return stage
    return stage + 1 if stage < len(stages) else None


def draw(
    settings: v1.TournamentSettings, stage: int, present: Collection[int], tables: Sequence[Outcome], seed: str
) -> list[list[int]]:
    """The next round's tables, from those who are present and have earned a seat. None at all if they are too few."""
    plan = settings.stages[stage - 1]
    field = _still_in(settings, _ranked(settings, present, tables, seed), tables)
    if tables and tables[-1].stage != stage:
        field = field[: plan.entrants]
    if len(field) < pairing.SMALLEST_TABLE:
        return []
    # A mixed stage follows a design from its own first round.
    past = [table for table in tables if table.stage == stage or plan.format is not v1.TournamentFormat.MIXED]
    history = [[table.entrants for table in seated] for _, seated in groupby(past, lambda table: table.round)]
    assert plan.table_size is not None
    return _PAIRINGS[plan.format](field, history, plan.table_size, seed)


def _ranked(
    settings: v1.TournamentSettings, present: Collection[int], tables: Sequence[Outcome], seed: str
) -> list[int]:
    """The best first, and by lot where the standings cannot tell."""
    rank_of = {score.entrant_id: score.rank or 0 for score in standings(settings, present, tables, disqualified=())}
    by_lot = Random(f"{seed}/{len(tables)}").sample(sorted(present), len(present))
    return sorted(by_lot, key=rank_of.__getitem__)


def _still_in(settings: v1.TournamentSettings, ranked: list[int], tables: Sequence[Outcome]) -> list[int]:
    if not tables:
        return ranked
    last = tables[-1]
    plan = settings.stages[last.stage - 1]
    if plan.format is _KNOCKOUT:
        through = _winners(plan, ranked, [table for table in tables if table.round == last.round])
    elif last.stage == 1:
        through = set(ranked)
    else:
        through = {entrant for table in tables if table.stage == last.stage for entrant in table.entrants}
    return [entrant for entrant in ranked if entrant in through]


def _winners(plan: v1.TournamentStage, ranked: list[int], tables: list[Outcome]) -> set[int]:
    """The standings already put a table's seats in order. The place of one who has left goes to the next."""
    assert plan.advance is not None
    place = {entrant: place for place, entrant in enumerate(ranked)}
    winners: set[int] = set()
    for table in tables:
        in_order = sorted(place.keys() & table.entrants, key=place.__getitem__)
        # Every table loses somebody, or a knockout of small tables would never end.
        winners.update(in_order[: min(plan.advance, len(table.entrants) - 1)])
    return winners
