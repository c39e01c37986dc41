"""Commands for entrants: importing, adding, join links, check-in, withdrawal and disqualification."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from cyclopts import Parameter

from .connection import connect
from .error import CommandError
from .options import DEFAULT_ACCESS, Access, Entrant, Flag, NeededReason, Reason, Tournament

if TYPE_CHECKING:
    from landlord import v1

    from .session import Session

_MAX_UPLOAD_BYTES = 512 * 1024


def import_roster(
    tournament: Tournament,
    roster: Annotated[Path, Parameter(allow_leading_hyphen=True)],
    /,
    *,
    sheet: str | None = None,
    encoding: str | None = None,
    access: Access = DEFAULT_ACCESS,
) -> None:
    """Enter the names in a spreadsheet: all of them, or none.

    Args:
        roster: A CSV or XLSX file with a `name` column, or - for standard input.
        sheet: The sheet to read, if several have names.
        encoding: The encoding of a CSV file that is not Unicode, such as cp1250.
    """
    with connect(access) as session:
        data = sys.stdin.buffer.read() if roster == Path("-") else roster.read_bytes()
        _report(session, enter_roster(session, session.tournament(tournament), data, sheet, encoding))


def enter_roster(
    session: "Session", tournament: "v1.Tournament", data: bytes, sheet: str | None = None, encoding: str | None = None
) -> "v1.TournamentIntake":
    """Add the entrants in a CSV or XLSX file to a tournament."""
    if sheet is None and encoding is None and len(data) <= _MAX_UPLOAD_BYTES:
        return session.client.import_tournament_roster(tournament.id, data)

    from landlord import v1

    # The server takes neither a sheet nor an encoding, so this file is read here.
    entries = [v1.TournamentEntry(name=name) for name in names_in(data, sheet, encoding)]
    return session.client.add_tournament_entrants(tournament.id, entrants=entries)


def names_in(data: bytes, sheet: str | None = None, encoding: str | None = None) -> list[str]:
    """The names in a CSV or XLSX roster. Raises `CommandError` if it is invalid."""
    from landlord.tournaments.rosters import RosterError, read_entrants

    try:
        return [row.name for row in read_entrants(data, sheet=sheet, encoding=encoding)]
    except RosterError as error:
        raise CommandError(str(error)) from None


def add(
    tournament: Tournament,
    /,
    *names: str,
    player: Annotated[list[str] | None, Parameter(negative=())] = None,
    bot: Annotated[list[Literal["easy", "normal", "expert"]] | None, Parameter(negative=())] = None,
    access: Access = DEFAULT_ACCESS,
) -> None:
    """Enter people by name, players by id, or computer players.

    Args:
        names: Each gets a personal link.
        player: The id of a guest, an account or a bot account. It may be given again.
        bot: A computer player of this level. It may be given again.
    """
    from landlord import v1

    with connect(access) as session:
        entries = [v1.TournamentEntry(name=name) for name in names]
        entries += [v1.TournamentEntry(player=each) for each in player or []]
        entries += [v1.TournamentEntry(bot=v1.BotLevel(level)) for level in bot or []]
        if not entries:
            raise CommandError("Say whom to add: names, --player or --bot.")
        _report(session, session.client.add_tournament_entrants(session.tournament(tournament).id, entrants=entries))


def entrants(tournament: Tournament, /, *, access: Access = DEFAULT_ACCESS) -> None:
    """List the entrants, with who has opened their link and who has checked in."""
    from .wording import entrant_row

    with connect(access) as session:
        found = session.entrants(session.tournament(tournament))
        session.show("entrants", found, "Entrants", [entrant_row(entrant) for entrant in found])


def links(tournament: Tournament, /, *who: Entrant, access: Access = DEFAULT_ACCESS) -> None:
    """Print personal links: everyone's, or those of the entrants named. Whoever holds one can play as that entrant."""
    with connect(access) as session:
        found = session.tournament(tournament)
        wanted = session.entrant_ids(found, who) if who else None
        linked = [each for each in session.entrants(found) if each.join_url and (not wanted or each.id in wanted)]
        if not linked:
            raise CommandError("There are no such links that you may see. Hosts see all but computer players'.")
        # Lines and not a table, which would break a link in two.
        session.say({"entrants": linked}, *(f"{entrant.name}  {entrant.join_url}" for entrant in linked))


def check_in(
    tournament: Tournament,
    /,
    *who: Entrant,
    everyone: Annotated[Flag, Parameter(name="--all")] = False,
    access: Access = DEFAULT_ACCESS,
) -> None:
    """Say that entrants are here. It also brings back a no-show.

    Args:
        everyone: Everyone who has a place or is waiting for one.
    """
    from .wording import counted

    with connect(access) as session:
        if bool(who) == everyone:
            raise CommandError("Name the entrants, or give --all.")
        found = session.tournament(tournament)
        if everyone:
            expected = (each for each in session.entrants(found) if each.status in ("entered", "waiting"))
            ids = [each.id for each in expected if not each.checked_in]
        else:
            ids = session.entrant_ids(found, who)
        done = [session.client.check_in_entrant(found.id, entrant_id) for entrant_id in ids]
        session.say({"entrants": done}, f"Checked in {counted(len(done), 'entrant')}.")


def withdraw(
    tournament: Tournament, entrant: Entrant, /, *, reason: Reason = None, access: Access = DEFAULT_ACCESS
) -> None:
    """Take an entrant out, and off any table. The results so far stand."""
    with connect(access) as session:
        done = session.client.withdraw_entrant(*_ids(session, tournament, entrant), reason=reason)
        session.say(done, f"{done.name} has withdrawn.")


def disqualify(
    tournament: Tournament, entrant: Entrant, /, *, reason: NeededReason, access: Access = DEFAULT_ACCESS
) -> None:
    """Put an entrant out, and strike its rank."""
    with connect(access) as session:
        done = session.client.disqualify_entrant(*_ids(session, tournament, entrant), reason)
        session.say(done, f"{done.name} is disqualified.")


def reinstate(
    tournament: Tournament, entrant: Entrant, /, *, reason: Reason = None, access: Access = DEFAULT_ACCESS
) -> None:
    """Undo a withdrawal, a no-show or a disqualification."""
    with connect(access) as session:
        done = session.client.reinstate_entrant(*_ids(session, tournament, entrant), reason=reason)
        session.say(done, f"{done.name} is reinstated, and is now {done.status}.")


def reset_link(tournament: Tournament, entrant: Entrant, /, *, access: Access = DEFAULT_ACCESS) -> None:
    """Take an entry back from whoever opened its link, and print a new link."""
    with connect(access) as session:
        done = session.client.reset_entrant_link(*_ids(session, tournament, entrant))
        session.say(done, f"{done.name}  {done.join_url}")


def _ids(session: "Session", tournament: str, entrant: str) -> tuple[str, int]:
    found = session.tournament(tournament)
    return found.id, session.entrant_ids(found, [entrant])[0]


def _report(session: "Session", intake: "v1.TournamentIntake") -> None:
    from .wording import counted

    waiting = f" The last {intake.waiting} went on the waiting list." if intake.waiting else ""
    session.say(intake, f"Added {counted(len(intake.entrant_ids), 'entrant')}.{waiting}")
