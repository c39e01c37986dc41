"""Personal links. A name has a guest from the start, so its table can begin before its link is opened."""

from landlord import errors, v1
from landlord.runtime.db.pool import Connection
from landlord.runtime.ids import new_id
from landlord.runtime.tokens import Tokens
from landlord.v1.bus import Credential

from ..accounts.recovery import shut_out
from .entrants import Entrant, entry_of, find_entrants, present_entrants, read_entrant, save_entrant, show_entrant
from .registration import make_guests
from .tables import find_tables
from .tournament import Tournament
from .transaction import TournamentTransaction

# Once a guest has become an account it is its owner's alone, and no link opens it.
_GUEST_TOKEN = "SELECT token_id FROM players WHERE id = $1 AND kind = 'guest' AND NOT deleted AND NOT banned"


async def take_entry(transaction: TournamentTransaction, request: v1.JoinTournamentRequest) -> v1.TournamentEntrant:
    entrant = await _entrant_for(transaction.connection, transaction.tournament, request.code, transaction.by)
    player = transaction.by or entrant.player
    if player != entrant.player:
        # Whoever opened the link before is no longer the entrant.
        assert entrant.guest is not None
        transaction.revoked += await shut_out(transaction.connection, entrant.guest)
    if player != entrant.player or not entrant.joined:
        entrant.player, entrant.joined = player, True
        await save_entrant(transaction, entrant)
        await transaction.log("joined", f"The link of entrant {entrant.id} is opened.", entrant=entrant.id)
    return await show_entrant(transaction, entrant.id)


async def write_pass(
    connection: Connection, tokens: Tokens, tournament: Tournament, request: v1.JoinTournamentRequest, by: str | None
) -> v1.TournamentPass:
    """Made afresh for every repeat, so that no token is stored, and none is given for a link that has been reset."""
    entrant = await _entrant_for(connection, tournament, request.code, by)
    (shown,) = await present_entrants(connection, tournament, [entrant], entrant.player)
    credential = None if request.dry_run else await guest_credential(connection, entrant)
    if credential is None or by == entrant.guest:
        return v1.TournamentPass(entrant=shown)
    if by is None:
        return v1.TournamentPass(entrant=shown, token=tokens.issue(credential))
    where = "id = $2 AND closes_at IS NOT NULL AND $3 = ANY(players)"
    guest_is_playing = await find_tables(connection, tournament.id, where, entrant.table_id, entrant.guest)
    credential.scopes = [v1.KeyScope.PLAY]
    return v1.TournamentPass(entrant=shown, table_token=tokens.issue(credential) if guest_is_playing else None)


async def reset_link(transaction: TournamentTransaction, request: v1.ResetEntrantLinkRequest) -> v1.TournamentEntrant:
    transaction.tournament.require_host(transaction.by)
    transaction.tournament.require_live()
    entrant = await read_entrant(transaction, request.entrant_id)
    if entrant.guest is None:
        raise errors.NOT_A_NAME(entrant=entrant.id)
    # The same guest where that can be, since it may have a seat in a game.
    if await guest_credential(transaction.connection, entrant):
        transaction.revoked += await shut_out(transaction.connection, entrant.guest)
    else:
        (entrant.guest,) = await make_guests(transaction.connection, [entrant.name])
    entrant.player, entrant.code, entrant.joined = entrant.guest, new_id(), False
    await save_entrant(transaction, entrant)
    await transaction.log("link_reset", f"Entrant {entrant.id} has a new link.", entrant=entrant.id)
    return await show_entrant(transaction, entrant.id)


async def _entrant_for(connection: Connection, tournament: Tournament, code: str, caller: str | None) -> Entrant:
    """Whose link this is, if the caller may use it."""
    if not (found := await find_entrants(connection, tournament.id, "e.code = $2", code)):
        raise errors.NO_SUCH_LINK()
    (entrant,) = found
    if caller == entrant.player:
        return entrant
    if entrant.player != entrant.guest or await guest_credential(connection, entrant) is None:
        raise errors.LINK_TAKEN()
    if own := await entry_of(connection, tournament.id, caller):
        raise errors.ALREADY_ENTERED_LINK(entrant=own.id)
    return entrant


async def guest_credential(connection: Connection, entrant: Entrant) -> Credential | None:
    token_id = await connection.fetchval(_GUEST_TOKEN, entrant.guest)
    return Credential(player=entrant.guest, token_id=token_id) if entrant.guest and token_id else None
