"""RPC between services over NATS, with service discovery and failure detection."""
