"""SQL for players of every kind: guests, accounts, apps and apps' users."""

from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

import asyncpg

from landlord import v1
from landlord.runtime.db.pool import Connection, Database
from landlord.runtime.ids import is_id, new_id

from ..player import Kind, Player
from .pagination import PageRequest, read_page

COLUMNS = ", ".join(Player._fields)
_END_OWN_TOKEN = """
    UPDATE players SET token_id = $2, first_token_id = coalesce(players.first_token_id, players.token_id)
    FROM players AS before WHERE players.id = $1 AND before.id = $1
    RETURNING before.token_id
"""
_APPS_OF = "SELECT id, name, created_at FROM players WHERE owner = $1 AND NOT deleted"
_USERS_OF = f"SELECT {COLUMNS} FROM players WHERE app_id = $1 AND NOT deleted"


class Guest(NamedTuple):
    """A guest, with the id of its token."""

    id: str
    name: str
    token_id: str


def as_player(row: asyncpg.Record) -> Player:
    """Build a player from a row that starts with `COLUMNS`."""
    return Player(row["id"], Kind(row["kind"]), *row[2 : len(Player._fields)])


async def read_players(connection: Connection, player_ids: Iterable[str]) -> dict[str, Player]:
    """Read players by id, deleted ones included."""
    query = f"SELECT {COLUMNS} FROM players WHERE id = ANY($1)"
    rows = await connection.fetch(query, list(filter(is_id, player_ids)))
    return {row["id"]: as_player(row) for row in rows}


async def read_if_present(connection: Connection, player_id: str) -> Player | None:
    """Read a player, unless it is unknown or deleted."""
    player = (await read_players(connection, [player_id])).get(player_id)
    return None if player is None or player.deleted else player


async def read_player(connection: Connection, player_id: str) -> Player:
    """Read a player that is known to exist."""
    return (await read_players(connection, [player_id]))[player_id]


async def read_by_username(connection: Connection, username: str) -> Player | None:
    """Read an account by its username, in any letter case. A deleted account has no username."""
    query = f"SELECT {COLUMNS} FROM players WHERE lower(username) = lower($1) AND username IS NOT NULL"
    row = await connection.fetchrow(query, username)
    return None if row is None else as_player(row)


async def read_existing(database: Database, player_ids: Iterable[str]) -> set[str]:
    """Return the ids that belong to players who have not been deleted."""
    query = "SELECT id FROM players WHERE id = ANY($1) AND NOT deleted"
    return {row["id"] for row in await database.fetch(query, list(filter(is_id, player_ids)))}


async def insert_guest(connection: Connection, guest: Guest) -> None:
    """Insert a guest."""
    await connection.execute("INSERT INTO players (id, name, token_id) VALUES ($1, $2, $3)", *guest)


async def read_guest_as_made(database: Database, player_id: str) -> Guest:
    """Read a guest with the token that it was first given, even if that has since been revoked."""
    query = "SELECT id, name, coalesce(first_token_id, token_id) FROM players WHERE id = $1"
    (row,) = await database.fetch(query, player_id)
    return Guest(*row)


async def lock_player(connection: Connection, player_id: str | None) -> None:
    """Lock a player's row. This serialises changes to its credentials, so that none races with a revocation."""
    await connection.execute("SELECT FROM players WHERE id = $1 FOR NO KEY UPDATE", player_id)


async def end_own_token(connection: Connection, player_id: str) -> list[str]:
    """Revoke the token in a player's row, and return its id. It is a guest's, or part of all an app user's tokens."""
    return [row[0] for row in await connection.fetch(_END_OWN_TOKEN, player_id, new_id())]


def as_app(row: asyncpg.Record) -> v1.App:
    """Build an app from its row."""
    return v1.App(id=row["id"], name=row["name"], created_at=row["created_at"])


async def owns_app(connection: Connection, app_id: str, owner: str) -> bool:
    """Whether an app exists and has this owner."""
    query = "SELECT EXISTS (SELECT FROM players WHERE id = $1 AND owner = $2 AND NOT deleted)"
    return bool(await connection.fetchval(query, app_id, owner))


async def read_apps(connection: Connection, owner: str) -> list[asyncpg.Record]:
    """Read the rows of a player's apps."""
    return await connection.fetch(_APPS_OF, owner)


