"""Any operation, as any caller, over any transport. Each gives the reply's text or raises `Refused`."""

import base64
import json
from urllib.parse import quote

import msgspec

from landlord.v1.convert import from_proto
from landlord.v1.game_service_pb2 import CommandReply
from tests.support.api.people import holding
from tests.support.api.transports import (
    BY_NAME,
    PATIENCE_S,
    Refused,
    Socket,
    _decode,
    _encode,
    _path,
    _problems,
    refusal,
)
from tests.support.clients import _http


def transports_of(rpc):
    if rpc == "SendCommand":
        return over_rest, over_grpc, over_socket, over_command_stream
    return (over_rest, over_grpc, over_socket) if BY_NAME[rpc].streams else (over_rest, over_grpc)


def over_rest(stage, caller, rpc, fields):
    route = next(each for each in BY_NAME[rpc].routes if each.implied.items() <= fields.items())
    path = route.path.format(**{name: quote(str(fields[name])) for name in route.path_fields})
    rest = {name: value for name, value in fields.items() if name not in (*route.path_fields, *route.implied)}
    given = {"params" if route.method == "GET" else "json": rest or None}
    with _http.stream(route.method, caller.url + path, headers=caller.headers, **given) as reply:
        if reply.is_success and BY_NAME[rpc].streams:
            return "" if rpc == "WatchNotices" else next(line for line in reply.iter_lines() if line.startswith("data"))
        reply.read()
        if reply.is_error:
            raise refusal(reply)
        return reply.text


def over_grpc(stage, caller, rpc, fields):
    client = holding(stage.grpc, caller.token, caller.user)
    if not BY_NAME[rpc].streams:
        reply = client.call(rpc, **fields)
        return base64.b64decode(reply["data"]).decode() if "media_type" in reply else json.dumps(reply)
    call = client.channel.unary_stream(_path(rpc))(_encode(rpc, dict(fields)), PATIENCE_S, client._metadata())
    try:
        # A new stream of notices says nothing, but only one that is let in has headers.
        if rpc == "WatchNotices" and call.initial_metadata():
            return ""
        with _problems():
            return json.dumps(_decode(rpc, next(call)))
    finally:
        call.cancel()


def over_command_stream(stage, caller, rpc, fields):
    client = holding(stage.grpc, caller.token, caller.user)
    send = client.channel.stream_stream(_path(rpc).replace(rpc, "StreamCommands"))
    with _problems():
        (data,) = send(iter([_encode(rpc, dict(fields))]), PATIENCE_S, client._metadata())
    reply = msgspec.to_builtins(from_proto(CommandReply.FromString(data)))
    if reply["problem"]:
        raise Refused(reply["problem"])
    return json.dumps(reply)


def over_socket(stage, caller, rpc, fields):
    with Socket(caller.url) as socket:
        if caller.token:
            socket.send(type="auth", token=caller.token, user=caller.user)
        if rpc == "SendCommand":
            return json.dumps(socket.ask(type="command", **fields))
        socket.ask(type="subscribe", stream=rpc.removeprefix("Watch").lower(), **fields)
        return "" if rpc == "WatchNotices" else json.dumps(socket.receive())
