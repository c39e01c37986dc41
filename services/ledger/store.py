"""The ledger's store: the books in Postgres."""

from typing import NamedTuple

import msgspec

from landlord import v1
from landlord.runtime.db.pool import Connection, Database
from landlord.v1.moves import Sight

from .books import BOOKED_EVENTS, CASH, Books, Discrepancy, Posting, Purse

# Until a table has been analysed, Postgres would scan all of it for a batch of a few hundred games.
TUNING = {"enable_seqscan": "off", "jit": "off"}

_READ_BALANCES = "SELECT game_id, account, currency, balance FROM balances WHERE game_id = ANY($1)"
_WRITE_BALANCES = """
    INSERT INTO balances (game_id, account, currency, balance)
    SELECT * FROM unnest($1::text[], $2::text[], $3::text[], $4::bigint[])
    ON CONFLICT (game_id, account, currency) DO UPDATE SET balance = excluded.balance
"""
# One statement, so that the balances are those of the checkpoint.
_READ_SHEET = """
    SELECT seq, (SELECT count(*) FROM discrepancies WHERE game_id = $1) AS discrepancies, account, currency, balance
    FROM marks LEFT JOIN balances USING (game_id) WHERE game_id = $1
"""
# Secrets are left out here and not afterward, or a short page would show where they were.
_READ_POSTINGS = """
    SELECT seq, at, currency, amount, balance, counterparty, reason, square FROM postings
    WHERE game_id = $1 AND account = $2 AND seq > $3 AND seq <= $4 AND ($5 OR secret_to = '{}' OR secret_to && $6)
    ORDER BY seq LIMIT $7
"""
_TAKE_UNREPORTED = """
    UPDATE discrepancies SET reported = true WHERE NOT reported
    RETURNING game_id, account, currency, seq, in_ledger, on_board
"""


class BalanceSheet(NamedTuple):
    """A game's books at one `seq`. An account that nothing has touched is left out."""

    seq: int
    cash: dict[str, int]
    stakes: dict[str, int]
    discrepancies: int


async def post_records(connection: Connection, games: dict[str, list[v1.Record]]) -> None:
    """Enter a batch, in the same few statements whatever its size. The follower holds the lock on each game."""
    entries = [(game, record) for game, run in games.items() for record in run if type(record.event) in BOOKED_EVENTS]
    if not entries:
        return
    rows = await connection.fetch(_READ_BALANCES, list({game_id for game_id, _ in entries}))
    books = Books({Purse(game, account, v1.Currency(currency)): balance for game, account, currency, balance in rows})
    for game_id, record in entries:
        books.enter(game_id, record)
    await write_books(connection, books)


async def write_books(connection: Connection, books: Books) -> None:
    """Write the postings, balances and discrepancies that have been entered."""
    if books.postings:
        await connection.copy_records_to_table("postings", records=books.postings, columns=Posting._fields)
        await connection.execute(_WRITE_BALANCES, *zip(*books.changed, strict=True), list(books.changed.values()))
    if found := books.discrepancies:
        await connection.copy_records_to_table("discrepancies", records=found, columns=Discrepancy._fields)


class Store:
    """Reads the stored books."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def balance_sheet(self, game_id: str) -> BalanceSheet:
        """Return the balances of a game that has a checkpoint."""
        rows = await self._database.fetch(_READ_SHEET, game_id)
        sheet = BalanceSheet(seq=rows[0]["seq"], cash={}, stakes={}, discrepancies=rows[0]["discrepancies"])
        for row in rows:
            if row["account"] is not None:
                (sheet.cash if row["currency"] == CASH else sheet.stakes)[row["account"]] = row["balance"]
        return sheet

    async def postings(
        self, game_id: str, account: str, sight: Sight, *, after: int, through: int, limit: int
    ) -> list[v1.Posting]:
        """Return an account's postings that this sight may see, the oldest first."""
        rows = await self._database.fetch(
            _READ_POSTINGS, game_id, account, after, through, sight.all, sight.seats, limit
        )
        return msgspec.convert([dict(row) for row in rows], list[v1.Posting])

    async def take_unreported(self) -> list[Discrepancy]:
        """Return the unreported discrepancies and mark them as reported, so that only one replica gets each."""
        return [Discrepancy(*row) for row in await self._database.fetch(_TAKE_UNREPORTED)]
