"""Compose's Caddyfile on a real Caddy, moved to loopback and put in front of the tests' own gateway."""

import json
import os
import ssl
import subprocess
from contextlib import contextmanager

import grpc
import httpx
import pytest
from grpc_health.v1.health_pb2 import HealthCheckRequest, HealthCheckResponse
from grpc_health.v1.health_pb2_grpc import HealthStub

from landlord.localstack.child_process import Child
from landlord.localstack.launch import Launch
from landlord.localstack.ports import LOOPBACK, free_port
from landlord.localstack.programs import locate
from landlord.runtime.limits import Limits
from tests.support.up import wait_for

from .programs import CADDY, COMPOSE, ROOT, output

DOMAIN = "localhost"


@pytest.fixture
def https(tmp_path):
    """Compose's services, once the manual's lines for HTTPS are in `.env`."""
    subprocess.run(["sh", ROOT / "deploy/make-secrets.sh"], cwd=tmp_path, check=True)
    manual = (ROOT / "docs/deploying.md").read_text().replace("play.example.com", DOMAIN).splitlines()
    with (tmp_path / ".env").open("a") as file:
        print(*(line for line in manual if line.startswith(("LANDLORD_DOMAIN=", "COMPOSE_FILE="))), sep="\n", file=file)
    return json.loads(output(COMPOSE, "--env-file", tmp_path / ".env", "config", "--format=json"))["services"]


def adapted(**variables):
    return json.loads(output(CADDY, "adapt", "--config", "deploy/compose/Caddyfile", **variables))


def proxies(part):
    """Every `reverse_proxy` handler in a part of Caddy's configuration."""
    if isinstance(part, dict) and part.get("handler") == "reverse_proxy":
        yield part
    elif isinstance(part, dict | list):
        for inner in part.values() if isinstance(part, dict) else part:
            yield from proxies(inner)


@contextmanager
def caddy(config, server, folder):
    """Gives the port that stands for each of the file's. Certificates are Caddy's own, and are trusted nowhere."""
    gateway, ports = {"8080": server.url.removeprefix("http://"), "50051": server.grpc_address}, {}
    for proxy in proxies(config):
        proxy["upstreams"] = [{"dial": gateway[proxy.pop("dynamic_upstreams")["port"]]}]
    for site in config["apps"]["http"]["servers"].values():
        (address,) = site["listen"]
        ports[address] = free_port()
        site |= {"listen": [f"{LOOPBACK}:{ports[address]}"], "automatic_https": {"disable_redirects": True}}
    config["apps"]["tls"] = {"automation": {"policies": [{"issuers": [{"module": "internal"}]}]}}
    config["apps"]["pki"] = {"certificate_authorities": {"local": {"install_trust": False}}}
    (folder / "caddy.json").write_text(json.dumps(config))

    program, homes = locate(CADDY), {"XDG_DATA_HOME": str(folder), "XDG_CONFIG_HOME": str(folder)}
    launch = Launch(
        [program.path, "run", "--config", folder / "caddy.json"], {**os.environ, **program.environment, **homes}
    )
    child = Child("caddy", launch, folder / "caddy.log")
    child.start()
    try:
        wait_for(lambda: "serving initial configuration" in child.log.read_text() or not child.is_running())
        assert child.is_running(), child.log.read_text()
        yield ports
    finally:
        child.kill()


def serves(channel):
    with channel:
        health = next(HealthStub(channel).Watch(HealthCheckRequest(), timeout=20))
    return health.status == HealthCheckResponse.SERVING


def test_caddy_drops_an_idle_connection_before_the_gateway_does():
    kept_ns = [proxy.get("transport", {}).get("keep_alive", {}).get("idle_timeout") for proxy in proxies(adapted())]

    assert len(kept_ns) == 2 and all(idle_ns and idle_ns / 1e9 <= Limits().idle_s / 2 for idle_ns in kept_ns)


def test_without_a_domain_rest_and_grpc_pass_in_clear(server, tmp_path):
    with caddy(adapted(), server, tmp_path) as ports:
        offer = {"Connection": "Upgrade", "Upgrade": "h2c"}
        url = f"http://{LOOPBACK}:{ports[':8080']}/v1/players"

        assert httpx.post(url, json={"name": "Ada"}, headers=offer, trust_env=False).json()["name"] == "Ada"
        assert serves(grpc.insecure_channel(f"{LOOPBACK}:{ports[':50051']}"))


def test_with_the_recipe_for_https_nothing_passes_in_clear(https, server, tmp_path):
    assert {port["target"] for port in https["proxy"]["ports"]} == {80, 443, 50051}
    assert "/data" in {mount["target"] for mount in https["proxy"]["volumes"]}
    assert https["gateway"]["environment"]["LANDLORD_PUBLIC_URL"] == f"https://{DOMAIN}"

    with caddy(adapted(**https["proxy"]["environment"]), server, tmp_path) as ports:
        wait_for(lambda: "certificate obtained" in (tmp_path / "caddy.log").read_text())
        authority = (tmp_path / "caddy/pki/authorities/local/root.crt").read_text()
        trust, url = ssl.create_default_context(cadata=authority), f"https://{DOMAIN}:{ports[':443']}/v1/players"

        assert ports.keys() == {":443", ":50051"}
        assert serves(
            grpc.secure_channel(f"{DOMAIN}:{ports[':50051']}", grpc.ssl_channel_credentials(authority.encode()))
        )
        assert httpx.post(url, json={"name": "Ada"}, verify=trust, trust_env=False).json()["name"] == "Ada"
        with pytest.raises(grpc.RpcError, match="UNAVAILABLE"):
            serves(grpc.insecure_channel(f"{DOMAIN}:{ports[':50051']}"))
