"""The handler that tells other services who is in a game."""

from landlord import rules
from landlord.runtime import operations
from landlord.runtime.bus.messages import Call
from landlord.runtime.bus.server import handles
from landlord.v1 import bus

from .cache import Cache


class Rosters:
    """Reads a game's roster from the cache."""

    def __init__(self, cache: Cache) -> None:
        self._cache = cache

    @handles(operations.GET_ROSTER)
    async def get(self, call: Call[bus.GameRequest]) -> bus.GameRoster:
        """Return a game's seats, host and banker, and how each seat has fared."""
        game = await self._cache.read(call.body.game_id)
        return bus.GameRoster(
            seats=[_seat(game, seat) for seat in range(len(game.seats))],
            host=game.roster.people[game.host],
            banker=None if game.banker is None else game.roster.people[game.banker],
            finished=game.finished,
            seq=game.seq,
        )


def _seat(game: rules.Game, number: int) -> bus.RosterSeat:
    seat = game.seats[number]
    player = game.roster.people[seat.person]
    return bus.RosterSeat(
        seat=number,
        player=player if rules.is_player(player) else None,
        name=game.roster.names[number],
        bot=seat.bot,
        out=seat.out,
        rank=game.result.ranks[number] if game.result else None,
    )
