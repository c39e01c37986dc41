import pytest

from landlord import v1
from tests.support.rules.squares import BOARDWALK, MEDITERRANEAN, READING_RAILROAD, VERMONT, WATER_WORKS
from tests.support.rules.table import position, refused


def gift(deed=MEDITERRANEAN, **given):
    """Bob gives Ada a mortgaged deed."""
    table = position(3, bob_owns=[deed], mortgaged=[deed], **given)
    table.bob.offer(table.ada, give={"deeds": [deed]})
    table.ada.accept(1)
    return table


@pytest.mark.parametrize(("transfer_fee", "fee", "lift"), [("toward_lift", 3, 30), ("extra", 3, 33), ("none", 0, 33)])
def test_the_fee_on_a_mortgaged_deed_and_the_cost_of_lifting_it_at_once(transfer_fee, fee, lift):
    table = gift(transfer_fee=transfer_fee)
    assert (table.ada.paid, table.bob.gained, table.mortgaged) == (fee, 0, [MEDITERRANEAN])
    table.ada.unmortgage(MEDITERRANEAN)
    assert table.ada.paid == fee + lift


def test_the_fee_rounds_up():
    assert gift(WATER_WORKS).ada.paid == 8


def test_after_the_next_roll_lifting_costs_the_usual():
    table = gift()
    table.ada.roll(4, 6)
    table.ada.unmortgage(MEDITERRANEAN)
    assert table.ada.paid == 3 + 33


def test_the_discount_is_for_one_lift():
    table = gift()
    table.ada.unmortgage(MEDITERRANEAN)
    table.ada.mortgage(MEDITERRANEAN)
    table.ada.unmortgage(MEDITERRANEAN)
    assert table.ada.paid == 3 + 30 - 30 + 33


def test_the_fee_is_a_debt_if_need_be():
    table = gift(ada_cash=0, ada_owns=[VERMONT], turn=2)
    assert table.waiting == ["ada:debt"]
    table.ada.mortgage(VERMONT)
    assert (table.ada.cash, table.waiting) == (47, ["cy:roll"])


@pytest.mark.parametrize(("transfer_fee", "cost"), [("toward_lift", 33), ("extra", 36), ("none", 33)])
def test_the_receiver_may_lift_the_mortgage_on_anybodys_turn(transfer_fee, cost):
    table = gift(transfer_fee=transfer_fee, turn=2)
    assert table.ada.legal == [v1.Unmortgage(square=MEDITERRANEAN)]
    table.ada.unmortgage(MEDITERRANEAN)
    assert (table.ada.paid, table.mortgaged) == (cost, [])


def test_an_heir_may_lift_a_mortgage_out_of_turn():
    table = position(3, ada_cash=0, ada_owns=[BOARDWALK], mortgaged=[BOARDWALK], cy_owns=[READING_RAILROAD])
    table.ada.roll(2, 3)
    table.ada.declare_bankruptcy()
    table.cy.unmortgage(BOARDWALK)
    assert (table.cash, table.waiting) == ([0, 1500, 1280], ["bob:roll"])


def test_that_right_is_for_the_deed_received_and_ends_with_the_next_roll():
    table = position(3, turn=2, ada_owns=[VERMONT], bob_owns=[WATER_WORKS], mortgaged=[VERMONT, WATER_WORKS])
    table.bob.offer(table.ada, give={"deeds": [WATER_WORKS]})
    table.ada.accept(1)
    with refused("not_your_turn"):
        table.ada.unmortgage(VERMONT)
    table.cy.roll(4, 6)
    with refused("not_your_turn"):
        table.ada.unmortgage(WATER_WORKS)
