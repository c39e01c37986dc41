"""The rows of a tournament's tables."""

from datetime import datetime

import msgspec

from landlord import errors, v1
from landlord.runtime.db.pool import Connection
from landlord.tournaments.scoring import Outcome, points_for, shown

from .entrants import entrants_by_id
from .tournament import Status, Tournament
from .transaction import TournamentTransaction


class Table(msgspec.Struct):
    """The migration explains the fields, and has them in this order."""

    id: int
    stage: int
    round: int
    number: int
    entrants: list[int]
    players: list[str | None]
    game_id: str | None
    timed: bool
    closes_at: datetime | None
    paused_at: datetime | None = None
    seed_hash: str | None = None
    source: v1.TournamentResultSource | None = None
    ranks: list[int] | None = None
    worths: list[int] | None = None

    @property
    def game_in_play(self) -> str | None:
        """Its game, while the referee has any say in it."""
        return self.game_id if self.closes_at else None

    @property
    def label(self) -> str:
        return f"Table {self.number} of round {self.round}"


_INSERT = f"""
    INSERT INTO tournament_tables (tournament, {", ".join(Table.__struct_fields__)})
    VALUES ($1, {", ".join(f"${number}" for number, _ in enumerate(Table.__struct_fields__, 2))})
"""


async def find_tables(
    connection: Connection, tournament_id: str, where: str = "true", *arguments: object, limit: int | None = None
) -> list[Table]:
    """The oldest first. `where` is SQL whose arguments start at $2."""
    query = f"SELECT * FROM tournament_tables WHERE tournament = $1 AND {where} ORDER BY id LIMIT ${len(arguments) + 2}"
    rows = await connection.fetch(query, tournament_id, *arguments, limit)
    return msgspec.convert(list(map(dict, rows)), list[Table])


async def read_outcomes(connection: Connection, tournament: Tournament) -> list[Outcome]:
    """Not of a round seated since the tournament's row was read, whose stage may be missing from these settings."""
    query = (
        f"SELECT {', '.join(Outcome._fields)} FROM tournament_tables WHERE tournament = $1 AND round <= $2 ORDER BY id"
    )
    return [Outcome(*row) for row in await connection.fetch(query, tournament.id, tournament.round)]


async def read_table(transaction: TournamentTransaction, table_id: int) -> Table:
    if not (found := await find_tables(transaction.connection, transaction.tournament.id, "id = $2", table_id)):
        raise errors.NO_SUCH_TABLE(table_id=table_id)
    return found[0]


async def insert_tables(transaction: TournamentTransaction, tables: list[Table]) -> None:
    rows = [(transaction.tournament.id, *msgspec.structs.astuple(table)) for table in tables]
    await transaction.connection.executemany(_INSERT, rows)


async def save_table(transaction: TournamentTransaction, table: Table) -> None:
    query = """
        UPDATE tournament_tables
        SET closes_at = $3, paused_at = $4, seed_hash = $5, source = $6, ranks = $7, worths = $8
        WHERE tournament = $1 AND id = $2
    """
    values = (table.closes_at, table.paused_at, table.seed_hash, table.source, table.ranks, table.worths)
    await transaction.connection.execute(query, transaction.tournament.id, table.id, *values)


async def end_game(transaction: TournamentTransaction, table: Table) -> None:
    """If it has one in play. Its ranks come back by way of the game's log."""
    if game_id := table.game_in_play:
        await transaction.order(game_id, v1.EndGame())
        table.closes_at = table.paused_at = None
        await save_table(transaction, table)


async def present_tables(
    connection: Connection, tournament: Tournament, tables: list[Table]
) -> list[v1.TournamentTable]:
    seated = await entrants_by_id(connection, tournament.id, {each for table in tables for each in table.entrants})

    def seats(table: Table) -> list[v1.TournamentSeat]:
        earned = points_for(tuple(tournament.settings.points), tuple(table.ranks or ()))
        return [
            v1.TournamentSeat(
                seat=seat,
                entrant_id=entrant,
                name=seated[entrant].name,
                rank=table.ranks[seat] if table.ranks else None,
                worth=table.worths[seat] if table.worths else None,
                points=shown(earned[seat]) if earned else None,
            )
            for seat, entrant in enumerate(table.entrants)
        ]

    return [
        v1.TournamentTable(
            id=table.id,
            stage=table.stage,
            round=table.round,
            number=table.number,
            status=_status(tournament, table),
            game_id=table.game_id,
            seed_hash=table.seed_hash,
            seats=seats(table),
            source=table.source,
            closes_at=table.closes_at,
        )
        for table in tables
    ]


def _status(tournament: Tournament, table: Table) -> v1.TournamentTableStatus:
    if table.source:
        return v1.TournamentTableStatus.FINISHED
    if tournament.status is Status.CANCELLED:
        return v1.TournamentTableStatus.CANCELLED
    return v1.TournamentTableStatus.PAUSED if table.paused_at else v1.TournamentTableStatus.PLAYING
