"""All that could have caused the next move of a log: a command, a clock, an outage or the log's length."""

from collections.abc import Callable, Iterator, Sequence
from datetime import datetime, timedelta
from functools import partial

from landlord import rules, v1
from landlord.rules.classic.ending import cut_short
from landlord.rules.engine.move import Move
from landlord.rules.engine.outages import excuse

from .commands import commands_behind

Cause = Callable[[rules.Game], list[v1.Record]]
"""Changes a game and gives the records, or raises a `Refusal`."""

# Trading says what is overdue by its own clock, and the board service records the time by another.
_CLOCK_SKEW = timedelta(seconds=1)


def causes(game: rules.Game, records: Sequence[v1.Record], play: Callable[..., list[v1.Record]]) -> Iterator[Cause]:
    """Yield the possible causes of the move that these records begin, likeliest first. `play` is as `rules.play`."""
    first = records[0]
    if outages := _outages_behind(records):
        # A command is decided before the time is given back, which shows in the deadline of an offer that it accepts.
        if (rest := records[len(outages) :]) and rest[0].at == first.at:
            for player, command in commands_behind(game, rest):
                yield partial(play, player=player, command=command, now=first.at, outages=outages)
        yield partial(_excuse, now=first.at, outages=outages)
    elif first.by is v1.Actor.SERVER:
        yield partial(cut_short, now=first.at)
    elif first.by is v1.Actor.CLOCK:
        yield partial(rules.run_clocks, now=first.at)
        timed: list[v1.Wait | v1.Offer] = [*game.waits, *game.offers]
        deadlines = {clock.deadline for clock in timed if clock.deadline and clock.deadline <= first.at + _CLOCK_SKEW}
        for deadline in sorted(deadlines, reverse=True):
            yield partial(_market_clocks, decided_at=deadline, now=first.at)
    else:
        for player, command in commands_behind(game, records):
            yield partial(play, player=player, command=command, now=first.at)


def _outages_behind(records: Sequence[v1.Record]) -> list[rules.Outage]:
    """Rebuild the outages that a move credits.

    That there were any is taken on the server's word, but the rules credit no more time than the game stood still.
    """
    outages, end = [], records[0].at
    for record in records[:2]:
        if not isinstance(record.event, v1.ClocksExtended) or record.at != records[0].at:
            break
        start = end - timedelta(milliseconds=record.event.by_ms)
        outages.append(rules.Outage(start, end, record.event.market_only))
        end = start
    return outages


def _excuse(game: rules.Game, now: datetime, outages: list[rules.Outage]) -> list[v1.Record]:
    move = Move(game, now, v1.Actor.SERVER)
    excuse(move, outages)
    return move.records


def _market_clocks(game: rules.Game, decided_at: datetime, now: datetime) -> list[v1.Record]:
    proposal = rules.decide_overdue(game, decided_at)
    return (rules.settle(game, proposal, now) if proposal else None) or []
