"""`landlord admin`: the commands and their options. Each imports its work when it runs."""

from typing import Annotated

from cyclopts import App, Parameter, validators

from .options import Options

app = App(name="admin", help="Operate a running server, found by LANDLORD_NATS_URL or by the data of `landlord up`.")

Count = Annotated[int, Parameter(validator=validators.Number(gte=0, lte=36_500))]


_DEFAULTS = Options()


@app.command
def status(*, options: Options = _DEFAULTS) -> None:
    """Count each service's replicas. Exits with 1 if a service has none, or a game is set aside."""
    from . import connection, system

    connection.run(options, system.status)


@app.command
def inspect(game_id: str, /, *, events: Count = 10, options: Options = _DEFAULTS) -> None:
    """Show a game as a watcher sees it, and how it is stored.

    Args:
        game_id: The game's id.
        events: How many of its last events to show.
    """
    from . import connection, games

    connection.run(options, games.inspect, game_id, events)


@app.command
def end(game_id: str, /, *, options: Options = _DEFAULTS) -> None:
    """Call a game off, whoever hosts it. Its seats are ranked as they stand.

    Args:
        game_id: The game's id.
    """
    from . import connection, games

    connection.run(options, games.end, game_id)


@app.command
def set_aside(*, options: Options = _DEFAULTS) -> None:
    """List the games that stand still because the rules failed on them."""
    from . import connection, games

    connection.run(options, games.list_set_aside)


@app.command
def bring_back(game_id: str, /, *, options: Options = _DEFAULTS) -> None:
    """Let a game that was set aside go on.

    Args:
        game_id: The game's id.
    """
    from . import connection, games

    connection.run(options, games.bring_back, game_id)


@app.command
def ban(player: str, /, *, options: Options = _DEFAULTS) -> None:
    """Ban a player, and revoke its tokens and keys for good.

    Args:
        player: An id or a username.
    """
    from . import connection, system

    connection.run(options, system.set_ban, player, True)


@app.command
def unban(player: str, /, *, options: Options = _DEFAULTS) -> None:
    """Let a banned account sign in again.

    Args:
        player: An id or a username.
    """
    from . import connection, system

    connection.run(options, system.set_ban, player, False)


@app.command
def audit(*game_ids: str, options: Options = _DEFAULTS) -> None:
    """Check every posting and balance against the logs. Exits with 1 on any difference.

    Args:
        game_ids: The games to check. With none, all.
    """
    from . import connection, ledger

    connection.run(options, ledger.audit, game_ids)


@app.command
def rebuild_ledger(*game_ids: str, options: Options = _DEFAULTS) -> None:
    """Write the books anew from the logs, a game at a time, while play goes on.

    Args:
        game_ids: The games to rebuild. With none, all.
    """
    from . import connection, ledger

    connection.run(options, ledger.rebuild, game_ids)


@app.command
def archive(*, older_than_days: Count | None = None, options: Options = _DEFAULTS) -> None:
    """Pack the logs of old finished games. They can still be read and exported.

    Args:
        older_than_days: Since their last move. The default is the board's LANDLORD_ARCHIVE_AFTER_DAYS.
    """
    from . import connection, system

    connection.run(options, system.archive, older_than_days)
