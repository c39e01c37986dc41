import pytest

from tests.support.rules.squares import BALTIC, BOARDWALK, LUXURY_TAX
from tests.support.rules.table import position, refused


def test_on_its_first_lap_a_seat_does_not_buy_and_starts_no_auction():
    table = position(buy_on_first_lap=False, bob_laps=1)
    table.ada.roll(1, 2)
    assert table.waiting == ["ada:end_turn"]


def test_on_its_first_lap_a_seat_does_not_bid():
    table = position(3, buy_on_first_lap=False, ada_on=LUXURY_TAX, cy_laps=1)
    table.ada.roll(2, 3)
    table.ada.decline()
    assert table.waiting == ["ada:bid", "cy:bid"]
    with refused("not_a_bidder"):
        table.bob.bid(1)


def test_a_bankrupts_deeds_are_not_auctioned_if_nobody_may_bid():
    table = position(3, buy_on_first_lap=False, ada_cash=0, ada_owns=[BALTIC])
    table.ada.roll(1, 3)
    table.ada.declare_bankruptcy()
    assert table.waiting == ["bob:roll"]


def test_with_no_auctions_a_declined_deed_stays_with_the_bank():
    table = position(auctions="none")
    table.ada.roll(1, 2)
    table.ada.decline()
    assert (table.ada.owns, table.waiting) == ([], ["ada:end_turn"])


def test_min_raise_is_the_step_between_bids_and_not_the_opening_bid():
    table = position(min_raise=10)
    table.ada.roll(1, 2)
    table.ada.decline()
    table.ada.bid(1)
    with refused("bid_too_low"):
        table.bob.bid(10)
    table.bob.bid(11)


@pytest.fixture
def in_turn():
    table = position(4, auctions="in_turn", turn=1, ada_owns=[BOARDWALK])
    table.bob.roll(1, 2)
    table.bob.decline()
    return table


def test_bidding_in_turn_starts_with_the_seat_whose_turn_it_is(in_turn):
    assert in_turn.waiting == ["bob:bid"]
    with refused("not_your_turn"):
        in_turn.cy.bid(1)
    with refused("not_your_turn"):
        in_turn.cy.pass_()


def test_bidding_in_turn_goes_round_those_still_in(in_turn):
    in_turn.bob.bid(1)
    in_turn.cy.pass_()
    in_turn.di.bid(2)
    in_turn.ada.pass_()
    in_turn.bob.bid(3)
    assert in_turn.waiting == ["di:bid"]
    in_turn.di.pass_()
    assert (in_turn.bob.owns, in_turn.bob.paid) == ([BALTIC], 3)


def test_each_bidder_in_turn_has_its_own_clock(in_turn):
    in_turn.wait(19)
    assert (in_turn.waiting, in_turn.cy.seconds_left) == (["cy:bid"], 1)


def test_a_bidder_may_mortgage_before_its_turn_to_bid(in_turn):
    in_turn.ada.mortgage(BOARDWALK)
    assert in_turn.ada.gained == 200


def test_the_turn_to_bid_passes_from_a_leaver(in_turn):
    in_turn.bob.bid(1)
    in_turn.cy.leave()
    assert in_turn.waiting == ["di:bid"]
