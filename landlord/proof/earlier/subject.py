"""The part of a move on which an earlier release may differ from today's rules."""

from collections.abc import Sequence

from landlord import rules, v1
from landlord.rules.engine.move import Move
from landlord.rules.engine.steps import Step, read_agenda

CLOCK_EVENTS = (v1.WaitsChanged, v1.TimeBankUsed, v1.SideClockUsed)


class Subject:
    """Checks the part of a move that may differ. This base class allows only clocks, and when a loan falls due."""

    def __init__(self, before: rules.Game, today: rules.Game, todays_records: Sequence[v1.Record]) -> None:
        self.before = before
        self.today = today
        self.todays_records = todays_records

    def settled(self, records: Sequence[v1.Record]) -> list[v1.Record]:
        """Return the records that are not about this subject, and so must be the same under every revision."""
        return list(records)

    def play(self, move: Move, records: Sequence[v1.Record]) -> None:
        """Make the log's events happen. Raises `DoesNotFollowError` for one about this subject that nothing backs."""
        for record in records:
            emit(move, record)

    def allows_agenda(self, game: rules.Game) -> bool:
        """Whether the steps that the move leaves behind are today's. They hold payments, so none is taken on trust."""
        return steps_of(game) == steps_of(self.today)


def without_clocks(records: Sequence[v1.Record]) -> list[v1.Record]:
    """Drop the records about waits and clocks."""
    return [record for record in records if not isinstance(record.event, CLOCK_EVENTS)]


def steps_of(game: rules.Game) -> list[Step]:
    """List the steps on a game's agenda that will still run."""
    return [step for step in read_agenda(game.agenda) if not step.is_moot(game)]


def emit(move: Move, record: v1.Record) -> None:
    """Apply a record's event, working out its sentence and a payment's balances afresh."""
    move.by, move.by_seat = record.by or move.by, record.by_seat
    if isinstance(paid := record.event, v1.Paid):
        move.pay(paid.payer, paid.payee, paid.amount, paid.reason, paid.square)
    else:
        move.emit(record.event, record.secret_to)
