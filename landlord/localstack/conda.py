"""Fetch conda-forge's build of a package, with no conda on the machine."""

import asyncio
import os
import sys
from pathlib import Path

from .launch import Launch


def fetch(spec: str, prefix: Path) -> None:
    """Install a conda-forge package and its dependencies into `prefix`. Raises `StackError`."""
    # In a process of its own, because rattler's threads cannot be interrupted.
    Launch([sys.executable, "-P", "-m", __name__, spec, prefix]).run()


async def _install(spec: str, prefix: Path) -> None:
    from rattler import Gateway, VirtualPackage, install, solve

    downloads = prefix.parent / ".downloads"
    gateway = Gateway(cache_dir=downloads / "index")
    records = await solve(["conda-forge"], [spec], gateway=gateway, virtual_packages=VirtualPackage.detect())
    await install(records, prefix, cache_dir=downloads / "packages", show_progress=False)


if __name__ == "__main__":
    try:
        asyncio.run(_install(sys.argv[1], Path(sys.argv[2])))
    except Exception as error:  # Rattler's errors have no base class of their own.
        sys.exit(str(error))
    os._exit(0)  # Those threads may still be calling into Python, which would crash an orderly shutdown.
