"""What the board does when asked."""

from landlord import v1
from landlord.v1 import bus

from ..calls import Operation

VIA_BOARD_S = 5.0
"""An operation that calls the board must outlast one attempt lost to a frozen replica there."""


class Board:
    START_GAME = Operation("board", "start_game", bus.StartGameRequest, v1.Game)
    """Gives the game as it was at its start, however often it is asked."""
    GET_GAME = Operation("board", "get_game", v1.GetGameRequest, v1.Game)
    FENCE = Operation("board", "fence", v1.SendCommandRequest, bus.Mark)
    SEND_COMMAND = Operation("board", "send_command", v1.SendCommandRequest, v1.CommandResult, keyed=True, fence=FENCE)
    LIST_EVENTS = Operation("board", "list_events", v1.ListEventsRequest, v1.EventPage)

    # For matchmaking.
    GET_ROSTER = Operation("board", "get_roster", bus.GameRequest, bus.GameRoster)
    ERASE_PLAYER = Operation("board", "erase_player", bus.EraseFromGameRequest, bus.Done)
    """Takes a player's id, the names of its seats, its promises and its reasons out of a game and trading's history."""

    # For operators.
    LIST_SET_ASIDE = Operation("board", "list_set_aside", bus.ListSetAsideRequest, bus.SetAsideGames)
    BRING_BACK = Operation("board", "bring_back", bus.GameRequest, bus.Done)
    """Lets a game that was set aside go on. It does nothing to any other."""

    # For trading and bots, which run rules too.
    SET_ASIDE = Operation("board", "set_aside", bus.SetAsideRequest, bus.Done)

    # For streams.
    READ_FRAMES = Operation("board", "read_frames", bus.ReadRequest, bus.FramePage)
    GET_SEQ = Operation("board", "get_seq", bus.GameRequest, bus.Mark)
    GET_SEQS = Operation("board", "get_seqs", bus.GameIds, bus.Marks)

    # For followers.
    GET_SIGHT = Operation("board", "get_sight", bus.GameRequest, bus.GameSight)
    READ_LOG = Operation("board", "read_log", bus.ReadRequest, bus.LogPage)
    ACKNOWLEDGE = Operation("board", "acknowledge", bus.Acknowledgement, bus.Done)

    # For trading, which passes on the caller and the key of the command that it is deciding.
    READ_MARKET = Operation("board", "read_market", bus.ReadMarketRequest, bus.MarketReply)
    PROPOSE = Operation("board", "propose", bus.ProposeRequest, bus.MarketReply)

    # For bots.
    READ_CUE = Operation("board", "read_cue", bus.GameRequest, bus.CueReply)
    ANSWER_CUE = Operation("board", "answer_cue", v1.SendCommandRequest, bus.CueReply)
    """Makes a computer's move, and gives the next. The command's `expected_seq` makes it safe to repeat."""
