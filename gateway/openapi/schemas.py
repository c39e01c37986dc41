"""The JSON Schemas of the API's messages, as msgspec derives them from the Structs that check each request."""

from collections.abc import Iterable
from typing import Any

import msgspec

Schema = dict[str, Any]

# Python's `$` also matches before a last newline, and the Structs' patterns guard against it. JSON Schema's does not.
_NEWLINE_GUARD = b"(?!\\\\n)"


class Schemas:
    def __init__(self, kinds: Iterable[Any]) -> None:
        kinds = list(dict.fromkeys(kinds))
        found = msgspec.json.schema_components(kinds, ref_template="#/components/schemas/{name}")
        references, self._all = msgspec.json.decode(msgspec.json.encode(found).replace(_NEWLINE_GUARD, b""))
        self._references = dict(zip(kinds, references, strict=True))
        self._only_parts: set[str] = set()
        for schema in self._all.values():
            if "enum" in schema:
                schema["type"] = "string"
            # Each says only that what is left out is empty, and client generators take such a field to be required.
            for field in schema.get("properties", {}).values():
                field.pop("default", None)
            if "properties" in schema and "additionalProperties" not in schema:
                # It is only ever a reply, where every field is present.
                schema["required"] = list(schema["properties"])

    def reference(self, kind: Any) -> Schema:
        reference: Schema = self._references[kind]
        return reference

    def follow(self, reference: str) -> Schema:
        schema: Schema = self._all[reference.rpartition("/")[2]]
        return schema

    def take_apart(self, request: type) -> Schema:
        """A request's schema, to be shared out among the path, the query, the headers and the body."""
        self._only_parts.add(request.__name__)
        schema: Schema = self._all[request.__name__]
        return schema

    def components(self) -> dict[str, Schema]:
        return {name: self._all[name] for name in sorted(self._all.keys() - self._only_parts)}


def without_null(schema: Schema) -> Schema:
    """A parameter is given or left out, and is never null."""
    (given,) = (choice for choice in schema.get("anyOf", [schema]) if choice.get("type") != "null")
    return dict(given)
