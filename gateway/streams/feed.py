"""The one subscription that all of a game's streams on this gateway share."""

import asyncio
import contextvars
from contextlib import suppress

from landlord.runtime import announcements
from landlord.runtime.bus import Bus
from landlord.runtime.operations import Board
from landlord.runtime.problems import ProblemError, explain
from landlord.v1.bus import GameRequest, Reminder
from landlord.v1.moves import Announcement

from .parcels import Move
from .stream import Stream


class Feed:
    def __init__(self, bus: Bus, game_id: str, heartbeat_s: float) -> None:
        self.streams: set[Stream] = set()
        self.subscribed = asyncio.Event()
        self._bus = bus
        self._game_id = game_id
        self._heartbeat_s = heartbeat_s
        self._closed = asyncio.Event()
        # In a context of its own, or it would log under the id of the request that happened to come first.
        self.task = asyncio.create_task(self._run(), context=contextvars.Context())

    def close(self) -> None:
        self._closed.set()

    async def _run(self) -> None:
        try:
            async with announcements.watch(self._bus, self._game_id, self._on_move, self._on_reminder):
                self.subscribed.set()
                while await self._outlives_a_beat():
                    for stream in self.streams:
                        stream.beat()
                    await self._compare_with_board()
        except Exception as error:
            problem = explain(error)
            for stream in self.streams:
                stream.cut_short(problem)
        finally:
            self.subscribed.set()

    async def _outlives_a_beat(self) -> bool:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._closed.wait(), self._heartbeat_s)
        return not self._closed.is_set()

    async def _compare_with_board(self) -> None:
        """A lost announcement shows as a gap at the next move, but there may never be a next move."""
        with suppress(ProblemError):
            mark = await self._bus.call(Board.GET_SEQ, GameRequest(game_id=self._game_id))
            self._on_reminder(Reminder(game_id=self._game_id, seq=mark.seq))

    def _on_move(self, announcement: Announcement) -> None:
        move = Move(announcement)
        for stream in self.streams:
            stream.hear_move(move)

    def _on_reminder(self, reminder: Reminder) -> None:
        for stream in self.streams:
            stream.hear_seq(reminder.seq)
