"""The game, pure: no I/O, clock or global random source. Time and the seed are arguments.

A command yields events or a `Refusal`, and a `Game` changes only by events. Only what is listed here is public.
"""

from landlord.errors import Refusal

from .announcer import Announcer
from .board import printed_board
from .catalogue import differences, list_options, list_presets
from .clocks import Due, due, run_clocks
from .computers import Cue, cue
from .engine import play
from .game import Game
from .history import apply
from .legal import legal
from .market.proposals import decide, decide_overdue, is_market, quote, settle
from .opening import arrange, start
from .options import resolve_rules
from .outages import Outage
from .people import SERVER, computer_id, is_player
from .seating import check_name
from .sight import frame_for, may_see, redact, sight_of
from .storage import SNAPSHOT_VERSION, dump, load, replay
from .view import view, waiting

__all__ = [
    "SERVER",
    "SNAPSHOT_VERSION",
    "Announcer",
    "Cue",
    "Due",
    "Game",
    "Outage",
    "Refusal",
    "apply",
    "arrange",
    "check_name",
    "computer_id",
    "cue",
    "decide",
    "decide_overdue",
    "differences",
    "due",
    "dump",
    "frame_for",
    "is_market",
    "is_player",
    "legal",
    "list_options",
    "list_presets",
    "load",
    "may_see",
    "play",
    "printed_board",
    "quote",
    "redact",
    "replay",
    "resolve_rules",
    "run_clocks",
    "settle",
    "sight_of",
    "start",
    "view",
    "waiting",
]
