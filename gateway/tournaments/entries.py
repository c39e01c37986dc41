"""What entrants do for themselves, and hosts for anyone. A host's key needs the scope of hosting for that."""

from typing import Any

from landlord import v1
from landlord.runtime.calls import Operation
from landlord.runtime.operations import Tournaments

from ..answers import ask_with_links
from ..callers import Caller
from ..desk import Answer, Desk
from ..scopes import check_scopes


def ask_about_entry(operation: Operation[Any, Any]) -> Answer:
    with_links = ask_with_links(operation)

    async def answer(desk: Desk, request: Any, caller: Caller) -> object:
        if caller.credential and (scopes := caller.credential.scopes):
            asked = v1.GetTournamentRequest(tournament_id=request.tournament_id)
            own = (await desk.bus.call(Tournaments.GET, asked, player=caller.player)).you
            if own is None or own.id != request.entrant_id:
                check_scopes(scopes, (v1.KeyScope.TOURNAMENTS,))
        return await with_links(desk, request, caller)

    return answer
