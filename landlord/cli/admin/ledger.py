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

# Retries, so that a brief outage does not fail a whole run. Both operations are safe to repeat.
_ATTEMPTS = 3
_RETRY_DELAY_S = 1.0


class Finding(Struct):
    """One discrepancy in one game's books."""

    game_id: str
    detail: str


class Audit(Struct):
    """The report of `audit`: totals and findings over all the games checked."""

    ok: bool = True
    games: int = 0
    postings: int = 0
    findings: list[Finding] = field(default_factory=list)

    def show(self) -> None:
        """Print the findings and a summary."""
        self._show("Audited", "The books agree with the logs.")

    def _show(self, done: str, all_well: str) -> None:
        if self.findings:
            print_table("Findings", ("Game", "Finding"), [(each.game_id, each.detail) for each in self.findings])
        at_fault = len({finding.game_id for finding in self.findings})
        verdict = all_well if self.ok else f"Games with findings: {at_fault:,}."
        games = "1 game" if self.games == 1 else f"{self.games:,} games"
        print_line(f"{done} {games}, with {self.postings:,} postings. {verdict}")


class Rebuild(Audit):
    """The report of `rebuild-ledger`."""

    def show(self) -> None:
        """Print the findings and a summary."""
        self._show("Rebuilt the books of", "Every log adds up.")


async def audit(bus: Bus, game_ids: Sequence[str]) -> Audit:
    """Check the books of the named games, or of all, against their logs."""
    return await _for_each_game(bus, operations.AUDIT_BOOKS, game_ids, Audit())


async def rebuild(bus: Bus, game_ids: Sequence[str]) -> Audit:
    """Rebuild the books of the named games, or of all, from their logs."""
    return await _for_each_game(bus, operations.REBUILD_BOOKS, game_ids, Rebuild())


async def _for_each_game(
    bus: Bus, operation: Operation[GameRequest, BooksReport], game_ids: Sequence[str], total: Audit
) -> Audit:
    """Run `operation` on each game. An error in one is recorded as a finding; only an outage stops the run."""
    with Console(stderr=True).status("Reading the logs") as progress:
        async for game_id in _game_ids(bus, game_ids):
            try:
                report = await _call_with_retries(bus, operation, game_id)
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


async def _call_with_retries(bus: Bus, operation: Operation[GameRequest, BooksReport], game_id: str) -> BooksReport:
    for _ in range(_ATTEMPTS - 1):
        try:
            return await bus.call(operation, GameRequest(game_id=game_id))
        except ProblemError as problem:
            if not is_outage(problem):
                raise
        await asyncio.sleep(_RETRY_DELAY_S)
    return await bus.call(operation, GameRequest(game_id=game_id))


async def _game_ids(bus: Bus, named: Sequence[str]) -> AsyncIterator[str]:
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
