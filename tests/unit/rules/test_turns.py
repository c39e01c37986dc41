import pytest

from landlord import v1
from tests.support.rules.squares import (
    BALTIC,
    BOARDWALK,
    BROWNS,
    GO,
    ILLINOIS,
    INDIANA,
    JAIL,
    NORTH_CAROLINA,
    ORIENTAL,
    PACIFIC,
    PENNSYLVANIA_AVENUE,
    READING_RAILROAD,
    SHORT_LINE,
    VENTNOR,
)
from tests.support.rules.table import position, refused


def test_a_turn_is_a_roll_a_decision_and_an_end():
    table = position()
    table.ada.roll(2, 4)
    assert (table.ada.position, table.waiting) == (ORIENTAL, ["ada:buy"])
    table.ada.buy()
    assert (table.ada.owns, table.ada.paid, table.waiting) == ([ORIENTAL], 100, ["ada:end_turn"])
    table.ada.end_turn()
    assert table.waiting == ["bob:roll"]


def test_a_seat_cannot_roll_out_of_turn():
    with refused("not_your_turn"):
        position().bob.roll(1, 2)


@pytest.mark.parametrize("action", ["buy", "decline", "end_turn"])
def test_the_roll_comes_first(action):
    with refused("not_now"):
        getattr(position().ada, action)()


def test_a_turn_cannot_end_on_an_undecided_deed():
    table = position()
    table.ada.roll(2, 4)
    with refused("not_now"):
        table.ada.end_turn()


def test_there_is_no_second_roll_without_doubles():
    table = position()
    table.ada.roll(4, 6)
    with refused("not_now"):
        table.ada.roll(1, 2)


def test_play_goes_in_seat_order_and_skips_those_out():
    table = position(4, turn=2, di_out=True)
    table.cy.take_turn(4, 6)
    table.ada.take_turn(4, 6)
    assert table.view.round == 1
    table.bob.take_turn(4, 6)
    assert (table.waiting, table.view.round) == (["cy:roll"], 2)


@pytest.mark.parametrize(("start", "dice", "end"), [(SHORT_LINE, (2, 3), GO), (BOARDWALK, (5, 6), JAIL)])
def test_passing_or_landing_on_go_pays_200_once(start, dice, end):
    table = position(ada_on=start)
    table.ada.roll(*dice)
    assert (table.ada.position, table.ada.gained, table.ada.laps) == (end, 200, 1)


def test_leaving_go_pays_nothing():
    table = position()
    table.ada.roll(4, 6)
    assert table.ada.gained == 0


def test_go_pays_before_the_square_is_resolved():
    table = position(ada_on=BOARDWALK, ada_cash=0, bob_owns=[READING_RAILROAD])
    table.ada.roll(2, 4)
    assert (table.cash, table.events(v1.DebtOpened)) == ([175, 1525], [])


@pytest.mark.parametrize(("start", "tax"), [(GO, 200), (PENNSYLVANIA_AVENUE, 100)])
def test_income_tax_is_200_and_luxury_tax_100(start, tax):
    table = position(ada_on=start)
    table.ada.roll(1, 3)
    assert (table.ada.paid, table.view.pot) == (tax, 0)


def test_free_parking_and_just_visiting_do_nothing():
    table = position(bob_on=JAIL)
    table.ada.take_turn(4, 6)
    table.bob.take_turn(4, 6)
    assert (table.cash, table.ada.in_jail) == ([1500, 1500], False)


def test_doubles_oblige_another_roll():
    table = position()
    table.ada.roll(5, 5)
    assert table.waiting == ["ada:roll"]
    with refused("not_now"):
        table.ada.end_turn()


def test_the_third_doubles_goes_to_jail_without_moving():
    table = position(ada_on=JAIL, ada_owns=[PACIFIC, NORTH_CAROLINA])
    table.ada.roll(5, 5)
    table.ada.roll(6, 6)
    table.ada.roll(6, 6)
    assert (table.ada.position, table.ada.in_jail, table.ada.gained) == (JAIL, True, 0)
    assert table.waiting == ["ada:end_turn"]


def test_doubles_are_counted_afresh_each_turn():
    table = position(ada_owns=[INDIANA, VENTNOR])
    table.ada.roll(5, 5)
    table.ada.roll(5, 5)
    table.ada.take_turn(1, 2)
    table.bob.take_turn(4, 6)
    table.ada.roll(2, 2)
    assert (table.ada.position, table.waiting) == (VENTNOR, ["ada:roll"])


def test_going_to_jail_on_doubles_ends_the_rolling():
    table = position(ada_on=ILLINOIS)
    table.ada.roll(3, 3)
    assert (table.ada.position, table.ada.in_jail, table.ada.gained) == (JAIL, True, 0)
    assert table.waiting == ["ada:end_turn"]


def test_a_seat_may_manage_and_trade_after_its_last_roll():
    table = position(ada_owns=BROWNS)
    table.ada.roll(4, 6)
    table.ada.build(BALTIC)
    table.ada.offer(table.bob, give={"cash": 5})
    table.bob.accept(1)
    assert (table.ada.paid, table.waiting) == (55, ["ada:end_turn"])
