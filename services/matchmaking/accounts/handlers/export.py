"""The handler that exports a player's personal data."""

import re
from collections.abc import Sequence
from typing import get_args, get_origin, get_type_hints

from landlord import errors, v1
from landlord.runtime import operations
from landlord.runtime.bus.messages import Call
from landlord.runtime.bus.server import handles
from landlord.runtime.pagination import fill_page

from ..context import AccountsContext
from ..personal_data import SourceGroup
from ..store.players import read_created_at

LISTS = {get_args(hint)[0]: name for name, hint in get_type_hints(v1.PersonalData).items() if get_origin(hint) is list}

_CURSOR = re.compile(r"([0-9]{1,3})-([0-9]{1,9})")


class ExportHandlers:
    """Gathers personal data from every feature."""

    def __init__(self, accounts: AccountsContext, sources: Sequence[SourceGroup]) -> None:
        self._accounts = accounts
        self._sources = sources

    @handles(operations.EXPORT_ME)
    async def export_me(self, call: Call[v1.ExportMeRequest]) -> v1.PersonalData:
        """Return a page of the caller's data.

        The cursor is the number of a group of sources, and an offset in its items.
        """
        player = await self._accounts.caller(call)
        if not (place := _CURSOR.fullmatch(call.body.after or "0-0")) or int(place[1]) >= len(self._sources):
            raise errors.BAD_CURSOR_EXPORT()
        first, skipped = int(place[1]), int(place[2])
        async with self._accounts.database.connection() as connection:
            created_at = await read_created_at(connection, player.id)
            page = v1.PersonalData(player=player.own_view(), created_at=created_at)
            items: list[object] = []
            for number, group in enumerate(self._sources[first:], first):
                earlier = len(items)
                items += [item for source in group for item in await source.export(connection, player.id)][skipped:]
                if len(fitting := fill_page(items)) < len(items):
                    items, page.next_after = fitting, f"{number}-{skipped + len(fitting) - earlier}"
                    break
                skipped = 0
        for item in items:
            getattr(page, LISTS[type(item)]).append(item)
        return page
