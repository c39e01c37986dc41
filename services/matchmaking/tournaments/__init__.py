"""Tournaments. `stages` is pure, and everything that changes one is a `TournamentTransaction`."""

from functools import partial

from landlord.runtime import operations

from ..context import Context
from . import attendance, hosting, join_links, referee, registration
from .handlers import Handlers
from .projection import TournamentProjection
from .queries import Queries
from .referee_outbox import RefereeOutbox
from .rounds import Rounds
from .unfair_trades import Flags

_SWEEP_S = 0.5
_SLOW_SWEEP_S = 1.0


def install(context: Context) -> None:
    service, rounds, outbox, projection = (
        context.service,
        Rounds(context),
        RefereeOutbox(context),
        TournamentProjection(context),
    )
    queries, handlers = Queries(context.database), Handlers(context, rounds, outbox)
    service.handle(operations.LIST_TOURNAMENTS, queries.tournaments)
    service.handle(operations.GET_TOURNAMENT, queries.get)
    service.handle(operations.LIST_TOURNAMENT_ENTRANTS, queries.entrants)
    service.handle(operations.LIST_TOURNAMENT_TABLES, queries.tables)
    service.handle(operations.LIST_TOURNAMENT_STANDINGS, queries.standings)
    service.handle(operations.READ_ALL_STANDINGS, queries.all_standings)
    service.handle(operations.LIST_TOURNAMENT_LOG, queries.log)
    service.handle(operations.LIST_TOURNAMENT_FLAGS, queries.flags)

    service.handle(operations.CREATE_TOURNAMENT, handlers.create)
    service.handle(operations.UPDATE_TOURNAMENT, handlers.update)
    service.handle(operations.START_TOURNAMENT_ROUND, handlers.start_round)
    service.handle(operations.IMPORT_TOURNAMENT_ROSTER, handlers.import_roster)
    service.handle(operations.JOIN_TOURNAMENT, handlers.join)
    handlers.handle(operations.FINISH_TOURNAMENT, hosting.finish)
    handlers.handle(operations.CERTIFY_TOURNAMENT, hosting.certify)
    handlers.handle(operations.CANCEL_TOURNAMENT, hosting.cancel)
    handlers.handle(operations.ADD_TOURNAMENT_COHOST, partial(hosting.add_cohost, context.limits))
    handlers.handle(operations.REMOVE_TOURNAMENT_COHOST, hosting.remove_cohost)
    handlers.handle(operations.REGISTER_FOR_TOURNAMENT, partial(registration.register, context.limits))
    handlers.handle(operations.ADD_TOURNAMENT_ENTRANTS, partial(registration.add_entrants, context.limits))
    handlers.handle(operations.RESET_ENTRANT_LINK, join_links.reset_link)
    handlers.handle(operations.CHECK_IN_ENTRANT, attendance.check_in)
    handlers.handle(operations.WITHDRAW_ENTRANT, attendance.withdraw)
    handlers.handle(operations.DISQUALIFY_ENTRANT, attendance.disqualify)
    handlers.handle(operations.REINSTATE_ENTRANT, attendance.reinstate)
    handlers.handle(operations.PAUSE_TOURNAMENT_TABLE, referee.pause)
    handlers.handle(operations.RESUME_TOURNAMENT_TABLE, referee.resume)
    handlers.handle(operations.ADD_TOURNAMENT_TIME, referee.add_time)
    handlers.handle(operations.END_TOURNAMENT_TABLE, referee.end)
    handlers.handle(operations.SET_TOURNAMENT_RESULT, referee.set_result)

    context.game_listeners.append(projection.hear)
    service.every(_SWEEP_S, rounds.sweep)
    service.every(_SWEEP_S, outbox.sweep)
    service.every(_SLOW_SWEEP_S, projection.end_overdue)
    service.every(_SLOW_SWEEP_S, Flags(context).sweep)
