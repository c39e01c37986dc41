"""What matchmaking answers."""

from typing import Any

from landlord import errors, rules, v1
from landlord.runtime.bus.messages import Call
from landlord.runtime.db.pool import Connection
from landlord.runtime.ids import new_id
from landlord.runtime.pagination import Paging
from landlord.runtime.tokens import Tokens
from landlord.v1.bus import Credential, PlayerIds

from .accounts import players
from .consents.policy import read_host, require_consent
from .context import Context
from .games.store import GameOrigin, set_table
from .games.validation import arrange_with_players, preset_of
from .store import Guest, insert_guest, insert_rule_set

# Twelve characters: short enough to type from a poster, and too many to guess.
_RULE_SET_ID_BYTES = 9


class Handlers:
    def __init__(self, context: Context) -> None:
        settings = context.service.settings
        self._tokens = Tokens(settings.secret)
        self._stakes_allowed = settings.stakes
        self._database = context.database
        self._store = context.store
        self._idempotency = context.idempotency
        self._starter = context.starter
        self._quota = context.quota

    async def create_player(self, call: Call[v1.CreatePlayerRequest]) -> v1.NewPlayer:
        if (player_id := await self._idempotency.find(call)) is None:
            rules.check_name(call.body.name)
            guest = Guest(id=new_id(), name=call.body.name, token_id=new_id())
            player_id = await self._idempotency.commit(call, guest.id, insert_guest(guest))
        player = await self._store.guest_as_made(player_id)
        token = self._tokens.issue(Credential(player=player.id, token_id=player.token_id))
        return v1.NewPlayer(id=player.id, name=call.body.name, token=token)

    async def find_players(self, call: Call[PlayerIds]) -> PlayerIds:
        known = await self._store.existing(call.body.players)
        return PlayerIds(players=[player for player in call.body.players if player in known])

    async def create_game(self, call: Call[v1.CreateGameRequest]) -> v1.Game:
        async with self._database.connection() as connection:
            host = await read_host(connection, call)
        if (game_id := await self._idempotency.find(call)) is None:
            async with self._database.connection() as connection:
                table, others = await arrange_with_players(
                    connection, call.body, host, stakes_allowed=self._stakes_allowed
                )
                await require_consent(connection, host, others, "Send the same request to POST /v1/challenges.")
            game_origin = GameOrigin(new_id(), preset=preset_of(call.body))

            async def insert(connection: Connection) -> None:
                await self._quota.spend(connection, host.player.id)
                await set_table(connection, game_origin, table)

            game_id = await self._idempotency.commit(call, game_origin.game_id, insert)
        return await self._starter.start(game_id)

    async def create_rule_set(self, call: Call[v1.CreateRuleSetRequest]) -> v1.RuleSet:
        owner, request = await self._caller(call), call.body
        if (rule_set_id := await self._idempotency.find(call)) is None:
            rules.check_name(request.name)
            resolved = rules.resolve_rules(request.preset, request.rules)
            rule_set_id = new_id(_RULE_SET_ID_BYTES)
            insert = insert_rule_set(rule_set_id, owner.id, request.name, resolved)
            rule_set_id = await self._idempotency.commit(call, rule_set_id, insert)
        return await self._open_rule_set(rule_set_id)

    async def get_rule_set(self, call: Call[v1.GetRuleSetRequest]) -> v1.RuleSet:
        return await self._open_rule_set(call.body.rule_set_id)

    async def list_rule_sets(self, call: Call[v1.ListRuleSetsRequest]) -> v1.RuleSetPage:
        owner, paging = await self._caller(call), Paging(call.body.limit)
        found = await self._store.rule_sets(owner.id, await self._place_of(call.body.after, owner), paging.to_read)
        page, after = paging.cut([saved.present() for saved in found], lambda rule_set: rule_set.id)
        return v1.RuleSetPage(rule_sets=page, next_after=after)

    async def _caller(self, call: Call[Any]) -> players.Player:
        async with self._database.connection() as connection:
            return await players.read_caller(connection, call)

    async def _open_rule_set(self, rule_set_id: str) -> v1.RuleSet:
        if (saved := await self._store.rule_set(rule_set_id)) is None:
            raise errors.NO_SUCH_RULE_SET(rule_set_id=rule_set_id)
        return saved.present()

    async def _place_of(self, after: str | None, owner: players.Player) -> int | None:
        if after is None:
            return None
        saved = await self._store.rule_set(after)
        if saved is None or saved.owner != owner.id:
            raise errors.UNKNOWN_RULE_SET_CURSOR(after=after)
        return saved.number
