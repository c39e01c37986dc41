"""What the games tell a tournament: their seeds' hashes, absences, trades and results."""

from collections import defaultdict
from datetime import datetime, timedelta

from landlord import v1
from landlord.runtime.clock import clock
from landlord.runtime.database import Connection

from ..lobby import Lobby
from ..tables import Origin, Sitting
from .entrants import EntrantStatus, read_entrant, save_entrant
from .flags import note_trade, reveal_trades
from .places import move_up
from .progress import record_result
from .step import Step, take_step
from .tables import Table, end_game, find_tables, save_table
from .tournament import Status

_OF_NOTE = (v1.GameStarted, v1.GameEnded, v1.SeatOut, v1.AbsenceChanged, v1.ClocksExtended)
_OVERDUE = "SELECT DISTINCT tournament FROM tournament_tables WHERE closes_at <= now() LIMIT 20"
# A limit that passed unnoticed passed in an outage, as did one that is older than the last outage seen.
# The game is given a while to say how much time it lost.
_ALLOW_FOR_OUTAGE = """
    UPDATE tournament_tables SET closes_at = now() + interval '5 minutes'
    WHERE tournament = $1 AND closes_at < greatest(now() - interval '1 minute', $2)
"""


class Play:
    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby
        self._outage_seen_at: datetime | None = None

    async def hear(self, connection: Connection, play: list[tuple[Sitting, list[v1.Record]]]) -> None:
        news: defaultdict[str, defaultdict[str, list[v1.Record]]] = defaultdict(lambda: defaultdict(list))
        for sitting, records in play:
            if sitting.origin is not Origin.TOURNAMENT or sitting.origin_id is None:
                continue
            for record in records:
                # A trade takes no step, since the revision would show that a secret one had been made.
                if isinstance(record.event, v1.OfferAccepted):
                    await note_trade(connection, sitting.game_id, record, record.event.offer)
                elif isinstance(record.event, _OF_NOTE):
                    news[sitting.origin_id][sitting.game_id].append(record)
        # In id order, so that two batches cannot deadlock.
        for tournament_id, games in sorted(news.items()):
            async with take_step(self._lobby, connection, tournament_id) as step:
                for table in await find_tables(connection, tournament_id, "game_id = ANY($2)", list(games)):
                    for record in games[table.game_id or ""]:
                        await _hear(step, table, record.event)

    async def end_overdue(self) -> None:
        """Whatever its rules and its players do, no game keeps a round waiting beyond its table's limit."""
        roll = self._lobby.service.bus.roll
        if any(not roll.replicas(service) or roll.trouble(service) for service in ("board", "gateway")):
            self._outage_seen_at = clock.now()
            return
        for row in await self._lobby.database.fetch(_OVERDUE):
            async with (
                self._lobby.database.transaction() as connection,
                take_step(self._lobby, connection, row["tournament"]) as step,
            ):
                await connection.execute(_ALLOW_FOR_OUTAGE, step.tournament.id, self._outage_seen_at)
                for table in await find_tables(connection, step.tournament.id, "closes_at <= now()"):
                    await end_game(step, table)
                    await step.log("table_ended", f"{table.label} has run out of time.", table=table.id)


async def _hear(step: Step, table: Table, event: v1.Event) -> None:
    counts = step.tournament.is_live and table.source is None
    match event:
        case v1.GameStarted() if step.tournament.status is not Status.CERTIFIED:
            table.seed_hash = event.seed_hash
            await save_table(step, table)
        case v1.SeatOut(by=v1.Exit.ABSENCE) | v1.AbsenceChanged(absent=True) if counts:
            await _note_absence(step, table, event.seat)
        case v1.AbsenceChanged(absent=False) if counts:
            await _note_return(step, table, event.seat)
        case v1.ClocksExtended(market_only=False) if table.closes_at:
            table.closes_at += timedelta(milliseconds=event.by_ms)
            await save_table(step, table)
        case v1.GameEnded():
            await reveal_trades(step.connection, table)
            if counts:
                await record_result(step, table, v1.TournamentResultSource.GAME, event.ranks, event.worths)


async def _note_absence(step: Step, table: Table, seat: int) -> None:
    entrant = await read_entrant(step, table.entrants[seat])
    if entrant.status is EntrantStatus.ENTERED and entrant.bot is None:
        entrant.status, entrant.checked_in = EntrantStatus.NO_SHOW, False
        await save_entrant(step, entrant)
        await step.log("no_show", f"Entrant {entrant.id} is absent from its game.", entrant=entrant.id, table=table.id)
        await move_up(step)


async def _note_return(step: Step, table: Table, seat: int) -> None:
    entrant = await read_entrant(step, table.entrants[seat])
    if entrant.status is EntrantStatus.NO_SHOW:
        entrant.status, entrant.checked_in = EntrantStatus.ENTERED, True
        await save_entrant(step, entrant)
        await step.log("checked_in", f"Entrant {entrant.id} is back at its game.", entrant=entrant.id, table=table.id)
