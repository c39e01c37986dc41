"""Matchmaking in this process, on real Postgres and NATS, beside a board that does nothing but start games."""

from datetime import UTC, datetime

import msgspec

from landlord import rules, v1
from landlord.errors import ProblemError
from landlord.runtime import operations
from landlord.runtime.service import Service
from landlord.runtime.settings import Settings
from landlord.services.matchmaking import main
from tests.support.services.replicas import until

TWO_SEATS = [{"name": "Ada"}, {"name": "Bob"}]


class Lobby:
    def __init__(self, replicas, board, database):
        self._replicas = replicas
        self.bus = board.bus
        self.database = database
        self.games = {}
        self.board_is_down = False
        board.handle(operations.START_GAME, self._start_game)

    async def add_replica(self, **variables):
        settings = Settings(self._replicas.environment | variables)
        service = await self._replicas.enter_async_context(Service("matchmaking", settings))
        await main.install(service)
        await self._replicas.run(service)
        await until(lambda: service.bus.replica in self.bus.replicas("matchmaking") and service.bus.replicas("board"))
        return service

    async def retire(self, service):
        service.stop()
        await until(lambda: service.bus.replica not in self.bus.replicas("matchmaking"))
        await service.__aexit__()

    async def ask(self, operation, caller=None, key=None, **body):
        return await self.bus.call(operation, msgspec.convert(body, operation.request), player=caller, key=key)

    async def guest(self, name="Ada", key=None) -> v1.NewPlayer:
        return await self.ask(operations.CREATE_PLAYER, key=key, name=name)

    async def consent(self, host, *players):
        for player in players:
            await self.ask(operations.GIVE_CONSENT, player, player_id=host)

    async def create_game(self, host, key=None, seats=TWO_SEATS, **request) -> v1.Game:
        return await self.ask(operations.CREATE_GAME, host, key, seats=seats, **request)

    async def save(self, owner, key=None, name="House rules", **request) -> v1.RuleSet:
        return await self.ask(operations.CREATE_RULE_SET, owner, key, name=name, **request)

    async def count(self, table):
        return await self.database.fetchval(f"SELECT count(*) FROM {table}")

    async def _start_game(self, call):
        if self.board_is_down:
            raise ProblemError(503, "unavailable", "The board is down.")
        game_id = call.body.game_id
        if game_id not in self.games:
            self.games[game_id], _ = rules.start(game_id, call.body.table, bytes(32), datetime.now(UTC))
        return rules.view(self.games[game_id], call.player)


async def refusal(attempt):
    """The problem that a call ends in."""
    try:
        reply = await attempt
    except ProblemError as problem:
        return problem
    raise AssertionError(f"The call was accepted: {reply}")
