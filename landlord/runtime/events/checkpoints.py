"""Checkpoints: how far a follower has read each game, committed together with its projection.

A follower's first migration must hold:

    CREATE TABLE marks (game_id text PRIMARY KEY, seq integer NOT NULL);
"""

from collections.abc import Awaitable, Callable, Mapping

from landlord import v1

from ..db.pool import Connection, Database

Apply = Callable[[Connection, dict[str, list[v1.Record]]], Awaitable[None]]
"""Updates a projection from new records, given by game. It must change nothing outside the transaction."""

# Each checkpoint advances as if every record received came next, which nearly always spares a second write.
# In id order, so that two replicas with games in common cannot deadlock.
_ADVANCE = """
    INSERT INTO marks (game_id, seq) SELECT * FROM unnest($1::text[], $2::integer[]) ORDER BY 1
    ON CONFLICT (game_id) DO UPDATE SET seq = marks.seq + excluded.seq
    RETURNING game_id, seq
"""
_CORRECT = "UPDATE marks SET seq = $2 WHERE game_id = $1"


async def read_checkpoints(database: Database, game_ids: list[str]) -> dict[str, int]:
    """Return each game's checkpoint, which is zero for one that has not been read."""
    rows = await database.fetch("SELECT game_id, seq FROM marks WHERE game_id = ANY($1)", game_ids)
    return dict.fromkeys(game_ids, 0) | {row["game_id"]: row["seq"] for row in rows}


async def advance_checkpoints(
    database: Database, apply: Apply, received: Mapping[str, list[v1.Record]]
) -> dict[str, int]:
    """Apply the records that come next in each game, exactly once, and return the new checkpoints."""
    checkpoints, fresh, corrections = {}, {}, []
    async with database.transaction() as connection:
        for game_id, guess in await connection.fetch(_ADVANCE, list(received), list(map(len, received.values()))):
            before = guess - len(received[game_id])
            if run := _run_after(before, received[game_id]):
                fresh[game_id] = run
            checkpoints[game_id] = before + len(run)
            if checkpoints[game_id] != guess:
                corrections.append((game_id, checkpoints[game_id]))
        if corrections:
            await connection.executemany(_CORRECT, corrections)
        if fresh:
            await apply(connection, fresh)
    return checkpoints


def _run_after(checkpoint: int, records: list[v1.Record]) -> list[v1.Record]:
    """Return the records that follow a checkpoint with no gap, whatever their order and duplicates."""
    by_seq = {record.seq: record for record in records}
    run = []
    while record := by_seq.get(checkpoint := checkpoint + 1):
        run.append(record)
    return run
