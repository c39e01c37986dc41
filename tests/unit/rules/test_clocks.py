from tests.support.rules.squares import (
    BALTIC,
    BOARDWALK,
    BROWNS,
    RAILROADS,
    READING_RAILROAD,
    SHORT_LINE,
    VERMONT,
    VIRGINIA,
)
from tests.support.rules.table import position


def test_a_roll_has_30_seconds_a_decision_45_and_a_bid_10():
    table = position()
    assert table.ada.seconds_left == 30
    table.ada.roll(1, 2)
    assert table.ada.seconds_left == 45
    table.ada.decline()
    assert table.ada.seconds_left == 10


def test_the_clocks_are_options_and_zero_is_none():
    table = position(roll_clock_s=0, decide_clock_s=604_800, bid_clock_s=3)
    table.wait(10_000_000)
    assert table.ada.seconds_left is None
    table.ada.roll(1, 2)
    assert table.ada.seconds_left == 604_800
    table.ada.decline()
    assert table.ada.seconds_left == 3


def test_the_server_rolls_declines_passes_and_ends_the_turn():
    table = position(dice=[1, 2])
    for seconds, waiting in [(29, "ada:roll"), (1, "ada:buy"), (45, "ada:bid"), (10, "ada:end_turn"), (45, "bob:roll")]:
        table.wait(seconds)
        assert table.waiting[0] == waiting
    assert (table.ada.owns, table.last_move[0].by) == ([], "clock")


def test_the_server_takes_the_first_choice():
    table = position(board="london", ada_on=VIRGINIA, chest=["pay_or_draw_chance_10"])
    table.ada.roll(1, 2)
    table.wait(45)
    assert table.ada.paid == 10


def test_each_roll_has_a_fresh_clock():
    table = position()
    table.wait(20)
    table.ada.roll(5, 5)
    assert table.ada.seconds_left == 30


def test_managing_and_trading_do_not_restart_a_clock():
    table = position(ada_owns=BROWNS)
    table.wait(20)
    table.ada.build(BALTIC)
    table.ada.offer(table.bob, give={"cash": 1})
    table.bob.accept(1)
    assert table.ada.seconds_left == 10


def test_raising_part_of_a_debt_does_not_restart_its_clock():
    table = position(ada_cash=0, ada_owns=RAILROADS)
    table.ada.roll(1, 3)
    table.wait(40)
    table.ada.mortgage(SHORT_LINE)
    assert table.ada.seconds_left == 5


def test_a_wait_that_a_debt_interrupts_resumes_with_the_time_it_had_left():
    table = position(ada_owns=[BALTIC], mortgaged=[BALTIC], bob_cash=0, bob_owns=[VERMONT])
    table.wait(18)
    table.ada.offer(table.bob, give={"deeds": [BALTIC]})
    table.bob.accept(1)
    table.wait(40)
    table.bob.mortgage(VERMONT)
    assert table.ada.seconds_left == 12


def test_for_a_debt_the_server_mortgages_the_least_valuable_first_and_no_more_than_it_must():
    table = position(ada_cash=120, ada_owns=[BALTIC, READING_RAILROAD, VERMONT, BOARDWALK])
    table.ada.roll(1, 3)
    table.wait(45)
    assert (table.mortgaged, table.ada.cash, table.waiting) == ([BALTIC, VERMONT], 0, ["ada:end_turn"])


def test_for_a_debt_the_server_sells_buildings_too():
    table = position(ada_cash=90, ada_owns=BROWNS, built=dict.fromkeys(BROWNS, 1))
    table.ada.roll(1, 3)
    table.wait(45)
    assert (table.built, table.mortgaged, table.ada.cash, table.ada.out) == ({}, BROWNS, 0, False)


def test_for_a_debt_that_cannot_be_raised_the_server_declares_bankruptcy_with_the_deeds_as_they_stand():
    table = position(3, ada_cash=0, ada_owns=[BALTIC], bob_owns=RAILROADS)
    table.ada.roll(2, 3)
    table.wait(45)
    assert (table.ada.out, table.mortgaged, table.bob.gained) == (True, [], 0)


def test_time_during_which_the_service_was_down_is_not_charged():
    table = position()
    table.wait(20)
    table.outage(600)
    table.wait(9)
    assert table.ada.seconds_left == 1


def test_an_outage_is_credited_once_and_only_to_clocks_that_it_hit():
    table = position()
    table.outage(600)
    table.ada.roll(4, 6)
    table.wait(45)
    assert table.bob.seconds_left == 30


def test_an_outage_of_the_market_stops_the_bid_clock():
    table = position()
    table.ada.roll(1, 2)
    table.ada.decline()
    table.wait(4)
    table.outage(60, market_only=True)
    table.wait(5)
    assert table.bob.seconds_left == 1


def test_an_outage_of_the_market_does_not_stop_the_roll_clock():
    table = position(dice=[4, 6])
    table.outage(20, market_only=True)
    table.wait(10)
    assert table.waiting == ["ada:end_turn"]


def test_a_game_in_which_nobody_acts_for_three_rounds_is_paused_until_someone_does():
    table = position(dice=[4, 6] * 6)
    table.wait(6 * 75 - 1)
    assert table.view.status == "playing"
    table.wait(10_000)
    assert (table.view.status, table.view.pause_reason, table.view.round) == ("paused", "idle", 4)
    assert table.ada.seconds_left is None
    table.ada.roll(1, 2)
    assert (table.view.status, table.ada.seconds_left) == ("playing", 45)


def test_a_competitive_game_is_never_paused_for_idleness():
    table = position(dice=[4, 6] * 6)
    table.game.competitive = True
    table.wait(10 * 75)
    assert table.view.status == "playing"
