"""The routes of tournaments."""

from collections.abc import Callable
from typing import Any

from landlord import v1
from landlord.runtime.calls import Operation
from landlord.runtime.operations import Tournaments
from landlord.v1.tournament_service_pb2_grpc import TournamentServiceServicer as Service

from ..answers import ask_with_links
from ..endpoint import Endpoint, Route
from ..tournaments import ask_about_entry, export_sheet, get_result

_ONE = "/v1/tournaments/{tournament_id}"
_ENTRANT = _ONE + "/entrants/{entrant_id}"
_TABLE = _ONE + "/tables/{table_id}"
_SHEETS = [
    Route(f"GET {_ONE}/{sheet}.{form}", sheet=sheet.value, format=form.value)
    for sheet in v1.TournamentSheet
    for form in v1.FileFormat
]


def _for_anyone(rpc: Callable[..., object], operation: Operation[Any, Any], line: str) -> Endpoint:
    return Endpoint(rpc, ask_with_links(operation), Route(line))


def _for_players(rpc: Callable[..., object], operation: Operation[Any, Any], line: str, status: int = 200) -> Endpoint:
    return Endpoint(rpc, ask_with_links(operation), Route(line, status), needs_token=True)


def _for_entrants(rpc: Callable[..., object], operation: Operation[Any, Any], line: str) -> Endpoint:
    return Endpoint(rpc, ask_about_entry(operation), Route(line), needs_token=True)


ENDPOINTS = (
    _for_players(Service.CreateTournament, Tournaments.CREATE, "POST /v1/tournaments", 201),
    _for_anyone(Service.ListTournaments, Tournaments.LIST, "GET /v1/tournaments"),
    _for_anyone(Service.GetTournament, Tournaments.GET, f"GET {_ONE}"),
    _for_players(Service.UpdateTournament, Tournaments.UPDATE, f"POST {_ONE}/settings"),
    _for_players(Service.StartTournamentRound, Tournaments.START_ROUND, f"POST {_ONE}/rounds", 201),
    _for_players(Service.FinishTournament, Tournaments.FINISH, f"POST {_ONE}/finish"),
    _for_players(Service.CertifyTournament, Tournaments.CERTIFY, f"POST {_ONE}/certify"),
    _for_players(Service.CancelTournament, Tournaments.CANCEL, f"POST {_ONE}/cancel"),
    _for_players(Service.AddTournamentCohost, Tournaments.ADD_COHOST, f"POST {_ONE}/cohosts"),
    _for_players(
        Service.RemoveTournamentCohost, Tournaments.REMOVE_COHOST, f"POST {_ONE}/cohosts/{{player_id}}/remove"
    ),
    _for_players(Service.RegisterForTournament, Tournaments.REGISTER, f"POST {_ONE}/register", 201),
    _for_anyone(Service.JoinTournament, Tournaments.JOIN, f"POST {_ONE}/join"),
    _for_players(Service.AddTournamentEntrants, Tournaments.ADD_ENTRANTS, f"POST {_ONE}/entrants", 201),
    _for_players(Service.ImportTournamentRoster, Tournaments.IMPORT_ROSTER, f"POST {_ONE}/roster", 201),
    _for_anyone(Service.ListTournamentEntrants, Tournaments.LIST_ENTRANTS, f"GET {_ONE}/entrants"),
    _for_entrants(Service.CheckInEntrant, Tournaments.CHECK_IN, f"POST {_ENTRANT}/check-in"),
    _for_entrants(Service.WithdrawEntrant, Tournaments.WITHDRAW, f"POST {_ENTRANT}/withdraw"),
    _for_players(Service.DisqualifyEntrant, Tournaments.DISQUALIFY, f"POST {_ENTRANT}/disqualify"),
    _for_players(Service.ReinstateEntrant, Tournaments.REINSTATE, f"POST {_ENTRANT}/reinstate"),
    _for_players(Service.ResetEntrantLink, Tournaments.RESET_LINK, f"POST {_ENTRANT}/reset-link"),
    _for_anyone(Service.ListTournamentStandings, Tournaments.LIST_STANDINGS, f"GET {_ONE}/standings"),
    _for_anyone(Service.ListTournamentTables, Tournaments.LIST_TABLES, f"GET {_ONE}/tables"),
    _for_players(Service.PauseTournamentTable, Tournaments.PAUSE_TABLE, f"POST {_TABLE}/pause"),
    _for_players(Service.ResumeTournamentTable, Tournaments.RESUME_TABLE, f"POST {_TABLE}/resume"),
    _for_players(Service.AddTournamentTime, Tournaments.ADD_TIME, f"POST {_TABLE}/add-time"),
    _for_players(Service.EndTournamentTable, Tournaments.END_TABLE, f"POST {_TABLE}/end"),
    _for_players(Service.SetTournamentResult, Tournaments.SET_RESULT, f"POST {_TABLE}/result"),
    _for_players(Service.ListTournamentLog, Tournaments.LIST_LOG, f"GET {_ONE}/log"),
    _for_players(Service.ListTournamentFlags, Tournaments.LIST_FLAGS, f"GET {_ONE}/flags"),
    Endpoint(Service.ExportTournament, export_sheet, *_SHEETS),
    Endpoint(Service.GetTournamentResult, get_result, Route(f"GET {_ONE}/result")),
)
