"""Checking a tournament's result against its games and its digest, without trusting the server that gave it."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Iterator

import msgspec

from landlord import proof, v1
from landlord.client import ApiError
from landlord.client.protocol.replies import decode
from landlord.client.protocol.retries import may_pass

from .options import CommandError
from .wording import counted

_FORMAT = 1
# Points are published to four decimals.
_ROUNDING = 0.0001


class TableCheck(msgspec.Struct):
    round: int
    table: int
    game_id: str | None
    source: str | None
    fault: str | None


class Report(msgspec.Struct):
    verified: bool
    tournament_id: str
    name: str
    digest: str
    """Worked out here, from the tables and the standings."""
    certified: bool
    tables: list[TableCheck]
    faults: list[str]


def audit(data: bytes, export_of: Callable[[str], bytes], published_digest: str | None) -> Report:
    try:
        result: v1.TournamentResult = decode(v1.TournamentResult, data)
    except ApiError:
        raise CommandError("That is not a tournament's result.") from None
    if result.format != _FORMAT:
        raise CommandError(f"The result has format {result.format}, and this version of Landlord reads {_FORMAT}.")
    checks = [
        TableCheck(table.round, table.number, table.game_id, table.source, _fault_of(table, export_of))
        for table in result.tables
    ]
    faults = [f"Round {check.round}, table {check.table}: {check.fault}" for check in checks if check.fault]
    faults += _miscounts(result)
    digest, tournament = _digest(result), result.tournament
    if tournament.digest not in (None, digest):
        faults.append("The tables and standings are not those that were certified.")
    if published_digest is not None and published_digest.strip().lower() != digest:
        faults.append("The result does not have the digest that you gave.")
    return Report(not faults, tournament.id, tournament.name, digest, tournament.digest is not None, checks, faults)


def describe(report: Report) -> Iterator[str]:
    yield f"{'Verified' if report.verified else 'Not verified'}: {report.name}."
    yield from report.faults
    games = sum(1 for check in report.tables if check.game_id and not check.fault)
    yield f"Games that follow from their published seed hashes and the rules: {games:,}."
    if by_hand := [check for check in report.tables if check.source != v1.TournamentResultSource.GAME]:
        yield f"Results that rest on a host's word: {counted(len(by_hand), 'table')}."
        yield from (f"  Round {check.round}, table {check.table}: {check.source}" for check in by_hand)
    yield f"Digest: {report.digest}" + ("" if report.certified else " (not yet certified)")


def _fault_of(table: v1.TournamentTable, export_of: Callable[[str], bytes]) -> str | None:
    is_from_game = table.source is v1.TournamentResultSource.GAME
    if table.game_id is None or table.seed_hash is None:
        return "It has no game with a published hash." if is_from_game else None
    try:
        verdict = proof.verify(export_of(table.game_id), table.seed_hash)
    except (proof.UnreadableError, FileNotFoundError, ApiError) as error:
        if isinstance(error, ApiError) and may_pass(error):
            raise
        return f"Its game cannot be read. {error}"
    if verdict.fault:
        return verdict.fault.message
    assert verdict.game is not None
    if verdict.game.practice:
        return "Its game began from a position that somebody chose."
    played = [(seat.rank, seat.worth) for seat in verdict.game.seats]
    if is_from_game and played != [(seat.rank, seat.worth) for seat in table.seats]:
        return "Its ranks and worths are not those of its game."
    return None


def _miscounts(result: v1.TournamentResult) -> Iterator[str]:
    earned: defaultdict[int, list[float]] = defaultdict(list)
    for seat in (seat for table in result.tables for seat in table.seats):
        earned[seat.entrant_id].append(seat.points or 0)
    for line in result.standings:
        parts = earned[line.entrant_id]
        if abs(sum(parts) - line.points) > _ROUNDING * (len(parts) + 1):
            yield f"The points of {line.name} are not the sum of those at its tables."


def _digest(result: v1.TournamentResult) -> str:
    lines = [f"tournament {result.tournament.id}"]
    for table in result.tables:
        placings = " ".join(f"{seat.entrant_id}:{seat.rank}:{seat.worth}" for seat in table.seats)
        lines.append(f"table {table.id} {table.round} {table.game_id or '-'} {table.seed_hash or '-'} {placings}")
    lines += [f"rank {line.rank or '-'} {line.entrant_id} {line.points:.4f}" for line in result.standings]
    return hashlib.sha256("".join(f"{line}\n" for line in lines).encode()).hexdigest()
