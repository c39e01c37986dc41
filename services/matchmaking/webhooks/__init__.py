"""Webhooks: notices posted to their owner's server, from a queue that any replica works through."""
