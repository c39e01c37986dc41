"""Comparing a move in an old log with what today's rules make of the same command or clock."""

from collections.abc import Sequence
from itertools import takewhile, zip_longest

import msgspec
from msgspec.structs import replace

from landlord import rules, v1
from landlord.rules.engine.move import Move
from landlord.rules.engine.snapshots import copy_of
from landlord.rules.gameplay.play import proceed
from landlord.rules.state.accounts import BANK

from ..comparing import difference
from ..log import DoesNotFollowError, Log
from .last_building import LastBuilding, buyer_of_last_building
from .set_off import SetOff
from .subject import Subject, without_clocks

# How many more events than today's an earlier release's move may have. It bounds the work on a forged file.
_MAX_EXTRA_EVENTS = 16


class EarlierMove(msgspec.Struct, frozen=True):
    """A move that today's rules would refuse or play otherwise, and that an earlier release decided."""

    first_seq: int
    last_seq: int
    text: str
    """The sentence of its first event, after any that give time back."""


def check_earlier_move(
    before: rules.Game, log: Log, today: rules.Game, todays_records: list[v1.Record]
) -> tuple[rules.Game, EarlierMove]:
    """Return the game after the log's next move, which today would end as `today`. Raises `DoesNotFollowError`.

    A log does not mark where a move ends, so each possible end is tried, the latest first.
    """
    subject, failures = _subject(before, today, todays_records), []
    claimed = _at_the_same_time(log.records[before.seq : today.seq + _MAX_EXTRA_EVENTS], todays_records[0])
    for length in range(len(claimed), 0, -1):
        try:
            game = _check(subject, claimed[:length], log)
        except DoesNotFollowError as failure:
            failures.append(failure)
        else:
            telling = next((each for each in claimed if not isinstance(each.event, v1.ClocksExtended)), claimed[0])
            return game, EarlierMove(before.seq + 1, game.seq, telling.text)
    raise failures[0] if failures else DoesNotFollowError(before.seq + 1, "its time is before the last move's")


def _subject(before: rules.Game, today: rules.Game, records: list[v1.Record]) -> Subject:
    if any(isinstance(record.event, v1.DebtSetOff) for record in records):
        return SetOff(before, today, records)
    if buyer := buyer_of_last_building(before, records):
        return LastBuilding(before, today, records, *buyer)
    return Subject(before, today, records)


def _at_the_same_time(records: list[v1.Record], first: v1.Record) -> list[v1.Record]:
    """Return the most records that the move can hold: they share its time, and it ends with its waits."""
    same = list(takewhile(lambda record: record.at == first.at, records))
    ends = (place for place, record in enumerate(same, 1) if isinstance(record.event, v1.WaitsChanged | v1.GameEnded))
    return same[: next(ends, len(same))]


def _check(subject: Subject, claimed: list[v1.Record], log: Log) -> rules.Game:
    _check_settled(subject.settled(claimed), subject.settled(subject.todays_records), claimed[-1].seq)
    game = copy_of(subject.before)
    game.roster = subject.today.roster
    move = Move(game, claimed[0].at, v1.Actor.SERVER)
    subject.play(move, claimed)
    log.check(move.records)
    for record in move.records:
        if isinstance(paid := record.event, v1.Paid) and paid.payer != BANK and paid.payer_balance < 0:
            raise DoesNotFollowError(record.seq, "its payer does not have the money")
    if not move.records or not subject.allows_agenda(game) or not _is_at_rest(game):
        raise DoesNotFollowError(claimed[-1].seq, "the game is left waiting for something that the rules do not ask")
    return game


def _check_settled(claimed: Sequence[v1.Record], replayed: Sequence[v1.Record], last_seq: int) -> None:
    """Require the same events in the same order. That covers every die and card, and all the other payments."""
    for one, other in zip_longest(without_clocks(claimed), without_clocks(replayed)):
        if one is None:
            raise DoesNotFollowError(last_seq, f"the replay goes on with `{other.event.__struct_config__.tag}`")
        if other is None:
            raise DoesNotFollowError(one.seq, "the move was over before it")
        expected = replace(other, seq=one.seq, text=one.text, event=_as_then(other.event, one.event))
        if found := difference(one.event, expected.event) or difference(one, expected):
            raise DoesNotFollowError(one.seq, found)


def _as_then(today: v1.Event, claimed: v1.Event) -> v1.Event:
    """Return today's event with the claimed one's values, in the fields that may differ or are checked elsewhere."""
    match today, claimed:
        case v1.Paid() as paid, v1.Paid(payer_balance=payer_balance, payee_balance=payee_balance):
            return replace(paid, payer_balance=payer_balance, payee_balance=payee_balance)
        case v1.LoanMade(loan=loan), v1.LoanMade(loan=v1.Loan(due_lap=due_lap)) if due_lap == loan.due_lap - 1:
            return v1.LoanMade(loan=replace(loan, due_lap=due_lap))
    return today


def _is_at_rest(game: rules.Game) -> bool:
    """Whether today's rules would do no more in this position, and would wait for the same seats and things."""
    probe = Move(copy_of(game), game.at, v1.Actor.SERVER)
    proceed(probe)
    waits = zip_longest(game.waits, probe.game.waits)
    return not without_clocks(probe.records) and all(one and other and _asks_alike(one, other) for one, other in waits)


def _asks_alike(claimed: v1.Wait, today: v1.Wait) -> bool:
    if claimed.choice and today.choice and claimed.choice.topic == today.choice.topic == "last_house":
        # The price, and so the streets that the winner can afford, is checked when it has chosen.
        return claimed.seat == today.seat
    return difference(claimed, replace(today, id=claimed.id, deadline=claimed.deadline)) is None
