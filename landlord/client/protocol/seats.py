"""Asking bots for the moves of the caller's seats."""

from collections.abc import Callable
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from landlord import v1
from landlord.bot import Bot

from .replies import decode


class BotAction(NamedTuple):
    """The action that a bot chose for a seat."""

    seat: int
    action: v1.Action
    wait: int | None
    """The id of the wait that it answers, so that a late move is refused and not applied to the next wait."""


class Seats:
    """One bot for each of the caller's seats in one game."""

    def __init__(self, make_bot: Callable[[], Bot]) -> None:
        if not callable(make_bot):
            raise TypeError(f"Pass the class {type(make_bot).__name__} itself: each seat gets an instance of its own.")
        self._make_bot = make_bot
        self._bots: dict[int, Bot] = {}

    def next_move(self, game: v1.Game) -> BotAction | None:
        """Ask the bot of each seat that can act, and return the first move that one makes."""
        waits = {wait.seat: wait.id for wait in game.waiting}
        # Those who might speak out of turn come first, since the seat that is waited for would move the game on.
        for seat in sorted({command.seat for command in game.legal}, key=lambda seat: (seat in waits, seat)):
            if (action := self._ask(game, seat)) is not None:
                return BotAction(seat, action, waits.get(seat))
        return None

    def _ask(self, game: v1.Game, seat: int) -> v1.Action | None:
        legal = [command for command in game.legal if command.seat == seat]
        # A simulation has no clocks, so a bot need not know about being absent.
        if any(isinstance(command.action, v1.ComeBack) for command in legal):
            return v1.ComeBack()
        if seat not in self._bots:
            self._bots[seat] = self._make_bot()
        view = replace(game, legal=legal, yours=[seat], may=[may for may in game.may if may.seat in (seat, None)])
        # A copy, so that whatever the bot does to it cannot spoil the live game.
        return self._bots[seat].act(decode(v1.Game, msgspec.json.encode(view)), seat)
