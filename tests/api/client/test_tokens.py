"""What the client's streams do when a token ends."""

from uuid import uuid4

import pytest

from landlord import v1
from landlord.client import ApiError, Client
from tests.api.client.lines import TWO_SEATS
from tests.support.api.people import PASSWORD

pytestmark = pytest.mark.usefixtures("quick_retries")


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
