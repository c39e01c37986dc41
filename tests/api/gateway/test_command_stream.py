"""`StreamCommands`, held against the other ways to send a command."""

import grpc
import pytest

from landlord.v1.game_service_pb2 import CommandReply, SendCommandRequest
from tests.support.api.transports import PATIENCE_S

PATH = "/landlord.v1.GameService/StreamCommands"


def stream(player, *requests, token=None):
    call = player.channel.stream_stream(PATH, response_deserializer=CommandReply.FromString)
    data = (each if isinstance(each, bytes) else each.SerializeToString() for each in requests)
    return list(call(data, PATIENCE_S, [("authorization", f"Bearer {token or player.token}")]))


def command(game, action, key=None):
    return SendCommandRequest(game_id=game["id"], seat=0, action={action: {}}, request_id=key)


def test_a_games_commands_are_taken_in_order_and_all_answered_after_the_client_has_finished(grpc_ada, game):
    replies = stream(grpc_ada, *(command(game, action, key=action) for action in ("roll", "buy", "end_turn")))
    assert [(reply.game_id, reply.request_id) for reply in replies] == [
        (game["id"], key) for key in ("roll", "buy", "end_turn")
    ]
    assert [reply.result.waiting[0].seat for reply in replies] == [0, 0, 1]
    assert replies[-1].result.seq == grpc_ada.game(game["id"])["seq"]


def test_a_refusal_is_a_reply_and_the_stream_goes_on(grpc_ada, game):
    replies = stream(grpc_ada, b"\xff", command({"id": "none"}, "roll"), command(game, "roll"))
    assert {(reply.game_id, reply.problem.code, reply.HasField("result")) for reply in replies} == {
        ("", "bad_protobuf", False),
        ("none", "no_such_game", False),
        (game["id"], "", True),
    }


def test_a_command_first_sent_over_rest_is_a_repeat_on_the_stream(ada, grpc_ada, game):
    first = ada.command(game["id"], {"seat": 0, "action": {"type": "roll"}}, key="once")
    (again,) = stream(grpc_ada, command(game, "roll", key="once"))
    assert again.result.seq == first["seq"] == ada.game(game["id"])["seq"]


def test_commands_beyond_the_room_for_unanswered_ones_wait_their_turn(grpc_ada):
    replies = stream(grpc_ada, *(SendCommandRequest(game_id="not an id", request_id=str(key)) for key in range(300)))
    assert [(reply.request_id, reply.problem.status) for reply in replies] == [(str(key), 404) for key in range(300)]


def test_a_bad_token_fails_the_whole_call(grpc_ada, game):
    with pytest.raises(grpc.RpcError) as refusal:
        stream(grpc_ada, command(game, "roll"), token="forged")
    assert refusal.value.code() is grpc.StatusCode.UNAUTHENTICATED
