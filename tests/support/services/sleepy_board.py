"""A whole service in a few lines. It answers `get_seq` with its pid, and takes its time over the game `slow`."""

import asyncio
import os

import uvloop

from landlord.runtime import operations
from landlord.runtime.bus.messages import Call
from landlord.runtime.logs import log
from landlord.runtime.service import running
from landlord.v1.bus import GameRequest, Mark

from .replicas import MIGRATIONS


async def serve() -> None:
    async with running("board") as service:
        database = await service.open_database(MIGRATIONS)

        async def get_seq(call: Call[GameRequest]) -> Mark:
            if call.body.game_id == "slow":
                log.info("dozing")
                await asyncio.sleep(0.7)
            return Mark(game_id=call.body.game_id, seq=await database.fetchval("SELECT $1::integer", os.getpid()))

        service.handle(operations.GET_SEQ, get_seq)
        await service.run()


if __name__ == "__main__":
    uvloop.run(serve())
