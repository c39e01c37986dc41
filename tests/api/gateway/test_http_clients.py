"""What ordinary HTTP clients and proxies send: offers to upgrade, HEAD, and keys in quotes."""

import json
import re
import socket
import time
from collections.abc import Iterator
from http.client import parse_headers
from uuid import uuid4

import pytest

from tests.support.api.people import register, sign_in
from tests.support.api.transports import GrpcPlayer, RestPlayer
from tests.support.clients import Client, Json
from tests.support.processes import Cluster
from tests.support.up import wait_for

H2C = "Connection: Upgrade, HTTP2-Settings\r\nUpgrade: h2c\r\nHTTP2-Settings: AAMAAABkAAQCAAAAAAIAAAAA\r\n"
OFFERS = {
    "h2c": H2C,
    "tls": "Connection: Upgrade\r\nUpgrade: TLS/1.2\r\n",
    "websocket": "Connection: Upgrade\r\nUpgrade: websocket\r\n",
    "closing": "Connection: close, Upgrade\r\nUpgrade: h2c\r\n",
}


class Wire:
    """One connection, on which a test chooses every byte."""

    def __init__(self, connection: socket.socket) -> None:
        self._connection = connection
        self._file = connection.makefile("rb")

    def send(self, text: str, piece_bytes: int = 1 << 20) -> None:
        for start in range(0, len(text), piece_bytes):
            self._connection.sendall(text[start : start + piece_bytes].encode())
            time.sleep(0.002)

    def head(self) -> tuple[int, dict[str, str]]:
        return int(self._file.readline().split()[1]), dict(parse_headers(self._file))

    def reply(self) -> tuple[int, Json]:
        status, headers = self.head()
        return status, json.loads(self._file.read(int(headers["content-length"])))


@pytest.fixture
def wire(server: Cluster) -> Iterator[Wire]:
    with socket.create_connection(("127.0.0.1", int(server.environment["LANDLORD_PORT"])), timeout=10) as connection:
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        yield Wire(connection)


def request(line: str, headers: str = "", body: Json | None = None, *, chunked: bool = False) -> str:
    head, text = f"{line} HTTP/1.1\r\nHost: localhost\r\n{headers}", json.dumps(body)
    if body is None:
        return f"{head}\r\n"
    if chunked:
        chunks = "".join(f"{len(part):x}\r\n{part}\r\n" for part in (text[:4], text[4:], ""))
        return f"{head}Transfer-Encoding: chunked\r\n\r\n{chunks}"
    return f"{head}Content-Length: {len(text)}\r\n\r\n{text}"


def test_signing_out_everywhere_with_an_offer_of_http2_signs_the_others_out(ada: RestPlayer, wire: Wire) -> None:
    account = register(ada)
    here, elsewhere = sign_in(account), sign_in(account)

    token = f"Authorization: Bearer {here['access_token']}\r\n"
    wire.send(request("DELETE /v1/sessions", H2C + token, {"everywhere": True}))

    assert wire.reply()[0] == 200
    renewal = Client(ada.url).post("/v1/sessions/refresh", {"refresh_token": elsewhere["refresh_token"]})
    assert renewal.status_code == 401


@pytest.mark.parametrize("piece_bytes", [7, 1000])
@pytest.mark.parametrize("chunked", [False, True])
@pytest.mark.parametrize("offer", OFFERS)
def test_a_declined_upgrade_keeps_its_body(wire: Wire, offer: str, chunked: bool, piece_bytes: int) -> None:
    wire.send(request("POST /v1/players", OFFERS[offer], {"name": "Ada"}, chunked=chunked), piece_bytes)

    status, guest = wire.reply()
    assert (status, guest.get("name")) == (201, "Ada")


def test_pipelined_offers_are_all_answered_in_order(wire: Wire) -> None:
    wire.send(
        request("POST /v1/players", H2C, {"name": "Ada"})
        + request("GET /healthz", H2C)
        + request("POST /v1/players", H2C, {"name": "Bob"}, chunked=True)
        + request("POST /v1/players", "", {"name": "Cy"})
    )

    assert [wire.reply()[1].get("name") for _ in range(4)] == ["Ada", None, "Bob", "Cy"]


def test_an_offer_that_expects_100_continue_is_asked_for_its_body(wire: Wire) -> None:
    sent = request("POST /v1/players", H2C + "Expect: 100-continue\r\n", {"name": "Ada"})
    head, blank_line, body = sent.partition("\r\n\r\n")

    wire.send(head + blank_line)
    assert wire.head()[0] == 100
    wire.send(body)
    assert wire.reply()[1]["name"] == "Ada"


