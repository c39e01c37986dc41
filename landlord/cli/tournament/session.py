"""A command's API session: resolving names, printing replies, and turning errors into one-line messages."""

import json
import logging
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

import msgspec

from landlord import v1
from landlord.client import ApiError, Client
from landlord.client.asynchronous import DEFAULT_URL
from landlord.tournaments.rosters import name_key

from ..options import INTERRUPTED
from ..printing import print_line, print_table, printable
from .credentials import read_logins
from .error import CommandError
from .names import Names
from .options import RETRY_S, Access

PAGE_ITEMS = 500

_ID_OR_LINK = re.compile(r"([\w-]{1,64})|https?://.*/tournaments/([\w-]{1,64})(?:/.*)?", re.ASCII)
# Where a refusal advises a field of the API, the option that sets it.
_OPTIONS = {
    "`restart`": "--restart",
    "`despite_worths`": "--despite-worths",
    "set `forfeit` to false": "name them with --played",
    "`changes[0]`: ": "",
}
_FIELD = re.compile("|".join(map(re.escape, _OPTIONS)))
_NO_TOKEN = "You are not logged in. Run `landlord tournament login --name NAME`, or set LANDLORD_TOKEN."


@contextmanager
def open_session(access: Access) -> Iterator["Session"]:
    """Open a session, and exit with a one-line message on an API, file or `CommandError` failure."""
    logging.getLogger("landlord.client").setLevel(logging.ERROR)
    try:
        session = Session(access)
        with session.client:
            yield session
    except ApiError.of("missing_token"):
        sys.exit(_NO_TOKEN)
    except (ApiError, CommandError) as error:
        sys.exit(printable(_FIELD.sub(lambda field: _OPTIONS[field[0]], str(error))))
    except BrokenPipeError:
        raise  # It is no fault of a file, and `main` ends quietly on it.
    except OSError as error:
        sys.exit(printable(f"{error.filename}: {error.strerror}." if error.filename else str(error)))
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)


class Session:
    """An API client with the lookups and the output that the commands share."""

    def __init__(self, access: Access) -> None:
        self.wants_json = access.json
        logins = None if access.url and access.token else read_logins()
        self.client = Client(access.url or (logins and logins.url) or DEFAULT_URL, access.token, retry_s=RETRY_S)
        # A saved token goes only to the server that gave it.
        if logins and not access.token and (saved := logins.tokens.get(self.client.url)):
            self.client = Client(self.client.url, saved, retry_s=RETRY_S)

    def tournament(self, given: str) -> v1.Tournament:
        """Find a tournament by id, link or name. Raises `CommandError` unless exactly one matches."""
        if found := _ID_OR_LINK.fullmatch(given.strip()):
            with suppress(ApiError.of("no_such_tournament")):
                return self.client.get_tournament(found[1] or found[2])
        mine = self.client.iter_tournaments(scope=v1.TournamentScope.MINE) if self.client.token else ()
        named = [each for each in mine if name_key(each.name) == name_key(given)]
        matches = [each for each in named if each.status is not v1.TournamentStatus.CANCELLED] or named
        if len(matches) > 1:
            raise CommandError(f"Several are called {given!r}. Give its id: {', '.join(each.id for each in matches)}.")
        if not matches:
            raise CommandError(f"{given!r} is not a tournament's id, or the name of one of yours at {self.client.url}.")
        return matches[0]

    def entrants(self, tournament: v1.Tournament) -> list[v1.TournamentEntrant]:
        """All of a tournament's entrants."""
        return list(self.client.iter_tournament_entrants(tournament.id, limit=PAGE_ITEMS))

    def names(self, tournament: v1.Tournament) -> Names:
        """The entrants' names as they are now, with namesakes told apart."""
        return Names.of(self.entrants(tournament))

    def entrant_ids(self, tournament: v1.Tournament, given: Sequence[str]) -> list[int]:
        """Resolve entrants' names or numbers to ids. Raises `CommandError` for an unknown or ambiguous one."""
        names = self.names(tournament)
        return [names.pick(each, "in the tournament") for each in given]

    def tables(self, tournament: v1.Tournament, round_number: int | None) -> list[v1.TournamentTable]:
        """The tables of one round, or with None of all rounds."""
        return list(self.client.iter_tournament_tables(tournament.id, round=round_number, limit=PAGE_ITEMS))

    def table(self, tournament: v1.Tournament, number: int, round_number: int | None = None) -> v1.TournamentTable:
        """Find a table by its number, by default in the latest round. Raises `CommandError` if there is none."""
        if not tournament.round:
            raise CommandError("There are no tables yet: no round has started.")
        round_number = tournament.round if round_number is None else round_number
        tables = self.tables(tournament, round_number)
        if found := [table for table in tables if table.number == number]:
            return found[0]
        raise CommandError(f"Round {round_number} has no table {number}. It has {len(tables)}.")

    def say(self, reply: object, *lines: str) -> None:
        """Print `lines`, or with `--json` the reply."""
        if self.wants_json:
            print(json.dumps(msgspec.to_builtins(reply)))
        else:
            for line in lines:
                print_line(line)

    def show(self, key: str, items: Sequence[object], title: str, rows: Sequence[dict[str, object]]) -> None:
        """Print a table without its empty columns, or with `--json` the items under `key`."""
        if self.wants_json or not rows:
            self.say({key: items}, f"{title}: none.")
            return
        headings = [heading for heading in rows[0] if any(row[heading] is not None for row in rows)]
        print_table(title, headings, [[row[heading] for heading in headings] for row in rows])
