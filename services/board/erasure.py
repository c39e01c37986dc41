"""Erasing a player from a game: its id and names in the roster, and its texts in the log, the snapshots and trading."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

import asyncpg
import msgspec

from landlord import errors, rules, v1
from landlord.errors import ProblemError
from landlord.rules.engine.erasure import erase_computers_names, erase_text, erased_seats, holds_text
from landlord.rules.state.player_ids import erased, is_erased
from landlord.runtime import operations
from landlord.runtime.bus.client import Bus
from landlord.runtime.bus.messages import Call
from landlord.runtime.bus.server import handles
from landlord.runtime.db.pool import Connection, Database
from landlord.runtime.logs import log
from landlord.runtime.problems import is_outage
from landlord.v1.bus import Done, EraseFromGameRequest, ErasePromisesRequest
from landlord.v1.moves import Roster

from .log_format import read_moves, write_moves
from .replay import rebuild
from .store import Store, write_roster

_GAMES_PER_PAGE = 100
# Other games' moves wait while a page of the log is read.
_EVENTS_PER_PAGE = 2000

# `finished_erasures` is the last generation at which no erased player's text was left, here or in trading.
_UNFINISHED = """
    SELECT id FROM games WHERE erasures > finished_erasures AND id > $1 AND partition = ANY($2) ORDER BY id LIMIT $3
"""
_ROWS = "SELECT seq, format, events FROM moves WHERE game_id = $1 AND seq > $2 AND seq <= $3"
# This keeps moves out until the commit. It bumps the generation, so every replica then reloads the game.
_LOCK = """
    UPDATE games SET roster = $2, erasures = erasures + 1
    WHERE id = $1 AND roster = $3 AND erasures = $4 AND archived = $5 RETURNING seq
"""
# A command's hash would confirm a guess at its text. Only the erased player could have repeated that command.
_REWRITE = """
    UPDATE moves SET format = $3, events = $4,
        key_hash = CASE WHEN NOT $5 THEN key_hash END, body_hash = CASE WHEN NOT $5 THEN body_hash END
    WHERE game_id = $1 AND seq = $2
"""
_FINISH = "UPDATE games SET finished_erasures = greatest(finished_erasures, $2) WHERE id = $1"


class _Rewrite(NamedTuple):
    """A row of the log without the erased texts. The fields are in the order of `_REWRITE`'s arguments."""

    seq: int
    log_format: int
    events: bytes
    drops_key: bool


class _Erased(NamedTuple):
    """A game whose rows in the board service hold no text of its erased `seats`."""

    game_id: str
    seats: list[int]
    seq: int
    generation: int


class Eraser:
    """Erases players' personal data from games, and sees that trading does too."""

    def __init__(self, bus: Bus, database: Database, store: Store) -> None:
        self._bus = bus
        self._database = database
        self._store = store

    @handles(operations.ERASE_PLAYER)
    async def erase_player(self, call: Call[EraseFromGameRequest]) -> Done:
        """Erase a player from one game. If trading is away, `sweep` tells it later."""
        while (done := await self._try_to_erase(call.body.game_id, call.body.player)) is None:
            call.check_expiry()
        if self._bus.replicas("trading"):
            try:
                await self._finish(done)
            except ProblemError as problem:
                log.warning("an erasure must wait for trading", game=done.game_id, error=problem.detail)
        return Done()

    async def sweep(self) -> None:
        """Finish the erasures in this replica's partitions that an outage or an earlier release left half done."""
        after = ""
        while self._bus.replicas("trading") and (
            page := await self._database.fetch(_UNFINISHED, after, list(self._bus.share()), _GAMES_PER_PAGE)
        ):
            for (after,) in page:
                try:
                    if done := await self._try_to_erase(after, player=None):
                        await self._finish(done)
                except Exception as error:
                    if is_outage(error):
                        raise
                    log.error("cannot finish an erasure", game=after, exc_info=error)

    async def _finish(self, done: _Erased) -> None:
        if done.seats:
            request = ErasePromisesRequest(game_id=done.game_id, seats=done.seats, seq=done.seq)
            await self._bus.call(operations.ERASE_PROMISES, request)
        await self._database.execute(_FINISH, done.game_id, done.generation)

    async def _try_to_erase(self, game_id: str, player: str | None) -> _Erased | None:
        """Erase this player, and the texts of all erased players, in one transaction.

        The log is read before the game is locked, so that play goes on meanwhile. Returns None, with nothing changed,
        if its roster has changed or its log has been rewritten since.
        """
        is_archived = await self._database.fetchval("SELECT archived FROM games WHERE id = $1", game_id)
        if is_archived is None:
            raise errors.NO_SUCH_GAME()
        game, _, stored = await rebuild(self._store, game_id)
        if player and rules.is_player(player) and (person := game.person_of(player)) is not None:
            game.roster = erased(game.roster, person, game.seats_of(person))
        seats = erased_seats(game)
        rewrites: list[_Rewrite] = []
        if any(map(is_erased, game.roster.people)):
            seatings: list[v1.Event] = []
            for after in range(0, game.seq, _EVENTS_PER_PAGE):
                rows = await self._database.fetch(_ROWS, game_id, after, min(after + _EVENTS_PER_PAGE, game.seq))
                rewrites += _rewrites(rows, seats)
                seatings += _seatings(rows)
            game.roster = erase_computers_names(game.roster, seatings)
        if not rewrites and game.roster == stored.roster:
            return _Erased(game_id, seats, game.seq, stored.generation)

        rosters = write_roster(game.roster), write_roster(stored.roster)
        async with self._database.transaction() as connection:
            if (seq := await connection.fetchval(_LOCK, game_id, *rosters, stored.generation, is_archived)) is None:
                return None
            # Admitting a seat changes the roster, so `seats` still holds for the moves made meanwhile.
            rewrites += _rewrites(await connection.fetch(_ROWS, game_id, game.seq, seq), seats)
            if rewrites:
                await connection.executemany(_REWRITE, [(game_id, *rewrite) for rewrite in rewrites])
                await _drop_snapshots(connection, game_id, seats)
        return _Erased(game_id, seats, seq, stored.generation + 1)


def _rewrites(rows: Iterable[asyncpg.Record], seats: Collection[int]) -> Iterator[_Rewrite]:
    for seq, log_format, events in rows:
        moves = read_moves(log_format, events)
        cleaned = [[erase_text(record, seats) for record in move] for move in moves]
        if cleaned != moves:
            is_own_move = any(record.by_seat in seats for record in moves[0])
            yield _Rewrite(seq, *write_moves(log_format, cleaned), drops_key=is_own_move)


def _seatings(rows: Iterable[asyncpg.Record]) -> Iterator[v1.Event]:
    events = (record.event for _, *row in rows for move in read_moves(*row) for record in move)
    return (event for event in events if isinstance(event, v1.GameStarted | v1.HostChanged | v1.SeatAdmitted))


async def _drop_snapshots(connection: Connection, game_id: str, seats: Collection[int]) -> None:
    """Delete the snapshots that hold a text of these seats, or that this release cannot look into."""
    rows = await connection.fetch("SELECT seq, version, state FROM snapshots WHERE game_id = $1", game_id)
    tainted = [seq for seq, version, state in rows if version != rules.SNAPSHOT_VERSION or _may_hold_text(state, seats)]
    await connection.execute("DELETE FROM snapshots WHERE game_id = $1 AND seq = ANY($2)", game_id, tainted)


def _may_hold_text(snapshot: bytes, seats: Collection[int]) -> bool:
    try:
        return holds_text(rules.load(snapshot, b"", Roster()), seats)
    except msgspec.DecodeError:
        return True
