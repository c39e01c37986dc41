import time

import pytest

from landlord.runtime.clock import Clock


@pytest.mark.parametrize("ahead_s", [3, -3600])
def test_the_time_is_postgress_whatever_the_machines(ahead_s: int) -> None:
    clock = Clock()
    asked_at_s = clock.steady_s()
    clock.set_from_postgres(time.time() + ahead_s, asked_at_s)
    assert clock.offset_s == pytest.approx(ahead_s, abs=0.5)
    assert clock.steps == (ahead_s > 0)


def test_a_slow_answer_from_postgres_moves_nothing() -> None:
    clock = Clock()
    clock.set_from_postgres(clock.steady_s() - 4, asked_at_s=clock.steady_s() - 5)
    assert clock.offset_s == 0


def test_a_board_is_followed_only_by_those_who_do_not_ask_postgres() -> None:
    gateway, trading = Clock(), Clock()
    trading.set_from_postgres(trading.steady_s() - 1, asked_at_s=trading.steady_s() - 2)
    for clock in gateway, trading:
        clock.set_from_board(30)
    assert (gateway.offset_s, trading.offset_s) == (30, 0)
