"""Following every game's log, for a service that keeps its own records of play.

Announced moves are stored in batches, across games. A game that cannot be stored that way, after a gap or a failure,
is a straggler: it is read from the board and stored alone, so that it holds up no other. Whatever is dropped on the
way stays unacknowledged, and the board's sweep brings it back.
"""

import asyncio
from collections import defaultdict
from operator import attrgetter

from prometheus_client import Counter

from landlord import v1
from landlord.v1.bus import Acknowledgement, GameRequest, GameSight, Mark, ReadRequest, Reminder

from .. import operations
from ..background_tasks import BackgroundTasks
from ..bus.client import Bus
from ..bus.partitioning import partition_of, rank
from ..db.pool import POOL_SIZE, Database
from ..logs import log
from ..problems import is_outage
from .batches import hear_digests
from .checkpoints import Apply, advance_checkpoints, read_checkpoints
from .publish import hear_reminders

_PAGES_READ = Counter("landlord_follower_pages_read_total", "Pages of a log that had to be read from the board.")
_FAILURES = Counter("landlord_follower_failures_total", "Times that a game's records could not be applied.")

_BATCH_S = 0.05
# A batch costs by its games more than by its moves, so a busy follower gathers for longer.
_PAUSE_PER_GAME_S = 0.002
_LONGEST_PAUSE_S = 0.35
_MAX_HEARD_MOVES = 20_000
_ACKNOWLEDGE_S = 0.25
_CHECKPOINTS_PER_CALL = 2000
# The other connections are left for batches and for reads.
_STRAGGLERS_AT_ONCE = POOL_SIZE // 2
_SEQ = attrgetter("seq")


class Follower:
    def __init__(self, bus: Bus, database: Database, apply: Apply) -> None:
        self._bus = bus
        self._database = database
        self._apply = apply
        self._heard: defaultdict[str, list[v1.Record]] = defaultdict(list)
        self._heard_count = 0
        # Each with the `seq` that it is known to have reached.
        self._stragglers: dict[str, int] = {}
        # Games whose records made `apply` raise. They are kept out of batches until they have been stored alone.
        self._failing: set[str] = set()
        self._unacknowledged: dict[str, int] = {}
        self._moved_lately: set[str] = set()

    async def start(self, background_tasks: BackgroundTasks) -> None:
        await hear_digests(self._bus, self._on_move)
        await hear_reminders(self._bus, self._on_reminder)
        background_tasks.every(_BATCH_S, self._store_batch)
        background_tasks.every(_BATCH_S, self._fetch_stragglers)
        background_tasks.every(_ACKNOWLEDGE_S, self._acknowledge)

    async def catch_up(self, game_id: str, seq: int) -> int:
        """Store a game as far as `seq` at least, whichever replica it falls to, and give its mark."""
        mark = (await read_checkpoints(self._database, [game_id]))[game_id]
        return await self._read_on(game_id, mark, seq)

    async def catch_up_for(self, game_id: str, player: str | None) -> GameSight:
        """Draw level with a game before a read, so that the caller finds its own last move, and say what it may see."""
        game = await self._bus.call(operations.GET_SIGHT, GameRequest(game_id=game_id), player=player)
        await self.catch_up(game_id, game.seq)
        return game

    def _on_move(self, game_id: str, records: list[v1.Record]) -> None:
        if game_id not in self._failing and self._heard_count < _MAX_HEARD_MOVES:
            self._heard[game_id] += records
            self._heard_count += 1

    def _on_reminder(self, reminder: Reminder) -> None:
        self._straggle(reminder.game_id, reminder.seq)

    def _straggle(self, game_id: str, seq: int) -> None:
        self._stragglers[game_id] = max(seq, self._stragglers.get(game_id, 0))

    async def _store_batch(self) -> None:
        if not self._heard:
            return
        batch, self._heard = self._heard, defaultdict(list)
        self._heard_count = 0
        try:
            marks = await self._store(batch)
        except Exception as error:
            log.warning("a batch failed, and is retried game by game", games=len(batch), error=str(error))
            marks = {}
        for game_id, records in batch.items():
            if marks.get(game_id, 0) < (seq := max(map(_SEQ, records))):
                self._straggle(game_id, seq)
        await asyncio.sleep(min(len(batch) * _PAUSE_PER_GAME_S, _LONGEST_PAUSE_S))

    async def _fetch_stragglers(self) -> None:
        if not self._stragglers:
            return
        stragglers, self._stragglers = self._stragglers, {}
        marks = await read_checkpoints(self._database, list(stragglers))
        # A game may be behind only in the board's eyes, because an acknowledgement was lost.
        self._note(marks)
        queue = iter(stragglers.items())

        async def work() -> None:
            for game_id, seq in queue:
                await self._fetch_straggler(game_id, marks[game_id], seq)

        await asyncio.gather(*(work() for _ in range(_STRAGGLERS_AT_ONCE)))

    async def _fetch_straggler(self, game_id: str, mark: int, seq: int) -> None:
        try:
            await self._read_on(game_id, mark, seq)
        except Exception as error:
            if is_outage(error):
                log.warning("cannot follow a game for now", game=game_id, error=str(error))
            else:
                self._failing.add(game_id)
                _FAILURES.inc()
                log.error("cannot follow a game", game=game_id, exc_info=error)

    async def _read_on(self, game_id: str, mark: int, seq: int) -> int:
        while mark < seq:
            page = await self._bus.call(operations.READ_LOG, ReadRequest(game_id=game_id, after=mark))
            _PAGES_READ.inc()
            if not page.events or page.events[0].seq != mark + 1:
                raise LookupError(f"The board's log of {game_id} does not go on from {mark}, though it reached {seq}.")
            mark = (await self._store({game_id: page.events}))[game_id]
        self._failing.discard(game_id)
        return mark

    async def _store(self, records: dict[str, list[v1.Record]]) -> dict[str, int]:
        marks = await advance_checkpoints(self._database, self._apply, records)
        self._note(marks)
        return marks

    def _note(self, marks: dict[str, int]) -> None:
        for game_id, seq in marks.items():
            if seq > self._unacknowledged.get(game_id, 0):
                self._unacknowledged[game_id] = seq
                self._moved_lately.add(game_id)

    async def _acknowledge(self) -> None:
        """Only games that have come to rest: the board reminds nobody of one that is moving."""
        at_rest = self._unacknowledged.keys() - self._moved_lately - self._heard.keys()
        self._moved_lately.clear()
        # To the game's own board, which writes the marks of all the followers at once.
        boards, by_board = self._bus.replicas("board"), defaultdict(list)
        for game_id in at_rest:
            mark = Mark(game_id=game_id, seq=self._unacknowledged.pop(game_id))
            by_board[rank(boards, partition_of(game_id))[:1]].append(mark)
        for marks in by_board.values():
            for start in range(0, len(marks), _CHECKPOINTS_PER_CALL):
                some = Acknowledgement(follower=self._bus.service, marks=marks[start : start + _CHECKPOINTS_PER_CALL])
                await self._bus.call(operations.ACKNOWLEDGE_MARKS, some, game_id=marks[0].game_id)
