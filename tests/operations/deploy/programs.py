"""The programs that check the deployment's files, fetched into the cache when the machine has none."""

import json
import os
import subprocess
from pathlib import Path

from landlord.localstack.programs import Need, locate
from tests.support.processes import ambient_environment

ROOT = Path(__file__).parents[3]

COMPOSE = Need("docker-compose", advice="Install Docker Compose.", conda_spec="docker-compose")
KUSTOMIZE = Need("kustomize", advice="Install kustomize.", conda_spec="kustomize")
CADDY = Need("caddy", advice="Install Caddy.", conda_spec="caddy", debian_package="caddy")
PROMETHEUS = Need("prometheus", advice="Install Prometheus.", conda_spec="prometheus", debian_package="prometheus")
# conda-forge's Prometheus comes without it.
PROMTOOL = Need("promtool", advice="Install promtool, which comes with Prometheus.", debian_package="prometheus")


def run(need, *arguments, **variables):
    program = locate(need)
    environment = {**ambient_environment(), **program.environment, **variables}
    command = [program.path, *map(os.fspath, arguments)]
    return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True, check=False)


def output(need, *arguments, **variables):
    done = run(need, *arguments, **variables)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def compose_services(scratch):
    """As Compose reads them, with secrets made for the purpose in `scratch/.env`."""
    subprocess.run(["sh", ROOT / "deploy/make-secrets.sh"], cwd=scratch, check=True)
    return json.loads(output(COMPOSE, "--env-file", scratch / ".env", "config", "--format=json"))["services"]
