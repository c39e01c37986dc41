"""What the server does when a clock runs out."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from landlord import v1

from ..classic.bankruptcy import raise_or_go_bankrupt
from ..classic.leaving import depart
from ..classic.turns import answer_with
from ..engine.commands import COMMANDS
from ..engine.move import Move
from ..engine.outages import Outage, excuse
from ..state.game import Game
from .play import proceed


class Due(NamedTuple):
    """When a game next needs the server."""

    table: datetime | None
    """The next deadline outside the market. The board service acts, by `run_clocks`."""
    market: datetime | None
    """The next deadline of a bid or an offer. Trading acts, by `decide_overdue`."""


def due(game: Game) -> Due:
    """Return the game's next deadlines. A paused game has none."""
    if game.pause:
        return Due(None, None)
    board = market = None
    for wait in game.waits:
        if wait.to is v1.WaitFor.BID:
            market = _earlier(market, wait.deadline)
        else:
            board = _earlier(board, wait.deadline)
    for poll in game.polls:
        board = _earlier(board, poll.deadline)
    for offer in game.offers:
        market = _earlier(market, offer.deadline)
    return Due(board, market)


def _earlier(one: datetime | None, other: datetime | None) -> datetime | None:
    return min(one, other) if one and other else one or other


def is_overdue(game: Game, timed: v1.Wait | v1.Offer | v1.Poll, now: datetime) -> bool:
    """Whether a deadline has passed. None passes in a pause."""
    return not game.pause and timed.deadline is not None and timed.deadline <= now


def run_clocks(game: Game, now: datetime, outages: Sequence[Outage] = ()) -> list[v1.Record]:
    """Credit outages to the clocks, then act on expired ones outside the market. There may be nothing to do."""
    move = Move(game, now, v1.Actor.SERVER)
    excuse(move, outages)
    move.by = v1.Actor.CLOCK
    for poll in list(game.polls):
        if is_overdue(game, poll, move.now):
            move.emit(v1.PollClosed(poll=poll.id, carried=False))
    if overdue := [wait for wait in game.waits if wait.to is not v1.WaitFor.BID and is_overdue(game, wait, move.now)]:
        wait = overdue[0]
        move.by_seat = wait.seat
        move.emit(ran_out(game, wait.seat))
        judge_absence(move, wait.seat)
        if not game.seats[wait.seat].out:
            _act_for(move, wait)
        proceed(move)
    return move.records


def ran_out(game: Game, seat: int) -> v1.ClockRanOut:
    """Make the event for a seat's timeout."""
    return v1.ClockRanOut(seat=seat, in_a_row=game.seats[seat].timeouts_in_a_row + 1)


def judge_absence(move: Move, seat: int) -> None:
    """Mark a person absent, or put the seat out, after too many timeouts in a row."""
    rules, sitter = move.game.rules, move.game.seats[seat]
    if sitter.bot or not rules.absent_after or sitter.timeouts_in_a_row < rules.absent_after:
        return
    if rules.on_absence is v1.OnAbsence.FORFEIT:
        depart(move, seat, v1.Exit.ABSENCE)
    elif not sitter.absent:
        move.emit(v1.AbsenceChanged(seat=seat, absent=True))


def _act_for(move: Move, wait: v1.Wait) -> None:
    if wait.debt:
        raise_or_go_bankrupt(move, wait.debt)
        return
    action = answer_with(wait.choice.candidates[0]) if wait.choice else _DEFAULTS[wait.to]
    COMMANDS[type(action)].plan(move.game, wait.seat, action).act(move)


_DEFAULTS: dict[v1.WaitFor, v1.Action] = {
    v1.WaitFor.ROLL: v1.Roll(),
    v1.WaitFor.BUY: v1.Decline(),
    v1.WaitFor.END_TURN: v1.EndTurn(),
}
