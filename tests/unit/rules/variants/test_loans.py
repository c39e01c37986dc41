import pytest

from landlord import v1
from tests.support.rules.squares import BALTIC, INCOME_TAX, LUXURY_TAX, VIRGINIA
from tests.support.rules.table import position, refused

from .scenes import deal, owed, racketeers, tallies, with_a_loan_about_to_fall_due


def borrow(person, amount, *power_roll):
    person.table.throws(*power_roll or (3, 4, 10))
    person.borrow(amount)


def test_a_bank_loan_bears_a_power_roll_as_a_flat_sum():
    table = position(bank_loans=True)
    borrow(table.ada, 500)
    assert (table.ada.cash, owed(table), table.ada.worth, table.waiting) == (2000, [570], 1430, ["ada:roll"])


@pytest.mark.parametrize("amount", [0, 1001])
def test_the_bank_lends_from_1_to_1000(amount):
    table = racketeers()
    with refused("bad_amount"):
        table.ada.borrow(amount)
    borrow(table.ada, 1000)


def test_a_seat_has_one_bank_loan_at_a_time():
    table = racketeers()
    borrow(table.ada, 500)
    table.ada.repay(569)
    with refused("already_borrowed"):
        table.ada.borrow(1)
    table.ada.repay(1)
    assert (table.ada.paid, owed(table)) == (70, [])
    borrow(table.ada, 1)


def test_nobody_borrows_off_turn():
    with refused("not_your_turn"):
        racketeers().bob.borrow(100)


def test_a_debtor_borrows_off_turn_and_the_debt_is_paid():
    table = racketeers(bob_cash=0, chest=["collect_from_each_10"], ada_on=VIRGINIA)
    table.ada.roll(1, 2)
    borrow(table.bob, 10)
    assert (table.cash, table.waiting) == ([1510, 0], ["ada:end_turn"])


def test_a_debtor_borrows_only_what_lets_it_raise_the_debt():
    table = position(bank_loans=True, ada_cash=0, ada_owns=[BALTIC])
    table.ada.roll(1, 3)
    assert v1.Borrow(amount=170) in table.ada.legal
    with refused("debt_unraisable"):
        table.ada.borrow(169)
    borrow(table.ada, 170)
    assert table.waiting == ["ada:debt"]


def test_a_debtor_need_not_borrow():
    table = position(bank_loans=True, ada_cash=0)
    table.ada.roll(1, 3)
    table.ada.declare_bankruptcy()
    assert table.ada.out


def test_a_seat_may_borrow_to_buy():
    table = racketeers(ada_cash=0)
    table.ada.roll(1, 2)
    borrow(table.ada, 60)
    table.ada.buy()
    assert table.ada.owns == [BALTIC]


def test_the_interest_roll_is_not_the_turns_roll():
    table = racketeers()
    table.ada.roll(4, 6)
    borrow(table.ada, 100, 2, 2, 1)
    assert table.waiting == ["ada:end_turn"]


def test_a_players_loan_bears_no_interest_and_leaves_worth_alone():
    table = racketeers()
    deal(table.ada, table.bob, give={"loan": 300}, take={"stakes": 5})
    assert (table.cash, owed(table), tallies(table)) == ([1200, 1800], [300], {"seat:0": 5, "seat:1": -5})
    assert (table.ada.worth, table.bob.worth) == (1500, 1500)


@pytest.mark.parametrize(("refused_at", "accepted_at"), [(0, 1), (21, 20)])
def test_under_stakes_a_players_loan_takes_1_to_20(refused_at, accepted_at):
    table = racketeers()
    with refused("loan_needs_stakes"):
        table.ada.offer(table.bob, give={"loan": 300}, take={"stakes": refused_at})
    table.ada.offer(table.bob, give={"loan": 300}, take={"stakes": accepted_at})


def test_without_stakes_a_players_loan_is_free():
    table = position(player_loans=True)
    deal(table.ada, table.bob, give={"loan": 300})
    assert table.cash == [1200, 1800]


