"""The WebSocket: commands and streams for many games over one connection."""

from .route import socket_routes

__all__ = ["socket_routes"]
