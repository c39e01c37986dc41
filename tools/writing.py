"""The command line of a generator whose files are kept in the repository."""

import argparse
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

from tools.generate.output import ROOT, refresh


def write_or_check(module: str, description: str, files: Callable[[], Iterable[tuple[Path, bytes]]]) -> None:
    """`files` gives each by its path within the repository. One is written before the next is asked for."""
    parser = argparse.ArgumentParser(f"python -m {module}", description=description)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if any file is stale")
    check = parser.parse_args().check
    for path, content in files():
        if (ROOT / path).exists() and (ROOT / path).read_bytes() == content:
            continue
        if check:
            sys.exit(f"{path} is stale. Run `make generate`, and commit the result.")
        refresh(ROOT / path, content)
        print("wrote", path)
