"""Matchmaking's rows. `IdempotencyStore` runs the inserts, in the transaction that claims the request's key."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any, NamedTuple

import asyncpg
import msgspec

from landlord import v1
from landlord.rules import differences, resolve_rules
from landlord.runtime.db.pool import Connection, Database
from landlord.runtime.ids import is_id

from .idempotency.store import Insert


class Guest(NamedTuple):
    id: str
    name: str
    token_id: str


class SavedRules(NamedTuple):
    id: str
    number: int
    """Its place in the order of saving."""
    owner: str | None
    name: str
    rules: v1.Rules
    created_at: datetime

    def present(self) -> v1.RuleSet:
        """The links are left to the gateway, which knows the server's address."""
        return v1.RuleSet(
            id=self.id,
            name=self.name,
            rules=self.rules,
            differences=differences(self.rules),
            url="",
            qr_svg_url="",
            qr_png_url="",
            created_at=self.created_at,
        )


class Store:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def existing(self, player_ids: Iterable[str]) -> set[str]:
        """Those that exist."""
        query = "SELECT id FROM players WHERE id = ANY($1) AND NOT deleted"
        return {row["id"] for row in await self._database.fetch(query, list(filter(is_id, player_ids)))}

    async def guest_as_made(self, player_id: str) -> Guest:
        """With the token that it was first given, even if that has since been revoked."""
        query = "SELECT id, name, coalesce(first_token_id, token_id) FROM players WHERE id = $1"
        (row,) = await self._database.fetch(query, player_id)
        return Guest(*row)

    async def rule_set(self, rule_set_id: str) -> SavedRules | None:
        async with self._database.connection() as connection:
            return await read_rule_set(connection, rule_set_id)

    async def rule_sets(self, owner: str, before: int | None, limit: int) -> list[SavedRules]:
        """The newest first."""
        query = """
            SELECT * FROM rule_sets WHERE owner = $1 AND ($2::bigint IS NULL OR number < $2)
            ORDER BY number DESC LIMIT $3
        """
        return [saved_rules(row) for row in await self._database.fetch(query, owner, before, limit)]


async def read_rule_set(connection: Connection, rule_set_id: str) -> SavedRules | None:
    row = await connection.fetchrow("SELECT * FROM rule_sets WHERE id = $1", rule_set_id)
    return None if row is None else saved_rules(row)


def insert_guest(guest: Guest) -> Insert:
    return _insert("INSERT INTO players (id, name, token_id) VALUES ($1, $2, $3)", *guest)


def insert_rule_set(rule_set_id: str, owner: str, name: str, rules: v1.Rules) -> Insert:
    query = "INSERT INTO rule_sets (id, owner, name, rules) VALUES ($1, $2, $3, $4)"
    return _insert(query, rule_set_id, owner, name, msgspec.json.encode(rules).decode())


def _insert(query: str, *arguments: object) -> Insert:
    async def insert(connection: Connection) -> None:
        await connection.execute(query, *arguments)

    return insert


def saved_rules(row: asyncpg.Record) -> SavedRules:
    rules = msgspec.convert(over_classic(msgspec.json.decode(row["rules"])), v1.Rules)
    return SavedRules(row["id"], row["number"], row["owner"], row["name"], rules, row["created_at"])


def over_classic(options: dict[str, Any]) -> dict[str, Any]:
    """An option that a later release has added takes its classic value."""
    return msgspec.structs.asdict(resolve_rules()) | options
