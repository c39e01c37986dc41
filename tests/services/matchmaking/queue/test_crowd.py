"""A thousand tickets, on two replicas that are processes, of which one is killed while it matches."""

import asyncio
from collections import Counter

from msgspec.msgpack import decode

from landlord import v1
from landlord.errors import ProblemError
from landlord.runtime import operations
from landlord.runtime.bus.partitioning import partition_of, rank
from landlord.runtime.db.pool import Database
from landlord.runtime.ids import new_id
from landlord.runtime.problems import is_outage
from landlord.v1.bus import GameRequest
from tests.support.services.replicas import Replicas, until

PLAYERS = [f"p{number}" for number in range(1000)]
# Each gets 200 tickets, which fill tables of four and of eight with none left over.
POOLS = [("classic", True, 4), ("classic", False, 8), ("quick", True, 8), ("speed", False, 4), ("tycoon", True, 8)]


async def patiently(attempt):
    async with asyncio.timeout(120):
        while True:
            try:
                if found := await attempt():
                    return found
            except ProblemError as problem:
                if not is_outage(problem):
                    raise
            await asyncio.sleep(0.05)


async def test_a_thousand_tickets_outlive_a_replica_and_each_is_in_exactly_one_game(cluster, tmp_path):
    processes = [cluster.start("matchmaking") for _ in range(2)]
    cluster.start("board")
    async with (
        Replicas(cluster.environment, tmp_path) as replicas,
        Database.open(cluster.environment["LANDLORD_DATABASE_URL"], "matchmaking") as database,
    ):
        bus = (await replicas.connect("gateway")).bus
        await until(lambda: len(bus.replicas("matchmaking")) == 2 and bus.replicas("board"))
        query = "INSERT INTO players (id, name, token_id) SELECT id, id, id FROM unnest($1::text[]) AS id"
        await database.execute(query, PLAYERS)
        matcher = rank(bus.replicas("matchmaking"), partition_of("classic True"))[0]
        (victim,) = (each for each in processes if f'"replica":"{matcher}"' in each.log.read_text().split("\n")[0])
        waiting, tickets = iter(enumerate(PLAYERS)), {}

        async def join(number, player):
            preset, rated, size = POOLS[number % len(POOLS)]
            request, key = v1.JoinQueueRequest(preset=preset, rated=rated, table_sizes=[size]), new_id()
            tickets[player] = (
                await patiently(lambda: bus.call(operations.JOIN_QUEUE, request, player=player, key=key))
            ).id

        async def join_all():
            for number, player in waiting:
                await join(number, player)

        async def kill_midway():
            midway = "SELECT count(*) >= 300 FROM queue_tickets WHERE status = 'matched'"
            await patiently(lambda: database.fetchval(midway))
            victim.kill()
            return await database.fetchval("SELECT count(*) FROM queue_tickets WHERE status = 'matched'")

        matched_by_then, *_ = await asyncio.gather(kill_midway(), *(join_all() for _ in range(8)))
        assert matched_by_then < len(PLAYERS)
        told = "SELECT count(DISTINCT stream) = $1 FROM notices"
        await patiently(lambda: database.fetchval(told, len(PLAYERS)))

        # The board's own word on who sits where, for every game that it has.
        games = [row["id"] for row in await database.fetch("SELECT id FROM board.games")]
        seats = [
            (seat.player, tickets[seat.player], game_id, seat.seat)
            for game_id in games
            for seat in (
                await patiently(lambda id_=game_id: bus.call(operations.GET_ROSTER, GameRequest(game_id=id_)))
            ).seats
        ]
        assert Counter(player for player, *_ in seats) == Counter(PLAYERS)
        query = "SELECT player, id, game_id, seat FROM queue_tickets JOIN queue_members ON id = ticket_id"
        assert sorted(map(tuple, await database.fetch(query))) == sorted(seats)
        assert await database.fetchval("SELECT count(*) FROM tables") == len(games) == 175
        notices = [
            (row[0], decode(row[1], type=v1.Notice))
            for row in await database.fetch("SELECT player, notice FROM notices")
        ]
        matches = [
            (player, each.ticket_id, each.game_id, each.seat)
            for player, each in notices
            if isinstance(each, v1.MatchedNotice)
        ]
        assert sorted(matches) == sorted(seats)
