import os
import subprocess
import sys
from pathlib import Path

from landlord.localstack.ports import LOOPBACK, answers, free_port
from tests.support.api.transports import RestPlayer
from tests.support.clients import Client
from tests.support.up import wait_for

RECEIVER = Path(__file__).parents[3] / "examples/webhook_receiver.py"


def test_the_receiver_prints_a_signed_delivery_once_and_refuses_an_unsigned_one(cluster):
    cluster.start("gateway")
    cluster.start("matchmaking", LANDLORD_WEBHOOK_ALLOWED_NETWORKS=f"{LOOPBACK}/32").wait_ready(60)
    wait_for(lambda: answers(int(cluster.environment["LANDLORD_PORT"]), "/healthz"))
    ada, port = RestPlayer(cluster), free_port()
    made = ada.call("CreateWebhook", url=f"http://{LOOPBACK}:{port}/")
    hook = {"webhook_id": made["webhook"]["id"]}

    def successes():
        (delivery,) = ada.call("ListWebhookDeliveries", **hook)["deliveries"]
        return [attempt["status"] for attempt in delivery["attempts"]].count(204)

    environment = os.environ | {"WEBHOOK_SECRET": made["secret"]}
    with subprocess.Popen([sys.executable, RECEIVER, str(port)], env=environment, stdout=subprocess.PIPE) as receiver:
        try:
            assert receiver.stdout.readline().startswith(b"Listening")
            delivery = ada.call("SendWebhookTest", **hook)
            wait_for(lambda: successes() == 1)
            ada.call("ResendWebhookDelivery", **hook, delivery_id=delivery["id"])
            wait_for(lambda: successes() == 2)
            assert Client(f"http://{LOOPBACK}:{port}").post("/", {"type": "test", "data": {}}).status_code == 401
        finally:
            receiver.terminate()
        assert receiver.stdout.read().decode() == f"test {hook}\n"
