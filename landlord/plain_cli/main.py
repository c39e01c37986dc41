"""The client wheel's `landlord` command: `verify`, and for the others, what to install."""

import sys
from argparse import ArgumentParser
from importlib.metadata import version
from pathlib import Path

from .closed_pipe import quiet_on_closed_pipe
from .verify import verify_file

FULL_INSTALL_COMMANDS = (
    "admin",
    "bench",
    "board",
    "completion",
    "odds",
    "review",
    "serve",
    "simulate",
    "tournament",
    "up",
)

_WHAT_TO_INSTALL = (
    "the full Landlord, and this is its client wheel. On Linux or macOS, run `pip install .` in a clone of Landlord's "
    "repository, or give pip its git URL. That replaces this install, and has the client too."
)


@quiet_on_closed_pipe()
def main() -> None:
    """Run the command line."""
    if sys.argv[1:] and sys.argv[1] in FULL_INSTALL_COMMANDS:
        sys.exit(f"`landlord {sys.argv[1]}` needs {_WHAT_TO_INSTALL}")
    parser = ArgumentParser(
        prog="landlord", epilog=f"{', '.join(FULL_INSTALL_COMMANDS)}: these need {_WHAT_TO_INSTALL}"
    )
    parser.add_argument("--version", action="version", version=version("landlord"))
    summary = "Replay an exported game and check its dice. Exits with 1, naming the first event that does not follow."
    verify = parser.add_subparsers(dest="command", required=True).add_parser(
        "verify", help=summary, description=summary
    )
    verify.add_argument("file", type=Path, help="A finished game, saved from /v1/games/ID/export.")
    verify.add_argument("--hash", help="The game's `seed_hash`, as you noted it while the game was being played.")
    verify.add_argument("--json", action="store_true", help="Print the verdict as JSON.")
    options = parser.parse_args()
    verify_file(options.file, options.hash, as_json=options.json)
