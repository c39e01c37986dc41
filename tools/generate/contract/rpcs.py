"""Reads each rpc's route and `operation` option, and refuses a declaration that the server could not run."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from google.protobuf.descriptor_pb2 import MethodDescriptorProto

from ..python_source import snake_case
from .model import ContractError, Definition, Enum, Route, Rpc, Struct

SERVICES = ("board", "trading", "ledger", "matchmaking", "bots", "gateway")

_ANY_SCOPE = "*"


@dataclass(frozen=True)
class RpcReader:
    """Reads the rpcs of one proto service."""

    module: str
    group: str
    position: int | None
    internal: bool
    known: dict[str, Definition]

    def read(self, method: MethodDescriptorProto, options: dict[str, Any]) -> Rpc:
        """Read one rpc. Raises `ContractError` if its options are missing or contradict its messages."""
        name = method.name
        request, reply = (self.known[each.rpartition(".")[2]] for each in (method.input_type, method.output_type))
        if not isinstance(request, Struct):
            raise self._error(name, "its request cannot be a `oneof`")
        if (operation := options.get("operation")) is None or operation.service not in SERVICES:
            raise self._error(name, f"needs `option (operation)` with a `service`, one of {', '.join(SERVICES)}")
        if self.internal == ("http" in options):
            raise self._error(name, "needs `option (google.api.http)` if it is public, and only then")
        has_key = any(field.name == "request_id" for field in request.fields)
        if not self.internal and operation.service != "gateway" and operation.idempotent != has_key:
            raise self._error(name, "must be `idempotent` if its request has a `request_id`, and only then")
        return Rpc(
            name=name,
            module=self.module,
            group=self.group,
            position=self.position,
            request=request,
            reply=reply,
            service=operation.service,
            subject=operation.subject or snake_case(name),
            idempotent=operation.idempotent,
            timeout_s=operation.timeout_s or None,
            fence=operation.fence or None,
            anonymous=operation.anonymous,
            scopes=self._scopes(name, list(operation.scopes)),
            status=operation.status or None,
            routes=list(self._routes(name, options["http"], request)) if "http" in options else [],
        )

    def _scopes(self, rpc: str, scopes: list[str]) -> list[str]:
        key_scope = self.known.get("KeyScope")
        words = [value.word for value in key_scope.values] if isinstance(key_scope, Enum) else []
        if scopes == [_ANY_SCOPE]:
            return words
        if unknown := [scope for scope in scopes if scope not in words]:
            raise self._error(rpc, f"there is no scope {unknown[0]!r}")
        return scopes

    def _routes(self, rpc: str, http: Any, request: Struct) -> Iterator[Route]:
        fields = {field.name: field.type for field in request.fields}
        for rule in (http, *http.additional_bindings):
            verb = rule.WhichOneof("pattern")
            path = getattr(rule, verb)
            if unknown := [name for name in re.findall(r"{(\w+)}", path) if name not in fields]:
                raise self._error(rpc, f"its route names {{{unknown[0]}}}, which is no field of {request.name}")
            # Among several routes, a file name such as `qr.svg` stands for the enum values that it spells.
            words = path.rpartition("/")[2].split(".") if http.additional_bindings else []
            implied = {
                name: value.word
                for name, kind in fields.items()
                if isinstance(kind, Enum)
                for value in kind.values
                if value.word in words
            }
            yield Route(verb.upper(), path, implied)

    def _error(self, rpc: str, reason: str) -> ContractError:
        return ContractError(f"landlord/v1/{self.module}.proto: {self.group}.{rpc}: {reason}")


def require_distinct(rpcs: list[Rpc]) -> None:
    """Raise `ContractError` if two rpcs share a name, a subject or a route."""
    _require_unique("name", [rpc.name for rpc in rpcs])
    _require_unique("subject", [f"{rpc.service}.{rpc.subject}" for rpc in rpcs])
    _require_unique("route", [f"{route.method} {route.path}" for rpc in rpcs for route in rpc.routes])


def _require_unique(what: str, values: list[str]) -> None:
    if repeated := [value for value, count in Counter(values).items() if count > 1]:
        raise ContractError(f"Two rpcs have the {what} {repeated[0]}")
