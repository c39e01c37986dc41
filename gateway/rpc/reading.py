"""From a gRPC request's bytes to the fields that REST would have had."""

from collections.abc import Iterator
from typing import Any

from google.protobuf.message import DecodeError, Message
from google.protobuf.unknown_fields import UnknownFieldSet

from landlord.runtime.problems import ProblemError
from landlord.v1.convert import to_builtins

from .. import intake


def read_message(data: bytes, kind: type[Message]) -> dict[str, Any]:
    intake.check_size(len(data))
    try:
        message = kind.FromString(data)
    except DecodeError:
        detail = (
            f"The request cannot be read as a {kind.DESCRIPTOR.full_name}: it is corrupt, or a string is not UTF-8."
        )
        raise ProblemError(400, "bad_protobuf", detail) from None
    # Two passes in C tell whether there is an unknown field. Only then is it worth looking for in Python.
    size_bytes = message.ByteSize()
    message.DiscardUnknownFields()
    if message.ByteSize() != size_bytes:
        raise next(_unknown_fields(kind.FromString(data)))
    return to_builtins(message)


def _unknown_fields(message: Message) -> Iterator[ProblemError]:
    """The wire carries numbers and no names, so there is no nearest name to suggest."""
    if len(unknown := UnknownFieldSet(message)):
        number = unknown[0].field_number
        detail = f"{message.DESCRIPTOR.full_name} has no field number {number} of the type that was sent."
        yield ProblemError(422, "unknown_field", detail)
    for field, value in message.ListFields():
        if field.message_type:
            for inner in value if field.is_repeated else [value]:
                yield from _unknown_fields(inner)
