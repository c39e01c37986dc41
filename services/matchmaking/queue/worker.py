"""Turning waiting tickets into games.

A pool, which is a preset played rated or not, falls to one replica, so that its tickets are all seen together. That is
only to spare work: a match commits with its table, and only if it can lock all its tickets while they still wait.
"""

import asyncio
import random
from collections.abc import Sequence

from prometheus_client import Counter, Histogram

from landlord import rules, v1
from landlord.runtime.bus.partitioning import partition_of
from landlord.runtime.db.pool import Connection
from landlord.runtime.ids import new_id
from landlord.v1.moves import Table

from ..accounts.players import read_players
from ..context import Context, GameEvents
from ..games.store import GameOrigin, Origin, set_table
from .algorithm import Candidate, Match, match
from .store import SEARCH_BEGINS, close

_MATCHES = Counter("landlord_queue_matches_total", "Tables that the queue has set.")
_WAITED = Histogram(
    "landlord_queue_wait_seconds", "How long matched tickets waited.", buckets=(1, 2, 5, 10, 30, 60, 120, 300, 600)
)

_TICKETS_PER_ROUND = 2000
_MATCHES_PER_COMMIT = 20
# Nobody at a table of strangers can end it, so one who walks away must not hold it up for long.
_ABSENT_AFTER = 3

_POOLS = "SELECT DISTINCT preset, rated FROM queue_tickets WHERE status = 'waiting'"
_SEEKERS = f"""
    SELECT ticket.id, array_agg(player ORDER BY place), table_sizes, rating,
        extract(epoch FROM now() - since)::float, fill_after_s, fill_with,
        ARRAY(
            SELECT blocked FROM queue_members AS own JOIN blocks ON blocker = own.player WHERE own.ticket_id = ticket.id
        ),
        bool_or(is_bot), with_bot_accounts
    FROM queue_tickets AS ticket JOIN queue_members ON ticket.id = ticket_id JOIN players ON players.id = player,
        {SEARCH_BEGINS} AS since
    WHERE status = 'waiting' AND preset = $1 AND rated = $2 AND expires_at > now() AND since <= now()
    GROUP BY ticket.id, since HAVING NOT bool_or(banned OR deleted) ORDER BY since LIMIT $3
"""
_LOCK = "SELECT id FROM queue_tickets WHERE id = ANY($1) AND status = 'waiting' FOR UPDATE SKIP LOCKED"
_SEAT = """
    WITH ticket AS (UPDATE queue_tickets SET game_id = $2, rated = $3 WHERE id = ANY($1))
    UPDATE queue_members SET seat = array_position($4::text[], player) - 1 WHERE ticket_id = ANY($1)
"""
_SEATED = """
    SELECT player, id, game_id, seat, preset, rated FROM queue_tickets JOIN queue_members ON id = ticket_id
    WHERE game_id = ANY($1)
"""


class Matcher:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._database = context.database

    async def match_own_pools(self) -> None:
        for preset, rated in await self._database.fetch(_POOLS):
            if partition_of(f"{preset} {rated}") in self._context.service.bus.share():
                await self.match_pool(preset, rated=rated)

    async def match_pool(self, preset: str, *, rated: bool) -> None:
        candidates = [
            Candidate(id_, tuple(players), frozenset(sizes), rating, waited_s, fill_s, level, frozenset(avoids), *bots)
            for id_, players, sizes, rating, waited_s, fill_s, level, avoids, *bots in await self._database.fetch(
                _SEEKERS, preset, rated, _TICKETS_PER_ROUND
            )
        ]
        # In a thread, so that a crowded pool does not keep calls waiting.
        matches = await asyncio.to_thread(match, candidates, rated=rated)
        for first in range(0, len(matches), _MATCHES_PER_COMMIT):
            async with self._database.transaction() as connection:
                games = await self._set_tables(connection, preset, rated, matches[first : first + _MATCHES_PER_COMMIT])
            _MATCHES.inc(len(games))
            for candidate in (candidate for found in games.values() for candidate in found.candidates):
                _WAITED.observe(candidate.waited_s)
            if not all(await asyncio.gather(*map(self._context.starter.try_start, games))):
                # The board is in trouble, and the rest are better off where they can still cancel.
                return

    async def tell_of_starts(self, connection: Connection, play: GameEvents) -> None:
        """`matched` is sent when the log begins, so that its game is there to be opened."""
        if games := [each.game_id for each, records in play if each.origin is Origin.QUEUE and records[0].seq == 1]:
            notices = [
                (player, v1.MatchedNotice(ticket_id=ticket_id, game_id=game_id, seat=seat, preset=preset, rated=rated))
                for player, ticket_id, game_id, seat, preset, rated in await connection.fetch(_SEATED, games)
            ]
            await self._context.notify(connection, notices)

    async def _set_tables(
        self, connection: Connection, preset: str, rated: bool, matches: list[Match]
    ) -> dict[str, Match]:
        wanted = [candidate for found in matches for candidate in found.candidates]
        locked = {row["id"] for row in await connection.fetch(_LOCK, [candidate.id for candidate in wanted])}
        players = await read_players(connection, [player for candidate in wanted for player in candidate.players])
        games = {new_id(): found for found in matches if all(candidate.id in locked for candidate in found.candidates)}
        for game_id, (candidates, computers) in games.items():
            party_of = {player: party for party, candidate in enumerate(candidates) for player in candidate.players}
            seats = [v1.SeatRequest(player=player, name=players[player].name) for player in party_of]
            seats += [v1.SeatRequest(bot=v1.BotLevel(candidates[0].fill_with)) for _ in range(computers)]
            random.shuffle(seats)
            counts = rated and not computers
            parties = [party_of[seat.player] for seat in seats if seat.player] if counts else []
            game_origin = GameOrigin(game_id, Origin.QUEUE, preset=preset, rated=counts, parties=parties)
            await set_table(connection, game_origin, self._arrange(preset, seats, rated=counts))
            tickets = [candidate.id for candidate in candidates]
            await connection.execute(_SEAT, tickets, game_id, counts, [seat.player for seat in seats])
        await close(
            connection, [each.id for found in games.values() for each in found.candidates], v1.QueueStatus.MATCHED
        )
        return games

    def _arrange(self, preset: str, seats: Sequence[v1.SeatRequest], *, rated: bool) -> Table:
        changes = v1.RuleChanges(
            absent_after=rules.resolve_rules(preset).absent_after or _ABSENT_AFTER,
            # A computer must not earn a rating for somebody who has walked away.
            on_absence=v1.OnAbsence.FORFEIT if rated else None,
            stakes=None if self._context.service.settings.stakes else False,
        )
        request = v1.CreateGameRequest(preset=preset, rules=changes, seats=list(seats))
        return rules.arrange(request, host=rules.SERVER, competitive=rated)
