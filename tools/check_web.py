"""Lints and type-checks the browser's files and the TypeScript SDK with Biome and tsc: `python -m tools.check_web`.

It also checks that the SDK's build is fresh. The files that `tools/web/unchecked.txt` lists came before these checks,
and are left out. With `--format` it only formats the others.
"""

import sys

from . import build_sdk
from .node import ROOT, TOOLS, NodeTools

_GATEWAY = ROOT / "gateway"
# tsc reads the unchecked files for their types, and checks only those that ask for it.
_TYPE_CHECKED = "// @ts-check\n"
_TSC_FLAGS = ("--noEmit", "--strict", "--allowJs", "--target", "es2022", "--module", "es2022", "--lib", "es2023,dom")


def main() -> None:
    """Run the checks, and exit at the first that fails."""
    unchecked = {_GATEWAY / name for name in (TOOLS / "unchecked.txt").read_text().split()}
    files = sorted({*_GATEWAY.rglob("*.js"), *_GATEWAY.rglob("*.css")} - unchecked - {*build_sdk.BUILT.rglob("*")})
    scripts = [path for path in files if path.suffix == ".js"]
    if unmarked := [path for path in scripts if not path.read_text().startswith(_TYPE_CHECKED)]:
        sys.exit(f"{unmarked[0]} must start with {_TYPE_CHECKED}")

    tools = NodeTools()
    if sys.argv[1:] == ["--format"]:
        tools.run("biome", "format", "--write", *build_sdk.BIOME_STYLE, *files)
        return
    tools.run("biome", "ci", "--error-on-warnings", *build_sdk.BIOME_STYLE, *files, *build_sdk.sources())
    tools.run("tsc", *_TSC_FLAGS, *scripts, cwd=_GATEWAY)
    for path in build_sdk.changes(tools):
        sys.exit(f"{path.relative_to(ROOT)} is stale. Run `make sdk`, and commit the result.")


if __name__ == "__main__":
    main()
