"""What a debtor may trade, and how its creditor's cash is set against the debt."""

import pytest

from landlord import v1
from tests.support.rules.squares import (
    BALTIC,
    BOARDWALK,
    CHANCE_3,
    DARK_BLUES,
    GREENS,
    INCOME_TAX,
    LUXURY_TAX,
    PACIFIC,
    VERMONT,
    VIRGINIA,
)
from tests.support.rules.table import position, refused

from .variants.scenes import deal, owed, reach_go, tokens, with_a_loan_about_to_fall_due


def paying_each(**given):
    """Ada has no cash, owes Bob 50, and has Cy and Di still to pay."""
    table = position(
        4, ada_cash=0, ada_on=INCOME_TAX, ada_owns=DARK_BLUES, mortgaged=DARK_BLUES, chance=["pay_each_50"], **given
    )
    table.ada.roll(1, 2)
    return table


def test_a_debtors_trade_must_cover_every_payment_still_to_come():
    table = paying_each()
    with refused("debt_unraisable"):
        table.ada.offer(table.bob, give={"deeds": DARK_BLUES}, take={"cash": 50})
    with refused("debt_unraisable"):
        table.cy.offer(table.ada, give={"cash": 149}, take={"deeds": DARK_BLUES})
    deal(table.ada, table.bob, give={"deeds": DARK_BLUES}, take={"cash": 150})
    assert (table.ada.cash, table.cy.gained, table.di.gained, table.waiting) == (0, 50, 50, ["ada:end_turn"])


def test_a_payment_to_a_seat_that_has_left_is_not_to_come():
    table = paying_each()
    table.di.leave()
    deal(table.ada, table.bob, give={"deeds": DARK_BLUES}, take={"cash": 100})
    assert table.waiting == ["ada:end_turn"]


def test_a_debtors_loan_must_cover_every_payment_still_to_come():
    table = paying_each(bank_loans=True)
    with refused("debt_unraisable", "$150"):
        table.ada.borrow(149)
    assert v1.Borrow(amount=150) in table.ada.legal


def test_a_seat_that_is_next_to_pay_cannot_give_its_money_away_first():
    table = position(4, ada_on=VIRGINIA, bob_cash=0, chest=["collect_from_each_10"])
    table.ada.roll(1, 2)
    with refused("debt_unraisable"):
        table.cy.offer(table.di, give={"cash": 1491})
    deal(table.cy, table.di, give={"cash": 1490})


def test_a_borrower_cannot_give_its_deeds_away_between_two_foreclosures():
    table = with_a_loan_about_to_fall_due(230, from_bob=True, seats=3, bob_cash=230, ada_owns=[BALTIC, BOARDWALK])
    table.game.loans.append(v1.Loan(id=2, lender="bank", borrower=0, owed=30, due_lap=table.game.loans[0].due_lap))
    table.game.seats[1].cash = 0
    reach_go(table.ada)
    table.bob.choose(BOARDWALK)
    assert (table.waiting, owed(table)) == (["bob:debt"], [30])
    with refused("debt_unraisable"):
        table.ada.offer(table.cy, give={"deeds": [BALTIC]})


def owing_rent(seats=3, preset="classic", **given):
    """Ada owes Bob 2,000 for Boardwalk. She has the greens, and he has 100."""
    start = {"ada_cash": 0, "ada_on": CHANCE_3, "ada_owns": GREENS, "bob_cash": 100, "bob_owns": DARK_BLUES}
    table = position(seats, preset, built=dict.fromkeys(DARK_BLUES, 5), **start | given)
    table.ada.roll(1, 2)
    return table


def test_a_creditor_may_take_deeds_in_place_of_rent():
    table = owing_rent()
    deal(table.bob, table.ada, give={"cash": 2000}, take={"deeds": GREENS})
    assert (table.cash, table.ada.owns, table.waiting) == ([0, 100, 1500], [], ["ada:end_turn"])


def test_the_debtor_may_propose_it_and_the_creditor_needs_only_what_goes_beyond_the_debt():
    table = owing_rent()
    with refused("not_enough_cash", "$101"):
        table.ada.offer(table.bob, give={"deeds": GREENS}, take={"cash": 2101})
    deal(table.ada, table.bob, give={"deeds": GREENS}, take={"cash": 2100})
    assert table.cash == [100, 0, 1500]


def test_less_than_the_debt_leaves_the_rest_open_on_the_same_clock():
    table = owing_rent()
    table.wait(40)
    deal(table.bob, table.ada, give={"cash": 1850}, take={"deeds": [PACIFIC]})
    assert ([debt.amount for debt in table.view.debts], table.ada.seconds_left) == ([150], 5)
    table.wait(5)
    assert (table.cash, table.waiting) == ([0, 250, 1500], ["ada:end_turn"])


def test_any_other_seat_needs_the_cash():
    with refused("not_enough_cash"):
        owing_rent().cy.offer(0, give={"cash": 2000}, take={"deeds": GREENS})


def test_a_creditor_may_lend_the_rent():
    table = owing_rent(player_loans=True)
    deal(table.bob, table.ada, give={"cash": 500, "loan": 1550})
    assert (table.cash, owed(table), table.waiting) == ([50, 50, 1500], [1550], ["ada:end_turn"])


def test_once_the_debt_is_paid_the_offer_needs_its_cash():
    table = owing_rent(cy_cash=2000)
    table.bob.offer(table.ada, give={"cash": 2000}, take={"deeds": GREENS})
    deal(table.cy, table.ada, give={"cash": 2000})
    deal(table.bob, table.cy, give={"cash": 2000})
    with refused("not_enough_cash"):
        table.ada.accept(1)


def test_a_quote_counts_what_is_set_off():
    quote = owing_rent().bob.quote("offer", 0, give={"cash": 1900}, take={"deeds": [PACIFIC]})
    assert [(line.seat, line.cash_change) for line in quote.seats] == [(1, -1900), (0, 1900)]


@pytest.mark.parametrize("parts", [[2000], [1800, 200]])
def test_rent_that_is_set_off_earns_one_token(parts):
    table = owing_rent(preset="sore_losers")
    for cash in parts:
        deal(table.bob, table.ada, give={"cash": cash})
    assert tokens(table) == [3, 2, 2]


@pytest.mark.parametrize("parts", [[2000], [1800, 200]])
def test_a_partner_is_still_owed_its_share_of_rent_that_is_set_off(parts):
    table = position(
        3,
        mergers=True,
        ada_cash=0,
        ada_on=CHANCE_3,
        ada_owns=GREENS,
        bob_cash=100,
        cy_cash=0,
        bob_owns=DARK_BLUES,
        built=dict.fromkeys(DARK_BLUES, 5),
    )
    deal(table.bob, table.cy, merger="bailout")
    table.ada.roll(1, 2)
    for cash in parts:
        deal(table.bob, table.ada, give={"cash": cash})
    assert sum(debt.amount for debt in table.view.debts if debt.creditor == "seat:2") + table.cy.cash == 500
    assert table.waiting == ["bob:debt"]


def test_what_is_set_off_pays_no_mergers_fee():
    table = owing_rent(mergers=True, bob_cash=200)
    with refused("not_enough_cash", "seat 0"):
        table.bob.offer(table.ada, give={"cash": 2000}, merger="consolidation")


def test_a_debt_to_the_bank_sets_nothing_off():
    table = position(ada_cash=0, ada_on=LUXURY_TAX - 3, ada_owns=[VERMONT], bob_cash=0)
    table.ada.roll(1, 2)
    with refused("not_enough_cash"):
        table.bob.offer(table.ada, give={"cash": 100})