def test_the_body_of_an_offer_is_never_taken_for_a_request(wire: Wire) -> None:
    inner = request("GET /v1/presets")
    wire.send(request("POST /v1/players", f"{H2C}Content-Length: {len(inner)}\r\n"))
    wire.send(inner + request("GET /healthz"))

    assert wire.reply()[1]["code"] == "bad_json"
    assert wire.reply() == (200, {"status": "alive"})


@pytest.mark.parametrize("chunked", [False, True])
@pytest.mark.parametrize("path", ["events", "stream"])
def test_fields_in_the_body_of_a_get_are_refused_and_not_ignored(
    wire: Wire, game: Json, path: str, chunked: bool
) -> None:
    wire.send(request(f"GET /v1/games/{game['id']}/{path}", "", {"after": 1}, chunked=chunked))

    status, problem = wire.reply()
    assert status == 422 and "query" in problem["detail"]


def test_an_empty_object_in_the_body_of_a_get_is_harmless(wire: Wire, game: Json) -> None:
    wire.send(request(f"GET /v1/games/{game['id']}", "", {}))

    assert wire.reply()[1]["id"] == game["id"]


@pytest.mark.parametrize(
    "path",
    [
        *("/", "/healthz", "/readyz", "/docs", "/docs/start.js", "/openapi.json", "/r/nothing", "/nowhere"),
        *("/v1/presets", "/v1/players/me", "/v1/games/GAME", "/v1/games/nothing/stream", "/v1/socket"),
    ],
)
def test_head_gets_the_status_and_headers_of_get_and_no_body(
    ada: RestPlayer, wire: Wire, game: Json, path: str
) -> None:
    path, token = path.replace("GAME", game["id"]), f"Authorization: Bearer {ada.token}\r\n"
    wire.send(request(f"HEAD {path}", token) + request(f"GET {path}", token))

    head, get = wire.head(), wire.head()
    for _, headers in (head, get):
        del headers["date"], headers["x-request-id"]
    assert head == get


@pytest.mark.parametrize("path", ["/v1/games/GAME/stream", "/v1/notices/stream"])
def test_head_of_a_stream_ends_at_once_and_leaves_no_stream_open(
    server: Cluster, ada: RestPlayer, wire: Wire, game: Json, path: str
) -> None:
    before = open_streams(server)
    token = f"Authorization: Bearer {ada.token}\r\n"
    wire.send(request(f"HEAD {path.replace('GAME', game['id'])}", token) + request("GET /healthz"))

    status, headers = wire.head()
    assert (status, headers["content-type"]) == (200, "text/event-stream")
    assert wire.reply() == (200, {"status": "alive"})
    wait_for(lambda: open_streams(server) <= before, timeout_s=5)


def open_streams(server: Cluster) -> float:
    metrics = Client(server.running("gateway")[0].metrics_url).get("").text
    return sum(map(float, re.findall(r"^landlord_open_streams\S* (\S+)", metrics, re.MULTILINE)))


@pytest.mark.parametrize("method", ["OPTIONS", "PUT"])
def test_head_is_listed_wherever_get_is_allowed(ada: RestPlayer, method: str) -> None:
    assert "HEAD" in ada.request(method, "/v1/presets").headers["allow"]
    assert "HEAD" not in ada.request(method, "/v1/sessions/refresh").headers["allow"]


def test_a_page_of_another_origin_may_send_head(ada: RestPlayer) -> None:
    preflight = {"Origin": "https://play.example", "Access-Control-Request-Method": "HEAD"}

    assert ada.request("OPTIONS", "/v1/presets", preflight).status_code == 204


def test_a_caller_with_no_token_may_quote_its_key(server: Cluster) -> None:
    nobody, key = Client(server.url), str(uuid4())

    first = nobody.write("/v1/players", {"name": "Ada"}, f'"{key}"')

    assert nobody.write("/v1/players", {"name": "Ada"}, key)["id"] == first["id"]
    assert nobody.post("/v1/players", {"name": "Ada"}, '"guessable"').json()["code"] == "bad_idempotency_key"


@pytest.mark.parametrize(
    ("header", "key"),
    [
        ('"roll-1"', "roll-1"),
        (r'"a\"b\\c"', r'a"b\c'),
        pytest.param(f'"{"k" * 200}"', "k" * 200, id="the longest"),
        *((as_sent, as_sent) for as_sent in ('"open', '"a"b"', r'"a\b"', '""')),
    ],
)
def test_the_quotes_of_a_well_formed_string_are_no_part_of_the_key(
    ada: RestPlayer, grpc_ada: GrpcPlayer, game: Json, header: str, key: str
) -> None:
    roll = {"seat": 0, "action": {"type": "roll"}}

    first = ada.write(f"/v1/games/{game['id']}/commands", roll, header)

    assert grpc_ada.call("SendCommand", game_id=game["id"], request_id=key, **roll)["seq"] == first["seq"]
