"""The answers that change nothing."""

from operator import attrgetter

import msgspec

from landlord import errors, v1
from landlord.runtime.bus.messages import Call
from landlord.runtime.db.pool import Connection, Database
from landlord.runtime.pagination import Paging

from ..accounts.players import read_caller
from .entrants import entry_of, find_entrants, present_entrants
from .standings import Standings, present_scores
from .tables import find_tables, present_tables
from .tournament import Tournament, read_tournament

_STANDINGS_PER_PAGE = 100
_ID = attrgetter("id")

_COUNTS = """
    SELECT
        count(*) FILTER (WHERE seated OR status = 'entered') AS entrants,
        count(*) FILTER (WHERE status = 'waiting') AS waiting,
        (SELECT count(*) FROM tournament_tables WHERE tournament = $1 AND round = $2 AND source IS NULL) AS in_play
    FROM tournament_entrants WHERE tournament = $1
"""
_LIST = """
    SELECT * FROM tournaments WHERE ($1::bigint IS NULL OR number < $1) AND ($2::text IS NULL OR status = $2) AND {}
    ORDER BY number DESC LIMIT $3
"""
_LISTED = _LIST.format("(settings ->> 'listed')::boolean")
_MINE = _LIST.format("""id IN (
    SELECT id FROM tournaments WHERE host = $4 OR cohosts @> ARRAY[$4]
    UNION SELECT tournament FROM tournament_entrants WHERE player = $4
)""")
_LOG = f"""
    SELECT {", ".join(v1.TournamentLogEntry.__struct_fields__)} FROM tournament_log
    WHERE tournament = $1 AND id > $2 ORDER BY id LIMIT $3
"""
_FLAGS = "SELECT flag FROM tournament_flags WHERE tournament = $1 AND id > $2 ORDER BY id LIMIT $3"


class Queries:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._standings = Standings(database)

    async def get(self, call: Call[v1.GetTournamentRequest]) -> v1.Tournament:
        async with self._database.connection() as connection:
            return await present(connection, await read_tournament(connection, call.body.tournament_id), call.player)

    async def tournaments(self, call: Call[v1.ListTournamentsRequest]) -> v1.TournamentPage:
        request, paging = call.body, Paging(call.body.limit)
        async with self._database.connection() as connection:
            window = (await _place_of(connection, request.after), request.status, paging.to_read)
            if request.scope is v1.TournamentScope.MINE:
                rows = await connection.fetch(_MINE, *window, (await read_caller(connection, call)).id)
            else:
                rows = await connection.fetch(_LISTED, *window)
            found = [await present(connection, Tournament.from_row(row), call.player) for row in rows]
        page, after = paging.cut(found, _ID)
        return v1.TournamentPage(tournaments=page, next_after=after)

    async def entrants(self, call: Call[v1.ListTournamentEntrantsRequest]) -> v1.TournamentEntrantPage:
        request, paging = call.body, Paging(call.body.limit)
        where = ("e.id > $2 AND ($3::text IS NULL OR e.status = $3)", request.after, request.status)
        async with self._database.connection() as connection:
            tournament = await read_tournament(connection, request.tournament_id)
            found = await find_entrants(connection, tournament.id, *where, limit=paging.to_read)
            page, after = paging.cut(await present_entrants(connection, tournament, found, call.player), _ID)
        return v1.TournamentEntrantPage(entrants=page, next_after=after)

    async def tables(self, call: Call[v1.ListTournamentTablesRequest]) -> v1.TournamentTablePage:
        request, paging = call.body, Paging(call.body.limit)
        filters = "id > $2 AND ($3::int IS NULL OR round = $3) AND ($4::int IS NULL OR $4 = ANY(entrants))"
        where = (filters, request.after, request.round, request.entrant_id)
        async with self._database.connection() as connection:
            tournament = await read_tournament(connection, request.tournament_id)
            found = await find_tables(connection, tournament.id, *where, limit=paging.to_read)
            page, after = paging.cut(await present_tables(connection, tournament, found), _ID)
        return v1.TournamentTablePage(tables=page, next_after=after)

    async def standings(self, call: Call[v1.ListTournamentStandingsRequest]) -> v1.TournamentStandingPage:
        request, limit = call.body, call.body.limit or _STANDINGS_PER_PAGE
        return await self._stretch(request.tournament_id, request.after, request.after + limit)

    async def all_standings(self, call: Call[v1.GetTournamentRequest]) -> v1.TournamentStandingPage:
        return await self._stretch(call.body.tournament_id, 0, None)

    async def log(self, call: Call[v1.ListTournamentLogRequest]) -> v1.TournamentLogPage:
        request, paging = call.body, Paging(call.body.limit)
        async with self._database.connection() as connection:
            (await read_tournament(connection, request.tournament_id)).require_host(call.player)
            rows = await connection.fetch(_LOG, request.tournament_id, request.after, paging.to_read)
        page, after = paging.cut([v1.TournamentLogEntry(**row) for row in rows], _ID)
        return v1.TournamentLogPage(entries=page, next_after=after)

    async def flags(self, call: Call[v1.ListTournamentFlagsRequest]) -> v1.TournamentFlagPage:
        request, paging = call.body, Paging(call.body.limit)
        async with self._database.connection() as connection:
            (await read_tournament(connection, request.tournament_id)).require_host(call.player)
            rows = await connection.fetch(_FLAGS, request.tournament_id, request.after, paging.to_read)
        page, after = paging.cut([msgspec.msgpack.decode(row["flag"], type=v1.TournamentFlag) for row in rows], _ID)
        return v1.TournamentFlagPage(flags=page, next_after=after)

    async def _stretch(self, tournament_id: str, start: int, end: int | None) -> v1.TournamentStandingPage:
        async with self._database.connection() as connection:
            tournament = await read_tournament(connection, tournament_id)
        scores = await self._standings.of(tournament)
        async with self._database.connection() as connection:
            page = await present_scores(connection, tournament_id, scores[start:end])
        after = end if end is not None and end < len(scores) else None
        return v1.TournamentStandingPage(standings=page, next_after=after, revision=tournament.revision)


async def present(connection: Connection, tournament: Tournament, viewer: str | None) -> v1.Tournament:
    (counts,) = await connection.fetch(_COUNTS, tournament.id, tournament.round)
    own = await entry_of(connection, tournament.id, viewer)
    return v1.Tournament(
        id=tournament.id,
        name=tournament.name,
        status=tournament.status,
        settings=tournament.settings,
        rules=tournament.rules,
        host=tournament.host,
        cohosts=tournament.cohosts,
        entrants=counts["entrants"],
        waiting=counts["waiting"],
        round=tournament.round,
        stage=tournament.stage,
        tables_in_play=counts["in_play"] if tournament.is_live else 0,
        next_round_at=tournament.next_round_at,
        you=(await present_entrants(connection, tournament, [own], viewer))[0] if own else None,
        url=f"/#/tournaments/{tournament.id}",
        created_at=tournament.created_at,
        ended_at=tournament.ended_at,
        certified_at=tournament.certified_at,
        digest=tournament.digest,
    )


async def _place_of(connection: Connection, after: str | None) -> int | None:
    if after is None:
        return None
    if (number := await connection.fetchval("SELECT number FROM tournaments WHERE id = $1", after)) is None:
        raise errors.UNKNOWN_TOURNAMENT(after=after)
    return int(number)
