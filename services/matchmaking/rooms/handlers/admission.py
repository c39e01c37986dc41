"""The handler that the board service calls before a host's `admit`."""

from landlord.runtime import operations
from landlord.runtime.bus.messages import Call
from landlord.runtime.bus.server import handles
from landlord.v1.consent_bus import Admission, CheckAdmissionRequest

from ...accounts.player import unknown_player
from ...accounts.store.players import read_if_present
from ...consents.policy import read_host, require_consent, require_unblocked, seat_name
from .. import store
from .base import RoomHandlers

_ADVICE = "A latecomer asks for a seat by joining the game's room. POST /v1/challenges proposes a new game."


class AdmissionHandlers(RoomHandlers):
    """Decides whether a player may be seated in a running game, and under what name."""

    @handles(operations.CHECK_ADMISSION)
    async def check_admission(self, call: Call[CheckAdmissionRequest]) -> Admission:
        """Return the seat's name.

        Raises a 403 unless the player has asked for a seat in the game's room, or consents.
        """
        request = call.body
        async with self._database.connection() as connection:
            host = await read_host(connection, call)
            if (player := await read_if_present(connection, request.player)) is None or player.banned:
                raise unknown_player("player", request.player)
            member = await store.read_member_at_game(connection, request.game_id, player.id)
            if member and member.wants_seat:
                await require_unblocked(connection, host, [player])
            else:
                await require_consent(connection, host, [player], _ADVICE)
        chosen = member and member.name
        return Admission(name=seat_name(host, player._replace(name=chosen or player.name), request.name))
