"""Services run in the test's own process, on real Postgres and NATS."""
