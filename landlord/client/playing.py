"""Following one game, and playing it with a bot."""

import asyncio
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing

from landlord import v1
from landlord.bot import Bot

from .connection import log
from .errors import ApiError
from .generated.async_methods import AsyncMethods
from .protocol.live import Moment, apply
from .protocol.retries import MAX_PAUSE_S, is_retryable
from .protocol.seats import BotAction, Seats


async def follow(client: AsyncMethods, game_id: str) -> AsyncGenerator[Moment, None]:
    """Yield a game's snapshot, and then its state after each frame, until it is finished."""
    async with aclosing(client.watch_game(game_id)) as updates:
        async for update in updates:
            match update:
                case v1.Snapshot(game=game):
                    yield Moment(game, [])
                case v1.Frame():
                    game = apply(game, update)
                    yield Moment(game, update.events)
                case _:
                    continue
            if game.status is v1.Status.FINISHED:
                return


async def play(client: AsyncMethods, game_id: str, make_bot: Callable[[], Bot]) -> v1.Game:
    """Play the caller's seats with bots, and return the finished game. Raises `ApiError` for a refused move."""
    seats = Seats(make_bot)
    live = _LiveGame(client, game_id)
    try:
        game = await live.at_least(0)
        if not game.yours:
            raise ApiError("not_your_seat", f"The caller has no seat in game {game_id}.")
        while game.status is not v1.Status.FINISHED:
            # In a thread, so that a bot that thinks for long holds up neither this stream nor other games.
            move = await asyncio.to_thread(seats.next_move, game) if game.legal else None
            game = await live.at_least(await _send(client, game, move) if move else game.seq + 1)
        return game
    finally:
        await live.stop()


async def _send(client: AsyncMethods, game: v1.Game, move: BotAction) -> int:
    """Send a move, and return the `seq` at which to ask the bot again.

    A refusal is raised unless it is transient or the game has moved on meanwhile.
    """
    try:
        try:
            return (await client.send_command(game.id, move.action, seat=move.seat, wait=move.wait)).seq
        except ApiError as error:
            # Somebody else may have moved first, with a higher bid, say.
            if error.status in (403, 404, 409) and (seq := (await client.get_game(game.id)).seq) > game.seq:
                return seq
            error.add_note(f"The bot at seat {move.seat} sent {move.action!r} after event {game.seq} of {game.id}.")
            raise
    except ApiError as error:
        if not is_retryable(error):
            raise
        log.warning("%s The bot will be asked again.", error.detail)
        await asyncio.sleep(error.retry_after_s or MAX_PAUSE_S)
        return game.seq


class _LiveGame:
    """The latest state of a game, read continuously so that a bot is never asked about a stale position."""

    def __init__(self, client: AsyncMethods, game_id: str) -> None:
        self._game: v1.Game | None = None
        self._changed = asyncio.Event()
        self._reading = asyncio.create_task(self._read(client, game_id))
        self._reading.add_done_callback(lambda _: self._changed.set())

    async def at_least(self, seq: int) -> v1.Game:
        while self._game is None or (self._game.seq < seq and self._game.status is not v1.Status.FINISHED):
            if self._reading.done():
                raise self._reading.exception() or ApiError("bad_reply", "The stream ended before the game did.")
            self._changed.clear()
            await self._changed.wait()
        return self._game

    async def stop(self) -> None:
        self._reading.cancel()
        await asyncio.gather(self._reading, return_exceptions=True)

    async def _read(self, client: AsyncMethods, game_id: str) -> None:
        async for self._game, _ in follow(client, game_id):
            self._changed.set()
