"""Single attempts, all at this test's own receivers."""

import socket
import ssl
import subprocess
from ipaddress import ip_network

import pytest

from landlord.services.matchmaking.webhooks.sender import OutgoingDelivery, Sender
from landlord.services.matchmaking.webhooks.signing import new_secret
from landlord.services.matchmaking.webhooks.ssrf import SsrfGuard
from tests.support.webhook_receiver import Receiver, reply, silence

SECRET = new_secret()
LOOPBACK = [ip_network("127.0.0.1")]


@pytest.fixture
async def receiver():
    async with Receiver().listening() as listening:
        yield listening


async def to_loopback(_):
    return ["127.0.0.1"]


async def post(url, allowed=LOOPBACK, resolve=to_loopback, timeout_s=30):
    outcome = await Sender(SsrfGuard(allowed, resolve), timeout_s).post(
        OutgoingDelivery("msg_1", url, '{"é": 1}', [SECRET])
    )
    return outcome.attempt


async def test_it_connects_to_the_address_that_was_judged_and_names_the_host(receiver):
    attempt = await post(f"http://hooks.invalid:{receiver.port}/in?key=1")
    (request,) = receiver.received["/in?key=1"]
    assert (attempt.status, attempt.error) == (204, None)
    assert request.headers["host"] == f"hooks.invalid:{receiver.port}"
    assert request.verified(SECRET) == {"é": 1}


async def test_a_name_that_stands_for_loopback_is_not_reached_unless_allowed(receiver):
    attempt = await post(f"http://hooks.invalid:{receiver.port}/in", allowed=[])
    assert "not on the public internet" in attempt.error
    assert not receiver.received


async def test_a_name_that_is_not_found_is_a_failed_attempt():
    async def not_found(_):
        raise socket.gaierror

    assert "could not be looked up" in (await post("http://hooks.invalid/", resolve=not_found)).error


async def test_a_redirect_is_not_followed(receiver):
    receiver.answers["/in"] = reply(307, headers=f"Location: {receiver.url('/elsewhere')}\r\n")
    assert "redirects are not followed" in (await post(receiver.url("/in"))).error
    assert list(receiver.received) == ["/in"]


async def test_a_proxy_in_the_environment_is_not_used(receiver, monkeypatch):
    async with Receiver().listening() as proxy:
        for name in ("http_proxy", "all_proxy"):
            monkeypatch.setenv(name, proxy.url(""))
        monkeypatch.setenv("no_proxy", "")
        await post(receiver.url("/in"))
    assert (list(receiver.received), list(proxy.received)) == (["/in"], [])


async def test_a_silent_receiver_is_given_up_on(receiver):
    receiver.answers["/in"] = silence
    assert "No answer came" in (await post(receiver.url("/in"), timeout_s=0.2)).error


async def test_only_the_start_of_an_endless_reply_is_read(receiver):
    async def endless(writer):
        writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
        while True:
            writer.write(b"x" * 65536)
            await writer.drain()

    receiver.answers["/in"] = endless
    attempt = await post(receiver.url("/in"))
    assert (attempt.error, attempt.reply) == (None, "x" * 500)


async def test_an_answer_that_is_not_http_is_a_failed_attempt(receiver):
    async def babble(writer):
        writer.write(b"\0\xff hello\r\n\r\n")

    receiver.answers["/in"] = babble
    assert "The request failed" in (await post(receiver.url("/in"))).error


async def test_the_certificate_must_be_for_the_name_in_the_url(tmp_path, monkeypatch):
    key, certificate = self_signed("hooks.invalid", tmp_path)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    async with Receiver().listening(tls) as receiver:
        assert (await post(f"https://hooks.invalid:{receiver.port}/in")).error is None
        assert "CERTIFICATE_VERIFY_FAILED" in (await post(f"https://other.invalid:{receiver.port}/in")).error
    assert len(receiver.received["/in"]) == 1


def self_signed(host, folder):
    key, certificate = folder / "key.pem", folder / "certificate.pem"
    command = ["openssl", "req", "-x509", "-nodes", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1"]
    command += ["-subj", f"/CN={host}", "-addext", f"subjectAltName=DNS:{host}", "-keyout", key, "-out", certificate]
    subprocess.run(command, check=True, capture_output=True)
    return key, certificate
