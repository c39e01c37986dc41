"""Bring children up, keep them up, and take them down in the opposite order."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NoReturn, Self

from .child_process import POLL_S, Child

READY_TIMEOUT_S = 120
ATTEMPTS_TO_START = 3
FIRST_DELAY_S = 0.25
LONGEST_DELAY_S = 10.0
STEADY_AFTER_S = 10.0


@dataclass
class _Ward:
    child: Child
    started_at: float = field(default_factory=time.monotonic)
    deaths_in_a_row: int = 0
    restart_at: float | None = None


def restart_delay_s(deaths_in_a_row: int) -> float:
    return min(FIRST_DELAY_S * 2.0 ** min(deaths_in_a_row - 1, 16), LONGEST_DELAY_S)


class Supervisor:
    def __init__(self, report: Callable[[str], None]) -> None:
        self._report = report
        self._tiers: list[list[_Ward]] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for tier in reversed(self._tiers):
            for ward in tier:
                ward.child.ask_to_stop()
            for ward in tier:
                ward.child.wait_stopped()

    def bring_up(self, children: Sequence[Child]) -> None:
        """Start these together, and return once all are ready. They will be stopped before any started earlier."""
        tier = [_Ward(child) for child in children]
        self._tiers.append(tier)
        for child in children:
            child.start()
        deadline = time.monotonic() + READY_TIMEOUT_S
        while late := [child for child in children if not (child.is_running() and child.is_ready())]:
            if time.monotonic() > deadline:
                raise late[0].failure()
            self.tend()
            for ward in tier:
                if ward.deaths_in_a_row >= ATTEMPTS_TO_START:
                    raise ward.child.failure()
            time.sleep(POLL_S)

    def keep_up(self) -> NoReturn:
        while True:
            self.tend()
            time.sleep(POLL_S)

    def tend(self) -> None:
        now = time.monotonic()
        for tier in self._tiers:
            for ward in tier:
                ward.child.rotate_log()
                if not ward.child.is_running():
                    self._revive(ward, now)

    def _revive(self, ward: _Ward, now: float) -> None:
        if ward.restart_at is None:
            was_steady = now - ward.started_at > STEADY_AFTER_S
            ward.deaths_in_a_row = 1 if was_steady else ward.deaths_in_a_row + 1
            ward.restart_at = now + restart_delay_s(ward.deaths_in_a_row)
        elif now >= ward.restart_at:
            self._report(f"{ward.child.trouble()}; restarting it. See {ward.child.log}")
            ward.started_at, ward.restart_at = now, None
            ward.child.start()
