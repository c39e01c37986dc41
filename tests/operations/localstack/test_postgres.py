"""Starting Postgres on what an earlier run left behind."""

import os
import sys
from pathlib import Path

import pytest

from landlord.localstack import postgres
from landlord.localstack.child_process import Child
from landlord.localstack.data_directory import claim
from landlord.localstack.launch import Launch, Owner
from landlord.localstack.supervisor import Supervisor


@pytest.mark.skipif(sys.platform != "linux", reason="finds processes through /proc")
def test_postgres_starts_though_a_stranger_now_has_its_old_pid(tmp_path: Path) -> None:
    with claim(tmp_path) as data, Supervisor(print) as supervisor:
        server = postgres.prepare(data)
        cluster = data.path / "postgres"
        owner = Owner(cluster.stat().st_uid, cluster.stat().st_gid) if os.geteuid() == 0 else None
        stranger = Child("stranger", Launch(["sleep", "60"], owner=owner), data.log("stranger"))
        supervisor.bring_up([stranger])
        (cluster / "postmaster.pid").write_text(f"{stranger.pid}\n")
        os.chown(cluster / "postmaster.pid", cluster.stat().st_uid, -1)

        server.start()
        server.wait_ready()

        assert stranger.is_running()
        server.stop()
