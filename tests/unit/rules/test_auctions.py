from tests.support.rules.squares import BALTIC, BOARDWALK, DARK_BLUES, LIGHT_BLUES, ORIENTAL, SHORT_LINE, VERMONT
from tests.support.rules.table import position, refused


def auction(seats=3, **given):
    """Ada declines Baltic Avenue."""
    table = position(seats, **given)
    table.ada.roll(1, 2)
    table.ada.decline()
    return table


def test_a_buyer_needs_the_price_and_may_mortgage_to_raise_it():
    table = position(ada_cash=10, ada_owns=[ORIENTAL])
    table.ada.roll(1, 2)
    with refused("not_enough_cash"):
        table.ada.buy()
    table.ada.mortgage(ORIENTAL)
    table.ada.buy()
    assert (table.ada.cash, table.ada.owns) == (0, [BALTIC, ORIENTAL])


def test_a_buyer_may_sell_and_trade_first():
    table = position(ada_cash=0, ada_owns=LIGHT_BLUES, built={VERMONT: 1})
    table.ada.roll(1, 2)
    table.ada.sell(VERMONT)
    table.ada.offer(table.bob, give={"deeds": [VERMONT]}, take={"cash": 35})
    table.bob.accept(1)
    table.ada.buy()
    assert table.ada.cash == 0


def test_a_declined_deed_is_auctioned_among_all_seats_still_in():
    assert auction(4, cy_out=True, bob_in_jail=True).waiting == ["ada:bid", "bob:bid", "di:bid"]


def test_the_auction_ends_when_only_the_leader_is_left():
    table = auction()
    table.bob.bid(7)
    table.ada.bid(8)
    table.cy.pass_()
    assert table.waiting == ["bob:bid"]
    table.bob.pass_()
    assert (table.ada.owns, table.cash, table.waiting) == ([BALTIC], [1492, 1500, 1500], ["ada:end_turn"])
    with refused("no_auction"):
        table.bob.bid(9)


def test_the_last_seat_in_wins_with_any_bid():
    table = auction(2)
    table.ada.pass_()
    table.bob.bid(1)
    assert (table.bob.owns, table.bob.paid) == ([BALTIC], 1)


def test_with_no_bid_the_deed_stays_with_the_bank():
    table = auction(2)
    table.ada.pass_()
    table.bob.pass_()
    assert (table.ada.owns, table.bob.owns, table.waiting) == ([], [], ["ada:end_turn"])


def test_a_bid_is_at_least_one():
    with refused("bid_too_low"):
        auction().bob.bid(0)


def test_a_bid_must_beat_the_last():
    table = auction()
    table.bob.bid(20)
    with refused("bid_too_low"):
        table.cy.bid(20)


def test_a_bid_is_no_more_than_the_cash_that_the_bidder_has_raised():
    table = auction(bob_cash=5, bob_owns=[*LIGHT_BLUES, BOARDWALK], built={VERMONT: 1})
    table.bob.mortgage(BOARDWALK)
    table.bob.sell(VERMONT)
    with refused("not_enough_cash"):
        table.bob.bid(231)
    table.bob.bid(230)


def test_a_pass_is_for_good():
    table = auction(bob_owns=[BOARDWALK])
    table.bob.pass_()
    with refused("not_a_bidder"):
        table.bob.bid(5)
    with refused("not_your_turn"):
        table.bob.mortgage(BOARDWALK)


def test_the_leader_can_neither_pass_nor_raise():
    table = auction()
    table.bob.bid(5)
    with refused("leading_bidder"):
        table.bob.pass_()
    with refused("leading_bidder"):
        table.bob.bid(6)


def test_nobody_builds_lifts_or_trades_during_an_auction():
    table = position(ada_owns=[*DARK_BLUES, SHORT_LINE], mortgaged=[SHORT_LINE])
    table.ada.offer(table.bob, give={"cash": 5})
    table.ada.roll(1, 2)
    table.ada.decline()
    with refused("auction_open"):
        table.ada.build(BOARDWALK)
    with refused("auction_open"):
        table.ada.unmortgage(SHORT_LINE)
    with refused("auction_open"):
        table.ada.offer(table.bob, give={"cash": 6})
    with refused("auction_open"):
        table.bob.accept(1)


def test_the_bid_clock_starts_again_at_each_bid_but_not_at_a_pass():
    table = auction()
    table.wait(9)
    table.bob.bid(5)
    table.wait(5)
    table.cy.pass_()
    assert table.ada.seconds_left == 5
    table.wait(5)
    assert (table.bob.owns, table.waiting) == ([BALTIC], ["ada:end_turn"])


def test_an_auction_with_no_bid_ends_on_the_bid_clock():
    table = auction()
    table.wait(10)
    assert (table.cash, table.waiting) == ([1500] * 3, ["ada:end_turn"])


def test_doubles_are_rolled_after_the_auction():
    table = position()
    table.ada.roll(3, 3)
    table.ada.decline()
    table.wait(10)
    assert table.waiting == ["ada:roll"]
