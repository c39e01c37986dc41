"""Whom the game waits for when a move is over, and until when."""

from datetime import datetime, timedelta

from msgspec.structs import replace

from landlord import v1

from .agenda import write_agenda
from .game import Game
from .move import Move

MILLISECOND = timedelta(milliseconds=1)

# A debt or a bid is never interrupted: when the game stops waiting for one, it is over.
_INTERRUPTIBLE = (v1.WaitFor.ROLL, v1.WaitFor.BUY, v1.WaitFor.CHOOSE, v1.WaitFor.END_TURN)


def post_waits(move: Move) -> None:
    """A wait that goes on keeps its id and deadline. One that is interrupted is held, with the time it had left."""
    game = move.game
    wanted = _wanted(move)
    places = {(wait.seat, wait.to) for wait in wanted}
    held = {(wait.seat, wait.to): wait for wait in game.held_waits if _may_resume(move, wait)}
    running = {}
    for wait in game.waits:
        if wait.id not in move.closed_waits and (wait.seat, wait.to) in places:
            running[wait.seat, wait.to] = wait
            continue
        left_ms = _stop_clock(move, wait)
        if _may_resume(move, wait):
            held[wait.seat, wait.to] = v1.HeldWait(id=wait.id, seat=wait.seat, to=wait.to, left_ms=left_ms)

    waiting, last_id = [], game.last_wait
    for wait in wanted:
        if same := running.get((wait.seat, wait.to)):
            restarts = wait.to is v1.WaitFor.BID and move.bidding_restarted
            deadline = _deadline(move, wait, _clock_ms(game, wait)) if restarts else same.deadline
            waiting.append(replace(wait, id=same.id, deadline=deadline))
        elif resumed := held.pop((wait.seat, wait.to), None):
            waiting.append(replace(wait, id=resumed.id, deadline=_deadline(move, wait, resumed.left_ms)))
        else:
            last_id += 1
            waiting.append(replace(wait, id=last_id, deadline=_deadline(move, wait, _clock_ms(game, wait))))

    changed = v1.WaitsChanged(waiting=waiting, held=list(held.values()), agenda=write_agenda(move.agenda))
    if (changed.waiting, changed.held, changed.agenda) != (game.waits, game.held_waits, game.agenda):
        move.emit(changed)


def _wanted(move: Move) -> list[v1.Wait]:
    game = move.game
    if auction := game.auction:
        to_bid = auction.bidders if auction.turn is None else [auction.turn]
        bidders = [seat for seat in to_bid if seat != auction.leader]
        return [v1.Wait(id=0, seat=seat, to=v1.WaitFor.BID, square=auction.square) for seat in bidders]
    if game.debts:
        debtors = dict.fromkeys(debt.debtor for debt in game.debts)
        return [v1.Wait(id=0, seat=seat, to=v1.WaitFor.DEBT, debt=game.debt_of(seat)) for seat in debtors]
    if move.agenda and (question := move.agenda[-1].question(game)):
        return [question]
    return [v1.Wait(id=0, seat=game.turn, to=v1.WaitFor.ROLL if game.must_roll else v1.WaitFor.END_TURN)]


def _may_resume(move: Move, wait: v1.Wait | v1.HeldWait) -> bool:
    return wait.to in _INTERRUPTIBLE and wait.id not in move.closed_waits and not move.game.seats[wait.seat].out


def _clock_ms(game: Game, wait: v1.Wait) -> int | None:
    match wait.to:
        case v1.WaitFor.ROLL:
            clock_s = game.rules.roll_clock_s
        case v1.WaitFor.BID:
            clock_s = game.rules.bid_clock_s
        case _:
            clock_s = game.rules.decide_clock_s
    return clock_s * 1000 or None


def _spare_ms(game: Game, wait: v1.Wait) -> int:
    return game.seats[wait.seat].time_bank_ms if draws_on_time_bank(game, wait) else 0


def draws_on_time_bank(game: Game, wait: v1.Wait) -> bool:
    """An open auction's clock is the whole table's, and letting it run out is a way to pass."""
    return wait.to is not v1.WaitFor.BID or (wait.square is not None and game.rules.auctions is not v1.Auctions.OPEN)


def _deadline(move: Move, wait: v1.Wait, clock_ms: int | None) -> datetime | None:
    if clock_ms is None:
        return None
    return move.game.clock_time(move.now) + (clock_ms + _spare_ms(move.game, wait)) * MILLISECOND


def _stop_clock(move: Move, wait: v1.Wait) -> int | None:
    """Take what the seat overran from its time bank, and return what was left on its clock."""
    if wait.deadline is None:
        return None
    spare_ms = _spare_ms(move.game, wait)
    left_ms = max((wait.deadline - move.game.clock_time(move.now)) // MILLISECOND, 0)
    if left_ms < spare_ms:
        move.emit(v1.TimeBankUsed(seat=wait.seat, left_ms=left_ms))
    return max(left_ms - spare_ms, 0)


def decide_by(move: Move) -> datetime | None:
    """When an offer or a poll that opens now lapses."""
    clock_s = move.game.rules.decide_clock_s
    return move.game.clock_time(move.now) + timedelta(seconds=clock_s) if clock_s else None
