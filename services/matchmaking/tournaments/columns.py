"""A host's view of the entrants' other columns.

Only a host's own reads have them. A write's reply is stored and a stream's frame is shared, so neither may.
"""

from collections import Counter

from msgspec.structs import replace

from landlord import v1
from landlord.phrases import Wording
from landlord.runtime.bus.messages import encode
from landlord.runtime.db.pool import Connection
from landlord.tournaments.rosters import distinct_names, name_key

from .store.columns import read_columns
from .store.entrants import read_all_entrants

# A page must fit one message on the bus.
_MAX_PAGE_BYTES = 600_000


async def with_columns(
    connection: Connection, tournament_id: str, entrants: list[v1.TournamentEntrant]
) -> list[v1.TournamentEntrant]:
    """Give entrants their columns, and return as many of them as fit a page."""
    columns = await read_columns(connection, tournament_id, [entrant.id for entrant in entrants])
    page, page_bytes = [], 0
    for entrant in entrants:
        cells = [v1.RosterCell(heading=title, value=value) for title, value in columns.get(entrant.id, {}).items()]
        shown = replace(entrant, columns=cells)
        if (page_bytes := page_bytes + len(encode(shown))) > _MAX_PAGE_BYTES:
            break
        page.append(shown)
    return page


async def read_names_for_hosts(connection: Connection, tournament_id: str, wording: Wording) -> dict[int, str]:
    """Read each entrant's name, a namesake's with what tells it apart."""
    names = {each.id: wording.person(each.name) for each in await read_all_entrants(connection, tournament_id)}
    bearers = Counter(map(name_key, names.values()))
    namesakes = {each: name for each, name in names.items() if bearers[name_key(name)] > 1}
    columns = await read_columns(connection, tournament_id, namesakes) if namesakes else {}
    told = distinct_names({each: (name, columns.get(each, {})) for each, name in namesakes.items()})
    return names | told
