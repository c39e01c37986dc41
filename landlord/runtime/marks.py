"""How far a follower has read each game, stored with what it made of the records.

A follower's first migration must hold:

    CREATE TABLE marks (game_id text PRIMARY KEY, seq integer NOT NULL);
"""

from collections.abc import Awaitable, Callable, Iterable, Mapping

from landlord import v1

from .database import Connection, Database

Apply = Callable[[Connection, dict[str, list[v1.Record]]], Awaitable[None]]
"""Stores what follows from new records, given by game. It must change nothing outside the transaction."""

# In id order, so that two replicas with games in common cannot deadlock.
_LOCK = """
    INSERT INTO marks (game_id, seq) SELECT game_id, 0 FROM unnest($1::text[]) AS game_id ORDER BY game_id
    ON CONFLICT (game_id) DO UPDATE SET seq = marks.seq
    RETURNING game_id, seq
"""
_ADVANCE = """
    UPDATE marks SET seq = new.seq FROM unnest($1::text[], $2::integer[]) AS new (game_id, seq)
    WHERE marks.game_id = new.game_id
"""


async def read_marks(database: Database, game_ids: list[str]) -> dict[str, int]:
    rows = await database.fetch("SELECT game_id, seq FROM marks WHERE game_id = ANY($1)", game_ids)
    return dict.fromkeys(game_ids, 0) | {row["game_id"]: row["seq"] for row in rows}


async def advance_marks(database: Database, apply: Apply, heard: Mapping[str, list[v1.Record]]) -> dict[str, int]:
    """Apply the records that come next in each game, exactly once, and give the marks as they then stand."""
    async with database.transaction() as connection:
        marks = {row["game_id"]: row["seq"] for row in await connection.fetch(_LOCK, list(heard))}
        fresh = {game_id: run for game_id, mark in marks.items() if (run := _run_after(mark, heard[game_id]))}
        # Taken first, in case `apply` consumes what it is given.
        advanced = {game_id: records[-1].seq for game_id, records in fresh.items()}
        if fresh:
            await apply(connection, fresh)
            await connection.execute(_ADVANCE, list(advanced), list(advanced.values()))
    return marks | advanced


def _run_after(mark: int, records: Iterable[v1.Record]) -> list[v1.Record]:
    """The records that follow a mark with no gap, whatever their order and repeats."""
    by_seq = {record.seq: record for record in records}
    run: list[v1.Record] = []
    while record := by_seq.get(mark + len(run) + 1):
        run.append(record)
    return run
