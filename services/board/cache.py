"""The games in memory. They are only a cache: whatever is in doubt is dropped, and rebuilt from the log."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from prometheus_client import Counter, Gauge

from landlord import rules
from landlord.runtime.logs import log
from landlord.runtime.problems import GameSetAsideError

from .asides import Asides, RulesError, blaming_the_rules
from .history import rebuild
from .store import Origin, Standing, Store

IDLE_S = 120.0

_IN_MEMORY = Gauge("landlord_games_in_memory", "Games that this replica holds.")
_LOADS = Counter("landlord_game_loads_total", "Times that a game was rebuilt from Postgres.")


class LiveGame:
    def __init__(self, game: rules.Game, snapshot_seq: int = 0, origin: Origin | None = None) -> None:
        self.game = game
        self.announcer = rules.Announcer(game)
        self.snapshot_seq = snapshot_seq
        self.erasures = origin.erasures if origin else 0
        since, until = (origin.aside_since, origin.aside_until) if origin else (None, None)
        self.is_aside = bool(since and not until)
        self.fences = origin.fences if origin else ()
        self.own_outages = [rules.Outage(since, until)] if since and until else []

    def has_reached(self, standing: Standing) -> bool:
        return self.game.seq >= standing.seq and self.erasures >= standing.erasures


@dataclass(slots=True)
class Place:
    """A game's place in memory. Whenever its lock is free, it holds nothing that is not committed."""

    game_id: str
    live: LiveGame | None = None
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    users: int = 0
    used_at_s: float = 0.0


class Cache:
    def __init__(self, store: Store, asides: Asides, most_games: int) -> None:
        self._store = store
        self._asides = asides
        self._most_games = most_games
        self._places: dict[str, Place] = {}
        _IN_MEMORY.set_function(lambda: len(self._places))

    def hold(self, game_id: str) -> "_Hold":
        """Have a game to oneself, in the order of asking. A `RulesError` sets it aside."""
        return _Hold(self._places, self._asides, game_id)

    async def load(self, place: Place) -> LiveGame:
        with blaming_the_rules:
            place.live = LiveGame(*await rebuild(self._store, place.game_id))
        _LOADS.inc()
        return place.live

    async def read(self, game_id: str) -> rules.Game:
        """The game with every move that has been acknowledged. It is live: be done with it before the next `await`."""
        async with self.hold_current(game_id) as live:
            return live.game

    @asynccontextmanager
    async def hold_current(self, game_id: str) -> AsyncIterator[LiveGame]:
        # Asked before taking the lock, so that a crowd of readers keeps no move waiting on Postgres.
        standing = await self._store.standing(game_id)
        async with self.hold(game_id) as place:
            yield place.live if place.live and place.live.has_reached(standing) else await self.load(place)

    async def drop_idle(self) -> None:
        oldest_s = time.monotonic() - IDLE_S
        is_crowded = len(self._places) > self._most_games
        places = [place for place in self._places.values() if is_crowded or place.used_at_s < oldest_s]
        for place in sorted(places, key=lambda place: place.used_at_s):
            if not place.users and (place.used_at_s < oldest_s or len(self._places) > self._most_games):
                del self._places[place.game_id]


class _Hold:
    def __init__(self, places: dict[str, Place], asides: Asides, game_id: str) -> None:
        self._places = places
        self._asides = asides
        self._place = places.get(game_id) or places.setdefault(game_id, Place(game_id))

    async def __aenter__(self) -> Place:
        self._place.users += 1
        try:
            await self._place.lock.acquire()
        except BaseException:
            self._leave()
            raise
        return self._place

    async def __aexit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        place = self._place
        try:
            if isinstance(error, RulesError):
                place.live = None
                log.error("the rules failed", game=place.game_id, exc_info=error.__cause__)
                await self._asides.add(place.game_id, repr(error.__cause__))
                raise GameSetAsideError from None
        finally:
            place.lock.release()
            self._leave()

    def _leave(self) -> None:
        place = self._place
        place.users -= 1
        place.used_at_s = time.monotonic()
        if place.live is None and not place.users:
            del self._places[place.game_id]
