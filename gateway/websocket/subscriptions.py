"""The games and channels that one socket watches."""

import asyncio
from collections.abc import Iterator

from landlord import errors
from landlord.runtime.problems import explain

from ..streams import GameStream, OrderedStream
from .frames import Unsubscribed
from .socket import Socket


class Subscriptions:
    def __init__(self, socket: Socket, most: int) -> None:
        self._socket = socket
        self._most = most
        self._streams: dict[str, OrderedStream] = {}
        self._relays: dict[str, asyncio.Task[None]] = {}

    def __iter__(self) -> Iterator[OrderedStream]:
        return iter(self._streams.values())

    def add(self, stream: OrderedStream) -> None:
        """Take charge of a stream, in place of any other of the same topic. It is silent until `start`."""
        self.drop(stream.topic)
        if len(self._streams) >= self._most:
            stream.close()
            raise errors.TOO_MANY_GAMES_WATCHED(most=self._most)
        self._streams[stream.topic] = stream

    def start(self, topic: str) -> None:
        self._relays[topic] = asyncio.create_task(self._relay(self._streams[topic]))

    def drop(self, topic: str) -> None:
        if stream := self._streams.pop(topic, None):
            stream.close()
        if relay := self._relays.pop(topic, None):
            relay.cancel()

    def drop_all(self) -> None:
        for topic in list(self._streams):
            self.drop(topic)

    async def _relay(self, stream: OrderedStream) -> None:
        if isinstance(stream, GameStream):
            ending = Unsubscribed(request_id=None, game_id=stream.topic)
        else:
            ending = Unsubscribed(request_id=None, game_id=None, channel=stream.topic)
        try:
            async for encoded in stream:
                await self._socket.send_json(encoded.json)
        except Exception as error:
            ending.problem = explain(error).to_problem()
        await self._socket.send(ending)
        self.drop(stream.topic)
