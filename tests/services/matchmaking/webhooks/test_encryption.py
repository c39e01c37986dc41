"""Webhooks' secrets at rest, through a change of the server's secret."""

import asyncio

import pytest

from landlord.runtime import operations
from landlord.runtime.bus.messages import encode
from tests.support.services.matchmaking import refusal

from ..test_accounts import everything_stored

NEW_SECRET = "n" * 32


class Server:
    """One replica of matchmaking at a time, and a player with a webhook whose secret has been rotated."""

    def __init__(self, lobby, receiver):
        self.lobby, self.receiver, self._replica = lobby, receiver, None

    async def restart(self, **settings):
        if self._replica:
            await self.lobby.retire(self._replica)
        self._replica = await self.lobby.add_replica(LANDLORD_WEBHOOK_ALLOWED_NETWORKS="127.0.0.1", **settings)

    async def replies(self):
        """The first call makes the webhook and rotates its secret. Later ones are repeats."""
        made = await self.lobby.ask(operations.CREATE_WEBHOOK, self.owner, "create", url=self.receiver.url("/in"))
        self.webhook_id = made.webhook.id
        return made, await self.ask(operations.ROTATE_WEBHOOK_SECRET, "rotate")

    async def ask(self, operation, key=None):
        return await self.lobby.ask(operation, self.owner, key, webhook_id=self.webhook_id)

    async def delivered(self):
        count = len(self.receiver.received["/in"]) + 1
        await self.ask(operations.SEND_WEBHOOK_TEST)
        return (await self.receiver.wait_for("/in", count))[-1]

    async def stored(self):
        """Each value that holds a secret."""
        query = """
            SELECT unnest(ARRAY[secret, old_secret])::bytea FROM webhooks
            UNION ALL SELECT reply FROM receipts WHERE position('secret' IN reply) > 0
        """
        return {row[0] for row in await self.lobby.database.fetch(query)}

    async def until_rewritten(self, before):
        assert len(before) == 4
        async with asyncio.timeout(30):
            while await self.stored() & before:  # noqa: ASYNC110
                await asyncio.sleep(0.02)

    async def check_secret_but_working(self, replies):
        stored = await everything_stored(self.lobby)
        assert [reply for reply in replies if reply.secret.removeprefix("whsec_") in stored] == []
        assert await self.replies() == replies
        request = await self.delivered()
        assert [request.verified(reply.secret)["type"] for reply in replies] == ["test", "test"]


@pytest.fixture
async def system(empty_lobby, receiver):
    system = Server(empty_lobby, receiver)
    await system.restart()
    system.owner = (await empty_lobby.guest()).id
    return system


async def test_secrets_are_stored_encrypted_and_move_to_the_servers_new_secret(system, environment):
    replies = await system.replies()
    await system.check_secret_but_working(replies)
    before = await system.stored()

    await system.restart(LANDLORD_SECRET=NEW_SECRET, LANDLORD_OLD_SECRETS=environment["LANDLORD_SECRET"])
    await system.until_rewritten(before)
    await system.restart(LANDLORD_SECRET=NEW_SECRET)
    await system.check_secret_but_working(replies)


async def test_secrets_that_an_earlier_release_stored_in_clear_are_encrypted_at_the_start(system):
    first, second = replies = await system.replies()
    database = system.lobby.database
    await database.execute("UPDATE webhooks SET secret = $1, old_secret = $2", second.secret, first.secret)
    rows = await database.fetch("SELECT key_hash FROM receipts WHERE reply IS NOT NULL ORDER BY created_at")
    for (key_hash,), reply in zip(rows, replies, strict=True):
        await database.execute("UPDATE receipts SET reply = $2 WHERE key_hash = $1", key_hash, encode(reply))
    before = await system.stored()

    await system.restart()
    await system.until_rewritten(before)
    await system.check_secret_but_working(replies)


async def test_a_secret_whose_key_was_dropped_fails_with_the_cause_until_it_is_rotated(system):
    await system.replies()
    await system.restart(LANDLORD_SECRET=NEW_SECRET)
    assert (await refusal(system.replies())).code == "secret_lost"
    await system.ask(operations.SEND_WEBHOOK_TEST)
    async with asyncio.timeout(30):
        while not (attempts := (await system.ask(operations.LIST_WEBHOOK_DELIVERIES)).deliveries[0].attempts):  # noqa: ASYNC110
            await asyncio.sleep(0.02)
    assert "Rotate the secret" in attempts[0].error
    assert system.receiver.received["/in"] == []

    secret = (await system.ask(operations.ROTATE_WEBHOOK_SECRET)).secret
    assert (await system.delivered()).verified(secret)["type"] == "test"
