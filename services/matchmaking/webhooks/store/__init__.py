"""The webhooks' SQL: the webhooks as their owners see them, and the outbox of deliveries."""
