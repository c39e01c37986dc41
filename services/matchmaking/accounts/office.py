"""What the handlers of accounts share."""

from collections.abc import Awaitable, Callable
from typing import Any

from landlord.runtime.calls import Call, Reply
from landlord.runtime.database import Connection
from landlord.runtime.tokens import Tokens

from ..lobby import Lobby
from .credentials import announce_revoked, confirm_caller
from .guessing import Guessing
from .passwords import Passwords
from .players import Player


class Office:
    def __init__(self, lobby: Lobby) -> None:
        settings = lobby.service.settings
        self.bus = lobby.service.bus
        self.limits = lobby.limits
        self.database = lobby.database
        self.receipts = lobby.receipts
        self.tokens = Tokens(settings.secret, *settings.old_secrets)
        self.guessing = Guessing(settings, self.database)
        self.passwords = Passwords(settings, self.database, self.guessing)

    async def caller(self, call: Call[Any]) -> Player:
        async with self.database.connection() as connection:
            return await confirm_caller(connection, call)

    async def once_revoking(
        self, call: Call[Any], reply: type[Reply], work: Callable[[Connection, list[str]], Awaitable[Reply]]
    ) -> Reply:
        """`Receipts.once`, for work that adds the ids of the tokens that it ends to the list that it is given."""
        ended: list[str] = []
        result = await self.receipts.once(call, reply, lambda connection: work(connection, ended))
        self.announce(ended)
        return result

    def announce(self, ended: list[str]) -> None:
        announce_revoked(self.bus, ended)
