"""Protobuf's own message types. A reader never raises: it passes on what is wrong, for validation to refuse."""

from datetime import UTC, datetime, timedelta

from google.protobuf.struct_pb2 import Value
from google.protobuf.timestamp_pb2 import Timestamp

EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
NANOS = range(1_000_000_000)
SECONDS = range(-62_135_596_800, 253_402_300_800)  # The years 1 to 9999.


def write_timestamp(time: datetime, message: Timestamp) -> None:
    # Unlike `FromDatetime`, subtraction refuses a naive time instead of guessing its zone.
    elapsed = time - EPOCH
    message.seconds = elapsed.days * 86_400 + elapsed.seconds
    message.nanos = elapsed.microseconds * 1000


def read_timestamp(message: Timestamp) -> datetime | str:
    if message.seconds not in SECONDS or message.nanos not in NANOS:
        return "out of range"
    return EPOCH + timedelta(seconds=message.seconds, microseconds=message.nanos // 1000)


def write_value(value: bool | int | str, message: Value) -> None:
    match value:
        case bool():
            message.bool_value = value
        case int():
            message.number_value = value
        case str():
            message.string_value = value


def read_value(message: Value) -> bool | int | float | str | None:
    match message.WhichOneof("kind"):
        case "bool_value":
            return message.bool_value
        case "number_value":
            return int(message.number_value) if message.number_value.is_integer() else message.number_value
        case "string_value":
            return message.string_value
        case _:
            return None
