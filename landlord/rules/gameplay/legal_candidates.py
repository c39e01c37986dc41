"""The actions that might be legal for a seat. This only saves asking the rules about those that cannot be."""

from landlord import v1

from ..classic.auctions import min_bid
from ..classic.deeds import may_manage
from ..classic.turns import answer_with
from ..state.game import Game

_ANSWERS: dict[v1.WaitFor, list[v1.Action]] = {
    v1.WaitFor.ROLL: [v1.Roll()],
    v1.WaitFor.BUY: [v1.Buy(), v1.Decline()],
    v1.WaitFor.DEBT: [v1.DeclareBankruptcy()],
    v1.WaitFor.END_TURN: [v1.EndTurn()],
}


def answers(game: Game, wait: v1.Wait) -> list[v1.Action]:
    """List the actions that might answer a wait."""
    if wait.choice:
        return [answer_with(candidate) for candidate in wait.choice.candidates]
    if game.auction and wait.to is v1.WaitFor.BID:
        return [v1.Bid(amount=min_bid(game, wait.seat)), v1.Pass()]
    if game.seats[wait.seat].in_jail and wait.to is v1.WaitFor.ROLL:
        return [v1.Roll(), v1.PayBail(), v1.UseJailCard()]
    return _ANSWERS[wait.to]


DeedWork = v1.Build | v1.Sell | v1.Mortgage | v1.Unmortgage


def deed_work(game: Game, seat: int) -> list[DeedWork]:
    """List the actions to build, sell, mortgage or lift that the seat might be allowed."""
    side, may_spend = game.book.side(game, seat), may_manage(game, seat)
    may_mortgage = may_spend or game.debts or game.auction
    actions: list[DeedWork] = []
    for square, title in game.titles.items():
        if title.owner not in side:
            continue
        if title.mortgaged:
            if may_spend or title.just_received:
                actions.append(v1.Unmortgage(square=square))
            continue
        deed = game.board.deeds[square]
        if may_spend and deed.house_cost and game.holds_group(seat, deed):
            actions.append(v1.Build(square=square))
        if title.buildings:
            actions.append(v1.Sell(square=square))
        elif may_mortgage:
            actions.append(v1.Mortgage(square=square))
    return actions
