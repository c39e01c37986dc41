"""The routes, on a server with default settings. Its webhook is turned off before anything could be sent."""

import pytest

from tests.support.api.transports import GrpcPlayer, Refused, RestPlayer


@pytest.mark.parametrize("transport", [RestPlayer, GrpcPlayer])
def test_a_webhook_is_kept_through_the_gateway(server, transport):
    ada = transport(server)
    with pytest.raises(Refused, match="private_target"):
        ada.call("CreateWebhook", url=server.url)
    created = ada.call("CreateWebhook", url="https://hooks.invalid/in", event_types=["your_turn"])
    named = {"webhook_id": created["webhook"]["id"]}
    assert not ada.call("UpdateWebhook", enabled=False, **named)["enabled"]
    with pytest.raises(Refused, match="webhook_disabled"):
        ada.call("ResendWebhookDelivery", delivery_id="msg_1", **named)
    assert ada.call("RotateWebhookSecret", **named)["secret"] != created["secret"]
    assert ada.call("ListWebhookDeliveries", status="failed", **named)["deliveries"] == []
    assert ada.call("DeleteWebhook", **named)["event_types"] == ["your_turn"]
    assert ada.call("ListWebhooks")["webhooks"] == []
