# mypy: ignore-errors
import datetime

from google.protobuf import timestamp_pb2 as _timestamp_pb2
from landlord.v1 import limits_pb2 as _limits_pb2
from landlord.v1 import player_service_pb2 as _player_service_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Revocation(_message.Message):
    __slots__ = ("token_ids",)
    TOKEN_IDS_FIELD_NUMBER: _ClassVar[int]
    token_ids: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, token_ids: _Optional[_Iterable[str]] = ...) -> None: ...

class SessionGrant(_message.Message):
    __slots__ = ("player", "session_id", "generation", "expires_at")
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    SESSION_ID_FIELD_NUMBER: _ClassVar[int]
    GENERATION_FIELD_NUMBER: _ClassVar[int]
    EXPIRES_AT_FIELD_NUMBER: _ClassVar[int]
    player: _player_service_pb2.Player
    session_id: str
    generation: int
    expires_at: _timestamp_pb2.Timestamp
    def __init__(self, player: _Optional[_Union[_player_service_pb2.Player, _Mapping]] = ..., session_id: _Optional[str] = ..., generation: _Optional[int] = ..., expires_at: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ...) -> None: ...

class ActForRequest(_message.Message):
    __slots__ = ("user",)
    USER_FIELD_NUMBER: _ClassVar[int]
    user: str
    def __init__(self, user: _Optional[str] = ...) -> None: ...

class SetBanRequest(_message.Message):
    __slots__ = ("player", "banned")
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    BANNED_FIELD_NUMBER: _ClassVar[int]
    player: str
    banned: bool
    def __init__(self, player: _Optional[str] = ..., banned: _Optional[bool] = ...) -> None: ...
