"""The auction of the last hotel, and what a winning bid binds its bidder to."""

import pytest

from tests.support.rules.positions import last_hotel
from tests.support.rules.squares import (
    BALTIC,
    BOARDWALK,
    BROWNS,
    DARK_BLUES,
    ILLINOIS,
    LIGHT_BLUES,
    PARK_PLACE,
    PINKS,
    REDS,
)
from tests.support.rules.table import refused

from ..variants.scenes import choices
from .test_building_rules import last_house


def test_the_last_hotel_is_set_aside_and_auctioned():
    table = last_hotel()
    texts = [record.text for record in table.ada.build(BOARDWALK)]
    assert (table.view.auction.hotel, table.view.bank.hotels, table.waiting) == (True, 0, ["bob:bid"])
    assert texts[:2] == ["The last hotel is set aside.", "Bidding opens for the last hotel."]


@pytest.mark.parametrize(("bid", "price"), [(20, 150), (400, 400)])
def test_its_winner_puts_it_on_a_street_with_four_houses(bid, price):
    table = last_hotel()
    houses = table.view.bank.houses
    table.ada.build(BOARDWALK)
    table.bob.bid(bid)
    table.ada.pass_()
    assert (table.view.waiting[0].choice.topic, choices(table)) == ("last_hotel", REDS)
    table.bob.choose(ILLINOIS)
    assert (table.built[ILLINOIS], table.bob.paid, table.ada.paid) == (5, price, 0)
    assert (table.view.bank.hotels, table.view.bank.houses) == (0, houses + 4)


def test_a_seat_that_could_not_pay_for_the_hotel_is_no_rival():
    table = last_hotel(bob_cash=149)
    table.ada.build(BOARDWALK)
    assert (table.built[BOARDWALK], table.waiting) == (5, ["ada:roll"])


def test_the_hotel_returns_to_the_bank_if_its_winner_leaves():
    table = last_hotel()
    table.ada.build(BOARDWALK)
    table.bob.pass_()
    table.ada.leave()
    assert table.view.bank.hotels == 3


def test_a_winning_bid_is_paid_though_its_bidder_has_mortgaged_its_way_out():
    table = last_house()
    table.ada.build(PARK_PLACE)
    table.bob.bid(120)
    table.ada.bid(1500)
    table.ada.mortgage(PARK_PLACE)
    table.bob.pass_()
    assert (table.cash, table.view.bank.houses) == ([175, 1500, 1500], 1)


def test_the_winner_cannot_give_its_bid_away_while_it_chooses():
    table = last_house()
    table.ada.build(PARK_PLACE)
    table.bob.bid(120)
    table.ada.bid(1000)
    table.bob.pass_()
    with refused("not_enough_cash"):
        table.ada.offer(table.cy, give={"cash": 501})
    table.ada.choose(BOARDWALK)
    assert (table.ada.paid, table.built[BOARDWALK]) == (1000, 1)


def test_among_sore_losers_who_cannot_sell_it_back_it_goes_for_its_bid():
    table = last_house(sore_losers=True)
    table.ada.build(PARK_PLACE)
    table.bob.pass_()
    table.ada.choose(PARK_PLACE)
    assert (table.ada.paid, table.built[PARK_PLACE]) == (10, 1)


def test_a_seat_that_sells_the_house_back_cannot_have_it_auctioned_again_before_the_next_roll():
    table = last_house()
    table.ada.build(PARK_PLACE)
    table.bob.pass_()
    table.ada.choose(PARK_PLACE)
    table.ada.sell(PARK_PLACE)
    with refused("already_auctioned"):
        table.ada.build(PARK_PLACE)
    table.ada.roll(4, 6)
    table.ada.build(PARK_PLACE)
    assert table.waiting == ["bob:bid"]


def test_that_keeps_no_rival_from_the_house():
    table = last_house(manage_when="any_time")
    table.ada.build(PARK_PLACE)
    table.ada.mortgage(PARK_PLACE)
    table.bob.pass_()
    table.bob.build(BALTIC)
    assert table.built[BALTIC] == 4


def test_a_seat_that_goes_on_building_may_start_another_auction():
    table = last_house(ada_owns=BROWNS + DARK_BLUES, bob_owns=LIGHT_BLUES + PINKS + REDS, ada_cash=2000)
    table.ada.build(BALTIC)
    table.bob.pass_()
    table.ada.choose(BALTIC)
    for street in (BALTIC, PARK_PLACE, BOARDWALK, PARK_PLACE, BOARDWALK):
        table.ada.build(street)
    assert table.waiting == ["bob:bid"]
