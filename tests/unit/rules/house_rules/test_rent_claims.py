import pytest

from landlord import v1
from tests.support.rules.squares import BOARDWALK, MEDITERRANEAN, RAILROADS, SHORT_LINE
from tests.support.rules.table import position, refused


def unclaimed(seats=3, dice=(2, 3), **given):
    """Ada lands on one of Bob's four railroads."""
    table = position(seats, rent_claim="ask", bob_owns=RAILROADS, **given)
    table.ada.roll(*dice)
    return table


def test_rent_is_charged_only_when_claimed_and_only_once():
    table = unclaimed()
    table.ada.end_turn()
    assert table.ada.paid == 0
    table.bob.claim_rent()
    assert (table.cash, table.waiting) == ([1300, 1700, 1500], ["bob:roll"])
    with refused("no_rent_due"):
        table.bob.claim_rent()


def test_only_the_owner_claims():
    with refused("no_rent_due"):
        unclaimed().cy.claim_rent()


def test_a_claim_lapses_when_another_seat_rolls():
    table = unclaimed()
    table.ada.end_turn()
    table.bob.roll(4, 6)
    with refused("no_rent_due"):
        table.bob.claim_rent()


def test_claims_outlast_the_landers_own_rolls():
    table = unclaimed(ada_on=MEDITERRANEAN, dice=(2, 2))
    table.ada.roll(4, 6)
    table.bob.claim_rent()
    assert table.bob.gained == 400


def test_the_rent_is_fixed_on_landing():
    table = unclaimed()
    table.bob.offer(table.cy, give={"deeds": [SHORT_LINE]})
    table.cy.accept(1)
    table.bob.claim_rent()
    assert table.ada.paid == 200


def test_a_claim_may_put_the_lander_in_debt_off_its_turn():
    table = unclaimed(ada_cash=0, ada_owns=[BOARDWALK])
    table.ada.end_turn()
    table.wait(10)
    table.bob.claim_rent()
    assert table.waiting == ["ada:debt"]
    table.wait(45)
    assert (table.bob.gained, table.bob.seconds_left) == (200, 20)


def test_an_open_claim_counts_as_a_debt_when_the_lander_trades():
    table = unclaimed(ada_cash=250)
    with refused("debt_unraisable"):
        table.ada.offer(table.cy, give={"cash": 51})
    table.ada.offer(table.cy, give={"cash": 50})


@pytest.mark.parametrize("name", ["ada", "bob"])
def test_a_claim_lapses_if_either_seat_goes_out(name):
    table = unclaimed()
    getattr(table, name).leave()
    assert [closed.claimed for closed in table.events(v1.ClaimClosed)] == [False]


def test_no_rent_is_claimed_during_an_auction():
    table = unclaimed(ada_on=MEDITERRANEAN, dice=(2, 2))
    table.ada.roll(1, 2)
    table.ada.decline()
    with refused("auction_open"):
        table.bob.claim_rent()
