from itertools import chain

import pytest

from landlord import v1
from tests.support.rules.squares import BALTIC, BOARDWALK, INCOME_TAX, JAIL, PARK_PLACE, STATES, VIRGINIA
from tests.support.rules.table import position, refused

from .scenes import choices, deal, racketeers, tallies


def lotto(seats=2, **given):
    return position(seats, free_parking="lotto", **given)


def owing(fee, **given):
    """Ada has just been charged one of the fees that stakes can replace."""
    table = racketeers(
        bob_owns=[BOARDWALK],
        chance=["pay_15"],
        **{"ada_in_jail": True, "ada_on": JAIL} if fee == "bail" else {},
        **given,
    )
    match fee:
        case "tax":
            table.ada.roll(1, 3)
        case "bail":
            table.ada.pay_bail()
        case "card":
            table.ada.roll(3, 4)
        case "fine":
            table.throws(2, 3, 10)
            table.ada.rob(BOARDWALK)
    return table


FEES = ["tax", "bail", "fine", "card"]


@pytest.mark.parametrize(
    ("fee", "paid", "pot"), [("tax", 200, 200), ("bail", 50, 50), ("fine", 200, 200), ("card", 15, 0)]
)
def test_taxes_bail_and_fines_go_to_the_pot_and_card_payments_to_the_bank(fee, paid, pot):
    table = owing(fee)
    assert choices(table) == ["cash", "banker", "pot"]
    table.ada.choose(option="cash")
    assert (table.ada.paid, table.view.pot, tallies(table)) == (paid, pot, {})


@pytest.mark.parametrize("fee", FEES)
@pytest.mark.parametrize(("account", "stakes"), [("banker", 1), ("pot", 5)])
def test_1_stake_to_the_banker_or_5_to_the_pot_replace_a_fee(fee, account, stakes):
    table = owing(fee)
    table.ada.choose(option=account)
    assert (table.ada.paid, table.view.pot, tallies(table)) == (0, 0, {"seat:0": -stakes, account: stakes})


@pytest.mark.parametrize("fee", FEES)
def test_without_stakes_no_fee_can_be_replaced(fee):
    table = owing(fee, stakes=False)
    assert table.ada.paid > 0


@pytest.mark.parametrize("fee", FEES)
def test_the_clock_chooses_cash(fee):
    table = owing(fee)
    table.wait(45)
    assert (table.ada.paid > 0, tallies(table)) == (True, {})


@pytest.mark.parametrize("fee", FEES)
def test_a_seat_may_leave_while_it_is_asked_how_to_pay(fee):
    table = owing(fee, seats=3)
    table.ada.leave()
    assert (table.waiting, table.view.pot) == (["bob:roll"], 0)


def test_bail_needs_no_cash_when_stakes_can_replace_it():
    table = owing("bail", ada_cash=0)
    table.ada.choose(option="banker")
    assert (table.ada.in_jail, table.waiting) == (False, ["ada:roll"])


def test_without_stakes_bail_needs_the_cash():
    with refused("not_enough_cash"):
        owing("bail", ada_cash=49, stakes=False)


def test_the_bail_after_a_third_failure_can_be_replaced():
    table = racketeers(ada_in_jail=True, ada_on=JAIL, ada_jail_turns=2)
    table.ada.roll(1, 2)
    table.ada.choose(option="banker")
    assert (table.ada.position, table.ada.paid) == (STATES, 0)


def test_choosing_cash_without_it_is_a_debt_to_the_pot():
    table = owing("tax", ada_cash=0, ada_owns=[PARK_PLACE, BALTIC])
    table.ada.choose(option="cash")
    table.ada.mortgage(BALTIC)
    table.ada.mortgage(PARK_PLACE)
    assert (table.ada.cash, table.view.pot) == (5, 200)


def test_rent_and_payments_to_players_cannot_be_replaced():
    table = racketeers(chance=["pay_each_50"], ada_on=INCOME_TAX, ada_owns=[BALTIC])
    table.ada.roll(1, 2)
    table.ada.end_turn()
    table.bob.roll(1, 2)
    assert (table.cash, table.waiting) == ([1454, 1546], ["bob:end_turn"])


