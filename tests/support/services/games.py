"""Games for the operator to work on."""

import asyncio

from landlord import v1
from tests.support.services.table import Table


async def played(system, moves):
    table = await Table.open(system, v1.Setup(seats=[v1.SeatSetup(cash=50_000)] * 3))
    async for _ in table.play(moves):
        pass
    return table


async def eventually(probe):
    async with asyncio.timeout(60):
        while not await probe():  # noqa: ASYNC110
            await asyncio.sleep(0.1)


async def acknowledged(system, *followers):
    behind = f"SELECT id FROM board.games WHERE seq > least({', '.join(f'{name}_seq' for name in followers)})"

    async def none_is_behind():
        return not await system.sql(behind)

    await eventually(none_is_behind)
