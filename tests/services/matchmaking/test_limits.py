"""What the operator allows each player, room and tournament."""

import asyncio

import pytest

from landlord.errors import ProblemError
from landlord.runtime import operations
from landlord.runtime.limits import Limits, variable_for
from landlord.runtime.settings import Settings, SettingsError
from tests.support.services.matchmaking import refusal

LOGIN = {"username": "ada", "password": "a long walk to the station"}


async def lobby_with(empty_lobby, **limits):
    replica = await empty_lobby.add_replica(**{variable_for(name): str(value) for name, value in limits.items()})
    return empty_lobby, replica


async def guests(lobby, count):
    return [(await lobby.guest(f"Guest {number}")).id for number in range(count)]


async def at_once(attempts):
    """How many were accepted, and the codes of the rest."""
    outcomes = await asyncio.gather(*attempts, return_exceptions=True)
    refused = [outcome for outcome in outcomes if isinstance(outcome, BaseException)]
    assert all(isinstance(problem, ProblemError) for problem in refused)
    return len(outcomes) - len(refused), {problem.code for problem in refused}


async def test_an_account_has_only_so_much_however_fast_it_asks(empty_lobby):
    limits = {"keys_per_account": 1, "apps_per_account": 2, "blocks_per_player": 3, "webhooks_per_player": 4}
    lobby, _ = await lobby_with(empty_lobby, sessions_per_account=2, **limits)
    others, ada = await guests(lobby, 6), (await lobby.ask(operations.CREATE_ACCOUNT, **LOGIN)).player.id

    def six(operation, **body):
        return at_once(lobby.ask(operation, ada, **body) for _ in range(6))

    assert await six(operations.CREATE_API_KEY, name="Key", scopes=["read"]) == (1, {"too_many_keys"})
    assert await six(operations.CREATE_APP, name="App") == (2, {"too_many_apps"})
    blocks = (lobby.ask(operations.BLOCK_PLAYER, ada, player_id=other) for other in others)
    assert await at_once(blocks) == (3, {"too_many_blocks"})
    # Nothing happens to her, so nothing is ever posted there.
    assert await six(operations.CREATE_WEBHOOK, url="https://receiver.invalid/") == (4, {"too_many_webhooks"})
    assert await at_once(lobby.ask(operations.SIGN_IN, **LOGIN) for _ in range(2)) == (2, set())
    assert await lobby.count("sessions") == 2


async def test_a_room_has_only_so_many_members_invitations_and_lines_and_a_host_so_many_rooms(empty_lobby):
    lobby, _ = await lobby_with(empty_lobby, rooms_per_host=2, room_members=4, room_invitations=1, chat_lines=5)
    ada, *others = await guests(lobby, 6)
    room = (await lobby.ask(operations.CREATE_ROOM, ada)).id
    assert await at_once(lobby.ask(operations.CREATE_ROOM, ada) for _ in range(4)) == (1, {"too_many_rooms"})
    invitations = (lobby.ask(operations.INVITE_TO_ROOM, ada, room_id=room, player=other) for other in others)
    assert await at_once(invitations) == (1, {"too_many_invitations"})
    assert await at_once(lobby.ask(operations.JOIN_ROOM, other, room_id=room) for other in others) == (3, {"room_full"})
    lines = (lobby.ask(operations.SEND_ROOM_CHAT, ada, room_id=room, text="Hello") for _ in range(7))
    assert await at_once(lines) == (5, {"chat_too_fast"})


async def test_a_tournament_has_only_so_many_entrants_and_cohosts_and_a_host_so_many_tournaments(empty_lobby):
    lobby, _ = await lobby_with(empty_lobby, tournaments_per_host=2, cohosts=3, entrants=4, computer_entrants=1)
    ada, *others = await guests(lobby, 6)
    cup = {"tournament_id": (await lobby.ask(operations.CREATE_TOURNAMENT, ada, name="Cup")).id}
    more = (lobby.ask(operations.CREATE_TOURNAMENT, ada, name="Another") for _ in range(8))
    assert await at_once(more) == (1, {"too_many_tournaments"})
    await lobby.consent(ada, *others)
    cohosts = (lobby.ask(operations.ADD_TOURNAMENT_COHOST, ada, player=other, **cup) for other in others)
    assert await at_once(cohosts) == (3, {"too_many_cohosts"})
    computers = (
        lobby.ask(operations.ADD_TOURNAMENT_ENTRANTS, ada, entrants=[{"bot": "easy"}], **cup) for _ in range(2)
    )
    assert await at_once(computers) == (1, {"tournament_full"})
    assert await at_once(lobby.ask(operations.REGISTER_FOR_TOURNAMENT, other, **cup) for other in others) == (
        3,
        {"tournament_full"},
    )
    late = await refusal(lobby.ask(operations.ADD_TOURNAMENT_ENTRANTS, ada, entrants=[{"name": "Late"}], **cup))
    assert "at most 4 entrants" in late.detail


async def test_a_player_has_only_so_many_consents_and_unanswered_challenges(empty_lobby):
    lobby, _ = await lobby_with(empty_lobby, consents_per_player=2, challenges_per_player=3)
    ada, *others = await guests(lobby, 6)
    consents = (lobby.ask(operations.GIVE_CONSENT, ada, player_id=other) for other in others)
    assert await at_once(consents) == (2, {"too_many_consents"})
    challenges = (
        lobby.ask(operations.CREATE_CHALLENGE, ada, seats=[{"name": "Ada"}, {"player": other}]) for other in others
    )
    assert await at_once(challenges) == (3, {"too_many_challenges"})


async def test_a_lowered_limit_takes_nothing_away_and_refuses_only_more_of_the_same(empty_lobby):
    lobby, before = await lobby_with(empty_lobby)
    ada, bob, cy, di = await guests(lobby, 4)
    cup = {"tournament_id": (await lobby.ask(operations.CREATE_TOURNAMENT, ada, name="Cup")).id}
    await lobby.ask(operations.ADD_TOURNAMENT_ENTRANTS, ada, entrants=[{"bot": "easy"}] * 2, **cup)
    for other in (bob, cy):
        await lobby.ask(operations.BLOCK_PLAYER, ada, player_id=other)
    await lobby.retire(before)
    await lobby_with(lobby, computer_entrants=1, blocks_per_player=1)
    assert (
        await lobby.ask(operations.ADD_TOURNAMENT_ENTRANTS, ada, entrants=[{"name": "Eve"}], **cup)
    ).entrant_ids == [3]
    assert (await lobby.ask(operations.BLOCK_PLAYER, ada, player_id=cy)).player == cy
    assert (await refusal(lobby.ask(operations.BLOCK_PLAYER, ada, player_id=di))).code == "too_many_blocks"


@pytest.mark.parametrize(("name", "ceiling"), [("room_members", 1000), ("cohosts", 1000), ("entrants", 2500)])
def test_a_limit_cannot_be_raised_past_what_one_message_holds(name, ceiling):
    assert getattr(Limits.read(Settings({variable_for(name): str(ceiling)})), name) == ceiling
    with pytest.raises(SettingsError, match=f"{variable_for(name)} must be at most {ceiling}"):
        Limits.read(Settings({variable_for(name): str(ceiling + 1)}))
