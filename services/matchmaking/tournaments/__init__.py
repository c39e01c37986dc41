"""Tournaments. `stages` is pure, and everything that changes one is a `Step`."""

from functools import partial

from landlord.runtime import operations

from ..lobby import Lobby
from . import attendance, desk, hosting, intake, links
from .flags import Flags
from .orders import Orders
from .play import Play
from .reading import Reading
from .rounds import Rounds
from .writing import Writing

_SWEEP_S = 0.5
_SLOW_SWEEP_S = 1.0


def install(lobby: Lobby) -> None:
    service, rounds, orders, play = lobby.service, Rounds(lobby), Orders(lobby), Play(lobby)
    reading, writing = Reading(lobby.database), Writing(lobby, rounds, orders)
    service.handle(operations.LIST_TOURNAMENTS, reading.tournaments)
    service.handle(operations.GET_TOURNAMENT, reading.get)
    service.handle(operations.LIST_TOURNAMENT_ENTRANTS, reading.entrants)
    service.handle(operations.LIST_TOURNAMENT_TABLES, reading.tables)
    service.handle(operations.LIST_TOURNAMENT_STANDINGS, reading.standings)
    service.handle(operations.READ_ALL_STANDINGS, reading.all_standings)
    service.handle(operations.LIST_TOURNAMENT_LOG, reading.log)
    service.handle(operations.LIST_TOURNAMENT_FLAGS, reading.flags)

    service.handle(operations.CREATE_TOURNAMENT, writing.create)
    service.handle(operations.UPDATE_TOURNAMENT, writing.update)
    service.handle(operations.START_TOURNAMENT_ROUND, writing.start_round)
    service.handle(operations.IMPORT_TOURNAMENT_ROSTER, writing.import_roster)
    service.handle(operations.JOIN_TOURNAMENT, writing.join)
    writing.handle(operations.FINISH_TOURNAMENT, hosting.finish)
    writing.handle(operations.CERTIFY_TOURNAMENT, hosting.certify)
    writing.handle(operations.CANCEL_TOURNAMENT, hosting.cancel)
    writing.handle(operations.ADD_TOURNAMENT_COHOST, partial(hosting.add_cohost, lobby.limits))
    writing.handle(operations.REMOVE_TOURNAMENT_COHOST, hosting.remove_cohost)
    writing.handle(operations.REGISTER_FOR_TOURNAMENT, partial(intake.register, lobby.limits))
    writing.handle(operations.ADD_TOURNAMENT_ENTRANTS, partial(intake.add_entrants, lobby.limits))
    writing.handle(operations.RESET_ENTRANT_LINK, links.reset_link)
    writing.handle(operations.CHECK_IN_ENTRANT, attendance.check_in)
    writing.handle(operations.WITHDRAW_ENTRANT, attendance.withdraw)
    writing.handle(operations.DISQUALIFY_ENTRANT, attendance.disqualify)
    writing.handle(operations.REINSTATE_ENTRANT, attendance.reinstate)
    writing.handle(operations.PAUSE_TOURNAMENT_TABLE, desk.pause)
    writing.handle(operations.RESUME_TOURNAMENT_TABLE, desk.resume)
    writing.handle(operations.ADD_TOURNAMENT_TIME, desk.add_time)
    writing.handle(operations.END_TOURNAMENT_TABLE, desk.end)
    writing.handle(operations.SET_TOURNAMENT_RESULT, desk.set_result)

    lobby.on_play.append(play.hear)
    service.every(_SWEEP_S, rounds.sweep)
    service.every(_SWEEP_S, orders.sweep)
    service.every(_SLOW_SWEEP_S, play.end_overdue)
    service.every(_SLOW_SWEEP_S, Flags(lobby).sweep)
