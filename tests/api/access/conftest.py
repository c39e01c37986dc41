import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from tests.api.access.leaks import Leaks
from tests.api.access.scene import Stage
from tests.support.processes import Cluster


class Receiver(BaseHTTPRequestHandler):
    def do_POST(self):
        self.rfile.read(int(self.headers["content-length"]))
        self.send_response(204)
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture(scope="package")
def talkative(infrastructure, tmp_path_factory):
    """A system that logs all that it can, and whose webhooks may reach loopback."""
    settings = {"LANDLORD_LOG_LEVEL": "debug", "LANDLORD_WEBHOOK_ALLOWED_NETWORKS": "127.0.0.1/32"}
    with (
        infrastructure.environment() as variables,
        Cluster(variables | settings, tmp_path_factory.mktemp("access")) as cluster,
    ):
        cluster.start_all()
        yield cluster


@pytest.fixture(scope="package")
def leaks(talkative):
    with Leaks(talkative) as watch:
        yield watch


@pytest.fixture(scope="package")
def stage(talkative, leaks):
    with HTTPServer(("127.0.0.1", 0), Receiver) as receiver:
        threading.Thread(target=receiver.serve_forever, daemon=True).start()
        with Stage(talkative, leaks, f"http://127.0.0.1:{receiver.server_port}/") as set_up:
            yield set_up
        receiver.shutdown()
