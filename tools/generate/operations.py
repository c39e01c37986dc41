"""Writes the bus's operations and the gateway's routes from the contract's rpcs."""

from collections import Counter
from pathlib import Path

from . import output, text
from .contract import Contract, ContractError, Definition, Rpc

OPERATIONS = Path("landlord/runtime/operations.py")
ROUTES = Path("gateway/routes.py")


def files(contract: Contract) -> dict[Path, bytes]:
    """Both files, by path within the repository. Raises `ContractError` if two rpcs would be taken for each other."""
    rpcs = contract.rpcs
    _require_unique("name", [rpc.name for rpc in rpcs])
    _require_unique("subject", [f"{rpc.service}.{rpc.subject}" for rpc in rpcs])
    _require_unique("route", [f"{route.method} {route.path}" for rpc in rpcs for route in rpc.routes])
    internal = {module.name for module in contract.modules if module.internal}
    sources = {
        OPERATIONS: _operations([rpc for rpc in rpcs if rpc.service != "gateway"], internal),
        ROUTES: _routes([rpc for rpc in rpcs if rpc.routes]),
    }
    return {path: output.formatted(source, path) for path, source in sources.items()}


def _operations(rpcs: list[Rpc], internal: set[str]) -> str:
    def type_of(message: Definition) -> str:
        return f"{message.module if message.module in internal else 'v1'}.{message.name}"

    lines = ["from typing import Any", "from landlord import v1", "from landlord.runtime.bus.messages import Operation"]
    lines += [f"from landlord.v1 import {module}" for module in sorted(internal)]
    # An operation with a fence refers to another, which must come first.
    for rpc in sorted(rpcs, key=lambda rpc: rpc.fence is not None):
        arguments = [repr(rpc.service), repr(rpc.subject), type_of(rpc.request), type_of(rpc.reply)]
        arguments += ["idempotent=True"] if rpc.idempotent else []
        arguments += [f"timeout_s={rpc.timeout_s}"] if rpc.timeout_s else []
        arguments += [f"fence={_constant(rpc.fence)}"] if rpc.fence else []
        lines.append(f"{_constant(rpc.name)} = Operation({', '.join(arguments)})")
    lines.append(f"ALL: tuple[Operation[Any, Any], ...] = ({_listed(rpcs)})")
    return text.source_file("Every operation that a service answers over the bus, as its rpc declares it.", lines)


def _routes(rpcs: list[Rpc]) -> str:
    lines = ["from landlord.runtime import operations", "from landlord.v1 import KeyScope"]
    lines += sorted({f"from landlord.v1.{rpc.module}_pb2_grpc import {rpc.group}Servicer" for rpc in rpcs})
    lines.append("from .endpoint import Route, Rpc")
    for rpc in rpcs:
        routes = [
            [repr(f"{route.method} {route.path}"), *([str(rpc.status)] if rpc.status else [])]
            + [f"{field}={word!r}" for field, word in route.implied.items()]
            for route in rpc.routes
        ]
        arguments = [
            f"{rpc.group}Servicer.{rpc.name}",
            f"routes=[{', '.join('Route(' + ', '.join(route) + ')' for route in routes)}]",
            f"needs_token={not rpc.anonymous}",
            f"scopes=[{', '.join(f'KeyScope.{scope.upper()}' for scope in rpc.scopes)}]",
            *([] if rpc.service == "gateway" else [f"operation=operations.{_constant(rpc.name)}"]),
        ]
        lines.append(f"{_constant(rpc.name)} = Rpc({', '.join(arguments)})")
    lines.append(f"ALL = ({_listed(rpcs)})")
    return text.source_file("Every public rpc, with its REST routes and who may call it.", lines)


def _constant(rpc: str) -> str:
    return text.snake_case(rpc).upper()


def _listed(rpcs: list[Rpc]) -> str:
    return "".join(f"{_constant(rpc.name)}," for rpc in rpcs)


def _require_unique(what: str, values: list[str]) -> None:
    if repeated := [value for value, count in Counter(values).items() if count > 1]:
        raise ContractError(f"Two rpcs have the {what} {repeated[0]}")
