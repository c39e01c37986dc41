"""The handlers that the bots service calls: which bot has to move, and what its seat may see."""

from msgspec.structs import replace

from landlord import errors, rules, v1
from landlord.runtime import operations
from landlord.runtime.bus.messages import Call
from landlord.runtime.bus.server import handles
from landlord.v1 import bus

from .cache import Cache, LiveGame
from .moves import Moves
from .outages import Outages
from .quarantine import wrap_rules_errors


class BotTurns:
    """Gives the bots service its cues, and commits its moves. A cue names the seat that has to move, and when."""

    def __init__(self, cache: Cache, moves: Moves, outages: Outages) -> None:
        self._cache = cache
        self._moves = moves
        self._outages = outages

    @handles(operations.READ_CUE)
    async def read(self, call: Call[bus.GameRequest]) -> bus.CueReply:
        """Return a game's cue, if a bot has to move."""
        async with self._cache.lock_current(call.body.game_id) as live:
            return self._reply(live)

    @handles(operations.ANSWER_CUE)
    async def answer(self, call: Call[v1.SendCommandRequest]) -> bus.CueReply:
        """Commit a bot's move, which must be tied to a `seq` or a wait, and return the next cue."""
        command, player = call.body, call.player
        is_guarded = command.expected_seq is not None or command.wait is not None
        if player is None or not is_guarded or rules.is_market(command.action):
            raise errors.MALFORMED_BOT_MOVE()
        await self._moves.make(
            command.game_id, lambda game, now, outages: rules.play(game, player, command, now, outages), call
        )
        # Postgres need not confirm this: if the game has moved on elsewhere, the next command is refused as stale.
        async with self._cache.lock(command.game_id) as entry:
            return self._reply(entry.live or await self._cache.load(entry))

    def _reply(self, live: LiveGame) -> bus.CueReply:
        with wrap_rules_errors:
            return bus.CueReply() if live.is_aside else self._cue(live.game)

    def _cue(self, game: rules.Game) -> bus.CueReply:
        # While trading is down a bot can neither answer an offer nor make one, and gets on with its turn.
        may_trade = self._outages.market_is_open
        if not may_trade:
            game = replace(game, offers=[])
        if (cue := rules.cue(game)) is None:
            return bus.CueReply(finished=game.finished)
        seen = rules.view(game, rules.computer_id(cue.seat))
        return bus.CueReply(
            move=bus.CuedMove(seat=cue.seat, at=cue.at, game=seen if may_trade else replace(seen, may=[]))
        )
