"""Giving one of the tests' own processes a wrong clock, with libfaketime. The machine's is left alone."""

from functools import cache
from pathlib import Path

from landlord.localstack.programs import Need, locate

FAKETIME = Need("faketime", advice="Install faketime.", debian_package="faketime")


def skewed_clock(ahead_s: int) -> dict[str, str]:
    """The variables with which a process finds the time of day so far ahead."""
    return {"LD_PRELOAD": str(_library()), "FAKETIME": f"{ahead_s:+}", "FAKETIME_DONT_FAKE_MONOTONIC": "1"}


def free_shared_memory(pid: int) -> None:
    """libfaketime leaves two files behind for each process."""
    for name in (f"faketime_shm_{pid}", f"sem.faketime_sem_{pid}"):
        Path("/dev/shm", name).unlink(missing_ok=True)


@cache
def _library() -> Path:
    return next(locate(FAKETIME).path.resolve().parents[1].glob("lib*/**/libfaketimeMT.so.1"))
