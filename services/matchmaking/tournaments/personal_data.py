"""What tournaments keep about a player. Results stay, under no name, since they are the other entrants' too."""

import msgspec
from msgspec.structs import replace

from landlord import v1
from landlord.rules.engine.erasure import erase_promise
from landlord.runtime.bus.messages import encode
from landlord.runtime.db.pool import Connection

from ..accounts.deletion import retire
from ..idempotency.redaction import erase_from_replies
from .attendance import STILL_IN
from .entrants import Entrant, EntrantStatus, entry_of, present_entrants, save_entrant
from .join_links import guest_credential
from .progress import cancel
from .tournament import read_tournament
from .transaction import TournamentTransaction, silent_step
from .waitlist import take_out

ERASED_TITLE = "Tournament"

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
_TITLERS = "SELECT by FROM tournament_log WHERE tournament = $1 AND action IN ('created', 'renamed') ORDER BY id"
_TRADES = "SELECT game_id, seq, offer FROM tournament_trades WHERE game_id = ANY($1) ORDER BY game_id, seq"
_SEATS = """
    SELECT tournament, game_id, array_positions(players, $1) AS places FROM tournament_tables
    WHERE players @> ARRAY[$1::text] AND game_id IS NOT NULL
"""
_FLAGS = "SELECT tournament, id, flag FROM tournament_flags WHERE tournament = ANY($1) ORDER BY tournament, id"


async def erase(connection: Connection, player_id: str) -> None:
    for (tournament_id,) in await connection.fetch(_CONCERNED, player_id):
        async with silent_step(connection, tournament_id) as transaction:
            if entrant := await entry_of(connection, tournament_id, player_id):
                await _erase_entry(transaction, entrant)
            await connection.execute(_FORGET_GUEST, tournament_id, player_id)
            # A reason is free text, and may well name its writer or its subject.
            query = f"UPDATE tournament_log SET reason = NULL WHERE {_ABOUT}"
            await connection.execute(query, tournament_id, player_id, entrant and entrant.id)
            await _erase_titles(transaction, player_id)
            await _leave_desk(transaction, player_id)
    await _erase_promises(connection, player_id)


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


async def _erase_entry(transaction: TournamentTransaction, entrant: Entrant) -> None:
    # The guest bears the roster's name for the same person. Its own erasure takes that out of the games that it began.
    if entrant.guest and entrant.guest != entrant.player and await guest_credential(transaction.connection, entrant):
        await retire(transaction.connection, entrant.guest)
    entrant.guest = entrant.code = None
    await save_entrant(transaction, entrant)
    if transaction.tournament.is_live and entrant.status in STILL_IN:
        await transaction.log("withdrawn", f"Entrant {entrant.id} is deleted, and so withdraws.", entrant=entrant.id)
        await take_out(transaction, entrant, EntrantStatus.WITHDRAWN)


async def _erase_titles(transaction: TournamentTransaction, player_id: str) -> None:
    """A title is its last writer's, whoever hosts now. Stored replies may also hold an earlier one."""
    titlers = [row["by"] for row in await transaction.connection.fetch(_TITLERS, transaction.tournament.id)]
    if titlers[-1:] == [player_id]:
        transaction.tournament.name = ERASED_TITLE
    if player_id in titlers:
        await erase_from_replies(transaction.connection, transaction.tournament.id)


async def _erase_promises(connection: Connection, player_id: str) -> None:
    """From flagged trades, and those yet to be appraised. Tables still name a guest whose entry is another's."""
    tables = await connection.fetch(_SEATS, player_id)
    seats = {table["game_id"]: [place - 1 for place in table["places"]] for table in tables}
    for game_id, seq, stored in await connection.fetch(_TRADES, list(seats)):
        offer = msgspec.msgpack.decode(stored, type=v1.Offer)
        if (erased := erase_promise(offer, seats[game_id])) != offer:
            query = "UPDATE tournament_trades SET offer = $3 WHERE game_id = $1 AND seq = $2"
            await connection.execute(query, game_id, seq, encode(erased))
    for tournament_id, flag_id, stored in await connection.fetch(_FLAGS, [table["tournament"] for table in tables]):
        flag = msgspec.msgpack.decode(stored, type=v1.TournamentFlag)
        if (erased := erase_promise(flag.offer, seats.get(flag.game_id, ()))) != flag.offer:
            query = "UPDATE tournament_flags SET flag = $3 WHERE tournament = $1 AND id = $2"
            await connection.execute(query, tournament_id, flag_id, encode(replace(flag, offer=erased)))


async def _leave_desk(transaction: TournamentTransaction, player_id: str) -> None:
    tournament = transaction.tournament
    if player_id in tournament.cohosts:
        tournament.cohosts.remove(player_id)
    elif player_id == tournament.host and tournament.cohosts:
        tournament.host = tournament.cohosts.pop(0)
        await transaction.log("host_changed", f"The host is deleted, and player {tournament.host} takes over.")
    elif player_id == tournament.host and tournament.is_live:
        await cancel(transaction, "Its only host is deleted.")
