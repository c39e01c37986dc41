"""Structs to protobuf and back.

This file and `well_known.py` are written by hand. The rest of `landlord.v1` is generated from `proto/`.
"""

from typing import Any, TypeVar, overload

import msgspec
from google.protobuf.message import Message

from landlord.v1.convert.messages import MESSAGE_TYPES, READERS, STRUCT_TYPES, WRITERS

__all__ = ["from_proto", "message_type", "struct_type", "to_builtins", "to_proto"]

M = TypeVar("M", bound=Message)
S = TypeVar("S", bound=msgspec.Struct)


@overload
def to_proto(struct: msgspec.Struct) -> Message: ...
@overload
def to_proto(struct: msgspec.Struct, kind: type[M]) -> M: ...
def to_proto(struct: msgspec.Struct, kind: type[Message] | None = None) -> Message:
    """The Struct's own message, or the `kind` that is named: `to_proto(frame, Update)` wraps a union's member."""
    kind = kind or MESSAGE_TYPES[type(struct)]
    message = kind()
    WRITERS[kind](struct, message)
    return message


def to_builtins(message: Message) -> dict[str, Any]:
    """The message as REST would have received it, unchecked, so that `msgspec.convert` refuses both alike.

    What protobuf knows to be unset is left out. Times are `datetime`s and bytes are `bytes`.
    """
    return READERS[type(message)](message)


@overload
def from_proto(message: Message) -> Any: ...
@overload
def from_proto(message: Message, kind: type[S]) -> S: ...
def from_proto(message: Message, kind: type[msgspec.Struct] | None = None) -> Any:
    """The message's Struct, or a `msgspec.ValidationError`. Naming the `kind` gives the result a static type."""
    return msgspec.convert(to_builtins(message), kind or STRUCT_TYPES[type(message)])


def message_type(kind: type[msgspec.Struct]) -> type[Message]:
    """The protobuf class of a Struct."""
    return MESSAGE_TYPES[kind]


def struct_type(kind: type[Message]) -> Any:
    """The Struct, or the union of Structs, of a protobuf class."""
    return STRUCT_TYPES[kind]
