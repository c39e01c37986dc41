"""What gRPC's own tools expect of a server."""

import json
import subprocess
from pathlib import Path

import grpc
import pytest
from google.rpc import error_details_pb2
from grpc_health.v1 import health_pb2, health_pb2_grpc
from grpc_status import rpc_status

from tests.support.api.transports import GrpcPlayer, Refused
from tests.support.clients import Json
from tests.support.processes import Cluster

HEALTH = health_pb2.HealthCheckResponse


def test_grpcurl_finds_its_way_by_reflection(server: Cluster, grpcurl: Path) -> None:
    def run(*arguments: str, options: tuple[str, ...] = ()) -> subprocess.CompletedProcess[str]:
        command = [grpcurl, "-plaintext", *options, server.grpc_address, *arguments]
        return subprocess.run(command, capture_output=True, text=True, check=False)

    assert {"landlord.v1.GameService", "grpc.health.v1.Health"} <= set(run("list").stdout.split())
    guest = json.loads(run("landlord.v1.PlayerService/CreatePlayer", options=("-d", '{"name": "Ada"}')).stdout)
    bearer = ("-H", f"authorization: Bearer {guest['token']}")
    assert json.loads(run("landlord.v1.PlayerService/GetMe", options=bearer).stdout)["id"] == guest["id"]
    refused = run("landlord.v1.PlayerService/GetMe").stderr
    assert "Unauthenticated" in refused
    assert '"code": "missing_token"' in refused


def test_health_is_reported_for_the_server_and_each_service(grpc_ada: GrpcPlayer) -> None:
    health = health_pb2_grpc.HealthStub(grpc_ada.channel)
    for service in ("", "landlord.v1.GameService"):
        assert health.Check(health_pb2.HealthCheckRequest(service=service)).status == HEALTH.SERVING
    assert next(health.Watch(health_pb2.HealthCheckRequest(service="other"))).status == HEALTH.SERVICE_UNKNOWN
    with pytest.raises(grpc.RpcError, match="NOT_FOUND"):
        health.Check(health_pb2.HealthCheckRequest(service="other"))


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"seat": 1}, grpc.StatusCode.FAILED_PRECONDITION),
        ({"expected_seq": 1}, grpc.StatusCode.ABORTED),
        ({"game_id": "nowhere"}, grpc.StatusCode.NOT_FOUND),
        ({"request_id": " "}, grpc.StatusCode.INVALID_ARGUMENT),
    ],
)
def test_a_refusal_is_a_status_with_its_reason(
    grpc_ada: GrpcPlayer, game: Json, fields: Json, code: grpc.StatusCode
) -> None:
    with pytest.raises(Refused) as refused:
        grpc_ada.call("SendCommand", **{"game_id": game["id"], "seat": 0, "action": {"type": "roll"}} | fields)
    error, info = refused.value.__cause__, error_details_pb2.ErrorInfo()
    assert (error.code(), error.details()) == (code, refused.value.detail)
    assert rpc_status.from_call(error).details[0].Unpack(info)
    assert (info.domain, info.reason) == ("landlord", refused.value.code)


def test_an_unknown_method_is_refused_with_the_nearest(grpc_ada: GrpcPlayer) -> None:
    with pytest.raises(grpc.RpcError) as refused:
        grpc_ada.channel.unary_unary("/landlord.v1.GameService/GetGam")(b"")
    assert refused.value.code() == grpc.StatusCode.UNIMPLEMENTED
    assert "Did you mean '/landlord.v1.GameService/GetGame'?" in refused.value.details()