async def insert_app(connection: Connection, name: str, owner: str) -> asyncpg.Record:
    """Insert an app, and return its row."""
    query = "INSERT INTO players (id, token_id, kind, name, owner) VALUES ($1, $2, 'app', $3, $4) RETURNING *"
    (row,) = await connection.fetch(query, new_id(), new_id(), name, owner)
    return row


async def read_app_page(connection: Connection, owner: str, request: PageRequest) -> tuple[list[v1.App], str | None]:
    """Read a page of a player's apps, and the next cursor."""
    return await read_page(connection, _APPS_OF, owner, "id", request, as_app)


async def read_app(connection: Connection, owner: str, app_id: str) -> asyncpg.Record | None:
    """Read the row of one of a player's apps."""
    return await connection.fetchrow(f"{_APPS_OF} AND id = $2", owner, app_id)


async def read_app_user_page(
    connection: Connection, app_id: str, request: PageRequest
) -> tuple[list[Player], str | None]:
    """Read a page of an app's users, and the next cursor."""
    return await read_page(connection, _USERS_OF, app_id, "app_user", request, as_player)


async def upsert_app_user(connection: Connection, app_id: str, user: str, name: str | None) -> asyncpg.Record:
    """Create or rename an app's user, and return its `COLUMNS` and `token_id`."""
    query = f"""
        INSERT INTO players (id, token_id, kind, app_id, app_user, name)
        VALUES ($1, $2, 'app_user', $3, $4, coalesce($5, 'Player'))
        ON CONFLICT (app_id, app_user) WHERE app_id IS NOT NULL DO UPDATE SET name = coalesce($5, players.name)
        RETURNING {COLUMNS}, token_id
    """
    (row,) = await connection.fetch(query, new_id(), new_id(), app_id, user, name)
    return row


async def read_app_user(connection: Connection, app_id: str, user: str) -> asyncpg.Record | None:
    """Read the `COLUMNS` and `token_id` of an app's user."""
    query = f"SELECT {COLUMNS}, token_id FROM players WHERE app_id = $1 AND app_user = $2"
    return await connection.fetchrow(query, app_id, user)


async def set_banned(connection: Connection, id_or_username: str, banned: bool) -> str | None:
    """Ban or unban a player, and return its id if it exists."""
    # An id is public and a username is anyone's to take, so the id comes first.
    query = """
        UPDATE players SET banned = $2 WHERE NOT deleted AND id = coalesce(
            (SELECT id FROM players WHERE id = $1),
            (SELECT id FROM players WHERE lower(username) = lower($1) AND username IS NOT NULL)
        ) RETURNING id
    """
    found: str | None = await connection.fetchval(query, id_or_username, banned)
    return found


async def mark_deleted(connection: Connection, player_id: str, name: str) -> None:
    """Mark a player as deleted, replace its name, and clear its other personal columns."""
    query = """
        UPDATE players SET deleted = true, name = $2, username = NULL, password_hash = NULL, app_user = NULL
        WHERE id = $1
    """
    await connection.execute(query, player_id, name)


async def lock_dependants(connection: Connection, player_id: str, limit: int) -> list[asyncpg.Record]:
    """Lock some of an account's apps or of an app's users, and return rows of their ids."""
    query = """
        SELECT id FROM players WHERE $1 IN (owner, app_id) AND NOT deleted LIMIT $2 FOR NO KEY UPDATE
    """
    return await connection.fetch(query, player_id, limit)


async def read_created_at(connection: Connection, player_id: str) -> datetime:
    """Return when a player was created."""
    found: datetime = await connection.fetchval("SELECT created_at FROM players WHERE id = $1", player_id)
    return found


async def read_login(database: Database, username: str, network: bytes) -> asyncpg.Record | None:
    """Read an account's id and password hash, and whether it has a session from this network."""
    query = """
        SELECT id, password_hash, EXISTS (SELECT FROM sessions WHERE player = players.id AND network = $2)
        FROM players WHERE lower(username) = lower($1) AND username IS NOT NULL
    """
    return await database.fetchrow(query, username, network)


async def read_password_hash(source: Database | Connection, player_id: str) -> str | None:
    """Return an account's password hash."""
    found: str | None = await source.fetchval("SELECT password_hash FROM players WHERE id = $1", player_id)
    return found


