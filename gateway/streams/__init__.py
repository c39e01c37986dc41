"""Watching games. Server-sent events, the socket and gRPC all carry the same `Stream`."""

from .parcels import Parcel
from .registry import Streams
from .stream import Stream

__all__ = ["Parcel", "Stream", "Streams"]
