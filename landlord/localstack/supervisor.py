"""A process supervisor: starts children, restarts them with backoff, and stops them in reverse order."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NoReturn, Self

from .child_process import POLL_S, Child

READY_TIMEOUT_S = 120
ATTEMPTS_TO_START = 3
FIRST_DELAY_S = 0.25
MAX_DELAY_S = 10.0
STEADY_AFTER_S = 10.0


@dataclass
class _Supervised:
    child: Child
    started_at: float = field(default_factory=time.monotonic)
    consecutive_exits: int = 0
    restart_at: float | None = None


def restart_delay_s(consecutive_exits: int) -> float:
    """The exponential backoff before a restart."""
    return min(FIRST_DELAY_S * 2.0 ** min(consecutive_exits - 1, 16), MAX_DELAY_S)


class Supervisor:
    """Supervises tiers of child processes, and stops them all when its `with` block ends."""

    def __init__(self, report: Callable[[str], None]) -> None:
        self._report = report
        self._tiers: list[list[_Supervised]] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for tier in reversed(self._tiers):
            for entry in tier:
                entry.child.ask_to_stop()
            for entry in tier:
                entry.child.wait_stopped()

    def bring_up(self, children: Sequence[Child]) -> None:
        """Start a tier of children, and wait until all are ready. Raises `StackError` if one keeps failing.

        They will be stopped before any that were started earlier.
        """
        tier = [_Supervised(child) for child in children]
        self._tiers.append(tier)
        for child in children:
            child.start()
        deadline = time.monotonic() + READY_TIMEOUT_S
        while late := [child for child in children if not (child.is_running() and child.is_ready())]:
            if time.monotonic() > deadline:
                raise late[0].failure()
            self.tend()
            for entry in tier:
                if entry.consecutive_exits >= ATTEMPTS_TO_START:
                    raise entry.child.failure()
            time.sleep(POLL_S)

    def keep_up(self) -> NoReturn:
        """Supervise the children until interrupted."""
        while True:
            self.tend()
            time.sleep(POLL_S)

    def tend(self) -> None:
        """Make one pass over the children, rotating their logs and restarting any that have exited."""
        now = time.monotonic()
        for tier in self._tiers:
            for entry in tier:
                entry.child.rotate_log()
                if not entry.child.is_running():
                    self._restart_when_due(entry, now)

    def _restart_when_due(self, entry: _Supervised, now: float) -> None:
        if entry.restart_at is None:
            was_steady = now - entry.started_at > STEADY_AFTER_S
            entry.consecutive_exits = 1 if was_steady else entry.consecutive_exits + 1
            entry.restart_at = now + restart_delay_s(entry.consecutive_exits)
        elif now >= entry.restart_at:
            self._report(f"{entry.child.trouble()}; restarting it. See {entry.child.log}")
            entry.started_at, entry.restart_at = now, None
            entry.child.start()
