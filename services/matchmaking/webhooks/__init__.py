"""Webhooks: notices posted to their owner's server, from an outbox that any replica works through."""
