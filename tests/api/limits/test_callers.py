"""What one player or one address may do, on each transport."""

import copy
from contextlib import ExitStack

import grpc
import pytest
from google.rpc.error_details_pb2 import RetryInfo
from grpc_status import rpc_status

from landlord.gateway.limits.rate_limit import BURST_S
from tests.api.limits.conftest import RATES
from tests.support.api.transports import GrpcPlayer, Refused, RestPlayer, Socket, refusal
from tests.support.up import wait_for


class Forwarded:
    address = None

    @property
    def headers(self):
        return super().headers | {"X-Forwarded-For": self.address} if self.address else super().headers


class OverRest(Forwarded, RestPlayer):
    pass


class OverGrpc(Forwarded, GrpcPlayer):
    pass


class OverSocket(Forwarded, RestPlayer):
    def socket(self):
        return Socket(self.url, additional_headers=self.headers)

    def watch(self, game_id):
        with ExitStack() as opening:
            socket = opening.enter_context(self.socket())
            socket.ask(type="subscribe", game_id=game_id)
            opening.pop_all()
        return socket


ON_EACH_TRANSPORT = pytest.mark.parametrize("kind", [OverRest, OverGrpc, OverSocket])


@pytest.fixture
def arrive(server, new_address):
    """Gives a new player with a game, who calls another gateway from an address of its own."""
    with ExitStack() as players:

        def arrive(kind, gateway):
            player = kind(server)
            player.game_id = player.create_game()["id"]
            player.url, player.address = gateway.url, new_address()
            player.channel = grpc.insecure_channel(gateway.grpc_address, [("grpc.enable_http_proxy", 0)])
            return players.enter_context(player)

        yield arrive


def twin(player, **changes):
    other = copy.copy(player)
    vars(other).update(changes)
    return other


def until_refused(player):
    """How many requests are let in one after another, and what the next is told."""
    command = {"seat": 0, "action": {"type": "roll"}, "dry_run": True}
    with player.socket() if isinstance(player, OverSocket) else ExitStack() as socket:
        for count in range(200):
            try:
                if isinstance(player, OverSocket):
                    socket.ask(type="command", game_id=player.game_id, **command)
                else:
                    player.call("GetGame", game_id="nowhere")
            except Refused as refused:
                if refused.status == 429:
                    return count, refused
    raise AssertionError("never refused")


@ON_EACH_TRANSPORT
def test_a_player_is_slowed_down_and_nobody_else_is(kind, arrive, rationed, new_address):
    ada = arrive(kind, rationed)
    count, refused = until_refused(ada)
    assert count >= RATES["rate_per_player"] * BURST_S
    assert (refused.code, refused.detail[:10]) == ("too_many_requests", "One player")
    bob = twin(arrive(kind, rationed), address=ada.address)
    assert bob.call("GetMe")["id"] == bob.id


@ON_EACH_TRANSPORT
def test_an_address_is_slowed_down_even_if_all_its_requests_are_refused(kind, arrive, rationed, new_address):
    ada = arrive(kind, rationed)
    nobody = twin(ada, token=None if isinstance(ada, OverSocket) else "forged")
    count, refused = until_refused(nobody)
    assert count >= RATES["rate_per_address"] * BURST_S - 1
    assert (refused.code, refused.detail[:11]) == ("too_many_requests", "One address")
    assert twin(ada, address=new_address()).call("GetMe")["id"] == ada.id


def test_a_refusal_says_when_to_come_back_to_pages_too_and_probes_are_never_refused(arrive, rationed):
    client = arrive(OverRest, rationed)
    origin = {"Origin": "https://example.org"}
    reply = next(each for _ in range(200) if (each := client.request("GET", "/nowhere", origin)).status_code != 404)
    assert (refusal(reply).status, reply.headers["retry-after"]) == (429, "1")
    assert reply.headers["access-control-allow-origin"] == "https://example.org"
    assert "Retry-After" in reply.headers["access-control-expose-headers"]
    # The body of a request that is shed is passed over, and the connection serves the next.
    assert {client.post("/nowhere", {"name": "a" * 1000}).status_code for _ in range(5)} - {404} == {429}
    assert {client.get("/healthz").status_code for _ in range(10)} == {200}
    wait_for(lambda: client.get("/nowhere").status_code == 404)
    assert reply.headers["x-request-id"] not in rationed.replicas[0].log.read_text()


def test_grpc_says_when_to_come_back(arrive, rationed):
    details = rpc_status.from_call(until_refused(arrive(OverGrpc, rationed))[1].__cause__).details
    retry = RetryInfo()
    assert any(detail.Unpack(retry) for detail in details)
    assert retry.retry_delay.seconds == 1


@ON_EACH_TRANSPORT
def test_a_player_and_an_address_each_have_only_so_many_streams(kind, arrive, strict, new_address):
    ada = arrive(kind, strict)

    def open_one(streams, player):
        try:
            updates = streams.enter_context(player.watch(ada.game_id))
            return bool(isinstance(updates, Socket) or next(updates))
        except Refused as refused:
            return refused.code, refused.detail[:10]

    nobody = twin(ada, token=None)
    with ExitStack() as streams:
        assert [open_one(streams, ada) for _ in range(2)] == [True, True]
        assert open_one(streams, twin(ada, address=new_address())) == ("too_many_streams", "One player")
        assert [open_one(streams, nobody) for _ in range(2)] == [True, ("too_many_streams", "One addres")]
        assert open_one(streams, twin(nobody, address=new_address())) is True
    with ExitStack() as streams:
        wait_for(lambda: open_one(streams, ada) is True)


@pytest.mark.parametrize(
    ("name", "status", "words"),
    [
        ("a" * 2000, 413, "2000 bytes"),
        ([[[[[[]]]]]], 400, "more than 6 deep"),
        ([[[[[]]]], [], [], []], 422, "`name`"),
        ("[" * 60, 422, "`name`"),
    ],
)
def test_size_and_nesting_are_limited_in_bodies_and_frames(strict, new_address, name, status, words):
    address = {"X-Forwarded-For": new_address()}
    refused = refusal(twin(RestPlayer(strict), token=None).request("POST", "/v1/players", address, json={"name": name}))
    assert refused.status == status
    assert words in refused.detail
    with Socket(strict.url, additional_headers=address) as socket:
        socket.send(type="unsubscribe", name=name)
        assert socket.receive()["problem"]["status"] == status
