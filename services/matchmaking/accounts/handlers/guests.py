"""Handlers that create guests and look up players by id."""

from functools import partial

from landlord import rules, v1
from landlord.runtime import operations
from landlord.runtime.bus.messages import Call
from landlord.runtime.bus.server import handles
from landlord.runtime.ids import new_id
from landlord.runtime.tokens import Tokens
from landlord.v1.bus import Credential, PlayerIds

from ...context import Context
from ..store.players import Guest, insert_guest, read_existing, read_guest_as_made


class GuestHandlers:
    """Creates guests, and tells other services which players exist."""

    def __init__(self, context: Context) -> None:
        self._tokens = Tokens(context.service.settings.secret)
        self._database = context.database
        self._idempotency = context.idempotency

    @handles(operations.CREATE_PLAYER)
    async def create_player(self, call: Call[v1.CreatePlayerRequest]) -> v1.NewPlayer:
        """Create a guest, and issue its token."""
        if (player_id := await self._idempotency.find(call)) is None:
            rules.check_name(call.body.name)
            guest = Guest(id=new_id(), name=call.body.name, token_id=new_id())
            player_id = await self._idempotency.commit(call, guest.id, partial(insert_guest, guest=guest))
        player = await read_guest_as_made(self._database, player_id)
        token = self._tokens.issue(Credential(player=player.id, token_id=player.token_id))
        return v1.NewPlayer(id=player.id, name=call.body.name, token=token)

    @handles(operations.FIND_PLAYERS)
    async def find_players(self, call: Call[PlayerIds]) -> PlayerIds:
        """Return those of these ids that belong to players."""
        known = await read_existing(self._database, call.body.players)
        return PlayerIds(players=[player for player in call.body.players if player in known])
