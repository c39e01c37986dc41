"""The way into and out of nats-py rests on its private names, so each part of it is tried on a real NATS."""

import asyncio

import nats.errors
import pytest

from landlord.runtime.bus import connection as link_module
from tests.support.services.replicas import Replicas, until


@pytest.fixture
async def link(replicas: Replicas):
    return (await replicas.connect("test")).bus.connection


async def test_what_is_sent_after_subscribing_arrives_whole_and_in_order(link):
    heard, sent = [], [b"", b"\r\nPUB a 0\r\n", bytes(link.max_message_bytes), *(b"%d" % n for n in range(500))]
    await link.subscribe("news", lambda message: heard.append(message.data))
    for payload in sent:
        link.publish("news", payload)
    await until(lambda: len(heard) == len(sent))
    assert heard == sent


async def test_a_subscriber_that_raises_stops_no_later_message(link):
    heard = []
    await link.subscribe("news", lambda message: heard.append(int(message.data)))
    link.publish("news", b"no number")
    link.publish("news", b"7")
    await until(lambda: heard == [7])


async def test_a_subscription_that_has_ended_is_forgotten(link):
    before = dict(link._client._listeners)
    await (await link.subscribe("news", pytest.fail)).unsubscribe()
    await (await link.subscribe("news", pytest.fail)).drain()
    assert link._client._listeners == before
    with pytest.raises(nats.errors.NoRespondersError):
        await link.request("news", b"", 30)


async def test_a_draining_subscription_has_ended_at_the_server_before_it_is_forgotten(link, monkeypatch):
    subscription, written = await link.subscribe("news", pytest.fail), []
    stream = link._client._transport._io_writer
    monkeypatch.setattr(
        link._client._transport, "writelines", lambda lines: written.extend(lines) or stream.writelines(lines)
    )
    monkeypatch.setattr(link._client._transport, "write", lambda line: written.append(line) or stream.write(line))
    await subscription.drain()
    commands = [line.split()[0] for line in written]
    assert b"PING" in commands[commands.index(b"UNSUB") :]


async def test_a_link_whose_flusher_has_died_connects_again(link):
    link._client._flusher_task.cancel()
    await until(link._client._flusher_task.done)
    link.publish("news", b"")
    async with asyncio.timeout(30):
        await link.reconnection()
    await link.subscribe("echo", lambda message: link.reply(message, message.data))
    assert await link.request("echo", b"again", 30) == b"again"


async def test_a_request_is_late_once_and_then_times_out_and_none_is_kept(link):
    late = []
    await link.subscribe("silence", lambda _: None)
    link.request("silence", b"", 3600).cancel()
    reply = link.request("silence", b"", 2, late.append)
    with pytest.raises(nats.errors.TimeoutError):
        await reply
    assert late == [reply]
    await until(lambda: not link._requests._by_inbox)


async def test_what_nats_has_not_taken_is_bounded(link, monkeypatch):
    monkeypatch.setattr(link_module, "_MAX_UNSENT_BYTES", 1500)
    heard = []
    await link.subscribe("news", lambda message: heard.append(len(message.data)))
    for _ in range(10):
        link.publish("news", bytes(1000))
    await until(lambda: heard)
    await asyncio.sleep(0)
    link.publish("news", b"")
    await until(lambda: heard[-1] == 0)
    assert heard == [1000, 1000, 0]
