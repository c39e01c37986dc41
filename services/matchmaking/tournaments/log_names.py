"""Naming people in the audit log. It is stored with their numbers, so a new name or a deletion reaches every line."""

import re

from landlord import v1
from landlord.locales import ENGLISH, language
from landlord.phrases import PLAIN
from landlord.runtime.db.pool import Connection

from ..accounts.store.players import read_players
from .columns import read_names_for_hosts
from .log_wording import as_phrase, old_name
from .store.entrants import entries_of

_MENTION = re.compile(r"\b[Ee]ntrant (?P<entrant>\d{1,9})\b|\b[Pp]layer (?P<player>[\w-]+)")


async def name_people(
    connection: Connection, tournament_id: str, entries: list[v1.TournamentLogEntry], lang: str | None
) -> None:
    """Word the entries in a language, with names for the entrants and players that they mention, and their authors'."""
    wording = PLAIN if lang is None or lang == ENGLISH else language(lang)
    mentions = [found for entry in entries for found in _MENTION.finditer(entry.text)]
    authors = list({entry.by for entry in entries if entry.by})
    entrants = await read_names_for_hosts(connection, tournament_id, wording)
    players = await read_players(connection, [*authors, *(found["player"] for found in mentions if found["player"])])
    names = {player.id: player.name for player in players.values()}
    names |= {
        entry.player: entry.name for entry in await entries_of(connection, tournament_id, authors) if entry.player
    }
    names = {player: wording.person(name) for player, name in names.items()}

    def name(found: re.Match[str]) -> str:
        return entrants.get(int(found["entrant"] or 0)) or names.get(found["player"], found[0])

    def with_names(text: str) -> str:
        return _MENTION.sub(name, text)

    for entry in entries:
        text = as_phrase(entry.text, with_names) if wording is not PLAIN else None
        entry.text = wording.word(text) if text else with_names(entry.text)
        entry.by_name = names.get(entry.by or "")
        if wording is not PLAIN and entry.action == "entrant_renamed" and (reason := old_name(entry.reason or "")):
            entry.reason = wording.word(reason)
