"""The floods and the clients that never read, at a hundredth of their size."""

import os

import pytest

from landlord.cli.bench import bench
from tests.operations.bench.test_command import ran_to_its_end, run


def figures_of(scenario):
    findings = run(scenario)[1][scenario]
    assert ran_to_its_end(findings), findings
    assert not any("of the flood" in trouble for trouble in findings["troubles"])
    return {figure["name"]: figure["value"] for figure in findings["figures"]}


@pytest.mark.parametrize("scenario", ["overload", "swamped"])
def test_a_flood_is_sent_whole_and_over_every_transport(scenario):
    if scenario == "swamped" and len(getattr(os, "sched_getaffinity", lambda _: ())(0)) < 2:
        pytest.skip("It needs Linux, and two cores.")
    figures = figures_of(scenario)
    assert figures["- as a multiple of the capacity"] == pytest.approx(10, abs=0.5)
    assert all(figures[f"- over {transport}"] > 0 for transport in ("REST", "gRPC", "the socket"))
    assert figures["Peak memory in the last third"] > figures["- the gateway's"] > 0


def test_every_stream_that_is_never_read_is_opened(monkeypatch):
    monkeypatch.setenv("LANDLORD_MAX_STALL_S", "1")
    figures = figures_of("unread")
    assert figures["Streams that are never read, a third on each transport"] == 10
    assert figures["- moves made in the game that they watch"] > 0


@pytest.mark.parametrize("scenario", ["overload", "swamped", "unread"])
def test_no_ordeal_is_aimed_at_a_deployment(scenario, server):
    with pytest.raises(SystemExit, match="without --url"):
        bench(scenario, url=server.url)
