"""A view as numbers from 0 to 1. Seats are counted from the observer, so that all agents read it alike."""

from landlord import v1
from landlord.rules.state.accounts import account
from landlord.rules.state.board import HOTEL


def observation(game: v1.Game, board: v1.Board, observer: int) -> list[float]:
    """Describe the seats, the deeds, and the question that the observer faces."""
    seats, unit = len(game.seats), max(game.rules.starting_cash, 1)
    numbers: list[float] = [_squash(game.round, 30), _squash(game.pot, unit), game.final_trip]
    numbers += _squash(game.bank.houses or 0, board.houses or 1), _squash(game.bank.hotels or 0, board.hotels or 1)
    for seat in game.seats[observer:] + game.seats[:observer]:
        owed = sum(loan.owed for loan in game.loans if loan.borrower == seat.seat)
        lent = sum(loan.owed for loan in game.loans if loan.lender == account(seat.seat))
        numbers += (_squash(amount, unit) for amount in (seat.cash, seat.worth, owed, lent))
        numbers += seat.out, seat.in_jail, seat.seat == game.turn, seat.seat == game.mr_monopoly
        numbers += _squash(seat.jail_turns, 1), _squash(len(seat.jail_cards), 1), _squash(seat.tokens, 4)
        numbers += _one_hot(seat.position, len(board.squares))
    for deed in game.deeds:
        numbers += _one_hot(None if deed.owner is None else (deed.owner - observer) % seats, seats)
        numbers += deed.buildings / HOTEL, deed.mortgaged
    wait = next((wait for wait in game.waiting if wait.seat == observer), None)
    numbers += (wait is not None and wait.to is kind for kind in v1.WaitFor)
    square, amount = _at_stake(game, wait, observer)
    return [*numbers, *_one_hot(square, len(board.squares)), _squash(amount, unit)]


def _at_stake(game: v1.Game, wait: v1.Wait | None, observer: int) -> tuple[int | None, int]:
    """The square and the sum of an offer to the observer, or else of its wait."""
    for offer in game.offers:
        if offer.to == observer:
            return offer.take.deeds[0], offer.give.cash
    if wait is None:
        return None, 0
    return wait.square, wait.debt.amount if wait.debt else (game.auction and game.auction.bid) or 0


def _one_hot(index: int | None, size: int) -> list[float]:
    return [number == index for number in range(size)]


def _squash(amount: int, half: int) -> float:
    """Map a sum into 0 to 1. Debts can make a worth negative, which counts as nothing."""
    return amount / (amount + half) if amount > 0 else 0
