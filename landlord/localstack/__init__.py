"""The local stack: Postgres, NATS and the services as supervised child processes, with no Docker or set-up."""
