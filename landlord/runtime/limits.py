"""How much one replica takes on. A field is set by `LANDLORD_MAX_` and its name, and `docs/limits.md` explains it."""

from dataclasses import dataclass, fields
from typing import Self

from .settings import Settings

_KIB = 1024
_MIB = 1024 * _KIB


@dataclass(frozen=True, slots=True)
class Limits:
    request_bytes: int = 64 * _KIB
    roster_bytes: int = 700 * _KIB
    message_bytes: int = _MIB
    head_bytes: int = 64 * _KIB
    nesting: int = 64

    head_s: int = 30
    body_s: int = 10
    # Longer than the minute for which proxies keep an idle connection, so that it is never we who close it under them.
    idle_s: int = 75
    ping_s: int = 20
    stall_s: int = 60

    rate_per_player: int = 20_000
    rate_per_address: int = 50_000
    requests_in_hand: int = 4096
    # About where calls to the services begin to time out, and their work to be wasted.
    reply_ms: int = 2000
    pipelined: int = 128
    unanswered_per_socket: int = 256
    exports: int = 16

    connections: int = 100_000
    connections_per_address: int = 50_000
    sockets: int = 20_000
    streams: int = 50_000
    streams_per_address: int = 25_000
    streams_per_player: int = 20_000
    streams_per_socket: int = 256
    moves_behind: int = 256
    unsent_bytes: int = 256 * _MIB

    calls_in_hand: int = 8192
    commands_waiting: int = 1024
    games_in_memory: int = 50_000
    games_per_player: int = 100_000
    open_offers: int = 40
    game_events: int = 500_000

    @classmethod
    def read(cls, settings: Settings) -> Self:
        defaults = cls()
        names = [field.name for field in fields(cls)]
        return cls(**{name: settings.count(variable_for(name), getattr(defaults, name), least=1) for name in names})


def variable_for(limit: str) -> str:
    return f"LANDLORD_MAX_{limit.upper()}"
