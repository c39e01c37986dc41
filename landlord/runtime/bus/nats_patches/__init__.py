"""Subclasses of nats-py's client that use its private names."""
