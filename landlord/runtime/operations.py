"""Everything that one service may ask of another."""

from landlord import rules, v1
from landlord.v1 import bus

from .calls import Operation

# An operation that calls the board must outlast one attempt lost to a frozen replica there.
_VIA_BOARD_S = 5.0


class Board:
    START_GAME = Operation("board", "start_game", bus.StartGameRequest, v1.Game)
    """Gives the game as it was at its start, however often it is asked."""
    GET_GAME = Operation("board", "get_game", v1.GetGameRequest, v1.Game)
    SEND_COMMAND = Operation("board", "send_command", v1.SendCommandRequest, v1.CommandResult, keyed=True)
    LIST_EVENTS = Operation("board", "list_events", v1.ListEventsRequest, v1.EventPage)

    # For streams.
    READ_FRAMES = Operation("board", "read_frames", bus.ReadRequest, bus.FramePage)
    GET_SEQ = Operation("board", "get_seq", bus.GameRequest, bus.Mark)

    # For followers.
    GET_SIGHT = Operation("board", "get_sight", bus.GameRequest, bus.GameSight)
    READ_LOG = Operation("board", "read_log", bus.ReadRequest, bus.LogPage)
    ACKNOWLEDGE = Operation("board", "acknowledge", bus.Acknowledgement, bus.Done)

    # For trading, which passes on the caller and the key of the command that it is deciding.
    READ_MARKET = Operation("board", "read_market", bus.ReadMarketRequest, bus.MarketReply)
    PROPOSE = Operation("board", "propose", bus.ProposeRequest, bus.MarketReply)


class Trading:
    SEND_COMMAND = Operation(
        "trading", "send_command", v1.SendCommandRequest, v1.CommandResult, keyed=True, timeout_s=_VIA_BOARD_S
    )
    RUN_CLOCKS = Operation("trading", "run_clocks", bus.GameRequest, bus.Done, timeout_s=_VIA_BOARD_S)
    LIST_OFFERS = Operation("trading", "list_offers", v1.ListOffersRequest, v1.OfferPage, timeout_s=_VIA_BOARD_S)
    LIST_AUCTIONS = Operation(
        "trading", "list_auctions", v1.ListAuctionsRequest, v1.AuctionPage, timeout_s=_VIA_BOARD_S
    )


class Ledger:
    GET_LEDGER = Operation("ledger", "get_ledger", v1.GetLedgerRequest, v1.Ledger, timeout_s=_VIA_BOARD_S)
    GET_STATEMENT = Operation("ledger", "get_statement", v1.GetStatementRequest, v1.Statement, timeout_s=_VIA_BOARD_S)
    GET_SETTLEMENT = Operation(
        "ledger", "get_settlement", v1.GetSettlementRequest, v1.Settlement, timeout_s=_VIA_BOARD_S
    )


class Matchmaking:
    CREATE_PLAYER = Operation("matchmaking", "create_player", v1.CreatePlayerRequest, v1.NewPlayer, keyed=True)
    GET_ME = Operation("matchmaking", "get_me", v1.GetMeRequest, v1.Player)
    CHECK_TOKENS = Operation("matchmaking", "check_tokens", bus.Credentials, bus.Credentials)
    """Gives those that are no longer good."""
    FIND_PLAYERS = Operation("matchmaking", "find_players", bus.PlayerIds, bus.PlayerIds)
    """Gives those that exist."""
    CREATE_GAME = Operation(
        "matchmaking", "create_game", v1.CreateGameRequest, v1.Game, keyed=True, timeout_s=_VIA_BOARD_S
    )
    CREATE_RULE_SET = Operation("matchmaking", "create_rule_set", v1.CreateRuleSetRequest, v1.RuleSet, keyed=True)
    GET_RULE_SET = Operation("matchmaking", "get_rule_set", v1.GetRuleSetRequest, v1.RuleSet)
    LIST_RULE_SETS = Operation("matchmaking", "list_rule_sets", v1.ListRuleSetsRequest, v1.RuleSetPage)


def operation_for(command: v1.SendCommandRequest) -> Operation[v1.SendCommandRequest, v1.CommandResult]:
    """Offers and bids are trading's to decide, and all else is the board's."""
    return Trading.SEND_COMMAND if rules.is_market(command.action) else Board.SEND_COMMAND
