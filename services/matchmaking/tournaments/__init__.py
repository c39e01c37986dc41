"""Tournaments. `stages` is pure, and everything that changes one is a `Step`."""

from functools import partial

from landlord.runtime.operations import Tournaments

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
    service.handle(Tournaments.LIST, reading.tournaments)
    service.handle(Tournaments.GET, reading.get)
    service.handle(Tournaments.LIST_ENTRANTS, reading.entrants)
    service.handle(Tournaments.LIST_TABLES, reading.tables)
    service.handle(Tournaments.LIST_STANDINGS, reading.standings)
    service.handle(Tournaments.READ_STANDINGS, reading.all_standings)
    service.handle(Tournaments.LIST_LOG, reading.log)
    service.handle(Tournaments.LIST_FLAGS, reading.flags)

    service.handle(Tournaments.CREATE, writing.create)
    service.handle(Tournaments.UPDATE, writing.update)
    service.handle(Tournaments.START_ROUND, writing.start_round)
    service.handle(Tournaments.IMPORT_ROSTER, writing.import_roster)
    service.handle(Tournaments.JOIN, writing.join)
    writing.handle(Tournaments.FINISH, hosting.finish)
    writing.handle(Tournaments.CERTIFY, hosting.certify)
    writing.handle(Tournaments.CANCEL, hosting.cancel)
    writing.handle(Tournaments.ADD_COHOST, partial(hosting.add_cohost, lobby.limits))
    writing.handle(Tournaments.REMOVE_COHOST, hosting.remove_cohost)
    writing.handle(Tournaments.REGISTER, partial(intake.register, lobby.limits))
    writing.handle(Tournaments.ADD_ENTRANTS, partial(intake.add_entrants, lobby.limits))
    writing.handle(Tournaments.RESET_LINK, links.reset_link)
    writing.handle(Tournaments.CHECK_IN, attendance.check_in)
    writing.handle(Tournaments.WITHDRAW, attendance.withdraw)
    writing.handle(Tournaments.DISQUALIFY, attendance.disqualify)
    writing.handle(Tournaments.REINSTATE, attendance.reinstate)
    writing.handle(Tournaments.PAUSE_TABLE, desk.pause)
    writing.handle(Tournaments.RESUME_TABLE, desk.resume)
    writing.handle(Tournaments.ADD_TIME, desk.add_time)
    writing.handle(Tournaments.END_TABLE, desk.end)
    writing.handle(Tournaments.SET_RESULT, desk.set_result)

    lobby.on_play.append(play.hear)
    service.every(_SWEEP_S, rounds.sweep)
    service.every(_SWEEP_S, orders.sweep)
    service.every(_SLOW_SWEEP_S, play.end_overdue)
    service.every(_SLOW_SWEEP_S, Flags(lobby).sweep)
