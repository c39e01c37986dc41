"""Turning a request into one step, taken once, and doing after the commit what must not be done inside it."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from landlord import v1
from landlord.runtime.bus.messages import Call, Operation, Reply, Request
from landlord.runtime.db.pool import Connection, DatabaseOutage
from landlord.runtime.logs import log
from landlord.runtime.tokens import Tokens

from ..accounts.credentials import announce_revoked
from ..accounts.players import read_caller
from ..consents.policy import read_host
from ..context import Context
from . import hosting, join_links, registration
from .referee_outbox import RefereeOutbox
from .rounds import Rounds
from .settings import complete, resolve_rules
from .tournament import read_tournament
from .transaction import TournamentTransaction, take_step


class Handlers:
    def __init__(self, context: Context, rounds: Rounds, outbox: RefereeOutbox) -> None:
        self._context = context
        self._rounds = rounds
        self._outbox = outbox
        self._tokens = Tokens(context.service.settings.secret)

    def handle(
        self, operation: Operation[Request, Reply], work: Callable[[TournamentTransaction, Request], Awaitable[Reply]]
    ) -> None:
        async def handler(call: Call[Request]) -> Reply:
            reply = await self._once(call, operation.reply, lambda transaction: work(transaction, call.body))
            # So that a table is paused, as a rule, by the time that its host is told so.
            if game_id := getattr(reply, "game_id", None):
                await self._outbox.send(game_id)
            return reply

        self._context.service.handle(operation, handler)

    async def create(self, call: Call[v1.CreateTournamentRequest]) -> v1.Tournament:
        chosen = await self._choose(call.body.settings or v1.TournamentSettings())

        async def work(connection: Connection) -> v1.Tournament:
            host = (await read_caller(connection, call)).id
            tournament_id = await hosting.insert_tournament(
                connection, self._context.limits, host, call.body.name, chosen
            )
            async with take_step(self._context, connection, tournament_id, host) as transaction:
                return await hosting.open_up(transaction)

        return await self._context.idempotency.once(call, v1.Tournament, work)

    async def update(self, call: Call[v1.UpdateTournamentRequest]) -> v1.Tournament:
        chosen = await self._choose(call.body.settings) if call.body.settings else None
        return await self._once(
            call, v1.Tournament, lambda transaction: hosting.update(transaction, call.body.name, chosen)
        )

    async def start_round(self, call: Call[v1.StartTournamentRoundRequest]) -> v1.TournamentRound:
        called = await self._once(
            call, v1.TournamentRound, lambda transaction: hosting.call_round(transaction, call.body)
        )
        try:
            await self._rounds.seat(call.body.tournament_id)
        except DatabaseOutage as outage:
            log.warning("a called round is left to the sweep", error=repr(outage.__cause__))
        return called

    async def import_roster(self, call: Call[v1.ImportTournamentRosterRequest]) -> v1.TournamentIntake:
        async with self._context.database.connection() as connection:
            (await read_tournament(connection, call.body.tournament_id)).require_host(call.player)
        newcomers = await asyncio.to_thread(registration.read_file, call.body.file)
        return await self._once(
            call,
            v1.TournamentIntake,
            lambda transaction: registration.enter(self._context.limits, transaction, newcomers),
        )

    async def join(self, call: Call[v1.JoinTournamentRequest]) -> v1.TournamentPass:
        if not call.body.dry_run:
            await self._once(
                call, v1.TournamentEntrant, lambda transaction: join_links.take_entry(transaction, call.body)
            )
        async with self._context.database.connection() as connection:
            tournament = await read_tournament(connection, call.body.tournament_id)
            return await join_links.write_pass(connection, self._tokens, tournament, call.body, call.player)

    async def _choose(self, settings: v1.TournamentSettings) -> hosting.Chosen:
        return complete(settings), await resolve_rules(self._context, settings)

    async def _once(
        self, call: Call[Any], reply: type[Reply], work: Callable[[TournamentTransaction], Awaitable[Reply]]
    ) -> Reply:
        revoked: list[str] = []

        async def in_a_step(connection: Connection) -> Reply:
            host = await read_host(connection, call) if call.player else None
            async with take_step(self._context, connection, call.body.tournament_id, call.player) as transaction:
                transaction.host, transaction.revoked = host, revoked
                return await work(transaction)

        result = await self._context.idempotency.once(call, reply, in_a_step)
        announce_revoked(self._context.service.bus, revoked)
        return result
