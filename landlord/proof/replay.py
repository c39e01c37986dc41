"""Playing a log again through the rules, move by move."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import msgspec
from msgspec.structs import replace

from landlord import rules, v1
from landlord.rules.revision import REVISION

from .causes import causes
from .commands import TELLING_EVENTS, opening_request, person_id
from .comparing import difference


class DoesNotFollowError(Exception):
    def __init__(self, seq: int | None, reason: str) -> None:
        super().__init__(seq, reason)
        self.seq = seq
        self.reason = reason


class Log:
    """A file's events, as far as they can be read."""

    def __init__(self, events: list[Any]) -> None:
        self.length = len(events)
        self.records: list[v1.Record] = []
        self._why_it_stops = "the file ends before the game does"
        for event in events:
            try:
                self.records.append(msgspec.convert(event, v1.Record))
            except (msgspec.ValidationError, UnicodeError) as error:
                self._why_it_stops = f"it is no event that this release knows ({error})"
                break

    def record(self, seq: int) -> v1.Record:
        if seq > len(self.records):
            raise DoesNotFollowError(seq, self._why_it_stops)
        if (record := self.records[seq - 1]).seq != seq:
            raise DoesNotFollowError(seq, f"it is missing or out of place, and event {record.seq} stands there")
        return record

    def check(self, replayed: list[v1.Record]) -> None:
        for record in replayed:
            claimed = self._as_written_today(self.record(record.seq))
            if found := difference(claimed.event, record.event) or difference(claimed, record):
                raise DoesNotFollowError(record.seq, found)

    def _as_written_today(self, record: v1.Record) -> v1.Record:
        """The earliest logs say which offer an accepted secret offer had countered. That is let pass if it is true."""
        match record.event:
            case v1.GameStarted() as started:
                return replace(record, event=replace(started, revision=REVISION))
            case v1.OfferAccepted(offer=v1.Offer(secret=True, counters=int()) as offer):
                made = (each.event.offer for each in self.records if isinstance(each.event, v1.OfferMade))
                if any((each.id, each.counters) == (offer.id, offer.counters) for each in made):
                    return replace(record, event=v1.OfferAccepted(offer=replace(offer, counters=None)))
        return record


def replay(game_id: str, seed: bytes, log: Log, *, server_hosts: bool) -> rules.Game:
    """The game at its end, if the rules give this very log."""
    game = _start(game_id, seed, log, server_hosts)
    while not game.finished:
        game = _make_next_move(game, log)
    if log.length > game.seq:
        raise DoesNotFollowError(game.seq + 1, "the game was over before it")
    return game


def _start(game_id: str, seed: bytes, log: Log, server_hosts: bool) -> rules.Game:
    first = log.record(1)
    if not isinstance(started := first.event, v1.GameStarted):
        raise DoesNotFollowError(1, "a game must open with `game_started`")
    host = rules.SERVER if server_hosts else person_id(started.host)
    with _blaming(1):
        table = rules.arrange(opening_request(started), host, started.rules, competitive=started.competitive)
        game, records = rules.start(game_id, table, seed, first.at)
    log.check(records)
    return game


def _make_next_move(game: rules.Game, log: Log) -> rules.Game:
    seq = game.seq + 1
    kind, snapshot = type(log.record(seq).event), rules.dump(game)
    failures = []
    with _blaming(seq):
        for cause in causes(game, log.records[game.seq : game.seq + TELLING_EVENTS]):
            trial = rules.load(snapshot, game.seed, game.roster)
            try:
                records = cause(trial)
                if records and isinstance(records[0].event, kind):
                    log.check(records)
                    return trial
            except rules.Refusal as refusal:
                failures.append(DoesNotFollowError(seq, _refused(refusal)))
            except DoesNotFollowError as failure:
                failures.append(failure)
    failures.append(
        DoesNotFollowError(seq, f"no command or clock could have caused `{kind.__struct_config__.tag}` here")
    )
    # Whichever cause explains the most has found the place where the log goes wrong.
    raise max(failures, key=lambda failure: failure.seq or 0)


@contextmanager
def _blaming(seq: int) -> Iterator[None]:
    """The rules trust what they are given, and an altered file can hold any seat, square, time or amount."""
    try:
        yield
    except rules.Refusal as refusal:
        raise DoesNotFollowError(seq, _refused(refusal)) from None
    except (ArithmeticError, LookupError, TypeError, ValueError, msgspec.MsgspecError) as error:
        raise DoesNotFollowError(seq, f"it holds a value that no game can have ({error})") from None


def _refused(refusal: rules.Refusal) -> str:
    return f"the rules refuse it ({refusal.detail.removesuffix('.')})"
