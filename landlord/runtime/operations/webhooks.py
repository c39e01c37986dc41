"""What matchmaking answers about webhooks."""

from landlord import v1

from ..calls import Operation


class Webhooks:
    CREATE = Operation("matchmaking", "create_webhook", v1.CreateWebhookRequest, v1.WebhookWithSecret, keyed=True)
    LIST = Operation("matchmaking", "list_webhooks", v1.ListWebhooksRequest, v1.WebhookPage)
    GET = Operation("matchmaking", "get_webhook", v1.GetWebhookRequest, v1.Webhook)
    UPDATE = Operation("matchmaking", "update_webhook", v1.UpdateWebhookRequest, v1.Webhook, keyed=True)
    DELETE = Operation("matchmaking", "delete_webhook", v1.DeleteWebhookRequest, v1.Webhook, keyed=True)
    ROTATE_SECRET = Operation(
        "matchmaking", "rotate_webhook_secret", v1.RotateWebhookSecretRequest, v1.WebhookWithSecret, keyed=True
    )
    SEND_TEST = Operation("matchmaking", "send_webhook_test", v1.SendWebhookTestRequest, v1.WebhookDelivery, keyed=True)
    LIST_DELIVERIES = Operation(
        "matchmaking", "list_webhook_deliveries", v1.ListWebhookDeliveriesRequest, v1.WebhookDeliveryPage
    )
    RESEND = Operation(
        "matchmaking", "resend_webhook_delivery", v1.ResendWebhookDeliveryRequest, v1.WebhookDelivery, keyed=True
    )
