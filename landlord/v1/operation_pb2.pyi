# mypy: ignore-errors
from google.protobuf import descriptor_pb2 as _descriptor_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable
from typing import ClassVar as _ClassVar, Optional as _Optional

DESCRIPTOR: _descriptor.FileDescriptor
OPERATION_FIELD_NUMBER: _ClassVar[int]
operation: _descriptor.FieldDescriptor
POSITION_FIELD_NUMBER: _ClassVar[int]
position: _descriptor.FieldDescriptor

class Operation(_message.Message):
    __slots__ = ("service", "scopes", "anonymous", "timeout_s", "idempotent", "status", "subject", "fence")
    SERVICE_FIELD_NUMBER: _ClassVar[int]
    SCOPES_FIELD_NUMBER: _ClassVar[int]
    ANONYMOUS_FIELD_NUMBER: _ClassVar[int]
    TIMEOUT_S_FIELD_NUMBER: _ClassVar[int]
    IDEMPOTENT_FIELD_NUMBER: _ClassVar[int]
    STATUS_FIELD_NUMBER: _ClassVar[int]
    SUBJECT_FIELD_NUMBER: _ClassVar[int]
    FENCE_FIELD_NUMBER: _ClassVar[int]
    service: str
    scopes: _containers.RepeatedScalarFieldContainer[str]
    anonymous: bool
    timeout_s: float
    idempotent: bool
    status: int
    subject: str
    fence: str
    def __init__(self, service: _Optional[str] = ..., scopes: _Optional[_Iterable[str]] = ..., anonymous: _Optional[bool] = ..., timeout_s: _Optional[float] = ..., idempotent: _Optional[bool] = ..., status: _Optional[int] = ..., subject: _Optional[str] = ..., fence: _Optional[str] = ...) -> None: ...
