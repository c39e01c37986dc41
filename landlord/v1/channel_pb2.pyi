# mypy: ignore-errors
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Optional as _Optional

DESCRIPTOR: _descriptor.FileDescriptor

class ChannelHeartbeat(_message.Message):
    __slots__ = ("channel", "seq")
    CHANNEL_FIELD_NUMBER: _ClassVar[int]
    SEQ_FIELD_NUMBER: _ClassVar[int]
    channel: str
    seq: int
    def __init__(self, channel: _Optional[str] = ..., seq: _Optional[int] = ...) -> None: ...
