"""Who is at a game, and erasing one of them."""

from landlord import rules
from landlord.rules.people import erased
from landlord.runtime.calls import Call
from landlord.v1 import bus

from .cache import Cache
from .store import Store


class Rosters:
    def __init__(self, store: Store, cache: Cache) -> None:
        self._store = store
        self._cache = cache

    async def get(self, call: Call[bus.GameRequest]) -> bus.GameRoster:
        game = await self._cache.read(call.body.game_id)
        return bus.GameRoster(
            seats=[_seat(game, seat) for seat in range(len(game.seats))],
            host=game.roster.people[game.host],
            banker=None if game.banker is None else game.roster.people[game.banker],
            finished=game.finished,
            seq=game.seq,
        )

    async def erase(self, call: Call[bus.EraseFromGameRequest]) -> bus.Done:
        while True:
            game = await self._cache.read(call.body.game_id)
            if (person := game.person_of(call.body.player)) is None or not rules.is_player(call.body.player):
                return bus.Done()
            without = erased(game.roster, person, game.seats_of(person))
            if await self._store.replace_roster(game.id, game.roster, without):
                return bus.Done()
            call.check_expiry()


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
