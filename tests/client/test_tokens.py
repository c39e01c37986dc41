"""What the client's streams do when a token ends."""

import asyncio
from contextlib import aclosing
from uuid import uuid4

import pytest

from landlord import v1
from landlord.client import ApiError, AsyncClient, Client
from tests.accounts.people import PASSWORD
from tests.client.lines import TWO_SEATS, Forgetful

pytestmark = pytest.mark.usefixtures("quick_retries")


async def test_a_guests_stream_goes_on_when_it_becomes_an_account_even_if_the_reply_is_lost(server, ada):
    game = ada.create_game(seats=TWO_SEATS, setup=v1.Setup(dice=[1, 2]))
    async with (
        AsyncClient(server.url, ada.token, transport=Forgetful()) as client,
        aclosing(client.watch_game(game.id)) as updates,
    ):
        await anext(updates)
        frame = asyncio.ensure_future(anext(updates))
        await client.create_account(f"u{uuid4().hex[:20]}", PASSWORD)
        rolled = await client.send_command(game.id, v1.Roll(), seat=0)
        assert ((await frame).seq, (await frame).legal) == (rolled.seq, rolled.legal)


def test_a_stream_raises_when_its_key_expires_and_a_new_key_resumes_it(server, ada):
    game = ada.create_game(seats=TWO_SEATS, setup=v1.Setup(dice=[1, 2]))
    ada.create_account(f"u{uuid4().hex[:20]}", PASSWORD)
    with Client(server.url, ada.create_api_key("Brief", scopes=[v1.KeyScope.READ], life_s=3).token) as brief:
        updates = brief.watch_game(game.id)
        assert next(updates).game.seq == game.seq
        with pytest.raises(ApiError.of("token_expired")):
            next(updates)
    rolled = ada.send_command(game.id, v1.Roll(), seat=0)
    with Client(server.url, ada.create_api_key("Next", scopes=[v1.KeyScope.READ]).token) as renewed:
        assert next(renewed.watch_game(game.id, after=game.seq)).seq == rolled.seq
