"""Debts, auctions and departures that cut into one another."""

from tests.support.rules.squares import BALTIC, BOARDWALK, BROWNS, DARK_BLUES, LUXURY_TAX, VERMONT, VIRGINIA
from tests.support.rules.table import position


def test_a_bankrupts_auctions_interrupt_a_purchase_which_resumes_with_its_time():
    table = position(3, ada_owns=[BOARDWALK], mortgaged=[BOARDWALK], bob_cash=0)
    table.ada.roll(1, 2)
    wait = table.view.waiting[0].id
    table.wait(15)
    table.ada.offer(table.bob, give={"deeds": [BOARDWALK]})
    table.bob.accept(1)
    table.bob.declare_bankruptcy()
    assert table.view.auction.square == BOARDWALK
    table.wait(10)
    assert table.ada.seconds_left == 30
    table.ada.buy(wait=wait)
    assert table.ada.owns == [BALTIC]


def test_a_trade_may_put_both_its_seats_in_debt():
    table = position(
        3, turn=2, ada_cash=0, bob_cash=0, ada_owns=BROWNS, bob_owns=DARK_BLUES, mortgaged=[BALTIC, BOARDWALK]
    )
    table.ada.offer(table.bob, give={"deeds": [BALTIC]}, take={"deeds": [BOARDWALK]})
    table.bob.accept(1)
    assert sorted(table.waiting) == ["ada:debt", "bob:debt"]
    table.wait(45)
    assert (table.cash, table.waiting) == ([10, 172, 1500], ["cy:roll"])


def test_a_row_of_payments_goes_on_past_a_creditor_who_leaves():
    table = position(3, ada_cash=0, ada_owns=[VERMONT], chance=["pay_each_50"])
    table.ada.roll(3, 4)
    table.bob.leave()
    table.ada.mortgage(VERMONT)
    assert (table.cash, table.waiting) == ([0, 0, 1550], ["ada:end_turn"])


def test_nobody_pays_a_drawer_who_has_left():
    table = position(3, ada_on=VIRGINIA, bob_cash=0, chest=["collect_from_each_10"])
    table.ada.roll(1, 2)
    table.ada.leave()
    assert (table.cash, table.waiting) == ([0, 0, 1500], ["bob:roll"])


def test_a_claim_can_ruin_the_lander_on_the_next_seats_turn():
    table = position(3, rent_claim="ask", ada_cash=1, cy_owns=[BALTIC])
    table.ada.take_turn(1, 2)
    table.cy.claim_rent()
    table.ada.declare_bankruptcy()
    assert (table.cy.gained, table.waiting) == (1, ["bob:roll"])


def test_a_bankruptcy_on_the_last_turn_is_wound_up_before_the_round_limit_ends_the_game():
    table = position(3, round_limit=1, cy_cash=0, cy_owns=[BALTIC])
    table.ada.take_turn(4, 6)
    table.bob.take_turn(4, 6)
    table.cy.roll(1, 3)
    table.cy.declare_bankruptcy()
    table.bob.bid(1)
    table.ada.pass_()
    assert (table.view.end_reason, table.ranks) == ("round_limit", [2, 1, 3])


def test_a_seat_removed_in_a_pause_leaves_the_next_a_full_clock():
    table = position(3, banker=True)
    table.banker.pause()
    table.wait(100)
    table.banker.remove(table.ada)
    table.wait(100)
    table.banker.resume()
    assert table.bob.seconds_left == 30


def test_a_seat_that_forfeits_on_its_bid_clock_does_not_stall_the_auction():
    table = position(3, auctions="in_turn", absent_after=1, on_absence="forfeit")
    table.ada.roll(1, 2)
    table.ada.decline()
    table.wait(10)
    table.bob.bid(1)
    table.cy.pass_()
    assert (table.ada.out, table.bob.owns, table.waiting) == (True, [BALTIC], ["bob:roll"])


def test_the_london_fine_can_lead_back_over_go_for_no_salary():
    table = position(board="london", ada_on=LUXURY_TAX, chest=["pay_or_draw_chance_10"], chance=["move_back_3"])
    table.ada.roll(1, 3)
    table.ada.choose(option="draw")
    assert (table.ada.position, table.ada.gained) == (BOARDWALK, 200)
