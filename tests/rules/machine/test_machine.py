import pytest
from hypothesis import HealthCheck, settings
from hypothesis.stateful import run_state_machine_as_test

from .machine import AnyGame, ClassicGame

QUICK = settings(stateful_step_count=12, deadline=None, database=None, suppress_health_check=list(HealthCheck))


@pytest.mark.parametrize(("machine", "games"), [(ClassicGame, 15), (AnyGame, 60)])
def test_random_games_hold_every_invariant(machine, games):
    run_state_machine_as_test(machine, settings=settings(QUICK, max_examples=games, derandomize=True))
