"""Run the Dockerfile's own commands with no container engine, and then what they have installed, as Compose would.

    python -m tests.operations.deploy.image

It downloads and compiles every package, which is why it is not among the tests.
"""

import json
import os
import re
import shutil
import subprocess
import tempfile
from contextlib import ExitStack
from pathlib import Path

from landlord.entry_points import service_names
from landlord.localstack.launch import Launch
from landlord.localstack.ports import LOOPBACK, answers, free_port
from tests.support.clients import LOPSIDED, Client, Player, play_out
from tests.support.infrastructure import running_infrastructure
from tests.support.processes import ambient_environment
from tests.support.up import wait_for

from .programs import ROOT, compose_services


def build(root):
    """With `root` in place of `/`. Gives the last instruction of each kind."""
    let_in = re.findall(r"^!(.+)", (ROOT / ".dockerignore").read_text(), re.MULTILINE)
    dockerfile = (ROOT / "deploy/Dockerfile").read_text().replace("\\\n", "").replace("/opt/", f"{root}/opt/")
    steps, workdir = re.findall(r"^([A-Z]+) (.*)", dockerfile, re.MULTILINE), root / "src"
    workdir.mkdir()
    for instruction, text in steps:
        if instruction == "RUN":
            subprocess.run(["sh", "-c", text], cwd=workdir, env=os.environ | {"UV_SYSTEM_CERTS": "true"}, check=True)
        elif instruction == "COPY" and not text.startswith("--from"):
            *sources, target = text.split()
            for source in sources:
                assert source in let_in, f".dockerignore keeps {source} out"
                if (ROOT / source).is_dir():
                    shutil.copytree(ROOT / source, workdir / target, ignore=shutil.ignore_patterns("__pycache__"))
                else:
                    shutil.copy(ROOT / source, workdir / target)
    # The second stage takes nothing else.
    shutil.rmtree(workdir)
    shutil.rmtree(root / "opt/uv")
    return dict(steps)


def serve_and_play(root, image, stack):
    settings = stack.enter_context(stack.enter_context(running_infrastructure()).environment())
    baked = dict(pair.split("=") for pair in image["ENV"].replace("$PATH", os.defpath).split())
    services, port = compose_services(root), free_port()
    entrypoint = shutil.which(*json.loads(image["ENTRYPOINT"]), path=baked["PATH"])
    health_check = json.loads(image["HEALTHCHECK"].partition("CMD ")[2])
    environments = {}
    for name in service_names():
        given = {setting: settings.get(setting, value) for setting, value in services[name]["environment"].items()}
        ports = {"LANDLORD_PORT": port, "LANDLORD_GRPC_PORT": free_port(), "LANDLORD_METRICS_PORT": free_port()}
        environment = baked | given | {"LANDLORD_HOST": LOOPBACK} | {name: str(each) for name, each in ports.items()}
        log = stack.enter_context((root / f"{name}.log").open("wb"))
        stack.callback(Launch([entrypoint, *services[name]["command"]], environment).spawn(log, cwd=root).kill)
        environments[name] = environment

    def is_healthy(environment):
        return subprocess.run(health_check, env=environment, capture_output=True).returncode == 0

    wait_for(lambda: answers(port, "/readyz"), timeout_s=180)
    assert not is_healthy(environments["board"] | {"LANDLORD_METRICS_PORT": str(free_port())})
    wait_for(lambda: all(map(is_healthy, environments.values())))
    ada = Player(f"http://{LOOPBACK}:{port}")
    assert all(Client(ada.url).get(page).is_success for page in ("/", "/docs"))
    assert play_out(ada.create_game(rules={"round_limit": 5}, setup=LOPSIDED)["id"], ada)["status"] == "finished"
    for command in ("status", "audit"):
        subprocess.run([entrypoint, "admin", command], env=environments["board"], cwd=root, check=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as stack:
        image = build(Path(scratch))
        subprocess.run(["du", "-sh", f"{scratch}/opt/landlord"], env=ambient_environment(), check=True)
        serve_and_play(Path(scratch), image, stack)
    print("What the image holds runs every service, and plays a game.")
