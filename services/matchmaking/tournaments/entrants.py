"""The rows of entrants."""

from collections.abc import Iterable

import msgspec

from landlord import errors, v1
from landlord.runtime.db.pool import Connection

from .tournament import Tournament
from .transaction import TournamentTransaction

EntrantStatus = v1.TournamentEntrantStatus

# An entrant who came as a name keeps it, whoever takes the entry, so that the host still knows who is who.
_SELECT = """
    SELECT
        e.*,
        coalesce(e.bot_name, (SELECT name FROM players WHERE id = coalesce(e.guest, e.player))) AS name,
        (SELECT game_id FROM tournament_tables WHERE tournament = $1 AND id = e.table_id) AS game_id
    FROM tournament_entrants e WHERE e.tournament = $1
"""
_WAITING = "SELECT id FROM tournament_entrants WHERE tournament = $1 AND status = 'waiting' ORDER BY asked_at, id"


class Entrant(msgspec.Struct):
    id: int
    name: str
    player: str | None
    guest: str | None
    bot: v1.BotLevel | None
    code: str | None
    status: EntrantStatus
    checked_in: bool
    joined: bool
    asked_at: int
    seated: bool
    table_id: int | None
    game_id: str | None


async def find_entrants(
    connection: Connection, tournament_id: str, where: str = "true", *arguments: object, limit: int | None = None
) -> list[Entrant]:
    """In order of entry. `where` is SQL about `e`, whose arguments start at $2."""
    query = f"{_SELECT} AND {where} ORDER BY e.id LIMIT ${len(arguments) + 2}"
    rows = await connection.fetch(query, tournament_id, *arguments, limit)
    return msgspec.convert(list(map(dict, rows)), list[Entrant])


async def entrants_by_id(connection: Connection, tournament_id: str, ids: Iterable[int]) -> dict[int, Entrant]:
    return {each.id: each for each in await find_entrants(connection, tournament_id, "e.id = ANY($2)", list(ids))}


async def entry_of(connection: Connection, tournament_id: str, player: str | None) -> Entrant | None:
    found = await find_entrants(connection, tournament_id, "e.player = $2", player) if player else []
    return found[0] if found else None


async def read_entrant(transaction: TournamentTransaction, entrant_id: int) -> Entrant:
    if not (found := await entrants_by_id(transaction.connection, transaction.tournament.id, [entrant_id])):
        raise errors.NO_SUCH_ENTRANT(entrant_id=entrant_id)
    return found[entrant_id]


async def save_entrant(transaction: TournamentTransaction, entrant: Entrant) -> None:
    query = """
        UPDATE tournament_entrants
        SET player = $3, guest = $4, code = $5, status = $6, checked_in = $7, joined = $8, asked_at = $9
        WHERE tournament = $1 AND id = $2
    """
    who = (entrant.player, entrant.guest, entrant.code)
    state = (entrant.status, entrant.checked_in, entrant.joined, entrant.asked_at)
    await transaction.connection.execute(query, transaction.tournament.id, entrant.id, *who, *state)


async def set_status(transaction: TournamentTransaction, entrant_ids: Iterable[int], status: EntrantStatus) -> None:
    query = "UPDATE tournament_entrants SET status = $3 WHERE tournament = $1 AND id = ANY($2)"
    await transaction.connection.execute(query, transaction.tournament.id, list(entrant_ids), status)


async def count_entered(transaction: TournamentTransaction) -> int:
    query = "SELECT count(*) FROM tournament_entrants WHERE tournament = $1 AND status = 'entered'"
    return int(await transaction.connection.fetchval(query, transaction.tournament.id))


async def present_entrants(
    connection: Connection, tournament: Tournament, entrants: list[Entrant], viewer: str | None
) -> list[v1.TournamentEntrant]:
    any_waits = any(entrant.status is EntrantStatus.WAITING for entrant in entrants)
    waiting = await connection.fetch(_WAITING, tournament.id) if any_waits else []
    places = {row["id"]: place for place, row in enumerate(waiting, 1)}

    def link(entrant: Entrant) -> str | None:
        may_see = entrant.code and viewer in (entrant.player, *tournament.hosts)
        return f"/#/tournaments/{tournament.id}/join/{entrant.code}" if may_see else None

    return [
        v1.TournamentEntrant(
            id=entrant.id,
            name=entrant.name,
            player=entrant.player,
            bot=entrant.bot,
            status=entrant.status,
            checked_in=entrant.checked_in,
            joined=entrant.joined,
            waiting_place=places.get(entrant.id),
            table_id=entrant.table_id,
            game_id=entrant.game_id,
            join_url=link(entrant),
        )
        for entrant in entrants
    ]


async def show_entrant(transaction: TournamentTransaction, entrant_id: int) -> v1.TournamentEntrant:
    entrant = await read_entrant(transaction, entrant_id)
    return (await present_entrants(transaction.connection, transaction.tournament, [entrant], transaction.by))[0]
