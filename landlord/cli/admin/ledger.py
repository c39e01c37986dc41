"""Auditing and rebuilding the ledger, one game at a time."""

import asyncio
from collections.abc import AsyncIterator, Sequence

from msgspec import Struct, field
from rich.console import Console

from landlord.errors import ProblemError
from landlord.runtime import operations
from landlord.runtime.bus.client import Bus
from landlord.runtime.bus.messages import Operation
from landlord.runtime.ids import check_game_id
from landlord.runtime.problems import is_outage
from landlord.v1.admin_bus import BooksReport, ListStoredGamesRequest
from landlord.v1.bus import GameRequest

from ..printing import print_line, print_table

# A whole run is not lost to a moment's outage. Both operations are safe to repeat.
_ATTEMPTS = 3
_PAUSE_S = 1.0


class Finding(Struct):
    game_id: str
    detail: str


class Audit(Struct):
    ok: bool = True
    games: int = 0
    postings: int = 0
    findings: list[Finding] = field(default_factory=list)

    def show(self) -> None:
        self._show("Audited", "The books agree with the logs.")

    def _show(self, done: str, all_well: str) -> None:
        if self.findings:
            print_table("Findings", ("Game", "Finding"), [(each.game_id, each.detail) for each in self.findings])
        at_fault = len({finding.game_id for finding in self.findings})
        verdict = all_well if self.ok else f"Games with findings: {at_fault:,}."
        games = "1 game" if self.games == 1 else f"{self.games:,} games"
        print_line(f"{done} {games}, with {self.postings:,} postings. {verdict}")


class Rebuild(Audit):
    def show(self) -> None:
        self._show("Rebuilt the books of", "Every log adds up.")


async def audit(bus: Bus, game_ids: Sequence[str]) -> Audit:
    return await _go_through(bus, operations.AUDIT_BOOKS, game_ids, Audit())


async def rebuild(bus: Bus, game_ids: Sequence[str]) -> Audit:
    return await _go_through(bus, operations.REBUILD_BOOKS, game_ids, Rebuild())


async def _go_through(
    bus: Bus, operation: Operation[GameRequest, BooksReport], game_ids: Sequence[str], total: Audit
) -> Audit:
    """What is wrong with one game is a finding, and the rest are still gone through."""
    with Console(stderr=True).status("Reading the logs") as progress:
        async for game_id in _games(bus, game_ids):
            try:
                report = await _patiently(bus, operation, game_id)
            except ProblemError as problem:
                if is_outage(problem):
                    raise
                total.findings.append(Finding(game_id, problem.detail))
            else:
                total.games += 1
                total.postings += report.postings
                total.findings += [Finding(game_id, detail) for detail in report.findings]
            progress.update(f"Reading the logs: {total.games:,} done")
    total.ok = not total.findings
    return total


async def _patiently(bus: Bus, operation: Operation[GameRequest, BooksReport], game_id: str) -> BooksReport:
    for _ in range(_ATTEMPTS - 1):
        try:
            return await bus.call(operation, GameRequest(game_id=game_id))
        except ProblemError as problem:
            if not is_outage(problem):
                raise
        await asyncio.sleep(_PAUSE_S)
    return await bus.call(operation, GameRequest(game_id=game_id))


async def _games(bus: Bus, named: Sequence[str]) -> AsyncIterator[str]:
    for game_id in named:
        check_game_id(game_id)
    for game_id in dict.fromkeys(named):
        yield game_id
    after = ""
    while not named and (
        page := (await bus.call(operations.LIST_STORED_GAMES, ListStoredGamesRequest(after=after))).game_ids
    ):
        for game_id in page:
            yield game_id
        after = page[-1]
