import asyncio
from contextlib import aclosing

import httpx
import msgspec
import pytest

from landlord import v1
from landlord.client import ApiError, AsyncClient, Client
from landlord.client.protocol.streams import Reader
from tests.api.client.lines import TWO_SEATS, Frayed, Plain

pytestmark = pytest.mark.usefixtures("quick_retries")

HEAD = b"HTTP/1.1 200 OK\r\ncontent-type: text/event-stream\r\n\r\n"


def notice(seq, by="ada"):
    record = {"type": "notice_record", "seq": seq, "at": "2027-01-01T12:00:00Z", "player": "p"}
    data = msgspec.json.encode(record | {"notice": {"type": "invited", "code": "ABC", "by": by}})
    return b"id: %d\ndata: %b\n\n" % (seq, data)


def test_a_live_game_is_the_servers_at_every_move_on_a_line_that_keeps_breaking(server, ada):
    started = ada.create_game(seats=TWO_SEATS, rules=v1.RuleChanges(round_limit=3), setup=v1.Setup())
    heard = []
    with Client(server.url, ada.token, transport=(line := Frayed())) as watcher:
        for game, events in watcher.follow_game(started.id):
            heard += events
            assert game == ada.get_game(game.id)
            if game.waiting:
                seat = game.waiting[0].seat
                mine = msgspec.structs.replace(game, legal=[move for move in game.legal if move.seat == seat])
                ada.send_command(game.id, Plain().act(mine, seat), seat=seat)
    assert game.status is v1.Status.FINISHED
    assert heard == list(ada.iter_events(game.id, after=started.seq))
    assert len(line.to("/stream")) > 10


def test_a_rooms_stream_resumes_and_ends_with_the_room(server, ada):
    room = ada.create_room()
    with Client(server.url, ada.token, transport=Frayed()) as watcher:
        updates = watcher.watch_room(room.id)
        assert next(updates).room.id == room.id
        for text in ("one", "two", "three"):
            ada.send_room_chat(room.id, text)
        ada.close_room(room.id)
        frames = list(updates)
    assert [frame.event.line.text for frame in frames if frame.event.line] == ["one", "two", "three"]


async def test_a_notice_that_comes_while_the_stream_is_down_is_not_missed(server, ada):
    room = ada.create_room()

    class DownAtFirst(Frayed):
        async def handle_async_request(self, request):
            if request.url.path.endswith("/stream") and not self.to("/stream"):
                self.sent.append(request)
                await asyncio.to_thread(ada.invite_to_room, room.id, bob.id)
                raise httpx.ConnectError("down")
            return await super().handle_async_request(request)

    async with AsyncClient(server.url, transport=DownAtFirst()) as client:
        bob = await client.create_player("Bob")
        async with aclosing(client.watch_notices()) as notices:
            assert (await anext(notices)).notice.code == room.code


async def test_a_connection_that_falls_silent_is_replaced():
    asked = []

    async def serve(reader, writer):
        asked.append((await reader.readuntil(b"\r\n\r\n")).split()[1].decode())
        writer.write(HEAD + notice(int(asked[-1].rpartition("=")[2]) + 1))
        await reader.read()
        writer.close()

    async with await asyncio.start_server(serve, "127.0.0.1", 0) as listener:
        url = f"http://127.0.0.1:{listener.sockets[0].getsockname()[1]}"
        async with AsyncClient(url, timeout_s=0.3) as client, aclosing(client.watch_notices(after=4)) as notices:
            assert [(await anext(notices)).seq for _ in range(2)] == [5, 6]


@pytest.mark.parametrize(("status", "code", "connections"), [(503, "stopping", 2), (401, "bad_token", 1)])
def test_a_problem_on_a_stream_is_resumed_only_if_it_may_pass(status, code, connections):
    problem = msgspec.json.encode(v1.Problem(type="", title="", status=status, code=code, detail="So."))
    body, asked = notice(1) + b"event: problem\ndata: %b\n\n" % problem, []

    def answer(request):
        asked.append(request.url.params["after"])
        return httpx.Response(204 if asked[1:] else 200, content=body, headers={"content-type": "text/event-stream"})

    notices = Client("http://landlord.test", transport=httpx.MockTransport(answer)).watch_notices(after=0)
    assert next(notices).seq == 1
    if status == 401:
        with pytest.raises(ApiError.of(code)):
            next(notices)
    assert list(notices) == []
    assert asked == ["0", "1"][:connections]


def test_events_are_read_however_they_are_split():
    heartbeat = b'event: heartbeat\r\ndata: {"type":"channel_heartbeat"}\r\n\r\n: a comment\n\n'
    stream, reader = notice(1, "Zoë\u2028\x85") + heartbeat + notice(2), Reader(v1.NoticeUpdate, None)
    updates = [update for byte in stream for update in reader.feed(bytes([byte]))]
    assert ([update.notice.by for update in updates], reader.after) == (["Zoë\u2028\x85", "ada"], 2)
