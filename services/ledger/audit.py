"""Auditing and rebuilding a game's books by replaying its log."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from landlord import errors
from landlord.runtime import operations
from landlord.runtime.bus.client import Bus
from landlord.runtime.bus.messages import Call
from landlord.runtime.bus.server import handles
from landlord.runtime.db.pool import Connection, Database
from landlord.runtime.events.checkpoints import read_checkpoints
from landlord.runtime.events.follower import Follower
from landlord.runtime.logs import log
from landlord.v1.admin_bus import BooksReport
from landlord.v1.bus import GameRequest, ReadRequest

from .books import Books, Posting, Purse
from .store import write_books

_MAX_FINDINGS_OF_A_KIND = 5

_LOCK_CHECKPOINT = """
    INSERT INTO marks (game_id, seq) VALUES ($1, 0) ON CONFLICT (game_id) DO UPDATE SET seq = marks.seq RETURNING seq
"""


class _Stored(NamedTuple):
    seq: int
    postings: list[Posting]
    balances: dict[Purse, int]


class _Replay:
    """Books replayed from nothing but the log."""

    def __init__(self, bus: Bus, game_id: str) -> None:
        self._bus = bus
        self.game_id = game_id
        self.books = Books({})
        self.seq = 0

    async def read_log(self, until: int | None = None) -> None:
        """Replay up to a given event, or to the end of the log if that comes first."""
        while until is None or self.seq < until:
            page = await self._bus.call(operations.READ_LOG, ReadRequest(game_id=self.game_id, after=self.seq))
            for record in page.events:
                if record.seq == self.seq + 1 and self.seq != until:
                    self.books.enter(self.game_id, record)
                    self.seq = record.seq
            if self.seq in (page.seq, until):
                return
            if not page.events or self.seq != page.events[-1].seq:
                raise errors.BROKEN_LOG(seq=self.seq)

    def report(self, findings: list[str]) -> BooksReport:
        """Return a report of these findings, and of the discrepancies that the replay met."""
        findings += [
            f"At event {seq} the log states {on_board} {currency} for {account}, but its payments come to {in_ledger}."
            for _, account, currency, seq, in_ledger, on_board in self.books.discrepancies[:_MAX_FINDINGS_OF_A_KIND]
        ]
        return BooksReport(game_id=self.game_id, seq=self.seq, postings=len(self.books.postings), findings=findings)


class Auditor:
    """The ledger's handlers for `landlord admin`."""

    def __init__(self, bus: Bus, database: Database, follower: Follower) -> None:
        self._bus = bus
        self._database = database
        self._follower = follower

    @handles(operations.AUDIT_BOOKS)
    async def audit(self, call: Call[GameRequest]) -> BooksReport:
        """Compare the stored books with a replay of the log, and report the differences."""
        game_id = call.body.game_id
        replay = _Replay(self._bus, game_id)
        await replay.read_log()
        await self._follower.catch_up(game_id, replay.seq)
        stored = await self._read_stored(game_id)
        await replay.read_log(until=stored.seq)
        findings = [
            *islice(_wrong_postings(stored, replay.books), _MAX_FINDINGS_OF_A_KIND),
            *islice(_wrong_balances(stored, replay.books), _MAX_FINDINGS_OF_A_KIND),
        ]
        if stored.seq != replay.seq:
            findings.insert(0, f"The books reach event {stored.seq}, but the log reaches event {replay.seq}.")
        return replay.report(findings)

    @handles(operations.REBUILD_BOOKS)
    async def rebuild(self, call: Call[GameRequest]) -> BooksReport:
        """Replace the stored books with a replay, in one transaction, so that a reader finds one or the other whole."""
        game_id = call.body.game_id
        replay = _Replay(self._bus, game_id)
        while True:
            checkpoint_before = (await read_checkpoints(self._database, [game_id]))[game_id]
            await replay.read_log()
            async with self._database.transaction() as connection:
                # Books that were ahead before the log was read are wrong. Those that have got ahead since are not.
                if await connection.fetchval(_LOCK_CHECKPOINT, game_id) <= max(replay.seq, checkpoint_before):
                    await _replace(connection, replay)
                    break
            call.check_expiry()
        log.info("rebuilt the books", game=game_id, seq=replay.seq)
        return replay.report([])

    async def _read_stored(self, game_id: str) -> _Stored:
        async with (
            self._database.connection() as connection,
            connection.transaction(isolation="repeatable_read", readonly=True),
        ):
            seq = await connection.fetchval("SELECT seq FROM marks WHERE game_id = $1", game_id)
            columns = ", ".join(Posting._fields)
            postings = await connection.fetch(f"SELECT {columns} FROM postings WHERE game_id = $1", game_id)
            columns = ", ".join(Purse._fields)
            balances = await connection.fetch(f"SELECT balance, {columns} FROM balances WHERE game_id = $1", game_id)
        return _Stored(seq or 0, [Posting(*row) for row in postings], {Purse(*row[1:]): row[0] for row in balances})


async def _replace(connection: Connection, replay: _Replay) -> None:
    for table in ("postings", "balances", "discrepancies"):
        await connection.execute(f"DELETE FROM {table} WHERE game_id = $1", replay.game_id)
    await write_books(connection, replay.books)
    await connection.execute("UPDATE marks SET seq = $2 WHERE game_id = $1", replay.game_id, replay.seq)


def _wrong_postings(stored: _Stored, books: Books) -> Iterator[str]:
    kept, due = _count_postings(stored.postings), _count_postings(books.postings)
    for wrong, fault in ((due - kept, "lack a"), (kept - due, "hold a stray")):
        for _, account, currency, seq, _, amount, *_ in wrong:
            yield f"At event {seq} the books {fault} posting of {amount} {currency} to {account}."


def _count_postings(postings: list[Posting]) -> Counter[tuple[object, ...]]:
    return Counter((*posting[:-1], *posting.secret_to) for posting in postings)


def _wrong_balances(stored: _Stored, books: Books) -> Iterator[str]:
    for purse in sorted({*stored.balances, *books.changed}):
        if (kept := stored.balances.get(purse, 0)) != (due := books.changed.get(purse, 0)):
            yield f"The books give {purse.account} {kept} {purse.currency}, but the log gives it {due}."
