"""The actions that might be legal for a seat. This only saves asking the rules about those that cannot be."""

from collections.abc import Iterator

from landlord import v1

from .deeds import may_manage
from .game import HOTELS, HOUSES, Game
from .market.auctions import least_bid
from .turns import answer_with


def classic_candidates(game: Game, seat: int) -> Iterator[v1.Action]:
    for wait in game.waits:
        if wait.seat == seat:
            yield from _answers(game, wait)
    yield from _management(game, seat)
    for offer in game.offers:
        if offer.to == seat:
            yield from (v1.Accept(offer=offer.id), v1.Reject(offer=offer.id))
        elif offer.seat == seat:
            yield v1.Withdraw(offer=offer.id)
    for poll in game.polls:
        yield from (v1.Vote(approve=True, poll=poll.id), v1.Vote(approve=False, poll=poll.id))
    if game.seats[seat].absent:
        yield v1.ComeBack()


def _answers(game: Game, wait: v1.Wait) -> list[v1.Action]:
    match wait.to:
        case v1.WaitFor.ROLL if game.seats[wait.seat].in_jail:
            return [v1.Roll(), v1.PayBail(), v1.UseJailCard()]
        case v1.WaitFor.ROLL:
            return [v1.Roll()]
        case v1.WaitFor.BUY:
            return [v1.Buy(), v1.Decline()]
        case v1.WaitFor.BID:
            return [v1.Bid(amount=least_bid(game)), v1.Pass()]
        case v1.WaitFor.DEBT:
            return [v1.DeclareBankruptcy()]
        case v1.WaitFor.CHOOSE if wait.choice:
            return [answer_with(candidate) for candidate in wait.choice.candidates]
        case _:
            return [v1.EndTurn()]


def _management(game: Game, seat: int) -> Iterator[v1.Action]:
    side, may_spend = game.book.side(game, seat), may_manage(game, seat)
    may_mortgage = may_spend or game.debts or game.auction
    if not may_mortgage and (game.houses, game.hotels) == (HOUSES, HOTELS):
        return
    for square, title in game.titles.items():
        if title.owner not in side:
            continue
        if title.mortgaged:
            if may_spend:
                yield v1.Unmortgage(square=square)
            continue
        deed = game.board.deeds[square]
        if may_spend and deed.house_cost and game.holds_group(seat, deed):
            yield v1.Build(square=square)
        if title.buildings:
            yield v1.Sell(square=square)
        elif may_mortgage:
            yield v1.Mortgage(square=square)
