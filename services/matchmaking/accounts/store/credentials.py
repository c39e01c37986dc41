"""SQL for checking tokens against players, sessions and API keys at once."""

from landlord.runtime.db.pool import Connection
from landlord.v1.bus import Credential

from .sessions import SESSION_IDLE_LIFE

_LIVE_KEY = "SELECT FROM api_keys AS keys WHERE coalesce(keys.expires_at > now(), true)"
# A guest's token, a session's, a key, or an app's key or its family joined with one of the app's users.
_GOOD = f"""
    SELECT asked.* FROM unnest($1::text[], $2::text[]) AS asked (player, token_id)
    JOIN players ON players.id = asked.player AND NOT deleted AND NOT banned
    WHERE players.token_id = asked.token_id
        OR EXISTS (
            SELECT FROM sessions
            WHERE sessions.id = asked.token_id AND sessions.player = players.id AND refreshed_at > now() - $3::interval
        )
        OR EXISTS ({_LIVE_KEY} AND keys.id = asked.token_id AND keys.player = players.id)
        OR players.token_id = split_part(asked.token_id, '.', 2) AND EXISTS (
            {_LIVE_KEY} AND split_part(asked.token_id, '.', 1) IN (keys.id, keys.family)
                AND keys.player = players.app_id
        )
"""


async def no_longer_good(connection: Connection, asked: list[Credential]) -> list[Credential]:
    """Return those of these credentials that are revoked or expired, or whose player is deleted or banned."""
    players, token_ids = [each.player for each in asked], [each.token_id for each in asked]
    rows = await connection.fetch(_GOOD, players, token_ids, SESSION_IDLE_LIFE)
    good = {tuple(row) for row in rows}
    return [each for each in asked if (each.player, each.token_id) not in good]
