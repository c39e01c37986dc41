"""`last_house_auction`. When several seats could build the bank's last house, they bid for it."""

from landlord import v1

from ..agenda import SquareChoice
from ..board import Deed
from ..buildings import MOST_HOUSES, put_up, require_building_site
from ..game import Game
from ..market.auctions import may_bid
from ..move import Move
from ..refusal import Refusal
from ..rulebook import Rulebook

OPENING_BID = 10


class LastHouse(Rulebook):
    def build(self, move: Move, seat: int, street: Deed) -> None:
        game = move.game
        is_last_house = game.houses == 1 and game.titles[street.square].buildings < MOST_HOUSES
        rivals = [
            other for other in game.others(seat) if is_last_house and may_bid(game, other) and _sites(game, other)
        ]
        if not rivals:
            super().build(move, seat, street)
            return
        move.emit(v1.HouseSetAside(held=True))
        move.emit(v1.AuctionOpened(auction=v1.Auction(bidders=[seat, *rivals], leader=seat, bid=OPENING_BID)))

    def award(self, move: Move, ended: v1.AuctionEnded) -> None:
        if ended.square is not None:
            super().award(move, ended)
        elif ended.winner is not None and ended.bid:
            move.then(PlaceHouse(ended.winner, ended.bid))
        else:
            _release(move)

    def close(self, move: Move, reason: v1.EndReason) -> None:
        _release(move)
        super().close(move, reason)

    def apply(self, game: Game, event: v1.Event) -> None:
        if isinstance(event, v1.HouseSetAside):
            game.house_set_aside = event.held
            game.houses += -1 if event.held else 1
        super().apply(game, event)

    def describe(self, event: v1.Event) -> str:
        if isinstance(event, v1.HouseSetAside):
            return f"The last house is {'set aside' if event.held else 'released'}."
        return super().describe(event)


class PlaceHouse(SquareChoice, frozen=True, tag="last_house"):
    """The winner pays its bid or the house's cost, whichever is more. With nowhere to put it, the bank keeps it."""

    bid: int

    def is_moot(self, game: Game) -> bool:
        # The house must go back to the bank even if its winner has left.
        return False

    def prompt(self, game: Game) -> str:
        return "Where does the last house go?"

    def candidates(self, game: Game) -> list[v1.Candidate]:
        return [
            v1.Candidate(label=street.name, square=street.square, cost=max(self.bid, street.house_cost))
            for street in _sites(game, self.seat, self.bid)
        ]

    def run(self, move: Move) -> None:
        super().run(move)
        _release(move)

    def take(self, move: Move, square: int) -> None:
        street = move.game.deed(square)
        _release(move)
        put_up(move, self.seat, street, max(self.bid, street.house_cost))


def _release(move: Move) -> None:
    if move.game.house_set_aside:
        move.emit(v1.HouseSetAside(held=False))


def _sites(game: Game, seat: int, bid: int = 0) -> list[Deed]:
    """The streets on which a seat could put a house, and pay for it."""
    sites = []
    for square, title in game.titles.items():
        try:
            street = require_building_site(game, seat, square)
        except Refusal:
            continue
        if title.buildings < MOST_HOUSES and game.seats[seat].cash >= max(bid, street.house_cost):
            sites.append(street)
    return sites
