"""Admin commands for games: inspect, end, list those set aside (quarantined), and bring one back."""

import sys
from datetime import datetime

from msgspec import Struct

from landlord import v1
from landlord.errors import ProblemError
from landlord.runtime import operations
from landlord.runtime.bus.client import Bus
from landlord.runtime.bus.messages import Operation
from landlord.runtime.ids import check_game_id
from landlord.v1.admin_bus import StoredGame
from landlord.v1.bus import GameRequest, ListSetAsideRequest, SetAsideGame, SetAsideGames

from ..printing import print_line, print_table


class Inspection(Struct):
    """The report of `inspect`: a game's storage, state and last events."""

    stored: StoredGame
    game: v1.Game | None
    events: list[v1.Record]
    unreadable: str | None = None
    """Why `game` is missing."""

    def show(self) -> None:
        """Print the summary, the seats and the events."""
        stored, game = self.stored, self.game
        print_line(f"Game {stored.game_id}: {_format_status(game) if game else f'unreadable. {self.unreadable}'}")
        archived = ", archived" if stored.archived else ""
        print_line(f"Log: {stored.seq} events in {stored.log_bytes:,} bytes{archived}.")
        print_line(f"Last move: {_format_time(stored.moved_at)}.")
        if stored.behind:
            print_line(f"Not yet acknowledged by: {', '.join(stored.behind)}.")
        if stored.set_aside_for:
            print_line(f"Set aside for {stored.set_aside_for}")
        if game:
            print_line(f"Host: {game.host}" + (f". Banker: {game.banker}" if game.banker else ""))
            print_line("")
            print_table("Seats", ("Seat", "Name", "Player", "Cash", "Worth", "State"), _seat_rows(game))
        if self.events:
            rows = [
                (record.seq, _format_time(record.at), record.by, record.text or _event_type(record))
                for record in self.events
            ]
            print_table("Last events", ("Seq", "At", "By", "Event"), rows)


class Change(Struct):
    """The report of a command that changes one game, or finds nothing to change."""

    game_id: str
    changed: bool
    detail: str

    def show(self) -> None:
        """Print the outcome."""
        print_line(self.detail)


class SetAsideList(Struct):
    """The report of `set-aside`."""

    games: list[SetAsideGame]

    def show(self) -> None:
        """Print a row for each game."""
        if not self.games:
            print_line("No game is set aside.")
            return
        rows = [(game.game_id, game.seq, _format_time(game.since), game.cause) for game in self.games]
        print_table("Set aside", ("Game", "Seq", "Since", "Cause"), rows)


async def inspect(bus: Bus, game_id: str, event_count: int) -> Inspection:
    """Read a game and its last events. If the game cannot be loaded, the report says why."""
    stored = await _stored(bus, game_id)
    try:
        game = await bus.call(operations.GET_GAME, v1.GetGameRequest(game_id=game_id))
        events: list[v1.Record] = []
        after = max(game.seq - event_count, 0)
        while after < game.seq:
            page = await bus.call(operations.LIST_EVENTS, v1.ListEventsRequest(game_id=game_id, after=after))
            events += [record for record in page.events if record.seq <= game.seq]
            after = page.events[-1].seq if page.events else game.seq
    except ProblemError as problem:
        return Inspection(await _stored(bus, game_id), game=None, events=[], unreadable=problem.detail)
    return Inspection(stored, game, events)


async def end(bus: Bus, game_id: str) -> Change:
    """Call a game off, bringing it back first if it is set aside."""
    await _bring_back_started(bus, game_id)
    request = GameRequest(game_id=game_id)
    if (await bus.call(operations.GET_SIGHT, request)).finished:
        return Change(game_id, False, f"Game {game_id} was over already.")
    await bus.call(operations.CALL_OFF_GAME, request)
    return Change(game_id, True, f"Game {game_id} is over.")


async def bring_back(bus: Bus, game_id: str) -> Change:
    """Release a game from quarantine, whether the board service or matchmaking set it aside."""
    if game_id not in [game.game_id for game in await _unstarted(bus)]:
        return await _bring_back_started(bus, game_id)
    await bus.call(operations.BRING_BACK_UNSTARTED, GameRequest(game_id=game_id))
    return Change(game_id, True, f"Game {game_id} is to start. If it keeps failing to, it is set aside again.")


async def list_set_aside(bus: Bus) -> SetAsideList:
    """List the games set aside by the board service, and those that matchmaking failed to start."""
    return SetAsideList(await _all_pages(bus, operations.LIST_SET_ASIDE) + await _unstarted(bus))


async def _bring_back_started(bus: Bus, game_id: str) -> Change:
    if (await _stored(bus, game_id)).set_aside_for is None:
        return Change(game_id, False, f"Game {game_id} was not set aside.")
    await bus.call(operations.BRING_BACK, GameRequest(game_id=game_id))
    return Change(game_id, True, f"Game {game_id} is back. If the rules fail on it again, it is set aside again.")


async def _unstarted(bus: Bus) -> list[SetAsideGame]:
    """Games that failed to start. Empty while matchmaking is down, so that started games can still be handled."""
    try:
        return await _all_pages(bus, operations.LIST_UNSTARTED_SET_ASIDE)
    except ProblemError as problem:
        print(
            f"Games that failed to start are left out, since matchmaking gave no list. {problem.detail}",
            file=sys.stderr,
        )
        return []


async def _all_pages(bus: Bus, listing: Operation[ListSetAsideRequest, SetAsideGames]) -> list[SetAsideGame]:
    games: list[SetAsideGame] = []
    after = ""
    while page := (await bus.call(listing, ListSetAsideRequest(after=after))).games:
        games += page
        after = page[-1].game_id
    return games


async def _stored(bus: Bus, game_id: str) -> StoredGame:
    check_game_id(game_id)
    return await bus.call(operations.INSPECT_GAME, GameRequest(game_id=game_id))


def _format_status(game: v1.Game) -> str:
    reason = game.end_reason or game.pause_reason
    return f"{game.status}{f' ({reason})' if reason else ''}, in round {game.round}."


def _seat_rows(game: v1.Game) -> list[tuple[object, ...]]:
    rows: list[tuple[object, ...]] = []
    for seat in game.seats:
        states = [_format_wait(wait) for wait in game.waiting if wait.seat == seat.seat]
        states += [state for state in ("out", "absent", "in_jail") if getattr(seat, state)]
        states += [f"rank {seat.rank}"] if seat.rank else []
        rows.append((seat.seat, seat.name, seat.player, seat.cash, seat.worth, ", ".join(states)))
    return rows


def _format_wait(wait: v1.Wait) -> str:
    return f"waited for: {wait.to}" + (f" until {_format_time(wait.deadline)}" if wait.deadline else "")


def _event_type(record: v1.Record) -> str:
    return str(record.event.__struct_config__.tag)


def _format_time(moment: datetime) -> str:
    return f"{moment:%Y-%m-%d %H:%M:%S} UTC"
