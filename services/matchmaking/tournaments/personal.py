"""What tournaments keep about a player. Results stay, under no name, since they are the other entrants' too."""

from landlord import v1
from landlord.runtime.database import Connection

from ..accounts.leaving import retire
from .attendance import STILL_IN
from .entrants import Entrant, EntrantStatus, entry_of, present_entrants, save_entrant
from .links import guest_credential
from .places import take_out
from .progress import cancel
from .step import Step, silent_step
from .tournament import read_tournament

_LOG_LINES = 100

_CONCERNED = """
    SELECT id FROM tournaments WHERE host = $1 OR cohosts @> ARRAY[$1]
    UNION SELECT tournament FROM tournament_entrants WHERE player = $1 OR guest = $1
    UNION SELECT tournament FROM tournament_log WHERE by = $1
    ORDER BY 1
"""
_ABOUT = "tournament = $1 AND (by = $2 OR entrant_id = $3)"
_LOG = f"""
    SELECT {", ".join(v1.TournamentLogEntry.__struct_fields__)} FROM tournament_log
    WHERE {_ABOUT} ORDER BY id DESC LIMIT {_LOG_LINES}
"""
_FORGET_GUEST = "UPDATE tournament_entrants SET guest = NULL WHERE tournament = $1 AND guest = $2"


async def erase(connection: Connection, player_id: str) -> None:
    for (tournament_id,) in await connection.fetch(_CONCERNED, player_id):
        async with silent_step(connection, tournament_id) as step:
            if entrant := await entry_of(connection, tournament_id, player_id):
                await _erase_entry(step, entrant)
            await connection.execute(_FORGET_GUEST, tournament_id, player_id)
            # A reason is free text, and may well name its writer or its subject.
            query = f"UPDATE tournament_log SET reason = NULL WHERE {_ABOUT}"
            await connection.execute(query, tournament_id, player_id, entrant and entrant.id)
            await _leave_desk(step, player_id)


async def export(connection: Connection, player_id: str) -> list[v1.PersonalTournament]:
    parts = []
    for (tournament_id,) in await connection.fetch(_CONCERNED, player_id):
        tournament = await read_tournament(connection, tournament_id)
        entrant = await entry_of(connection, tournament_id, player_id)
        lines = await connection.fetch(_LOG, tournament_id, player_id, entrant and entrant.id)
        # As a stranger sees it: an export is passed around, and the link is a credential.
        entries = await present_entrants(connection, tournament, [entrant] if entrant else [], viewer=None)
        parts.append(
            v1.PersonalTournament(
                tournament_id=tournament_id,
                name=tournament.name,
                hosts=player_id in tournament.hosts,
                entry=entries[0] if entries else None,
                log=[v1.TournamentLogEntry(**line) for line in reversed(lines)],
            )
        )
    return parts


async def _erase_entry(step: Step, entrant: Entrant) -> None:
    # The guest bears the roster's name for the same person. Its own erasure takes that out of the games that it began.
    if entrant.guest and entrant.guest != entrant.player and await guest_credential(step.connection, entrant):
        await retire(step.connection, entrant.guest)
    entrant.guest = entrant.code = None
    await save_entrant(step, entrant)
    if step.tournament.is_live and entrant.status in STILL_IN:
        await step.log("withdrawn", f"Entrant {entrant.id} is deleted, and so withdraws.", entrant=entrant.id)
        await take_out(step, entrant, EntrantStatus.WITHDRAWN)


async def _leave_desk(step: Step, player_id: str) -> None:
    tournament = step.tournament
    if player_id in tournament.cohosts:
        tournament.cohosts.remove(player_id)
    elif player_id == tournament.host and tournament.cohosts:
        tournament.host = tournament.cohosts.pop(0)
        await step.log("host_changed", f"The host is deleted, and player {tournament.host} takes over.")
    elif player_id == tournament.host and tournament.is_live:
        await cancel(step, "Its only host is deleted.")
