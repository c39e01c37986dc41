"""Postgres: the connection pool, health checks and migrations."""
