"""The handler that renames an entrant."""

from landlord import errors, rules, v1
from landlord.locales import language
from landlord.phrases import phrase
from landlord.runtime import operations
from landlord.runtime.bus.messages import Call
from landlord.runtime.bus.server import handles
from landlord.tournaments.rosters import MAX_NAMESAKES, name_key, told_apart

from ...accounts.store.players import rename_player
from ..etags import require_etag
from ..guests import guest_credential
from ..store.columns import read_columns
from ..store.entrants import Entrant, read_all_entrants, read_entrant, rename_entrant
from ..transaction import TournamentTransaction
from ..views import show_entrant
from .base import TournamentHandlers


class RenamingHandlers(TournamentHandlers):
    """Puts an entrant's name right."""

    @handles(operations.RENAME_TOURNAMENT_ENTRANT)
    async def rename(self, call: Call[v1.RenameTournamentEntrantRequest]) -> v1.TournamentEntrant:
        """Rename an entrant. The digest names nobody, so this is allowed after certifying too."""
        return await self._once(call, v1.TournamentEntrant, lambda transaction: self._rename(transaction, call))

    async def _rename(
        self, transaction: TournamentTransaction, call: Call[v1.RenameTournamentEntrantRequest]
    ) -> v1.TournamentEntrant:
        connection, tournament, request = transaction.connection, transaction.tournament, call.body
        tournament.require_host(transaction.by)
        entrant = await read_entrant(transaction, request.entrant_id)
        if request.was != entrant.name:
            as_shown = language(call.lang).person(entrant.name) if call.lang else entrant.name
            require_etag(request.was, as_shown, phrase("The name of entrant {id}", id=entrant.id))
        if entrant.code is None and entrant.bot is None:
            raise errors.NOT_IN(entrant=entrant.id, status="deleted")
        rules.check_name(request.name)
        if name_key(request.name) != name_key(entrant.name):
            await _require_told_apart(transaction, entrant, request.name)
        # A guest that was made to bear the name bears the new one. Any other player's own name is its own.
        if entrant.guest and await guest_credential(connection, entrant):
            await rename_player(connection, entrant.guest, request.name)
            await rename_entrant(transaction, entrant.id, None)
        else:
            await rename_entrant(transaction, entrant.id, request.name)
        # The old name goes where a deletion clears it.
        text, reason = f"Entrant {entrant.id} is renamed.", f"The name was {entrant.name}."
        await transaction.log("entrant_renamed", text, entrant=entrant.id, reason=reason)
        return await show_entrant(transaction, entrant.id)


async def _require_told_apart(transaction: TournamentTransaction, entrant: Entrant, name: str) -> None:
    """Raise if somebody has a name already, unless their columns show them to be another person."""
    connection, tournament_id, key = transaction.connection, transaction.tournament.id, name_key(name)
    namesakes = [each.id for each in await read_all_entrants(connection, tournament_id) if name_key(each.name) == key]
    columns = await read_columns(connection, tournament_id, [entrant.id, *namesakes])
    for other in namesakes:
        if len(namesakes) >= MAX_NAMESAKES or not told_apart(columns.get(other, {}), columns.get(entrant.id, {})):
            raise errors.ALREADY_ENTERED_IN_LIST(
                place="`name`", player=name, earlier=phrase("entrant {entrant}", entrant=other)
            )
