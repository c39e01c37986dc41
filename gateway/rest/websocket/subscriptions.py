"""The games that one socket watches."""

import asyncio

from landlord.runtime.problems import ProblemError, explain

from ...limits import MAX_GAMES_PER_SOCKET
from ...streams import Stream
from .frames import Unsubscribed
from .line import Line


class Subscriptions:
    def __init__(self, line: Line) -> None:
        self._line = line
        self._streams: dict[str, Stream] = {}
        self._relays: dict[str, asyncio.Task[None]] = {}

    def add(self, stream: Stream) -> None:
        """Take charge of a stream, in place of any other of the same game. It is silent until `start`."""
        self.drop(stream.game_id)
        if len(self._streams) >= MAX_GAMES_PER_SOCKET:
            stream.close()
            raise ProblemError(429, "too_many_games", f"One socket may watch up to {MAX_GAMES_PER_SOCKET} games.")
        self._streams[stream.game_id] = stream

    def start(self, game_id: str) -> None:
        self._relays[game_id] = asyncio.create_task(self._relay(self._streams[game_id]))

    def drop(self, game_id: str) -> None:
        if stream := self._streams.pop(game_id, None):
            stream.close()
        if relay := self._relays.pop(game_id, None):
            relay.cancel()

    def drop_all(self) -> None:
        for game_id in list(self._streams):
            self.drop(game_id)

    async def _relay(self, stream: Stream) -> None:
        ending = Unsubscribed(request_id=None, game_id=stream.game_id)
        try:
            async for parcel in stream:
                await self._line.send_json(parcel.json)
        except Exception as error:
            ending.problem = explain(error).to_problem()
        await self._line.send(ending)
        self.drop(stream.game_id)