def test_a_lender_needs_the_cash():
    with refused("not_enough_cash"):
        position(player_loans=True).ada.offer(1, give={"loan": 1000, "cash": 501})


def test_repay_pays_any_part_to_the_lender_on_or_off_turn():
    table = position(player_loans=True)
    deal(table.ada, table.bob, give={"loan": 300})
    table.bob.repay(120)
    assert (table.cash, owed(table)) == ([1320, 1680], [180])
    with refused("bad_amount"):
        table.bob.repay(181)


def test_repay_needs_the_cash():
    table = racketeers(ada_cash=0)
    borrow(table.ada, 100)
    with refused("not_enough_cash"):
        table.ada.repay(101)


def test_a_seat_with_several_loans_names_the_one_that_it_repays():
    table = position(player_loans=True, bank_loans=True)
    borrow(table.ada, 100)
    deal(table.bob, table.ada, give={"loan": 300})
    with refused("loan_needed"):
        table.ada.repay(50)
    table.ada.repay(50, table.view.loans[1].id)
    assert owed(table) == [170, 250]


def test_a_debtor_may_not_repay():
    table = position(bank_loans=True, ada_cash=0)
    borrow(table.ada, 100)
    table.ada.roll(1, 3)
    with refused("debt_open"):
        table.ada.repay(1)


def test_nobody_repays_during_an_auction():
    table = racketeers()
    borrow(table.ada, 100)
    table.ada.roll(1, 2)
    table.ada.decline()
    with refused("auction_open"):
        table.ada.repay(1)


def test_an_open_claim_counts_as_a_debt_when_the_lander_repays():
    table = racketeers(rent_claim="ask", ada_cash=0, bob_owns=[BALTIC])
    borrow(table.ada, 100)
    table.ada.roll(1, 2)
    with refused("debt_open"):
        table.ada.repay(100)


def test_a_loan_taken_between_two_gos_falls_due_at_the_third():
    table = position(bank_loans=True, ada_on=LUXURY_TAX, chest=["advance_to_0"], chance=["advance_to_0"])
    borrow(table.ada, 500)
    table.ada.roll(2, 2)
    assert (table.ada.laps, owed(table)) == (2, [570])
    table.ada.roll(3, 4)
    assert (owed(table), table.ada.cash) == ([], 2030)


def test_a_seats_loan_too_has_two_whole_laps():
    table = position(player_loans=True, ada_on=LUXURY_TAX, chest=["advance_to_0"])
    deal(table.bob, table.ada, give={"loan": 500})
    table.ada.roll(2, 2)
    assert (table.ada.laps, owed(table)) == (2, [500])


def test_a_loan_taken_on_go_falls_due_at_the_second():
    table = position(bank_loans=True, ada_laps=3, chest=["advance_to_0"], chance=["advance_to_0"])
    borrow(table.ada, 500)
    table.ada.roll(1, 1)
    assert owed(table) == [570]
    table.ada.roll(3, 4)
    assert (owed(table), table.ada.cash) == ([], 1830)


def test_a_loan_falls_due_after_the_200_and_before_the_square():
    table = with_a_loan_about_to_fall_due(200)
    table.ada.roll(4, 5)
    assert (owed(table), table.ada.position, table.waiting) == ([], INCOME_TAX, ["ada:debt"])


def test_a_bankrupts_loans_given_or_owed_are_cancelled():
    table = position(3, player_loans=True, ada_cash=100)
    deal(table.cy, table.ada, give={"loan": 50})
    deal(table.ada, table.bob, give={"loan": 150})
    table.ada.roll(1, 3)
    table.ada.declare_bankruptcy()
    assert (owed(table), table.bob.worth, table.cy.worth) == ([], 1650, 1450)


def test_a_leavers_loans_are_cancelled():
    table = position(3, player_loans=True)
    deal(table.cy, table.ada, give={"loan": 50})
    table.cy.leave()
    assert owed(table) == []
