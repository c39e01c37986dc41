"""Watching games and channels. Server-sent events, the socket and gRPC all carry the same streams."""

from .channel import Channel
from .ordered import OrderedStream
from .parcels import Parcel
from .registry import Streams
from .stream import Stream
from .tickets import ticket_subject

__all__ = ["Channel", "OrderedStream", "Parcel", "Stream", "Streams", "ticket_subject"]
