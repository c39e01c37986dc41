"""The guests that stand in for entrants who were entered by name."""

from landlord.runtime.db.pool import Connection
from landlord.v1.bus import Credential

from ..accounts.store.players import read_guest_token_id
from .store.entrants import Entrant


async def guest_credential(connection: Connection, entrant: Entrant) -> Credential | None:
    """Return the credential of an entrant's guest, if a join link may still give it out."""
    token_id = await read_guest_token_id(connection, entrant.guest)
    return Credential(player=entrant.guest, token_id=token_id) if entrant.guest and token_id else None
