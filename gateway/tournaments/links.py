"""Putting the server's address in front of the links that matchmaking gives."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from landlord import v1
from landlord.runtime.calls import Operation

from ..answers import ask
from ..callers import Caller
from ..desk import Answer, Desk


def ask_with_links(operation: Operation[Any, Any]) -> Answer:
    plainly = ask(operation)

    async def answer(desk: Desk, request: Struct, caller: Caller) -> object:
        return _linked(await plainly(desk, request, caller), desk.links.base_url(caller.host))

    return answer


def _linked(reply: object, base_url: str) -> Any:
    match reply:
        case v1.Tournament():
            return replace(reply, url=base_url + reply.url, you=_linked(reply.you, base_url))
        case v1.TournamentEntrant(join_url=str(path)):
            return replace(reply, join_url=base_url + path)
        case v1.TournamentPass():
            return replace(reply, entrant=_linked(reply.entrant, base_url))
        case v1.TournamentPage():
            return replace(reply, tournaments=[_linked(each, base_url) for each in reply.tournaments])
        case v1.TournamentEntrantPage():
            return replace(reply, entrants=[_linked(each, base_url) for each in reply.entrants])
    return reply
