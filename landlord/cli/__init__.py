"""The `landlord` command. Each subcommand imports what it needs when it runs, so that all of them start quickly."""

import gc

from landlord.plain_cli.closed_pipe import quiet_on_closed_pipe

# Reference counting frees nearly everything. At Python's default thresholds the garbage collector slows every
# start, and stops a busy service again and again to go through every game and stream that it holds.
_GC_THRESHOLDS = (20_000, 10, 50)


@quiet_on_closed_pipe()
def main() -> None:
    """Run the command line. This is the `landlord` console script."""
    gc.set_threshold(*_GC_THRESHOLDS)
    from .commands import app
    from .completion import add_completion

    add_completion(app)
    app()
