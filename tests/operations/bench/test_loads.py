"""What the generator counts, against games that misbehave on purpose."""

import asyncio

import pytest

from landlord.bench import loads
from landlord.bench.clients.messages import Problem, RefusedError
from landlord.bench.run import Findings, Plan, Run


class Game:
    id, seq, is_over = "game", 0, False

    def __init__(self, first_move):
        self._first_move = first_move

    async def move(self):
        self.seq += 1
        if self.seq == 1:
            await self._first_move()

    async def refresh(self):
        pass


async def refuse():
    raise RefusedError(Problem("overloaded", "Try again."))


async def test_a_stall_counts_against_every_command_that_fell_due_during_it():
    tally = await loads.fixed_rate([Game(lambda: asyncio.sleep(0.3))], rate=100, seconds=0.2)
    assert len(tally.latencies_s) == 20
    assert min(tally.latencies_s) >= 0.1


async def test_commands_that_are_never_answered_are_failures(monkeypatch):
    monkeypatch.setattr(loads, "_GRACE_S", 0)
    tally = await loads.fixed_rate([Game(asyncio.Event().wait)], rate=100, seconds=0.1)
    assert (tally.latencies_s, tally.failures) == ([], {"unanswered": 10})


async def test_a_refusal_is_no_move_and_no_target_is_met_beside_it():
    run = Run(Plan(seconds=1, scale=1, connections=1), Findings("latency"), system=None)
    await run.measure(loads.fixed_rate([Game(refuse)], rate=100, seconds=0.05))
    run.note("Latency", 1, "ms", at_most=5)
    assert run.findings.troubles == ["Beside 4 moves that were made: 1 overloaded."]
    assert run.findings.figures[0].met is False


@pytest.mark.parametrize(("percent", "rank"), [(50, 100), (99, 198), (100, 200)])
def test_a_percentile_is_the_nearest_rank(percent, rank):
    assert loads.percentile_ms(range(200, 0, -1), percent) == 1000 * rank
