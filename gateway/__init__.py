"""The gateway: the public API over REST, server-sent events, WebSocket and gRPC, in front of the services.

A transport (`http/`, `websocket/`, `grpc/`) reads a request's fields and gives them to its `Endpoint`, which authorizes
and validates them. `dispatch.py` applies the limits and runs the handler, which for most rpcs forwards the request over
the bus.
"""
