from tests.support.rules.squares import BALTIC, BOARDWALK, BROWNS, SHORT_LINE, VIRGINIA
from tests.support.rules.table import position, refused


def test_a_leaver_returns_everything_to_the_bank_with_no_auction():
    table = position(
        3, bob_owns=[*BROWNS, SHORT_LINE], built={BALTIC: 1}, mortgaged=[SHORT_LINE], bob_jail_cards=["chance"]
    )
    table.bob.leave()
    assert (table.bob.out, table.bob.owns, table.built, table.mortgaged) == (True, [], {}, [])
    assert (table.cash, table.bob.jail_cards, table.waiting) == ([1500, 0, 1500], [], ["ada:roll"])
    with refused("seat_out"):
        table.bob.leave()


def test_a_leaver_in_debt_goes_bankrupt_to_its_creditor_though_it_could_pay():
    table = position(3, ada_cash=3, ada_owns=[BOARDWALK], bob_owns=[BALTIC])
    table.ada.roll(1, 2)
    table.ada.leave()
    assert (table.bob.gained, table.bob.owns, table.waiting) == (3, [BALTIC, BOARDWALK], ["bob:roll"])


def test_a_leaver_in_debt_to_the_bank_has_its_deeds_auctioned():
    table = position(3, ada_cash=3, ada_owns=[BOARDWALK])
    table.ada.roll(1, 3)
    table.ada.leave()
    assert table.waiting == ["bob:bid", "cy:bid"]


def test_a_deed_that_the_leaver_was_deciding_on_stays_with_the_bank():
    table = position(3)
    table.ada.roll(3, 3)
    table.ada.leave()
    assert (table.view.auction, table.waiting) == (None, ["bob:roll"])


def test_a_choice_goes_with_the_leaver():
    table = position(3, board="london", ada_on=VIRGINIA, chest=["pay_or_draw_chance_10"])
    table.ada.roll(1, 2)
    table.ada.leave()
    assert table.waiting == ["bob:roll"]


def test_a_debt_owed_to_the_leaver_is_dropped():
    table = position(3, ada_cash=3, bob_owns=[BALTIC])
    table.ada.roll(1, 2)
    table.bob.leave()
    assert (table.ada.cash, table.view.debts, table.waiting) == (3, [], ["ada:end_turn"])


def test_if_the_leader_leaves_bidding_starts_again_from_nothing_among_those_still_in():
    table = position(4)
    table.ada.roll(1, 2)
    table.ada.decline()
    table.di.pass_()
    table.cy.bid(40)
    table.bob.bid(50)
    table.wait(8)
    table.bob.leave()
    assert (table.view.auction.bid, table.waiting, table.cy.seconds_left) == (None, ["ada:bid", "cy:bid"], 10)
    table.cy.bid(1)


def test_an_auction_goes_on_without_the_seat_whose_turn_it_was():
    table = position(3)
    table.ada.roll(1, 2)
    table.ada.decline()
    table.cy.bid(40)
    table.ada.leave()
    table.bob.pass_()
    assert (table.cy.owns, table.waiting) == ([BALTIC], ["bob:roll"])


def test_the_leader_wins_when_its_last_rival_leaves():
    table = position(3)
    table.ada.roll(1, 2)
    table.ada.decline()
    table.ada.pass_()
    table.cy.bid(40)
    table.bob.leave()
    assert (table.cy.owns, table.waiting) == ([BALTIC], ["ada:end_turn"])


def test_a_leavers_offers_close():
    table = position(3)
    table.ada.offer(table.bob, give={"cash": 1})
    table.bob.offer(table.cy, give={"cash": 1})
    table.bob.leave()
    assert table.view.offers == []


def test_a_leaving_host_hands_the_room_on():
    table = position(3)
    table.ada.leave()
    assert table.view.host == "bob"