def test_repairs_of_nothing_ask_nothing():
    table = racketeers(chance=["repairs_25"])
    table.ada.roll(3, 4)
    assert table.waiting == ["ada:end_turn"]


def test_londons_fine_asks_twice():
    table = racketeers(board="london", ada_on=VIRGINIA, chest=["pay_or_draw_chance_10"])
    table.ada.roll(1, 2)
    table.ada.choose(option="pay")
    table.ada.choose(option="pot")
    assert (table.ada.paid, table.view.pot_stakes) == (0, 5)


@pytest.mark.parametrize(
    ("powers", "winner"),
    [
        pytest.param([(1, 2, 1), (1, 2, 5), (6, 6, 20)], 0, id="the lander rolls lowest"),
        pytest.param([(1, 2, 4), (2, 4, 2), (6, 6, 20)], 0, id="the lander ties for lowest"),
        pytest.param([(3, 4, 10), (1, 2, 5), (6, 6, 20)], 2, id="another rolls highest"),
        pytest.param([(6, 6, 20), (1, 2, 5), (3, 4, 10)], 0, id="the lander rolls highest"),
        pytest.param([(6, 6, 2), (1, 1, 13), (1, 1, 1)], 1, id="the sum is multiplied"),
        pytest.param([(5, 5, 5), (1, 1, 1), (5, 5, 5), (1, 1, 1), (1, 2, 1)], 2, id="tied leaders roll again"),
    ],
)
def test_the_lander_takes_the_pot_if_nobody_rolled_lower_and_otherwise_the_highest_does(powers, winner):
    table = lotto(3, ada_on=JAIL, pot=300)
    table.ada.roll(4, 6, *chain(*powers))
    assert (table.cash[winner], table.view.pot, table.waiting) == (1800, 0, ["ada:end_turn"])


def test_the_lander_rolls_first_and_seats_that_are_out_do_not():
    table = lotto(4, turn=1, bob_on=JAIL, cy_out=True, pot=300)
    table.bob.roll(4, 6, 3, 4, 10, 1, 2, 1, 6, 6, 20)
    assert [throw.seat for throw in table.events(v1.DiceThrown) if throw.purpose == "lotto"] == [1, 3, 0]
    assert table.ada.gained == 300


def test_an_empty_pot_is_not_rolled_for():
    table = lotto(ada_on=JAIL)
    table.ada.roll(4, 6)
    assert len(table.events(v1.DiceThrown)) == 1


def test_a_pot_of_stakes_alone_is_rolled_for_and_won():
    table = owing("tax", bob_on=JAIL)
    table.ada.choose(option="pot")
    table.ada.end_turn()
    table.bob.roll(4, 6, 1, 1, 1, 6, 6, 6)
    assert tallies(table) == {"seat:0": -5, "seat:1": 5}


def test_the_lotto_leaves_the_landers_doubles_standing():
    table = lotto(ada_on=JAIL, pot=300)
    table.ada.roll(5, 5, 1, 2, 3, 4, 5, 6)
    assert table.waiting == ["ada:roll"]


def test_at_the_end_the_pots_stakes_go_to_the_banker():
    table = owing("tax")
    table.ada.choose(option="pot")
    table.ada.end_game()
    assert tallies(table) == {"seat:0": -5, "banker": 5}


def test_stakes_count_for_no_worth():
    table = racketeers()
    deal(table.ada, table.bob, give={"stakes": 50})
    table.ada.end_game()
    assert (table.ranks, tallies(table)) == ([1, 1], {"seat:0": -50, "seat:1": 50})


def test_a_seat_that_goes_out_keeps_its_tally():
    table = racketeers(3)
    deal(table.cy, table.bob, give={"stakes": 7})
    table.cy.leave()
    assert tallies(table) == {"seat:1": 7, "seat:2": -7}
