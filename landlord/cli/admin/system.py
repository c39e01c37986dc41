"""Admin commands for the whole server: status, bans and archiving."""

import asyncio

from msgspec import Struct

from landlord import errors
from landlord.entry_points import service_names
from landlord.runtime import operations
from landlord.runtime.bus.client import Bus
from landlord.runtime.bus.discovery import BEAT_S
from landlord.v1.accounts_bus import SetBanRequest
from landlord.v1.admin_bus import ArchiveRequest

from ..printing import print_line, print_table
from .games import list_set_aside

_MAX_PLAYER_LENGTH = 100


class Status(Struct):
    """The report of `status`: each service's replicas and health."""

    ok: bool
    replicas: dict[str, int]
    set_aside: int | None
    """How many games are set aside. Null if the board service cannot be asked."""
    troubles: dict[str, str]
    """Why a service that is running cannot do its work."""

    def show(self) -> None:
        """Print the replica counts, and whatever is wrong."""
        print_table("Services", ("Service", "Replicas"), self.replicas.items())
        if missing := [service for service, count in self.replicas.items() if not count]:
            print_line(f"Not heard from: {', '.join(missing)}.")
        for service, trouble in self.troubles.items():
            print_line(f"{service.capitalize()}: {trouble}")
        if self.set_aside:
            print_line(f"Games set aside: {self.set_aside}. `landlord admin set-aside` lists them.")
        if self.ok:
            print_line("Every service is running, and no game is set aside.")


class Ban(Struct):
    """The report of `ban` and `unban`."""

    player: str
    name: str
    banned: bool

    def show(self) -> None:
        """Print whether the player is banned."""
        print_line(f"{self.name} ({self.player}) is {'banned' if self.banned else 'not banned'}.")


class Archived(Struct):
    """The report of `archive`."""

    games: int = 0
    bytes_before: int = 0
    bytes_after: int = 0

    def show(self) -> None:
        """Print the number of games and their sizes."""
        games = "1 game" if self.games == 1 else f"{self.games:,} games"
        sizes = f", from {self.bytes_before:,} bytes to {self.bytes_after:,}" if self.games else ""
        print_line(f"Archived {games}{sizes}.")


async def status(bus: Bus) -> Status:
    """Listen for two heartbeat periods, and report the replicas heard."""
    await asyncio.sleep(2 * BEAT_S)
    replicas = {service: len(bus.replicas(service)) for service in service_names()}
    troubles = {service: trouble for service in replicas if (trouble := bus.registry.trouble(service))}
    set_aside = len((await list_set_aside(bus)).games) if replicas["board"] and "board" not in troubles else None
    return Status(all(replicas.values()) and not set_aside and not troubles, replicas, set_aside, troubles)


async def set_ban(bus: Bus, player: str, banned: bool) -> Ban:
    """Ban or unban a player, given its id or username."""
    if not player.isprintable() or len(player) > _MAX_PLAYER_LENGTH:
        raise errors.MALFORMED_PLAYER()
    found = await bus.call(operations.SET_BAN, SetBanRequest(player=player, banned=banned))
    return Ban(found.id, found.name, banned)


async def archive(bus: Bus, older_than_days: int | None) -> Archived:
    """Archive the logs of old finished games, a batch at a time."""
    total = Archived()
    after: str | None = ""
    while after is not None:
        batch = await bus.call(operations.ARCHIVE_GAMES, ArchiveRequest(older_than_days=older_than_days, after=after))
        total.games += batch.games
        total.bytes_before += batch.bytes_before
        total.bytes_after += batch.bytes_after
        after = batch.next_after
    return total
