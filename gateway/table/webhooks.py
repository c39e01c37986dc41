"""Webhooks and their delivery logs."""

from landlord.runtime.operations import Webhooks
from landlord.v1.webhook_service_pb2_grpc import WebhookServiceServicer as Rpc

from ..answers import ask
from ..endpoint import Endpoint, Route

_WEBHOOK = "/v1/webhooks/{webhook_id}"

ENDPOINTS = (
    Endpoint(Rpc.CreateWebhook, ask(Webhooks.CREATE), Route("POST /v1/webhooks", 201), needs_token=True),
    Endpoint(Rpc.ListWebhooks, ask(Webhooks.LIST), Route("GET /v1/webhooks"), needs_token=True),
    Endpoint(Rpc.GetWebhook, ask(Webhooks.GET), Route(f"GET {_WEBHOOK}"), needs_token=True),
    Endpoint(Rpc.UpdateWebhook, ask(Webhooks.UPDATE), Route(f"PATCH {_WEBHOOK}"), needs_token=True),
    Endpoint(Rpc.DeleteWebhook, ask(Webhooks.DELETE), Route(f"DELETE {_WEBHOOK}"), needs_token=True),
    Endpoint(
        Rpc.RotateWebhookSecret, ask(Webhooks.ROTATE_SECRET), Route(f"POST {_WEBHOOK}/rotate-secret"), needs_token=True
    ),
    Endpoint(Rpc.SendWebhookTest, ask(Webhooks.SEND_TEST), Route(f"POST {_WEBHOOK}/test", 202), needs_token=True),
    Endpoint(
        Rpc.ListWebhookDeliveries, ask(Webhooks.LIST_DELIVERIES), Route(f"GET {_WEBHOOK}/deliveries"), needs_token=True
    ),
    Endpoint(
        Rpc.ResendWebhookDelivery,
        ask(Webhooks.RESEND),
        Route(f"POST {_WEBHOOK}/deliveries/{{delivery_id}}/resend", 202),
        needs_token=True,
    ),
)
