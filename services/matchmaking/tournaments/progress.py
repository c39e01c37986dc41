"""What follows from a result: the end of a round, the time of the next, and the end of the tournament."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from landlord import v1
from landlord.pairing import SMALLEST_TABLE
from landlord.scoring import normal_ranks

from .entrants import entrants_by_id
from .step import Step
from .tables import Table, end_game, find_tables, save_table
from .tournament import Status, Tournament


async def record_result(
    step: Step, table: Table, source: v1.TournamentResultSource, ranks: Sequence[int], worths: Sequence[int]
) -> None:
    tournament, is_first = step.tournament, table.source is None
    table.source, table.ranks, table.worths = source, normal_ranks(ranks), list(worths)
    table.closes_at = table.paused_at = None
    await save_table(step, table)
    if not is_first:
        return
    seated = await entrants_by_id(step.connection, tournament.id, table.entrants)
    finished = v1.TableFinishedNotice(
        tournament_id=tournament.id,
        round=table.round,
        table=table.number,
        table_id=table.id,
        game_id=table.game_id,
        ranks=table.ranks,
    )
    step.tell([*(entrant.player for entrant in seated.values()), *tournament.hosts], finished)
    if not await find_tables(step.connection, tournament.id, "round = $2 AND source IS NULL", table.round, limit=1):
        tournament.round_ended_at = step.now
        await step.consequence.log("round_ended", f"Round {tournament.round} is over.")
        await look_ahead(step)


async def look_ahead(step: Step) -> None:
    """Between rounds, set the time of the next one, or finish if there is to be none."""
    tournament = step.tournament
    if not tournament.is_live or tournament.round_in_play:
        return
    if tournament.next_stage is None:
        await finish(step.consequence, "The last round has been played.")
    elif tournament.round and await _count_possible(step) < SMALLEST_TABLE:
        await finish(step.consequence, "Too few entrants are left for another round.")
    else:
        tournament.next_round_at = step.now if tournament.called else _planned_start(tournament)


async def _count_possible(step: Step) -> int:
    """A no-show has until the next round is seated to check in again."""
    query = "SELECT count(*) FROM tournament_entrants WHERE tournament = $1 AND status IN ('entered', 'no_show')"
    return int(await step.connection.fetchval(query, step.tournament.id))


def _planned_start(tournament: Tournament) -> datetime | None:
    settings = tournament.settings
    times = settings.schedule[tournament.round : tournament.round + 1]
    if tournament.round_ended_at and settings.break_s is not None:
        times.append(tournament.round_ended_at + timedelta(seconds=settings.break_s))
    return max(times, default=None)


async def finish(step: Step, why: str, reason: str | None = None) -> None:
    await _close(step, Status.FINISHED)
    await step.log("finished", f"The tournament is finished. {why}", reason=reason)


async def cancel(step: Step, why: str, reason: str | None = None) -> None:
    for table in await find_tables(step.connection, step.tournament.id, "closes_at IS NOT NULL"):
        await end_game(step, table)
    await _close(step, Status.CANCELLED)
    await step.log("cancelled", f"The tournament is cancelled. {why}", reason=reason)


async def _close(step: Step, status: Status) -> None:
    tournament = step.tournament
    tournament.status, tournament.ended_at = status, step.now
    tournament.called, tournament.next_round_at = False, None
    query = "SELECT player FROM tournament_entrants WHERE tournament = $1 AND (seated OR status <> 'withdrawn')"
    players = [row["player"] for row in await step.connection.fetch(query, tournament.id)]
    over = v1.TournamentFinishedNotice(tournament_id=tournament.id, cancelled=status is Status.CANCELLED)
    step.tell([*players, *tournament.hosts], over)
