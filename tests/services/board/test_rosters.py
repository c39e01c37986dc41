"""Who is at a game, and erasing one of them."""

from landlord import v1
from landlord.runtime import operations
from landlord.runtime.service import Service
from landlord.v1 import bus
from tests.support.services.system import System
from tests.support.services.table import ADA, BOB, CY, Table, refusal


async def erase(table: Table, player: str, via: Service | None = None) -> None:
    await table.call(operations.ERASE_PLAYER, bus.EraseFromGameRequest(game_id=table.id, player=player), via=via)


async def test_an_erased_player_is_gone_from_every_replica_and_the_game_is_whole(system: System):
    (first,), second = system.replicas("board"), await system.start("board")
    table = await Table.open(system)
    await table.send(ADA, v1.Roll())
    await table.send(ADA, v1.EndGame())
    before, log = await table.game(via=second), await table.log()
    for _ in range(2):
        await erase(table, BOB, via=first)

    for replica in (first, second):
        for at in (None, 1):
            game = await table.game(BOB, at, via=replica)
            assert (game.seats[1].name, game.seats[1].player, game.yours) == ("Former player", "erased:1", [])
    assert (await table.game()).seats[::2] == before.seats[::2]
    assert await table.log() == log
    roster = await table.call(operations.GET_ROSTER, bus.GameRequest(game_id=table.id))
    assert [(seat.player, seat.rank) for seat in roster.seats] == [(ADA, 1), (None, 1), (CY, 1)]


async def test_a_replica_that_missed_an_erasure_neither_obeys_the_player_nor_writes_the_name_back(system: System):
    (first,), second = system.replicas("board"), await system.start("board")
    table = await Table.open(system)
    await table.game(via=second)
    await erase(table, BOB, via=first)
    await table.send(ADA, v1.Admit(name="Di"), via=second)
    ((roster,),) = await system.sql("SELECT roster FROM board.games")
    assert b"bob" not in roster.lower()
    assert b"Di" in roster

    await erase(table, CY, via=first)
    assert await refusal(table.send(CY, v1.Leave(), via=second)) == (403, "not_your_seat")
