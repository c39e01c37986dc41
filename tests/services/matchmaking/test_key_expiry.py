"""The ends of credentials that no request brings about, and that their tokens do not foretell."""

import msgspec

from landlord.runtime import operations
from landlord.runtime.tokens import REVOCATIONS, Tokens
from landlord.v1 import CreateAppUserTokenRequest
from landlord.v1.accounts_bus import Revocation
from landlord.v1.bus import Credentials
from tests.support.services.replicas import until

from .test_accounts import ADA


async def no_longer_good(lobby, environment, *tokens):
    asked = [Tokens(environment["LANDLORD_SECRET"]).verify(token) for token in tokens]
    ended = (await lobby.bus.call(operations.CHECK_CREDENTIALS, Credentials(credentials=asked))).credentials
    return [each.token_id in {credential.token_id for credential in ended} for each in asked]


async def test_a_rotated_key_is_revoked_when_its_day_is_over_and_its_users_are_not(lobby, environment):
    owner, announced = (await lobby.ask(operations.CREATE_ACCOUNT, **ADA)).player.id, []
    old = await lobby.ask(operations.CREATE_APP, owner, name="An app")
    request = CreateAppUserTokenRequest(user="1")
    user = await lobby.bus.call(operations.CREATE_APP_USER_TOKEN, request, player=old.app.id, token_id=old.key.id)
    new = await lobby.ask(operations.ROTATE_API_KEY, owner, key_id=old.key.id)
    await lobby.bus.connection.subscribe(REVOCATIONS, lambda message: announced.append(message.data))
    assert await no_longer_good(lobby, environment, old.token, new.token, user.token) == [False, False, False]

    await lobby.database.execute("UPDATE api_keys SET expires_at = expires_at - interval '1 day 1 second'")
    await until(lambda: announced)
    assert msgspec.msgpack.decode(announced[0], type=Revocation).token_ids == [old.key.id]
    assert await no_longer_good(lobby, environment, old.token, new.token, user.token) == [True, False, False]


async def test_a_session_that_has_been_idle_too_long_is_over_before_its_row_is_deleted(lobby, environment):
    session = await lobby.ask(operations.CREATE_ACCOUNT, **ADA)
    await lobby.database.execute("UPDATE sessions SET refreshed_at = now() - interval '91 days'")
    assert await no_longer_good(lobby, environment, session.access_token) == [True]
