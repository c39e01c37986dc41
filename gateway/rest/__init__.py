"""The API over HTTP, with its OpenAPI document."""

from .server import serving

__all__ = ["serving"]
