"""Tests that need no Postgres, NATS or browser."""
