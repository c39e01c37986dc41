import pytest

from tests.support.rules.squares import (
    BALTIC,
    BOARDWALK,
    BROWNS,
    DARK_BLUES,
    GREENS,
    INDIANA,
    KENTUCKY,
    LIGHT_BLUES,
    MEDITERRANEAN,
    NEW_YORK,
    ORANGES,
    PARK_PLACE,
    PINKS,
    REDS,
    STREETS,
    YELLOWS,
)
from tests.support.rules.table import position

CHEAP_STREETS = BROWNS + LIGHT_BLUES + PINKS
ALL_HOUSES = dict.fromkeys(CHEAP_STREETS, 4)


def last_house(**given):
    """Bob could put the bank's last house on Baltic Avenue, and Ada on a dark blue."""
    given = {"ada_owns": DARK_BLUES, "bob_owns": CHEAP_STREETS, "built": ALL_HOUSES | {BALTIC: 3}} | given
    return position(3, last_house_auction=True, **given)


def test_unlimited_buildings_are_not_counted():
    table = position(
        unlimited_buildings=True,
        ada_owns=STREETS,
        built=ALL_HOUSES | dict.fromkeys(ORANGES + REDS + YELLOWS + GREENS, 5) | dict.fromkeys(DARK_BLUES, 4),
    )
    table.ada.build(BOARDWALK)
    table.ada.sell(KENTUCKY)
    assert (table.built[BOARDWALK], table.built[KENTUCKY], table.built[INDIANA]) == (5, 4, 5)
    assert (table.view.bank.houses, table.view.bank.hotels) == (None, None)


def test_with_unlimited_buildings_there_is_a_33rd_house():
    table = position(unlimited_buildings=True, ada_owns=STREETS, built=ALL_HOUSES)
    table.ada.build(BOARDWALK)
    assert table.ada.paid == 200


def test_under_any_time_a_seat_manages_on_anyones_turn():
    table = position(manage_when="any_time", bob_owns=BROWNS)
    table.bob.mortgage(BALTIC)
    table.bob.unmortgage(BALTIC)
    table.bob.build(BALTIC)
    assert table.bob.paid == 53


def test_the_last_house_is_set_aside_and_auctioned_among_those_who_could_build():
    table = last_house()
    table.ada.build(BOARDWALK)
    assert (table.view.auction.leader, table.view.auction.bid, table.waiting) == (0, 10, ["bob:bid"])
    assert (table.view.bank.houses, table.ada.paid) == (0, 0)


@pytest.mark.parametrize("given", [{"bob_cash": 49}, {"built": ALL_HOUSES | {BALTIC: 3, MEDITERRANEAN: 3}}])
def test_there_is_no_auction_without_a_rival_or_with_two_houses_left(given):
    table = last_house(**given)
    table.ada.build(BOARDWALK)
    assert (table.built[BOARDWALK], table.waiting) == (1, ["ada:roll"])


def test_a_seat_that_could_only_build_a_hotel_is_no_rival():
    table = last_house(ada_owns=BROWNS, bob_owns=LIGHT_BLUES + PINKS)
    table.ada.build(BALTIC)
    assert (table.built[BALTIC], table.waiting) == (4, ["ada:roll"])


@pytest.mark.parametrize(("bid", "price"), [(11, 50), (75, 75)])
def test_the_winner_pays_its_bid_or_the_houses_cost_whichever_is_more(bid, price):
    table = last_house()
    table.ada.build(BOARDWALK)
    table.bob.bid(bid)
    table.ada.pass_()
    assert (table.built[BALTIC], table.cash, table.waiting) == (4, [1500, 1500 - price, 1500], ["ada:roll"])


def test_the_winner_chooses_the_street_and_the_turn_resumes_with_its_time():
    table = last_house()
    table.wait(12)
    table.ada.build(BOARDWALK)
    table.wait(10)
    assert table.waiting == ["ada:choose"]
    table.ada.choose(PARK_PLACE)
    assert (table.built[PARK_PLACE], table.ada.paid, table.ada.seconds_left) == (1, 200, 18)


def test_the_house_goes_only_on_a_street_that_the_winner_can_pay_for():
    table = last_house(ada_owns=ORANGES + DARK_BLUES, ada_cash=199)
    table.ada.build(NEW_YORK)
    table.bob.pass_()
    assert [candidate.square for candidate in table.view.waiting[0].choice.candidates] == ORANGES


def test_with_no_such_street_the_bid_is_paid_and_the_house_returns_to_the_bank():
    table = last_house()
    table.ada.build(BOARDWALK)
    table.ada.mortgage(PARK_PLACE)
    table.bob.pass_()
    assert (table.view.bank.houses, table.ada.gained, table.waiting) == (1, 175 - 10, ["ada:roll"])


def test_the_last_house_is_auctioned_openly_though_deeds_go_in_turn():
    table = last_house(auctions="in_turn", cy_owns=REDS)
    table.ada.build(BOARDWALK)
    assert table.waiting == ["bob:bid", "cy:bid"]


def test_the_house_returns_to_the_bank_if_its_winner_leaves():
    table = last_house()
    table.ada.build(BOARDWALK)
    table.bob.pass_()
    table.ada.leave()
    assert (table.view.bank.houses, table.waiting) == (1, ["bob:roll"])
