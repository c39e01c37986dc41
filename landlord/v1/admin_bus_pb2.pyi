# mypy: ignore-errors
import datetime

from google.protobuf import timestamp_pb2 as _timestamp_pb2
from landlord.v1 import limits_pb2 as _limits_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class ListStoredGamesRequest(_message.Message):
    __slots__ = ("after",)
    AFTER_FIELD_NUMBER: _ClassVar[int]
    after: str
    def __init__(self, after: _Optional[str] = ...) -> None: ...

class StoredGameIds(_message.Message):
    __slots__ = ("game_ids",)
    GAME_IDS_FIELD_NUMBER: _ClassVar[int]
    game_ids: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, game_ids: _Optional[_Iterable[str]] = ...) -> None: ...

class StoredGame(_message.Message):
    __slots__ = ("game_id", "seq", "moved_at", "archived", "log_bytes", "behind", "set_aside_for")
    GAME_ID_FIELD_NUMBER: _ClassVar[int]
    SEQ_FIELD_NUMBER: _ClassVar[int]
    MOVED_AT_FIELD_NUMBER: _ClassVar[int]
    ARCHIVED_FIELD_NUMBER: _ClassVar[int]
    LOG_BYTES_FIELD_NUMBER: _ClassVar[int]
    BEHIND_FIELD_NUMBER: _ClassVar[int]
    SET_ASIDE_FOR_FIELD_NUMBER: _ClassVar[int]
    game_id: str
    seq: int
    moved_at: _timestamp_pb2.Timestamp
    archived: bool
    log_bytes: int
    behind: _containers.RepeatedScalarFieldContainer[str]
    set_aside_for: str
    def __init__(self, game_id: _Optional[str] = ..., seq: _Optional[int] = ..., moved_at: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., archived: _Optional[bool] = ..., log_bytes: _Optional[int] = ..., behind: _Optional[_Iterable[str]] = ..., set_aside_for: _Optional[str] = ...) -> None: ...

class ArchiveRequest(_message.Message):
    __slots__ = ("older_than_days", "after")
    OLDER_THAN_DAYS_FIELD_NUMBER: _ClassVar[int]
    AFTER_FIELD_NUMBER: _ClassVar[int]
    older_than_days: int
    after: str
    def __init__(self, older_than_days: _Optional[int] = ..., after: _Optional[str] = ...) -> None: ...

class ArchiveStep(_message.Message):
    __slots__ = ("games", "bytes_before", "bytes_after", "next_after")
    GAMES_FIELD_NUMBER: _ClassVar[int]
    BYTES_BEFORE_FIELD_NUMBER: _ClassVar[int]
    BYTES_AFTER_FIELD_NUMBER: _ClassVar[int]
    NEXT_AFTER_FIELD_NUMBER: _ClassVar[int]
    games: int
    bytes_before: int
    bytes_after: int
    next_after: str
    def __init__(self, games: _Optional[int] = ..., bytes_before: _Optional[int] = ..., bytes_after: _Optional[int] = ..., next_after: _Optional[str] = ...) -> None: ...

class BooksReport(_message.Message):
    __slots__ = ("game_id", "seq", "postings", "findings")
    GAME_ID_FIELD_NUMBER: _ClassVar[int]
    SEQ_FIELD_NUMBER: _ClassVar[int]
    POSTINGS_FIELD_NUMBER: _ClassVar[int]
    FINDINGS_FIELD_NUMBER: _ClassVar[int]
    game_id: str
    seq: int
    postings: int
    findings: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, game_id: _Optional[str] = ..., seq: _Optional[int] = ..., postings: _Optional[int] = ..., findings: _Optional[_Iterable[str]] = ...) -> None: ...
