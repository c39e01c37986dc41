"""The API over gRPC, with health checking and reflection."""

from .server import serving

__all__ = ["serving"]
