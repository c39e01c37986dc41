"""Writes landlord/runtime/operations.py: an `Operation` for each rpc that a service answers over the bus."""

from pathlib import Path

from .contract.model import Contract, Definition, Rpc
from .formatting import format_source
from .python_source import constant_case, source_file

PATH = Path("landlord/runtime/operations.py")


def files(contract: Contract) -> dict[Path, bytes]:
    """The module, by its path within the repository."""
    internal = {module.name for module in contract.modules if module.internal}
    source = _operations([rpc for rpc in contract.rpcs if rpc.service != "gateway"], internal)
    return {PATH: format_source(source, PATH)}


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
        arguments += [f"fence={constant_case(rpc.fence)}"] if rpc.fence else []
        lines.append(f"{constant_case(rpc.name)} = Operation({', '.join(arguments)})")
    constants = "".join(f"{constant_case(rpc.name)}," for rpc in rpcs)
    lines.append(f"ALL: tuple[Operation[Any, Any], ...] = ({constants})")
    return source_file("Every operation that a service answers over the bus, as its rpc declares it.", lines)