async def read_all_apps(connection: Connection, owner: str) -> list[v1.App]:
    """Read all of a player's apps, in order of id."""
    return [as_app(row) for row in await connection.fetch(f"{_APPS_OF} ORDER BY id", owner)]


async def rename_player(connection: Connection, player_id: str, name: str) -> None:
    """Set a player's name."""
    await connection.execute("UPDATE players SET name = $2 WHERE id = $1", player_id, name)


async def lock_with_apps(connection: Connection, player_id: str) -> list[str]:
    """Lock a player and its apps, and return their ids."""
    # Locked, so that a key that is about to be revoked cannot make another meanwhile.
    query = "SELECT id FROM players WHERE $1 IN (id, owner) ORDER BY id FOR NO KEY UPDATE"
    return [row["id"] for row in await connection.fetch(query, player_id)]


async def read_user_ids(connection: Connection, app_ids: list[str]) -> list[str]:
    """Return the ids of these apps' users."""
    return [row["id"] for row in await connection.fetch("SELECT id FROM players WHERE app_id = ANY($1)", app_ids)]


async def make_account(
    connection: Connection, guest_id: str, username: str, password_hash: str, is_bot: bool, name: str | None
) -> None:
    """Turn a guest into an account. Raises `UniqueViolationError` if the username is taken."""
    query = """
        UPDATE players SET kind = 'account', username = $2, password_hash = $3, is_bot = $4, name = coalesce($5, name)
        WHERE id = $1
    """
    await connection.execute(query, guest_id, username, password_hash, is_bot, name)


async def set_password_hash(connection: Connection, player_id: str, password_hash: str) -> None:
    """Replace an account's password hash."""
    await connection.execute("UPDATE players SET password_hash = $2 WHERE id = $1", player_id, password_hash)


async def insert_tokenless_guest(connection: Connection, name: str) -> str:
    """Insert a guest whose guest token is marked as ended from the start, and return its id."""
    query = "INSERT INTO players (id, name, token_id, first_token_id) VALUES ($1, $2, $3, '')"
    await connection.execute(query, guest_id := new_id(), name, new_id())
    return guest_id


async def holds_guest_token(connection: Connection, player_id: str) -> bool:
    """Whether a player still has a guest's token that works."""
    query = "SELECT kind = 'guest' OR first_token_id IS NULL FROM players WHERE id = $1"
    return bool(await connection.fetchval(query, player_id))


async def read_recipients(connection: Connection, player_ids: list[str]) -> dict[str, asyncpg.Record]:
    """By id, the `app_id` and `app_user` of those players who have not been deleted."""
    query = "SELECT id, app_id, app_user FROM players WHERE id = ANY($1) AND NOT deleted"
    return {row["id"]: row for row in await connection.fetch(query, player_ids)}


async def share_lock_app_of(connection: Connection, player_id: str | None) -> None:
    """Take a shared lock on the app whose user a player is, if any."""
    query = "SELECT FROM players WHERE id = (SELECT app_id FROM players WHERE id = $1) FOR SHARE"
    await connection.execute(query, player_id)


async def read_guest_token_id(connection: Connection, player_id: str | None) -> str | None:
    """Return a guest's token id, unless it is deleted or banned or has become an account."""
    # Once a guest has become an account it is its owner's alone, and no join link opens it.
    query = "SELECT token_id FROM players WHERE id = $1 AND kind = 'guest' AND NOT deleted AND NOT banned"
    found: str | None = await connection.fetchval(query, player_id)
    return found


async def make_guests(connection: Connection, names: list[str]) -> list[str]:
    """Insert a guest for each name, and return their ids. Nobody has their tokens yet."""
    ids, token_ids = [new_id() for _ in names], [new_id() for _ in names]
    query = "INSERT INTO players (id, name, token_id) SELECT * FROM unnest($1::text[], $2::text[], $3::text[])"
    await connection.execute(query, ids, names, token_ids)
    return ids


def join_player_sql(player_id: str) -> str:
    """SQL that joins the row of the player whose id is this SQL expression."""
    return f"JOIN players ON players.id = {player_id}"


def player_name_sql(player_id: str) -> str:
    """SQL for the name of the player whose id is this SQL expression."""
    return f"(SELECT name FROM players WHERE id = {player_id})"


def player_created_at_sql(player_id: str) -> str:
    """SQL for the creation time of the player whose id is this SQL expression."""
    return f"(SELECT created_at FROM players WHERE id = {player_id})"
