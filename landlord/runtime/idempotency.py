"""Request fingerprints, which tell a retry from a different request under the same idempotency key."""

import hashlib
from functools import cache

import msgspec

_encode = msgspec.json.Encoder(order="sorted").encode
_PLAIN = {str, int, bool}


def hash_body(body: msgspec.Struct) -> bytes:
    """Return a hash of what a request asks for.

    Fields at their defaults are left out, so a stored hash still matches after a release has added an optional field.
    So is `request_id`, which holds the idempotency key over gRPC and not over REST.
    """
    fields = _given_fields(body)
    fields.pop("request_id", None)
    return hashlib.sha256(_encode(fields)).digest()[:16]


def _given_fields(struct: msgspec.Struct) -> dict[str, object]:
    fields = {}
    for name, default in _defaults(type(struct)):
        if (value := getattr(struct, name)) != default:
            fields[name] = value if type(value) in _PLAIN else _canonical(value)
    config = struct.__struct_config__
    if config.tag_field:
        fields[config.tag_field] = config.tag
    return fields


def _canonical(value: object) -> object:
    if isinstance(value, list | tuple):
        return [_canonical(item) for item in value]
    return _given_fields(value) if hasattr(value, "__struct_fields__") else value  # type: ignore[arg-type]


@cache
def _defaults(struct_type: type[msgspec.Struct]) -> list[tuple[str, object]]:
    return [
        (field.name, field.default if field.default_factory is msgspec.NODEFAULT else field.default_factory())
        for field in msgspec.structs.fields(struct_type)
    ]
