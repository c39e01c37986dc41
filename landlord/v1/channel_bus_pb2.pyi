# mypy: ignore-errors
from landlord.v1 import limits_pb2 as _limits_pb2
from landlord.v1 import notice_service_pb2 as _notice_service_pb2
from landlord.v1 import room_service_pb2 as _room_service_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class ChannelRequest(_message.Message):
    __slots__ = ("id", "after")
    ID_FIELD_NUMBER: _ClassVar[int]
    AFTER_FIELD_NUMBER: _ClassVar[int]
    id: str
    after: int
    def __init__(self, id: _Optional[str] = ..., after: _Optional[int] = ...) -> None: ...

class RoomUpdatePage(_message.Message):
    __slots__ = ("updates", "seq", "finished")
    UPDATES_FIELD_NUMBER: _ClassVar[int]
    SEQ_FIELD_NUMBER: _ClassVar[int]
    FINISHED_FIELD_NUMBER: _ClassVar[int]
    updates: _containers.RepeatedCompositeFieldContainer[_room_service_pb2.RoomUpdate]
    seq: int
    finished: bool
    def __init__(self, updates: _Optional[_Iterable[_Union[_room_service_pb2.RoomUpdate, _Mapping]]] = ..., seq: _Optional[int] = ..., finished: _Optional[bool] = ...) -> None: ...

class NoticeUpdatePage(_message.Message):
    __slots__ = ("updates", "seq")
    UPDATES_FIELD_NUMBER: _ClassVar[int]
    SEQ_FIELD_NUMBER: _ClassVar[int]
    updates: _containers.RepeatedCompositeFieldContainer[_notice_service_pb2.NoticeRecord]
    seq: int
    def __init__(self, updates: _Optional[_Iterable[_Union[_notice_service_pb2.NoticeRecord, _Mapping]]] = ..., seq: _Optional[int] = ...) -> None: ...
