"""Decodes replies, with forward compatibility for those of a newer server.

The Structs of `landlord.v1` are strict, since the server checks requests with them. A reply that they refuse is taken
apart along their own annotations, down to the parts that are new.
"""

from enum import StrEnum
from functools import cache, lru_cache
from types import NoneType, UnionType
from typing import Any, ClassVar, Union, get_args, get_origin, get_type_hints

import msgspec
from msgspec import Struct

from landlord import v1

from ..errors import ApiError


class Unknown(Struct, kw_only=True, tag_field="type"):
    """An event, an action or a notice that is newer than this client. It has its fields, and can be sent back."""

    type: ClassVar[str]


def read_reply(kind: Any, body: bytes, media_type: str) -> Any:
    """Decode a successful response: a file or an image as it is, and anything else as JSON."""
    if kind in (v1.File, v1.Image):
        return kind(media_type=media_type, data=body)
    return decode(kind, body)


def read_problem(body: bytes, status: int | None = None, retry_after: str = "") -> ApiError:
    """Turn an error response into an `ApiError`, whose code is `bad_reply` if the body is not a problem."""
    retry_after_s = float(retry_after) if retry_after.isdecimal() else None
    try:
        problem = msgspec.json.decode(body, type=v1.Problem)
    except (msgspec.DecodeError, UnicodeError):
        detail = f"The reply, with status {status}, is not from a Landlord server. It may be from a proxy."
        return ApiError("bad_reply", detail, status, retry_after_s)
    return ApiError(problem.code, problem.detail, problem.status, retry_after_s)


def decode(kind: Any, body: bytes) -> Any:
    """Decode JSON as `kind`, tolerating unknown fields, types and enum values. Raises `ApiError`."""
    try:
        try:
            return _decoder(kind).decode(body)
        except msgspec.ValidationError:
            return _read(kind, msgspec.json.decode(body))
    except (ValueError, TypeError, msgspec.DecodeError) as error:
        raise ApiError("bad_reply", f"The reply is not what a Landlord server sends: {error}.") from None


@cache
def _decoder(kind: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(kind)


def _read(kind: Any, value: Any) -> Any:
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError:
        choices = get_args(kind) if get_origin(kind) in (Union, UnionType) else (kind,)
        first, *others = (choice for choice in choices if choice is not NoneType)
        if isinstance(value, list) and get_origin(first) is list:
            return [_read(get_args(first)[0], item) for item in value]
        if isinstance(value, str) and issubclass(first, StrEnum):
            return _unknown_enum_value(first, value)
        if isinstance(value, dict) and issubclass(first, Struct):
            return _member([first, *others], value) if first.__struct_config__.tag else _struct(first, value)
        raise


def _member(members: list[type[Struct]], fields: dict[str, Any]) -> Struct:
    if not isinstance(tag := fields.pop("type", None), str):
        raise ValueError("an object lacks its `type`")
    for member in members:
        if member.__struct_config__.tag == tag:
            return _struct(member, fields)
    return _widened(Unknown, tuple(fields), tag)(**fields)


def _struct(kind: type[Struct], fields: dict[str, Any]) -> Struct:
    known = _annotations(kind)
    values = {name: _read(known[name], value) for name, value in fields.items() if name in known}
    # What a caller may send back, such as a legal action, has to keep its meaning.
    if kind.__struct_config__.forbid_unknown_fields:
        new = {name: value for name, value in fields.items() if name not in known and value not in (None, [])}
        if new:
            return _widened(kind, tuple(new))(**values, **new)
    return kind(**values)


@cache
def _annotations(kind: type[Struct]) -> dict[str, Any]:
    """A Struct's field types without their constraints, which a newer server may have relaxed."""
    return get_type_hints(kind)


@lru_cache(maxsize=1024)
def _widened(base: type[Struct], names: tuple[str, ...], tag: str | None = None) -> type[Struct]:
    namespace = {"type": tag} if tag else None
    return msgspec.defstruct(base.__name__, names, bases=(base,), kw_only=True, tag=tag, namespace=namespace)


@lru_cache(maxsize=1024)
def _unknown_enum_value(kind: type[StrEnum], word: str) -> StrEnum:
    """Make an unknown enum value. It is not added to the enum, which a server in this process may be using."""
    member = str.__new__(kind, word)
    member._name_, member._value_ = word.upper(), word
    return member
