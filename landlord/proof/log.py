"""An export's events, and the error that names the first one that does not follow."""

from typing import Any

import msgspec
from msgspec.structs import replace

from landlord import v1
from landlord.rules.engine.revision import REVISION

from .comparing import difference


class DoesNotFollowError(Exception):
    """The export is wrong at event `seq` or, if that is None, in its final state."""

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
        """Return the record with this `seq`. Raises `DoesNotFollowError` if it is missing or out of place."""
        if seq > len(self.records):
            raise DoesNotFollowError(seq, self._why_it_stops)
        if (record := self.records[seq - 1]).seq != seq:
            raise DoesNotFollowError(seq, f"it is missing or out of place, and event {record.seq} stands there")
        return record

    def check(self, replayed: list[v1.Record]) -> None:
        """Compare replayed records with the file's. Raises `DoesNotFollowError` at the first difference."""
        for record in replayed:
            claimed = self._as_written_today(self.record(record.seq))
            if found := difference(claimed.event, record.event) or difference(claimed, record):
                raise DoesNotFollowError(record.seq, found)

    def _as_written_today(self, record: v1.Record) -> v1.Record:
        """Bring a record up to today's form, for comparison.

        The earliest logs say which offer an accepted secret offer had countered. That is let pass if it is true.
        """
        match record.event:
            case v1.GameStarted() as started:
                return replace(record, event=replace(started, revision=REVISION))
            case v1.OfferAccepted(offer=v1.Offer(secret=True, counters=int()) as offer):
                made = (each.event.offer for each in self.records if isinstance(each.event, v1.OfferMade))
                if any((each.id, each.counters) == (offer.id, offer.counters) for each in made):
                    return replace(record, event=v1.OfferAccepted(offer=replace(offer, counters=None)))
        return record
