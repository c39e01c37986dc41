"""The board's entry point."""

from datetime import timedelta
from pathlib import Path

from landlord.runtime import operations
from landlord.runtime.bus.discovery import BEAT_S
from landlord.runtime.limits import Limits
from landlord.runtime.service import Service, run_replica

from . import admin, erasure
from .bot_notifier import BotNotifier
from .bot_turns import BotTurns
from .cache import Cache
from .clocks import TICK_S, Clocks
from .commit_probe import PROBE_S, CommitProbe
from .follower_checkpoints import WRITE_S, FollowerCheckpoints
from .group_commit import GroupCommitter
from .handlers import Handlers
from .moves import Moves
from .outages import Outages
from .outbox import Outbox
from .quarantine import Quarantine
from .rosters import Rosters
from .store import TUNING, Store
from .timers import Timers

_SWEEP_S = 1.0
_TAKE_OVER_PAUSE_S = 0.2


async def serve() -> None:
    await run_replica("board", prepare)


async def prepare(service: Service) -> None:
    bus, limits = service.bus, Limits.read(service.settings)
    database = await service.open_database(Path(__file__).with_name("migrations"), TUNING)
    store, outages, checkpoints = Store(database), Outages(bus, database), FollowerCheckpoints(database)
    quarantine, outbox = Quarantine(database), Outbox(bus, database, checkpoints)
    cache, timers, bot_notifier = (
        Cache(store, quarantine, limits.games_in_memory),
        Timers(bus, store, outages),
        BotNotifier(bus, store),
    )
    commit_probe = CommitProbe(database, bus.registry.impairment)
    moves = Moves(bus, store, GroupCommitter(store, commit_probe), cache, outages, timers, bot_notifier, limits)

    handlers = Handlers(bus, store, cache, moves, checkpoints, limits)
    service.handle(operations.START_GAME, handlers.start_game)
    service.handle(operations.SEND_COMMAND, handlers.send_command)
    service.handle(operations.FENCE_COMMAND, handlers.fence)
    service.handle(operations.GET_GAME, handlers.get_game)
    service.handle(operations.LIST_EVENTS, handlers.list_events)
    service.handle(operations.READ_FRAMES, handlers.read_frames)
    service.handle(operations.GET_SEQ, handlers.get_seq)
    service.handle(operations.GET_SEQS, handlers.get_seqs)
    service.handle(operations.GET_SIGHT, handlers.get_sight)
    service.handle(operations.READ_LOG, handlers.read_log)
    service.handle(operations.ACKNOWLEDGE_MARKS, handlers.acknowledge)
    service.handle(operations.READ_MARKET, handlers.read_market)
    service.handle(operations.PROPOSE_MARKET_MOVE, handlers.propose)

    rosters = Rosters(cache)
    service.handle(operations.GET_ROSTER, rosters.get)
    erasure.install(service, database, store)

    bot_turns = BotTurns(cache, moves, outages)
    service.handle(operations.READ_CUE, bot_turns.read)
    service.handle(operations.ANSWER_CUE, bot_turns.answer)

    service.handle(operations.SET_ASIDE, quarantine.set_aside)
    service.handle(operations.BRING_BACK, quarantine.bring_back)
    service.handle(operations.LIST_SET_ASIDE, quarantine.list)
    admin.install(service, database, moves)

    async def take_over() -> None:
        """What a replica of any service leaves undone need not wait for the next sweep."""
        await bus.registry.departure()
        await timers.sweep()
        await bot_notifier.sweep(grace=timedelta())
        await outbox.remind_watchers()

    service.every(_TAKE_OVER_PAUSE_S, take_over)
    service.every(_SWEEP_S, quarantine.count)
    service.every(BEAT_S, outages.check)
    service.every(PROBE_S, commit_probe.probe)
    service.every(TICK_S, Clocks(bus, moves, outages, timers).tick)
    service.every(_SWEEP_S, timers.sweep)
    service.every(_SWEEP_S, bot_notifier.sweep)
    service.every(WRITE_S, checkpoints.write)
    service.every(_SWEEP_S, outbox.sweep)
    service.every(_SWEEP_S, cache.drop_idle)
