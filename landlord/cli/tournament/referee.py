"""Referee commands: pausing, extending, ending and scoring a table, the audit log, and flagged trades."""

from itertools import zip_longest
from typing import TYPE_CHECKING

from .connection import connect
from .error import CommandError
from .options import DEFAULT_ACCESS, Access, Entrant, Reason, Round, Table, Tournament
from .settings import number, seconds

if TYPE_CHECKING:
    from landlord import v1


def pause(tournament: Tournament, table: Table, /, *, reason: Reason = None, access: Access = DEFAULT_ACCESS) -> None:
    """Stop a table's game and its clocks."""
    with connect(access) as session:
        found = session.tournament(tournament)
        done = session.client.pause_tournament_table(found.id, session.table(found, table).id, reason=reason)
        session.say(done, f"Table {table} is paused.")


def resume(tournament: Tournament, table: Table, /, *, access: Access = DEFAULT_ACCESS) -> None:
    """Let a paused table go on."""
    with connect(access) as session:
        found = session.tournament(tournament)
        done = session.client.resume_tournament_table(found.id, session.table(found, table).id)
        session.say(done, f"Table {table} goes on.")


def add_time(
    tournament: Tournament,
    table: Table,
    time: str,
    /,
    *,
    entrant: str | None = None,
    reason: Reason = None,
    access: Access = DEFAULT_ACCESS,
) -> None:
    """Give a table, or one of its entrants, more time.

    Args:
        time: Such as 90s or 10m.
        entrant: The name or number of the one whose time bank gets it.
    """
    with connect(access) as session:
        found = session.tournament(tournament)
        at = session.table(found, table)
        entrant_id = None if entrant is None else _seated(at, entrant)
        done = session.client.add_tournament_time(found.id, at.id, seconds(time), entrant_id=entrant_id, reason=reason)
        session.say(done, f"{entrant or f'Table {table}'} has {time} more.")


def end(tournament: Tournament, table: Table, /, *, reason: Reason = None, access: Access = DEFAULT_ACCESS) -> None:
    """End a table's game now, ranked as it stands."""
    with connect(access) as session:
        found = session.tournament(tournament)
        done = session.client.end_tournament_table(found.id, session.table(found, table).id, reason=reason)
        session.say(done, f"The game at table {table} is ended, and will be ranked as it stands.")


def result(
    tournament: Tournament,
    table: Table,
    /,
    *order: Entrant,
    ranks: str | None = None,
    worths: str | None = None,
    round_number: Round = None,
    reason: Reason = None,
    access: Access = DEFAULT_ACCESS,
) -> None:
    """Enter a table's result, or correct it. Name everyone at the table, the winner first.

    Args:
        ranks: Where there are ties, the rank of each entrant named, as in 1,1,3,4.
        worths: The final worth of each entrant named, as in 2400,1900,800,0.
        reason: Needed if the table has a game, or a result already.
    """
    from landlord import v1

    from .wording import table_rows

    with connect(access) as session:
        found = session.tournament(tournament)
        at = session.table(found, table, round_number)
        ids = [_seated(at, entrant) for entrant in order]
        if sorted(ids) != sorted(seat.entrant_id for seat in at.seats):
            raise CommandError(f"Name each of these once, the winner first: {', '.join(s.name for s in at.seats)}.")
        places = _one_each("--ranks", ranks, len(ids)) or range(1, len(ids) + 1)
        amounts = _one_each("--worths", worths, len(ids))
        placings = [
            v1.TournamentPlacing(entrant_id=entrant_id, rank=rank, worth=worth)
            for entrant_id, rank, worth in zip_longest(ids, places, amounts)
        ]
        done = session.client.set_tournament_result(found.id, at.id, placings=placings, reason=reason)
        if session.wants_json:
            session.say(done)
        else:
            session.show("tables", [done], "Result", table_rows([done]))


def log(tournament: Tournament, /, *, access: Access = DEFAULT_ACCESS) -> None:
    """Show the audit log: who did what, and why."""
    from .session import PAGE_ITEMS
    from .wording import Row, local_time

    with connect(access) as session:
        found = session.tournament(tournament)
        entries = list(session.client.iter_tournament_log(found.id, limit=PAGE_ITEMS))
        entrants = session.entrants(found)
        names = {entrant.id: entrant.name for entrant in entrants}
        actors = {entrant.player: entrant.name for entrant in entrants} | {None: "server", found.host: "host"}
        rows: list[Row] = [
            {
                "Time": local_time(entry.at),
                "By": actors.get(entry.by, entry.by),
                "What": entry.text,
                "Entrant": names.get(entry.entrant_id or 0),
                "Reason": entry.reason,
            }
            for entry in entries
        ]
        session.show("entries", entries, "Audit log", rows)


def flags(tournament: Tournament, /, *, access: Access = DEFAULT_ACCESS) -> None:
    """Show the trades that were far from fair, by the computer players' valuation."""
    from .session import PAGE_ITEMS
    from .wording import Row

    with connect(access) as session:
        found = session.tournament(tournament)
        flagged = list(session.client.iter_tournament_flags(found.id, limit=PAGE_ITEMS))
        names = {entrant.id: entrant.name for entrant in session.entrants(found)}
        tables = {table.id: table for table in session.tables(found, None)}
        rows: list[Row] = [
            {
                "Round": tables[flag.table_id].round,
                "Table": tables[flag.table_id].number,
                "Better off": f"{names[flag.favoured]} ({flag.favoured_gain:+,})",
                "Worse off": f"{names[flag.disfavoured]} ({flag.disfavoured_gain:+,})",
                "Game": flag.game_id,
                "Event": flag.seq,
            }
            for flag in flagged
        ]
        session.show("flags", flagged, "Flagged trades", rows)


def _seated(table: "v1.TournamentTable", entrant: str) -> int:
    from .session import pick

    return pick(entrant, {seat.entrant_id: seat.name for seat in table.seats}, f"at table {table.number}")


def _one_each(option: str, text: str | None, count: int) -> list[int]:
    numbers = [] if text is None else [number(part) for part in text.split(",")]
    if numbers and len(numbers) != count:
        raise CommandError(f"{option} needs {count} numbers, one for each entrant, and has {len(numbers)}.")
    return numbers
