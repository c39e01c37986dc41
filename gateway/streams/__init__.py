"""Watching games and channels. Server-sent events, the socket and gRPC all carry the same streams."""

from ..auth.stream_tickets import ticket_subject
from .channel_stream import Channel
from .game_stream import GameStream
from .ordered import OrderedStream
from .registry import Streams
from .updates import EncodedUpdate

__all__ = ["Channel", "EncodedUpdate", "GameStream", "OrderedStream", "Streams", "ticket_subject"]
