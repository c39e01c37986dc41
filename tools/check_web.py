"""Lints and type-checks the browser's files with Biome and tsc, fetching both and Node: `python -m tools.check_web`.

The files that `tools/web/unchecked.txt` lists came before these checks, and are left out.
"""

import os
import subprocess
import sys
from pathlib import Path

from landlord.cli.terminal import Terminal
from landlord.localstack.error import StackError
from landlord.localstack.programs import Need, Program, locate

_TOOLS = Path(__file__).resolve().with_name("web")
_GATEWAY = _TOOLS.parents[1] / "gateway"
# tsc reads the unchecked files for their types, and checks only those that ask for it.
_TYPE_CHECKED = "// @ts-check\n"
_TSC_FLAGS = ("--noEmit", "--strict", "--allowJs", "--target", "es2022", "--module", "es2022", "--lib", "es2023,dom")


def _is_node_20(node: Program) -> bool:
    version = subprocess.run([node.path, "--version"], capture_output=True, text=True).stdout
    return int(version[1:].partition(".")[0] or 0) >= 20 and node.path.with_name("npm").exists()


NODE = Need("node", advice="Install Node 20 or later, with npm.", conda_spec="nodejs 22.*", suits=_is_node_20)


def main() -> None:
    """Run both checks, and exit at the first that fails."""
    unchecked = {_GATEWAY / name for name in (_TOOLS / "unchecked.txt").read_text().split()}
    files = sorted({*_GATEWAY.rglob("*.js"), *_GATEWAY.rglob("*.css")} - unchecked)
    scripts = [path for path in files if path.suffix == ".js"]
    if unmarked := [path for path in scripts if not path.read_text().startswith(_TYPE_CHECKED)]:
        sys.exit(f"{unmarked[0]} must start with {_TYPE_CHECKED}")

    node = locate(NODE, Terminal().progress).path
    environment = os.environ | {"PATH": os.pathsep.join([str(node.parent), os.environ["PATH"]])}
    programs = _TOOLS / "node_modules/.bin"
    commands: list[list[str | Path]] = [
        ["npm", "ci", "--prefix", _TOOLS, "--include=dev", "--prefer-offline", "--ignore-scripts"],
        [programs / "biome", "ci", "--error-on-warnings", "--indent-style=space", "--line-width=120", *files],
        [programs / "tsc", *_TSC_FLAGS, *scripts],
    ]
    for command in commands:
        if status := subprocess.run(command, cwd=_GATEWAY, env=environment).returncode:
            sys.exit(status)


if __name__ == "__main__":
    try:
        main()
    except StackError as error:
        sys.exit(str(error))
