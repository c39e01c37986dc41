"""The gateway: REST, gRPC and streams in front of the services."""
