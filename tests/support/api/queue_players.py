"""Players who use the queue and read their notices through the REST API."""

import asyncio
import time

import asyncpg

from tests.support.clients import Player, moves


def eventually(find, patience_s=60):
    deadline_s = time.monotonic() + patience_s
    while not (found := find()):
        assert time.monotonic() < deadline_s, "it never happened"
        time.sleep(0.05)
    return found


def sql(cluster, query, *arguments):
    async def run():
        url = cluster.environment["LANDLORD_DATABASE_URL"]
        connection = await asyncpg.connect(url, server_settings={"search_path": "matchmaking"})
        try:
            return await connection.fetch(query, *arguments)
        finally:
            await connection.close()

    return asyncio.run(run())


def play_first_round(game_id, *players):
    """Play until every seat has moved, so that leaving no longer voids the game. Trades could be flagged as gifts."""
    for result in moves(game_id, *players, trades=False):
        if any(record["event"].get("round") == 2 for record in result["events"]):
            return


def refusal(reply):
    return reply.status_code, reply.json().get("code")


class Seeker(Player):
    def join(self, **request):
        return self.write("/v1/queue/tickets", request)

    def ticket(self, ticket):
        return self.read(f"/v1/queue/tickets/{ticket['id']}")

    def accept(self, ticket):
        return self.write(f"/v1/queue/tickets/{ticket['id']}/accept")

    def cancel(self, ticket):
        return self.write(f"/v1/queue/tickets/{ticket['id']}/cancel")

    def notices(self, kind=None):
        records = self.read("/v1/notices", limit=500)["notices"]
        return [record["notice"] for record in records if kind in (None, record["notice"]["type"])]

    def told(self, kind, **fields):
        """The first such notice, once it has come."""
        return eventually(lambda: [each for each in self.notices(kind) if fields.items() <= each.items()])[0]

    def history(self, of="me", **query):
        return self.read(f"/v1/players/{of}/games", **query)["games"]

    def profile(self):
        return self.read(f"/v1/players/{self.id}/profile")


RATED = {"preset": "speed", "rated": True}


def meet(*players):
    """The id of a rated game of these players."""
    ticket, *_ = [player.join(**RATED, table_sizes=[len(players)]) for player in players]
    return players[0].told("matched", ticket_id=ticket["id"])["game_id"]


def abandon(leaver, other):
    game_id = meet(leaver, other)
    leaver.send(game_id, None, "leave")
    return other.told("game_over", game_id=game_id)
