"""The guard as a function. Nothing here looks a name up or opens a connection."""

from ipaddress import ip_network

import pytest

from landlord.errors import ProblemError
from landlord.runtime.settings import Settings, SettingsError
from landlord.services.matchmaking.webhooks.ssrf import SsrfGuard, allowed_networks

PUBLIC = ["93.184.216.34", "2606:2800:220:1::1"]
NOT_PUBLIC = [
    *("127.0.0.1", "127.9.9.9", "0.0.0.0", "10.0.0.1", "172.16.0.1", "192.168.1.1", "100.64.0.1", "169.254.0.7"),
    *("192.0.0.200", "192.0.2.1", "198.18.0.1", "224.0.0.1", "240.0.0.1", "255.255.255.255"),
    *("::", "::1", "fe80::1", "fc00::1", "fec0::1", "ff0e::1", "2001:db8::1", "2001::1", "2002:a00:1::"),
    *("::ffff:127.0.0.1", "::ffff:93.184.216.34", "::10.0.0.1", "64:ff9b::a00:1"),
]


def guard(*answers, allowed=()):
    """Its resolver gives these answers, one for each look-up."""
    remaining = list(answers)

    async def resolve(_):
        return remaining.pop(0)

    return SsrfGuard([ip_network(each) for each in allowed], resolve)


async def judge(guard, url="https://hooks.example/in"):
    try:
        return [str(address) for address in await guard.addresses(guard.check_url(url))]
    except ProblemError as problem:
        return problem.code


async def test_a_name_with_public_addresses_gives_just_those():
    assert await judge(guard(PUBLIC)) == PUBLIC


@pytest.mark.parametrize("address", NOT_PUBLIC)
async def test_an_address_that_is_not_public_is_refused_however_it_is_come_by(address):
    assert await judge(guard([address])) == "private_target"
    assert await judge(guard([*PUBLIC, address])) == "private_target"
    assert await judge(guard(), f"http://[{address}]/" if ":" in address else f"http://{address}/") == "private_target"


@pytest.mark.parametrize("host", ["localhost", "LOCALHOST.", "a.localhost", "127.1", "2130706433", "0x7f.1", "0"])
def test_other_spellings_of_this_machine_are_refused_with_no_look_up(host):
    with pytest.raises(ProblemError, match="not on the public internet"):
        guard().check_url(f"http://{host}:8080/")


async def test_a_name_is_judged_anew_each_time():
    fickle = guard(PUBLIC, ["10.0.0.1"])
    assert [await judge(fickle), await judge(fickle)] == [PUBLIC, "private_target"]


async def test_the_operator_allows_a_network_and_no_other():
    lenient = guard(["10.1.2.3"], ["10.2.0.1"], allowed=["10.1.0.0/16", "127.0.0.0/8"])
    assert [await judge(lenient), await judge(lenient)] == [["10.1.2.3"], "private_target"]
    assert await judge(lenient, "http://localhost/") == ["127.0.0.1"]


@pytest.mark.parametrize(
    "url",
    [
        *("hooks.example", "ftp://hooks.example/", "file:///a", "https://", "https://a:b@hooks.example/"),
        *("https://hooks.example:0/", "https://hooks.example:70000/", "https://hooks.example:x/", "http://[::1"),
        *("https://hooks.example/\r\nX: y", "https://hooks.example/\0", "https://a.example\\.b.example/"),
        *("https://hooks.example/\ud800", "http://xn--/", "http://0177.0.0.1/"),
    ],
)
async def test_a_malformed_url_is_refused(url):
    assert await judge(guard(), url) == "bad_webhook_url"


def test_the_setting_is_a_list_of_networks():
    name = "LANDLORD_WEBHOOK_ALLOWED_NETWORKS"
    assert allowed_networks(Settings({})) == []
    assert allowed_networks(Settings({name: "10.0.0.0/8, ::1"})) == [ip_network("10.0.0.0/8"), ip_network("::1")]
    with pytest.raises(SettingsError, match=name):
        allowed_networks(Settings({name: "yes"}))
