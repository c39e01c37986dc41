"""The language that the tests of rooms are written in."""

import json
from contextlib import contextmanager

import httpx
import pytest

from tests.support.api.transports import PATIENCE_S, Refused, RestPlayer, refusal
from tests.support.clients import NO_CLOCKS

IN_SEAT_ORDER = NO_CLOCKS | {"first_player": "seat_order"}


class Person(RestPlayer):
    def open(self, rules=None, **fields):
        return self.call("CreateRoom", rules=IN_SEAT_ORDER | (rules or {}), **fields)

    def ask(self, rpc, room, **fields):
        return self.call(rpc, room_id=room["id"], **fields)

    def see(self, room):
        return self.ask("GetRoom", room)

    def join(self, room, **fields):
        return self.call("JoinRoom", room_id=room["code"], **fields)

    def sit(self, room, **fields):
        self.join(room, **fields)
        return self.ask("SetRoomReady", room)

    def say(self, room, text, to=None):
        return self.ask("SendRoomChat", room, text=text, to=to and to.id)

    def chat(self, room):
        return [line["text"] for line in self.ask("ListRoomChat", room)["lines"]]

    def follow(self, room, after=None):
        resume = {} if after is None else {"Last-Event-ID": str(after)}
        return room_stream(f"{self.url}/v1/rooms/{room['id']}/stream", self.headers | resume)

    def log(self, room):
        """Every event so far, as the stream gives it."""
        seq = self.see(room)["seq"]
        with self.follow(room, after=0) as updates:
            return [next(updates)["event"] for _ in range(seq)]


@contextmanager
def room_stream(url, headers=None):
    def updates(lines):
        for first in lines:
            data = json.loads(next(lines).removeprefix("data: "))
            assert next(lines) == ""
            if first == "event: problem":
                raise Refused(data)
            if first != "event: heartbeat":
                assert first == f"id: {data['seq']}"
                yield data

    with httpx.stream("GET", url, headers=headers, timeout=PATIENCE_S, verify=False, trust_env=False) as reply:
        if reply.is_error:
            reply.read()
            raise refusal(reply)
        yield updates(reply.iter_lines())


@contextmanager
def refused(status, code):
    with pytest.raises(Refused) as caught:
        yield
    assert (caught.value.status, caught.value.code) == (status, code), caught.value.detail


def first(updates, kind):
    return next(update["event"] for update in updates if update.get("event", {}).get("kind") == kind)


def seat_names(room):
    return [seat["name"] for seat in room["seats"]]


def roles(room):
    return {member["name"]: member["role"] for member in room["members"]}
