"""The in-memory cache of games. An entry that is in doubt is dropped, and rebuilt from the event log."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from prometheus_client import Counter, Gauge

from landlord import rules
from landlord.runtime.logs import log
from landlord.runtime.problems import GameSetAsideError

from .quarantine import Quarantine, RulesError, wrap_rules_errors
from .replay import rebuild
from .store import GameVersion, Store, StoredGame

IDLE_S = 120.0

_IN_MEMORY = Gauge("landlord_games_in_memory", "Games that this replica holds.")
_LOADS = Counter("landlord_game_loads_total", "Times that a game was rebuilt from Postgres.")


class LiveGame:
    """A game in memory, with its generation, its fences and whether it is set aside."""

    def __init__(self, game: rules.Game, snapshot_seq: int = 0, stored: StoredGame | None = None) -> None:
        self.game = game
        self.announcer = rules.Announcer(game)
        self.snapshot_seq = snapshot_seq
        self.generation = stored.generation if stored else 0
        since, until = (stored.aside_since, stored.aside_until) if stored else (None, None)
        self.is_aside = bool(since and not until)
        self.fences = stored.fences if stored else ()
        self.own_outages = [rules.Outage(since, until)] if since and until else []

    def has_reached(self, version: GameVersion) -> bool:
        """Whether this copy is at least as new as a stored version."""
        return self.game.seq >= version.seq and self.generation >= version.generation


@dataclass(slots=True)
class CacheEntry:
    """A game's slot in the cache. Whenever its lock is free, it holds nothing uncommitted."""

    game_id: str
    live: LiveGame | None = None
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    users: int = 0
    used_at_s: float = 0.0


class Cache:
    """The games that this replica has used lately, each behind its own lock."""

    def __init__(self, store: Store, quarantine: Quarantine, max_games: int) -> None:
        self._store = store
        self._quarantine = quarantine
        self._max_games = max_games
        self._entries: dict[str, CacheEntry] = {}
        _IN_MEMORY.set_function(lambda: len(self._entries))

    def lock(self, game_id: str) -> "_EntryLock":
        """Lock a game's entry, first come first served.

        A `RulesError` inside the block sets the game aside, and becomes a `GameSetAsideError`.
        """
        return _EntryLock(self._entries, self._quarantine, game_id)

    async def load(self, entry: CacheEntry) -> LiveGame:
        """Rebuild a locked entry's game from Postgres."""
        with wrap_rules_errors:
            entry.live = LiveGame(*await rebuild(self._store, entry.game_id))
        _LOADS.inc()
        return entry.live

    async def read(self, game_id: str) -> rules.Game:
        """Return the game with every committed move. It is not a copy: be done with it before the next `await`."""
        async with self.lock_current(game_id) as live:
            return live.game

    @asynccontextmanager
    async def lock_current(self, game_id: str) -> AsyncIterator[LiveGame]:
        """Lock a game, and reload it if Postgres has a newer version."""
        # Asked before taking the lock, so that a crowd of readers keeps no move waiting on Postgres.
        version = await self._store.version(game_id)
        async with self.lock(game_id) as entry:
            yield entry.live if entry.live and entry.live.has_reached(version) else await self.load(entry)

    async def drop_idle(self) -> None:
        """Evict the idle games, and then the least recently used while the cache is over its limit."""
        oldest_s = time.monotonic() - IDLE_S
        is_over_limit = len(self._entries) > self._max_games
        entries = [entry for entry in self._entries.values() if is_over_limit or entry.used_at_s < oldest_s]
        for entry in sorted(entries, key=lambda entry: entry.used_at_s):
            if not entry.users and (entry.used_at_s < oldest_s or len(self._entries) > self._max_games):
                del self._entries[entry.game_id]


class _EntryLock:
    def __init__(self, entries: dict[str, CacheEntry], quarantine: Quarantine, game_id: str) -> None:
        self._entries = entries
        self._quarantine = quarantine
        self._entry = entries.get(game_id) or entries.setdefault(game_id, CacheEntry(game_id))

    async def __aenter__(self) -> CacheEntry:
        self._entry.users += 1
        try:
            await self._entry.lock.acquire()
        except BaseException:
            self._leave()
            raise
        return self._entry

    async def __aexit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        entry = self._entry
        try:
            if isinstance(error, RulesError):
                entry.live = None
                log.error("the rules failed", game=entry.game_id, exc_info=error.__cause__)
                await self._quarantine.add(entry.game_id, repr(error.__cause__))
                raise GameSetAsideError from None
        finally:
            entry.lock.release()
            self._leave()

    def _leave(self) -> None:
        entry = self._entry
        entry.users -= 1
        entry.used_at_s = time.monotonic()
        if entry.live is None and not entry.users:
            del self._entries[entry.game_id]
