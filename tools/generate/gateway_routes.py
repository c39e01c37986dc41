"""Writes gateway/routes.py: the REST routes and the access rules of each public rpc."""

from pathlib import Path

from .contract.model import Contract, Rpc
from .formatting import format_source
from .python_source import constant_case, source_file

PATH = Path("gateway/routes.py")


def files(contract: Contract) -> dict[Path, bytes]:
    """The module, by its path within the repository."""
    source = _routes([rpc for rpc in contract.rpcs if rpc.routes])
    return {PATH: format_source(source, PATH)}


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
            *([] if rpc.service == "gateway" else [f"operation=operations.{constant_case(rpc.name)}"]),
        ]
        lines.append(f"{constant_case(rpc.name)} = Rpc({', '.join(arguments)})")
    constants = "".join(f"{constant_case(rpc.name)}," for rpc in rpcs)
    lines.append(f"ALL = ({constants})")
    return source_file("Every public rpc, with its REST routes and who may call it.", lines)
