import pytest

from landlord import rules, v1
from tests.support.rules.squares import BALTIC, BOARDWALK, DARK_BLUES, JAIL, ORIENTAL, PARK_PLACE, WATER_WORKS
from tests.support.rules.table import position, refused

from .scenes import idle_turn, racketeers, tallies


def robbery(*dice, square=BOARDWALK, **given):
    table = position(**{"crime": True, "bob_owns": [square]} | given)
    table.throws(*dice)
    table.ada.rob(square)
    return table


def test_under_50_costs_10_stakes_to_the_owner_and_jail():
    table = robbery(3, 4, 7, stakes=True)
    assert (table.cash, tallies(table)) == ([1500, 1500], {"seat:0": -10, "seat:1": 10})
    assert (table.ada.in_jail, table.waiting) == (True, ["ada:end_turn"])


def test_without_stakes_under_50_costs_only_jail():
    table = robbery(3, 4, 7)
    assert (table.cash, tallies(table), table.ada.in_jail) == ([1500, 1500], {}, True)


@pytest.mark.parametrize("dice", [(2, 3, 10), (3, 4, 17)])
def test_50_to_119_costs_a_fine_of_200_to_the_pot_and_jail(dice):
    table = robbery(*dice, free_parking="lotto")
    assert (table.cash, table.view.pot) == ([1300, 1500], 200)
    assert (table.ada.in_jail, table.waiting) == (True, ["ada:end_turn"])


@pytest.mark.parametrize(("free_parking", "pot"), [("nothing", 0), ("jackpot", 200)])
def test_the_fine_goes_to_the_bank_only_where_there_is_no_pot(free_parking, pot):
    table = robbery(2, 3, 10, free_parking=free_parking)
    assert (table.ada.paid, table.view.pot) == (200, pot)


def test_a_fine_can_bankrupt_the_robber():
    table = robbery(2, 3, 10, seats=3, ada_cash=199)
    table.ada.declare_bankruptcy()
    assert (table.ada.in_jail, table.waiting) == (False, ["bob:roll"])


@pytest.mark.parametrize("dice", [(6, 6, 10), (5, 6, 18)])
def test_120_to_199_takes_the_rent_and_the_robber_rolls_on(dice):
    table = robbery(*dice)
    assert (table.cash, table.waiting) == ([1550, 1450], ["ada:roll"])


@pytest.mark.parametrize("dice", [(4, 6, 20), (6, 6, 20)])
def test_200_and_over_takes_150_percent(dice):
    assert robbery(*dice).cash == [1575, 1425]


def test_150_percent_rounds_down():
    assert robbery(4, 6, 20, square=PARK_PLACE).ada.gained == 52


@pytest.mark.parametrize("dice", [(6, 6, 10), (6, 6, 20)])
def test_the_owner_pays_no_more_than_its_cash(dice):
    table = robbery(*dice, bob_cash=30)
    assert (table.cash, table.waiting) == ([1530, 0], ["ada:roll"])


def test_the_loot_counts_buildings():
    assert robbery(6, 6, 10, bob_owns=DARK_BLUES, built=dict.fromkeys(DARK_BLUES, 2)).ada.gained == 600


def test_a_utilitys_loot_goes_by_the_two_dice_just_thrown():
    assert robbery(5, 6, 12, square=WATER_WORKS).ada.gained == 44


def test_a_robberys_doubles_are_no_doubles():
    table = robbery(6, 6, 10)
    table.ada.roll(4, 6)
    assert table.waiting == ["ada:end_turn"]


def test_a_seat_robs_once_a_turn():
    table = robbery(6, 6, 10)
    with refused("already_robbed"):
        table.ada.rob(BOARDWALK)
    idle_turn(table.ada)
    idle_turn(table.bob)
    assert v1.Rob(square=BOARDWALK) in table.ada.legal


@pytest.mark.parametrize("dice", [(4, 6), (5, 5)])
def test_nobody_robs_after_rolling(dice):
    table = racketeers(bob_owns=[BOARDWALK])
    table.ada.roll(*dice)
    with pytest.raises(rules.Refusal):
        table.ada.rob(BOARDWALK)


def test_nobody_robs_off_turn():
    with refused("not_your_turn"):
        racketeers(ada_owns=[BOARDWALK]).bob.rob(BOARDWALK)


def test_nobody_robs_from_jail_but_one_may_after_bail():
    table = position(crime=True, bob_owns=[BOARDWALK], ada_in_jail=True, ada_on=JAIL)
    with refused("in_jail"):
        table.ada.rob(BOARDWALK)
    table.ada.pay_bail()
    assert v1.Rob(square=BOARDWALK) in table.ada.legal


@pytest.mark.parametrize(
    ("square", "code"),
    [
        (BALTIC, "not_an_opponents_deed"),
        (ORIENTAL, "not_an_opponents_deed"),
        (BOARDWALK, "already_mortgaged"),
        (JAIL, "not_a_deed"),
    ],
)
def test_only_an_opponents_unmortgaged_deed_is_robbed(square, code):
    table = racketeers(ada_owns=[BALTIC], bob_owns=[BOARDWALK], mortgaged=[BOARDWALK])
    with refused(code):
        table.ada.rob(square)


def test_loot_needs_no_claim():
    assert robbery(6, 6, 10, rent_claim="ask").ada.gained == 50


def test_a_jailed_robber_has_three_tries_from_its_next_turn():
    table = robbery(1, 1, 1)
    table.ada.end_turn()
    idle_turn(table.bob)
    table.ada.roll(1, 2)
    assert (table.ada.in_jail, table.ada.jail_turns) == (True, 1)
