"""What the handlers of accounts share."""

from collections.abc import Awaitable, Callable
from typing import Any

from landlord.runtime.bus.messages import Call, Reply
from landlord.runtime.db.pool import Connection
from landlord.runtime.tokens import Tokens

from ..context import Context
from .credentials import announce_revoked, confirm_caller
from .login_throttle import AttemptThrottle
from .passwords import Passwords
from .player import Player


class AccountsContext:
    """The shared context, with the token signer, the login throttle and the password checker."""

    def __init__(self, context: Context) -> None:
        settings = context.service.settings
        self.bus = context.service.bus
        self.limits = context.limits
        self.database = context.database
        self.idempotency = context.idempotency
        self.tokens = Tokens(settings.secret, *settings.old_secrets)
        self.throttle = AttemptThrottle(settings, self.database)
        self.passwords = Passwords(settings, self.database, self.throttle)

    async def caller(self, call: Call[Any]) -> Player:
        """Read the caller, and confirm that its token is still valid."""
        async with self.database.connection() as connection:
            return await confirm_caller(connection, call)

    async def once_revoking(
        self, call: Call[Any], reply: type[Reply], work: Callable[[Connection, list[str]], Awaitable[Reply]]
    ) -> Reply:
        """`IdempotencyStore.once`, for work that adds the ids of the tokens that it ends to the list it is given."""
        ended: list[str] = []
        result = await self.idempotency.once(call, reply, lambda connection: work(connection, ended))
        self.announce(ended)
        return result

    def announce(self, ended: list[str]) -> None:
        """Tell the gateways that these tokens are revoked."""
        announce_revoked(self.bus, ended)
