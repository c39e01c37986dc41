"""Event sourcing's read side: replays a log from a snapshot to rebuild a game, a move's result or a stream's frames."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from landlord import errors, rules, v1
from landlord.runtime.logs import log
from landlord.runtime.pagination import fill_page
from landlord.v1.moves import Sight

from .store import Store, StoredGame

PAGE_EVENTS = 500
# A frame costs far more to build than an event to read, and other games' moves wait meanwhile.
_FRAME_PAGE_EVENTS = 200


class Rebuilt(NamedTuple):
    """A rebuilt game, and what it was rebuilt from."""

    game: rules.Game
    snapshot_seq: int
    """Zero if the whole log was replayed."""
    stored: StoredGame


async def rebuild(store: Store, game_id: str, at_seq: int | None = None) -> Rebuilt:
    """Rebuild a game as it was after a given event, or after its last. A snapshot that fails is skipped."""
    stored = await store.stored(game_id, at_seq)
    until = stored.seq if at_seq is None else at_seq
    require_event(until, stored.seq)
    if game := _read_snapshot(game_id, stored):
        snapshot_seq, records = game.seq, await store.records(game_id, game.seq, until)
        try:
            for record in records:
                rules.apply(game, record)
            return Rebuilt(game, snapshot_seq, stored)
        except Exception as error:
            log.warning("passing over a snapshot that the log does not fit", game=game_id, error=repr(error))
    return Rebuilt(rules.replay(game_id, stored.seed, stored.roster, await store.records(game_id, 0, until)), 0, stored)


def require_event(seq: int, last_seq: int) -> None:
    """Raise `errors.NO_SUCH_EVENT` if `seq` is past the end of the log."""
    if seq > last_seq:
        raise errors.NO_SUCH_EVENT(seq=seq, last_seq=last_seq)


def _read_snapshot(game_id: str, stored: StoredGame) -> rules.Game | None:
    if stored.snapshot is None:
        return None
    try:
        return rules.load(stored.snapshot, stored.seed, stored.roster)
    except Exception as error:
        log.warning("passing over an unreadable snapshot", game=game_id, error=str(error))
        return None


async def after_move(store: Store, game_id: str, seq: int) -> tuple[rules.Game, list[v1.Record]]:
    """Return the game as it was after the move that holds an event, and that move's records."""
    (records,) = await store.moves(game_id, seq - 1, seq)
    return (await rebuild(store, game_id, records[-1].seq)).game, records


def result_of(game: rules.Game, player: str | None, records: list[v1.Record]) -> v1.CommandResult:
    """Return a player's reply to a move that has left the game in this state."""
    events = rules.redact(records, rules.sight_of(game, player))
    return v1.CommandResult(seq=game.seq, events=events, waiting=rules.waiting(game), legal=rules.legal(game, player))


async def read_frames(
    store: Store, game_id: str, player: str | None, sight: Sight, after: int, last_seq: int
) -> list[v1.Frame]:
    """Return a page of the frames that a player's stream would have carried, with the events it may see by now."""
    moves = await store.moves(game_id, after, min(last_seq, after + _FRAME_PAGE_EVENTS))
    if not moves:
        return []
    unseen = [[record for record in records if record.seq > after] for records in moves]
    if after and unseen[0] == moves[0]:
        game = (await rebuild(store, game_id, after)).game
        frames = _frames(game, player, moves)
    else:
        game = (await rebuild(store, game_id, moves[0][-1].seq)).game
        frames = _frames_from_scratch(game, player, unseen[0], moves[1:])
    return fill_page(
        replace(frame, events=rules.redact(records, sight)) for frame, records in zip(frames, unseen, strict=True)
    )


def _frames(game: rules.Game, player: str | None, moves: list[list[v1.Record]]) -> Iterator[v1.Frame]:
    announcer = rules.Announcer(game)
    for records in moves:
        for record in records:
            rules.apply(game, record)
        yield rules.frame_for(announcer.announce(records), player)


def _frames_from_scratch(
    game: rules.Game, player: str | None, unseen: list[v1.Record], later: list[list[v1.Record]]
) -> Iterator[v1.Frame]:
    """Yield frames of which the first has every seat and deed.

    Before the first move or in the middle of one, there is no telling what state a client holds.
    """
    frame, whole = rules.frame_for(rules.Announcer(game).announce(unseen), player), rules.view(game, player)
    yield replace(frame, changes=replace(frame.changes, seats=whole.seats, deeds=whole.deeds))
    yield from _frames(game, player, later)
