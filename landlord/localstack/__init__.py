"""The local stack: real Postgres, real NATS and the services, run as children with no Docker and no set-up."""
