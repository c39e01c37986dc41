# mypy: ignore-errors
from landlord.v1 import limits_pb2 as _limits_pb2
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Optional as _Optional

DESCRIPTOR: _descriptor.FileDescriptor

class CheckAdmissionRequest(_message.Message):
    __slots__ = ("game_id", "player", "name")
    GAME_ID_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    game_id: str
    player: str
    name: str
    def __init__(self, game_id: _Optional[str] = ..., player: _Optional[str] = ..., name: _Optional[str] = ...) -> None: ...

class Admission(_message.Message):
    __slots__ = ("name",)
    NAME_FIELD_NUMBER: _ClassVar[int]
    name: str
    def __init__(self, name: _Optional[str] = ...) -> None: ...
