import pytest

from tests.support.rules.squares import BALTIC, BROWNS, ILLINOIS, JAIL, MEDITERRANEAN, NEW_YORK, VIRGINIA
from tests.support.rules.table import position


@pytest.mark.parametrize(
    ("given", "pot"),
    [
        ({"ada_on": MEDITERRANEAN}, 200),
        ({"ada_in_jail": True, "ada_jail_turns": 2}, 50),
        ({"ada_on": VIRGINIA, "chest": ["pay_100"]}, 100),
        ({"ada_on": VIRGINIA, "chest": ["repairs_40"], "ada_owns": BROWNS, "built": {BALTIC: 1}}, 40),
        ({"ada_on": NEW_YORK, "chance": ["pay_each_50"]}, 0),
    ],
)
def test_taxes_bail_and_card_payments_to_the_bank_go_to_the_pot(given, pot):
    table = position(free_parking="jackpot", **given)
    table.ada.roll(1, 2)
    assert table.view.pot == pot


def test_of_bail_purchases_buildings_and_interest_only_bail_goes_to_the_pot():
    table = position(free_parking="jackpot", ada_in_jail=True, ada_owns=BROWNS, mortgaged=[BALTIC])
    table.ada.pay_bail()
    table.ada.unmortgage(BALTIC)
    table.ada.build(BALTIC)
    table.ada.roll(1, 2)
    table.ada.buy()
    assert table.view.pot == 50


def test_landing_on_free_parking_takes_the_pot_and_passing_does_not():
    table = position(free_parking="jackpot", pot=333, ada_on=NEW_YORK, ada_owns=[ILLINOIS], bob_on=JAIL)
    table.ada.take_turn(2, 3)
    table.bob.roll(4, 6)
    assert (table.cash, table.view.pot) == ([1500, 1833], 0)


def test_a_bankruptcy_over_a_payment_to_the_pot_is_one_to_the_bank():
    table = position(3, free_parking="jackpot", ada_cash=10, ada_owns=[BALTIC])
    table.ada.roll(1, 3)
    table.ada.declare_bankruptcy()
    assert table.waiting == ["bob:bid", "cy:bid"]
