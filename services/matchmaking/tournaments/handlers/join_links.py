"""Handlers for join links. An entrant entered by name has a guest at once, so it can be seated before it joins."""

from landlord import errors, v1
from landlord.runtime import operations
from landlord.runtime.bus.messages import Call
from landlord.runtime.bus.server import handles
from landlord.runtime.db.pool import Connection
from landlord.runtime.ids import new_id
from landlord.runtime.tokens import Tokens

from ...accounts.recovery import shut_out
from ...accounts.store.players import make_guests
from ..guests import guest_credential
from ..store.entrants import Entrant, entry_of, read_entrant, read_entrants_by_code, save_entrant
from ..store.tables import read_table_in_play
from ..store.tournaments import read_tournament
from ..tournament import Tournament
from ..transaction import TournamentTransaction
from ..views import present_entrants, show_entrant
from .base import TournamentHandlers, handles_in_transaction


class JoinLinkHandlers(TournamentHandlers):
    """Opens and resets entrants' join links."""

    @handles(operations.JOIN_TOURNAMENT)
    async def join(self, call: Call[v1.JoinTournamentRequest]) -> v1.TournamentPass:
        """Take the entry that a join link stands for, and return a pass to play it."""
        if not call.body.dry_run:
            await self._once(call, v1.TournamentEntrant, lambda transaction: _take_entry(transaction, call.body))
        async with self._context.database.connection() as connection:
            tournament = await read_tournament(connection, call.body.tournament_id)
            return await _write_pass(
                connection, Tokens(self._context.service.settings.secret), tournament, call.body, call.player
            )

    @handles_in_transaction(operations.RESET_ENTRANT_LINK)
    async def reset_link(
        self, transaction: TournamentTransaction, request: v1.ResetEntrantLinkRequest
    ) -> v1.TournamentEntrant:
        """Give an entrant a new join link, and shut out whoever used the old one."""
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


async def _take_entry(transaction: TournamentTransaction, request: v1.JoinTournamentRequest) -> v1.TournamentEntrant:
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


async def _write_pass(
    connection: Connection, tokens: Tokens, tournament: Tournament, request: v1.JoinTournamentRequest, by: str | None
) -> v1.TournamentPass:
    """Build a pass.

    Made afresh for every repeat, so that no token is stored, and none is given for a link that has been reset.
    """
    entrant = await _entrant_for(connection, tournament, request.code, by)
    (shown,) = await present_entrants(connection, tournament, [entrant], entrant.player)
    credential = None if request.dry_run else await guest_credential(connection, entrant)
    if credential is None or by == entrant.guest:
        return v1.TournamentPass(entrant=shown)
    if by is None:
        return v1.TournamentPass(entrant=shown, token=tokens.issue(credential))
    guest_is_playing = await read_table_in_play(connection, tournament.id, entrant.table_id, entrant.guest)
    credential.scopes = [v1.KeyScope.PLAY]
    return v1.TournamentPass(entrant=shown, table_token=tokens.issue(credential) if guest_is_playing else None)


async def _entrant_for(connection: Connection, tournament: Tournament, code: str, caller: str | None) -> Entrant:
    """Whose link this is, if the caller may use it."""
    if not (found := await read_entrants_by_code(connection, tournament.id, code)):
        raise errors.NO_SUCH_LINK()
    (entrant,) = found
    if caller == entrant.player:
        return entrant
    if entrant.player != entrant.guest or await guest_credential(connection, entrant) is None:
        raise errors.LINK_TAKEN()
    if own := await entry_of(connection, tournament.id, caller):
        raise errors.ALREADY_ENTERED_LINK(entrant=own.id)
    return entrant
