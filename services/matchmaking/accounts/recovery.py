"""Shutting others out of a player: ending every way in that whoever once held a token could have left behind."""

from collections.abc import Awaitable, Callable

from landlord.runtime.db.pool import Connection

from ..consents.store import delete_given_by
from ..webhooks.store import disable_for_review
from .credentials import end_keys, end_own_token

OnRecovery = Callable[[Connection, list[str]], Awaitable[None]]
"""Withdraws the standing access that these players have granted. It must change nothing outside the transaction."""

ON_RECOVERY: tuple[OnRecovery, ...] = (disable_for_review, delete_given_by)

# A `table_token` is the token of the guest whose tournament entry the player took.
_STAND_INS = """
    SELECT guest FROM tournament_entrants JOIN players ON players.id = guest
    WHERE player = $1 AND guest <> $1 AND kind = 'guest' AND NOT deleted ORDER BY guest
"""
# Locked, so that a key that is about to be revoked cannot make another meanwhile.
_WITH_APPS = "SELECT id FROM players WHERE $1 IN (id, owner) ORDER BY id FOR NO KEY UPDATE"


async def shut_out(connection: Connection, player_id: str) -> list[str]:
    """End the guest's tokens, keys, webhooks and consents of a player and its apps, and give the ids to announce.

    Sessions are left to the caller, which may be one of them.
    """
    holders = [row["id"] for row in await connection.fetch(_WITH_APPS, player_id)]
    ended = await end_guest_tokens(connection, player_id) + await end_keys(connection, "player = ANY($1)", holders)
    users = [row["id"] for row in await connection.fetch("SELECT id FROM players WHERE app_id = ANY($1)", holders)]
    for withdraw in ON_RECOVERY:
        await withdraw(connection, holders + users)
    return ended


async def end_guest_tokens(connection: Connection, player_id: str) -> list[str]:
    """End the player's own token and its table tokens, and give their ids. Its link gives a table token again."""
    guests = [player_id, *(row["guest"] for row in await connection.fetch(_STAND_INS, player_id))]
    return [token_id for guest in guests for token_id in await end_own_token(connection, guest)]
