"""No run of commands buys a seat time."""

import pytest

from landlord import v1
from tests.support.rules.squares import BALTIC, BOARDWALK, MEDITERRANEAN, PARK_PLACE, RAILROADS, SHORT_LINE, VERMONT
from tests.support.rules.table import position, refused

from .house_rules.test_building_rules import last_house
from .variants.scenes import deal


def test_the_last_house_opens_no_fresh_clock():
    table = last_house()
    table.wait(20)
    table.ada.build(PARK_PLACE)
    table.bob.pass_()
    assert (table.waiting, table.ada.seconds_left) == (["ada:choose"], 10)
    table.wait(6)
    table.ada.mortgage(PARK_PLACE)
    table.ada.unmortgage(PARK_PLACE)
    assert (table.waiting, table.ada.seconds_left) == (["ada:roll"], 4)
    with refused("already_auctioned"):
        table.ada.build(PARK_PLACE)


def test_the_time_bank_is_drawn_on_once_for_both_waits():
    table = last_house(time_bank_s=60)
    table.wait(20)
    table.ada.build(PARK_PLACE)
    table.bob.pass_()
    table.wait(25)
    table.ada.choose(PARK_PLACE)
    assert (table.ada.time_bank_ms, table.ada.seconds_left) == (45_000, 45)


def test_a_fee_that_a_seat_takes_on_is_raised_on_the_clock_that_was_running():
    table = position(ada_cash=0, ada_owns=[VERMONT], bob_owns=[BALTIC], mortgaged=[BALTIC])
    table.wait(20)
    deal(table.bob, table.ada, give={"deeds": [BALTIC]})
    assert (table.waiting, table.ada.seconds_left) == (["ada:debt"], 10)
    table.wait(7)
    table.ada.mortgage(VERMONT)
    assert (table.waiting, table.ada.seconds_left) == (["ada:roll"], 3)


def test_a_friends_fees_have_one_clock_between_them_until_the_next_roll():
    gifts = [MEDITERRANEAN, BALTIC, VERMONT]
    table = position(ada_owns=gifts, mortgaged=gifts, bob_cash=0)
    deal(table.ada, table.bob, give={"deeds": [MEDITERRANEAN]})
    table.wait(40)
    deal(table.ada, table.bob, give={"cash": 3})
    deal(table.ada, table.bob, give={"deeds": [BALTIC]})
    assert (table.waiting, table.bob.seconds_left) == (["bob:debt"], 5)
    deal(table.ada, table.bob, give={"cash": 3})
    table.ada.roll(4, 6)
    deal(table.ada, table.bob, give={"deeds": [VERMONT]})
    assert table.bob.seconds_left == 45


def test_a_debtor_gets_no_fresh_clock_by_taking_on_a_fee():
    table = position(3, ada_cash=0, ada_owns=[VERMONT], bob_owns=[*RAILROADS, BOARDWALK], mortgaged=[BOARDWALK])
    table.ada.roll(2, 3)
    table.wait(40)
    deal(table.bob, table.ada, give={"deeds": [BOARDWALK], "cash": 210})
    assert ([debt.reason for debt in table.view.debts], table.ada.seconds_left) == (["transfer_fee"], 5)


def test_a_debt_that_the_dice_bring_has_a_whole_clock():
    table = position(rent_claim="ask", ada_cash=0, ada_owns=[VERMONT], ada_on=SHORT_LINE - 2, bob_owns=RAILROADS)
    table.ada.roll(1, 1)
    table.wait(29)
    table.bob.claim_rent()
    assert table.ada.seconds_left == 45


def test_with_no_decide_clock_a_fee_has_none_either():
    table = position(decide_clock_s=0, ada_cash=0, ada_owns=[VERMONT], bob_owns=[BALTIC], mortgaged=[BALTIC])
    deal(table.bob, table.ada, give={"deeds": [BALTIC]})
    assert table.ada.seconds_left is None


@pytest.mark.parametrize("auctions", ["open", "in_turn"])
def test_two_seats_cannot_draw_an_auction_out_by_ones(auctions):
    table = position(auctions=auctions)
    table.ada.roll(1, 2)
    table.ada.decline()
    bids = []
    while least := [action for seat in (table.ada, table.bob) for action in seat.legal if isinstance(action, v1.Bid)]:
        (table.bob if len(bids) % 2 else table.ada).bid(least[0].amount)
        bids.append(least[0].amount)
    assert bids[:63] == [*range(1, 61), 66, 73, 81]
    assert len(bids) < 100


def test_offers_polls_and_pauses_leave_a_clock_as_it_was():
    table = position(3)
    table.wait(20)
    table.ada.offer(table.bob, give={"cash": 1})
    table.bob.counter(1, give={"cash": 1})
    table.ada.propose_end()
    table.bob.vote(False)
    table.ada.pause()
    table.ada.resume()
    assert table.ada.seconds_left == 10
