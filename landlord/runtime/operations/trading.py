"""What trading does when asked."""

from landlord import v1
from landlord.v1 import bus

from ..calls import Operation
from .board import VIA_BOARD_S, Board

# It outlasts an attempt lost to a frozen board, and no more.
_COMMAND_S = 4.0


class Trading:
    SEND_COMMAND = Operation(
        "trading",
        "send_command",
        v1.SendCommandRequest,
        v1.CommandResult,
        keyed=True,
        timeout_s=_COMMAND_S,
        fence=Board.FENCE,
    )
    RUN_CLOCKS = Operation("trading", "run_clocks", bus.GameRequest, bus.Done, timeout_s=VIA_BOARD_S)
    LIST_OFFERS = Operation("trading", "list_offers", v1.ListOffersRequest, v1.OfferPage, timeout_s=VIA_BOARD_S)
    LIST_AUCTIONS = Operation("trading", "list_auctions", v1.ListAuctionsRequest, v1.AuctionPage, timeout_s=VIA_BOARD_S)
    ERASE_PROMISES = Operation("trading", "erase_promises", bus.ErasePromisesRequest, bus.Done, timeout_s=VIA_BOARD_S)
    GET_AUCTION_PRICES = Operation("trading", "get_auction_prices", v1.GetAuctionPricesRequest, v1.AuctionPrices)
