"""Whom the seating rules keep apart, and where a round falls short of them."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from landlord import v1
from landlord.phrases import Listing, Phrase, Wording, phrase
from landlord.runtime.db.pool import Connection
from landlord.tournaments.pairing import forced_meetings, groups_by
from landlord.tournaments.rosters import group_key

from .columns import read_names_for_hosts
from .store.columns import read_columns
from .store.seating_rules import read_seating_rules, save_seating_rules

_CONFLICTS_SHOWN = 200


class Group(NamedTuple):
    """Entrants to keep apart."""

    column: str | None
    """The column in which they have the same value, or None if a host named them."""
    entrants: list[int]


async def read_groups(connection: Connection, tournament_id: str, rules: v1.SeatingRules) -> list[Group]:
    """Return the groups that the rules come to, with the entrants that there are now."""
    groups = [Group(None, group.entrant_ids) for group in rules.apart]
    cells = await read_columns(connection, tournament_id) if rules.apart_columns else {}
    for heading in rules.apart_columns:
        values = ((entrant, group_key(columns, heading)) for entrant, columns in cells.items())
        groups += [Group(heading, entrants) for entrants in groups_by(values)]
    return groups


async def find_conflicts(
    connection: Connection, tournament_id: str, round_number: int, tables: Sequence[Sequence[int]], wording: Wording
) -> v1.SeatingConflicts:
    """Check a round's tables, given in order of number, against the rules as they now are."""
    rules = await read_seating_rules(connection, tournament_id)
    groups = await read_groups(connection, tournament_id, rules)
    table_of = {entrant: number for number, table in enumerate(tables, 1) for entrant in table}
    names = await read_names_for_hosts(connection, tournament_id, wording) if groups or rules.fixed else {}
    found = []
    for number, group, seats in forced_meetings(tables, [group.entrants for group in groups]):
        entrants, column = [tables[number - 1][seat] for seat in seats], groups[group].column
        text = _meeting(Listing([names[entrant] for entrant in entrants]), number, round_number, column)
        found.append((number, v1.SeatingConflictKind.MET, entrants, column, text))
    for fixed in rules.fixed:
        if (number := table_of.get(fixed.entrant_id, fixed.table)) != fixed.table:
            text = phrase(
                "{name} is at table {table} of round {round}, and not {fixed}.",
                name=names[fixed.entrant_id],
                table=number,
                round=round_number,
                fixed=fixed.table,
            )
            found.append((number, v1.SeatingConflictKind.MOVED, [fixed.entrant_id], None, text))
    conflicts = [
        v1.SeatingConflict(
            round=round_number, table=number, kind=kind, entrant_ids=entrants, column=column, text=wording.word(text)
        )
        for number, kind, entrants, column, text in sorted(found, key=lambda each: each[0])[:_CONFLICTS_SHOWN]
    ]
    return v1.SeatingConflicts(conflicts=conflicts, more=len(found) - len(conflicts))


def _meeting(names: Listing, table: int, round_number: int, column: str | None) -> Phrase:
    if column:
        return phrase(
            "{names} share table {table} of round {round}, though they have the same {column}.",
            names=names,
            table=table,
            round=round_number,
            column=column,
        )
    return phrase(
        "{names} share table {table} of round {round}, though they were to be kept apart.",
        names=names,
        table=table,
        round=round_number,
    )


async def forget_entrant(connection: Connection, tournament_id: str, entrant_id: int) -> None:
    """Take an entrant out of a locked tournament's seating rules."""
    rules = await read_seating_rules(connection, tournament_id)
    groups = [replace(each, entrant_ids=[e for e in each.entrant_ids if e != entrant_id]) for each in rules.apart]
    left = replace(
        rules,
        apart=[group for group in groups if len(group.entrant_ids) > 1],
        fixed=[fixed for fixed in rules.fixed if fixed.entrant_id != entrant_id],
    )
    if left != rules:
        await save_seating_rules(connection, tournament_id, left)
