"""The dashboard and the alerts, put to a real Prometheus that scrapes a running system."""

import asyncio
import json
import re
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import yaml

from landlord.localstack.launch import Launch
from landlord.localstack.ports import LOOPBACK, answers, free_port
from landlord.localstack.programs import locate
from landlord.runtime import health, metrics
from tests.support.clients import Client, Player
from tests.support.up import wait_for

from .programs import PROMETHEUS, ROOT

PANELS = json.loads((ROOT / "deploy/grafana/dashboards/landlord.json").read_text())["panels"]
TARGETS = [target for panel in PANELS for target in panel.get("targets", [])]
(ALERTS,) = (group["rules"] for group in yaml.safe_load((ROOT / "deploy/prometheus/alerts.yml").read_text())["groups"])


@pytest.fixture
def prometheus(server, tmp_path):
    targets = [replica.metrics_url.split("/")[2] for replica in server.replicas]
    job = {"job_name": "landlord", "scrape_interval": "1s", "static_configs": [{"targets": targets}]}
    (tmp_path / "config.yml").write_text(yaml.safe_dump({"scrape_configs": [job]}))
    program, port = locate(PROMETHEUS), free_port()
    options = ["--config.file=config.yml", "--storage.tsdb.path=data", f"--web.listen-address={LOOPBACK}:{port}"]
    with (tmp_path / "log").open("wb") as log:
        process = Launch([program.path, *options], program.environment).spawn(log, cwd=tmp_path)
    with process:
        try:
            wait_for(lambda: answers(port, "/-/ready"))
            yield Client(f"http://{LOOPBACK}:{port}")
        finally:
            process.kill()


def ask(prometheus, query):
    return prometheus.read("/api/v1/query", query=query.replace("$__rate_interval", "1m"))["data"]["result"]


def has_data(prometheus, target):
    legend = set(re.findall(r"{{(\w+)}}", target["legendFormat"]))
    return any(
        each["value"][1] != "NaN" and legend <= each["metric"].keys() for each in ask(prometheus, target["expr"])
    )


def test_every_query_of_the_dashboard_returns_data(server, prometheus):
    ada, empty, deadline_s = Player(server.url), TARGETS, time.monotonic() + 120
    while empty and time.monotonic() < deadline_s:
        ada.send(ada.create_game(setup={"dice": [1, 2]})["id"], 0, "roll")
        time.sleep(2)
        empty = [target for target in empty if not has_data(prometheus, target)]

    assert empty == []
    wait_for(lambda: float(ask(prometheus, "max(landlord_live_games)")[0]["value"][1]) > 0)
    service_down, *others = ALERTS
    wait_for(lambda: not ask(prometheus, service_down["expr"]))
    for alert in others:
        ask(prometheus, alert["expr"])


def test_the_dashboard_the_alerts_and_the_manual_name_the_metrics_that_there_are(server):
    scraped = "".join(Client(replica.metrics_url).get("").text for replica in server.replicas)
    served = {name for name in re.findall(r"^# TYPE landlord_(\w+)", scraped, re.MULTILINE) if "_created" not in name}
    queries = " ".join(each["expr"] for each in (*TARGETS, *ALERTS))

    assert {name.removesuffix("_bucket") for name in re.findall(r"landlord_(\w+)", queries)} - served == set()
    assert served - set(re.findall(r"`(\w+)`", (ROOT / "docs/monitoring.md").read_text())) == set()


def test_every_service_answers_its_probes(server):
    for replica in server.replicas:
        probes = Client(replica.metrics_url.removesuffix("/metrics"))
        wait_for(lambda probes=probes: probes.get("/readyz").text == probes.get("/healthz").text == "200 OK\n")


async def test_the_probes_fail_for_a_replica_that_is_not_ready_or_is_stuck(monkeypatch):
    port = free_port()
    probes = Client(f"http://{LOOPBACK}:{port}")
    async with metrics.serve_metrics(LOOPBACK, port, "test", lambda: False):
        assert (await asyncio.to_thread(probes.get, "/readyz")).status_code == 503
        assert (await asyncio.to_thread(probes.get, "/healthz")).status_code == 200

        monkeypatch.setattr(health, "_STUCK_S", 0.05)
        with ThreadPoolExecutor() as pool:
            # Waiting like this holds the event loop still.
            assert pool.submit(probes.get, "/healthz").result().status_code == 503
