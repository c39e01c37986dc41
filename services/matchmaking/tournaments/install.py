"""Tournaments. `stages` is pure, and everything that changes one is a `TournamentTransaction`."""

from ..context import Context
from .handlers.attendance import AttendanceHandlers
from .handlers.hosting import HostingHandlers
from .handlers.join_links import JoinLinkHandlers
from .handlers.queries import QueryHandlers
from .handlers.referee import RefereeHandlers
from .handlers.registration import RegistrationHandlers
from .projection import TournamentProjection
from .referee_outbox import RefereeOutbox
from .rounds import Rounds
from .unfair_trades import Flags

_SWEEP_S = 0.5
_SLOW_SWEEP_S = 1.0
_HANDLERS = (HostingHandlers, RegistrationHandlers, JoinLinkHandlers, AttendanceHandlers, RefereeHandlers)


def install_tournaments(context: Context) -> None:
    service, projection = context.service, TournamentProjection(context)
    rounds, outbox = Rounds(context), RefereeOutbox(context)
    service.add_handlers(QueryHandlers(context.database), *(group(context, rounds, outbox) for group in _HANDLERS))

    context.game_listeners.append(projection.hear)
    service.every(_SWEEP_S, rounds.sweep)
    service.every(_SWEEP_S, outbox.sweep)
    service.every(_SLOW_SWEEP_S, projection.end_overdue)
    service.every(_SLOW_SWEEP_S, Flags(context).sweep)
