"""Operations on tournaments. The links in their replies lack the server's address, which the gateway adds."""

from landlord import v1

from ..calls import Operation, Reply, Request
from .board import VIA_BOARD_S

# Pairing the largest field, or reading its roster, takes seconds.
_LARGE_FIELD_S = 20.0


def _read(name: str, request: type[Request], reply: type[Reply]) -> Operation[Request, Reply]:
    return Operation("matchmaking", f"tournament_{name}", request, reply, timeout_s=VIA_BOARD_S)


def _write(
    name: str, request: type[Request], reply: type[Reply], timeout_s: float = VIA_BOARD_S
) -> Operation[Request, Reply]:
    return Operation("matchmaking", f"tournament_{name}", request, reply, keyed=True, timeout_s=timeout_s)


class Tournaments:
    CREATE = _write("create", v1.CreateTournamentRequest, v1.Tournament)
    LIST = _read("list", v1.ListTournamentsRequest, v1.TournamentPage)
    GET = _read("get", v1.GetTournamentRequest, v1.Tournament)
    UPDATE = _write("update", v1.UpdateTournamentRequest, v1.Tournament)
    START_ROUND = _write("start_round", v1.StartTournamentRoundRequest, v1.TournamentRound, _LARGE_FIELD_S)
    FINISH = _write("finish", v1.FinishTournamentRequest, v1.Tournament)
    CERTIFY = _write("certify", v1.CertifyTournamentRequest, v1.Tournament)
    CANCEL = _write("cancel", v1.CancelTournamentRequest, v1.Tournament)
    ADD_COHOST = _write("add_cohost", v1.AddTournamentCohostRequest, v1.Tournament)
    REMOVE_COHOST = _write("remove_cohost", v1.RemoveTournamentCohostRequest, v1.Tournament)

    REGISTER = _write("register", v1.RegisterForTournamentRequest, v1.TournamentEntrant)
    JOIN = _write("join", v1.JoinTournamentRequest, v1.TournamentPass)
    ADD_ENTRANTS = _write("add_entrants", v1.AddTournamentEntrantsRequest, v1.TournamentIntake, _LARGE_FIELD_S)
    IMPORT_ROSTER = _write("import_roster", v1.ImportTournamentRosterRequest, v1.TournamentIntake, _LARGE_FIELD_S)
    LIST_ENTRANTS = _read("list_entrants", v1.ListTournamentEntrantsRequest, v1.TournamentEntrantPage)
    CHECK_IN = _write("check_in", v1.CheckInEntrantRequest, v1.TournamentEntrant)
    WITHDRAW = _write("withdraw", v1.WithdrawEntrantRequest, v1.TournamentEntrant)
    DISQUALIFY = _write("disqualify", v1.DisqualifyEntrantRequest, v1.TournamentEntrant)
    REINSTATE = _write("reinstate", v1.ReinstateEntrantRequest, v1.TournamentEntrant)
    RESET_LINK = _write("reset_link", v1.ResetEntrantLinkRequest, v1.TournamentEntrant)

    LIST_STANDINGS = _read("list_standings", v1.ListTournamentStandingsRequest, v1.TournamentStandingPage)
    READ_STANDINGS = _read("read_standings", v1.GetTournamentRequest, v1.TournamentStandingPage)
    """All of them at one moment, for an export. The limit on entrants keeps them within one message."""
    LIST_TABLES = _read("list_tables", v1.ListTournamentTablesRequest, v1.TournamentTablePage)
    PAUSE_TABLE = _write("pause_table", v1.PauseTournamentTableRequest, v1.TournamentTable)
    RESUME_TABLE = _write("resume_table", v1.ResumeTournamentTableRequest, v1.TournamentTable)
    ADD_TIME = _write("add_time", v1.AddTournamentTimeRequest, v1.TournamentTable)
    END_TABLE = _write("end_table", v1.EndTournamentTableRequest, v1.TournamentTable)
    SET_RESULT = _write("set_result", v1.SetTournamentResultRequest, v1.TournamentTable)
    LIST_LOG = _read("list_log", v1.ListTournamentLogRequest, v1.TournamentLogPage)
    LIST_FLAGS = _read("list_flags", v1.ListTournamentFlagsRequest, v1.TournamentFlagPage)
