import pytest

from tests.support.rules.squares import (
    BALTIC,
    BOARDWALK,
    BROWNS,
    DARK_BLUES,
    MEDITERRANEAN,
    RAILROADS,
    SHORT_LINE,
    VIRGINIA,
)
from tests.support.rules.table import position, refused

HOTELS = {"bob_owns": DARK_BLUES, "built": dict.fromkeys(DARK_BLUES, 5), "ada_on": SHORT_LINE}


def test_a_payment_that_takes_the_last_dollar_is_no_debt():
    table = position(ada_cash=200)
    table.ada.roll(1, 3)
    assert (table.ada.cash, table.waiting) == (0, ["ada:end_turn"])


def test_nothing_is_paid_until_the_cash_covers_it_all():
    table = position(ada_cash=150, ada_owns=BROWNS, bob_owns=RAILROADS)
    table.ada.roll(2, 3)
    table.ada.mortgage(BALTIC)
    assert (table.cash, table.waiting) == ([180, 1500], ["ada:debt"])
    with refused("not_now"):
        table.ada.end_turn()
    table.ada.mortgage(MEDITERRANEAN)
    assert (table.cash, table.waiting) == ([10, 1700], ["ada:end_turn"])


def test_play_resumes_where_it_stopped():
    table = position(ada_cash=0, ada_owns=[BOARDWALK])
    table.ada.roll(2, 2)
    table.ada.mortgage(BOARDWALK)
    assert table.waiting == ["ada:roll"]


def test_the_game_waits_on_a_debtor_off_its_turn():
    table = position(3, ada_on=VIRGINIA, bob_cash=9, bob_owns=[BALTIC], chest=["collect_from_each_10"])
    table.ada.roll(1, 2)
    assert (table.cash, table.waiting) == ([1500, 9, 1500], ["bob:debt"])
    table.bob.mortgage(BALTIC)
    assert (table.cash, table.waiting) == ([1520, 29, 1490], ["ada:end_turn"])


def test_bankruptcy_needs_a_debt():
    with refused("no_debt"):
        position().ada.declare_bankruptcy()


def test_bankruptcy_is_refused_while_selling_and_mortgaging_could_cover_the_debt():
    table = position(ada_cash=115, ada_owns=BROWNS, built={BALTIC: 1})
    table.ada.roll(1, 3)
    with refused("can_raise_debt"):
        table.ada.declare_bankruptcy()


def test_a_dollar_short_is_bankrupt():
    table = position(3, ada_cash=114, ada_owns=BROWNS, built={BALTIC: 1})
    table.ada.roll(1, 3)
    table.ada.declare_bankruptcy()
    assert (table.ada.out, table.ada.cash, table.view.bank.houses) == (True, 0, 32)


def test_a_player_creditor_gets_the_cash_the_buildings_half_cost_the_cards_and_the_deeds():
    given = HOTELS | {"built": HOTELS["built"] | {MEDITERRANEAN: 4, BALTIC: 5}}
    table = position(3, ada_cash=7, ada_owns=BROWNS, ada_jail_cards=["chance"], **given)
    table.ada.roll(2, 2)
    table.ada.declare_bankruptcy()
    assert (table.cash, table.bob.owns, table.bob.jail_cards) == ([0, 1732, 1500], BROWNS + DARK_BLUES, ["chance"])
    assert (table.built, table.waiting) == (HOTELS["built"], ["bob:roll"])


@pytest.mark.parametrize(
    ("seats", "end", "fee"), [(3, "last_standing", 10), (2, "last_standing", 0), (3, "first_bankruptcy", 0)]
)
def test_the_creditor_owes_the_transfer_fee_unless_the_game_is_over(seats, end, fee):
    table = position(seats, end=end, ada_cash=0, ada_owns=[SHORT_LINE], mortgaged=[SHORT_LINE], **HOTELS)
    table.ada.roll(1, 3)
    table.ada.declare_bankruptcy()
    assert (table.bob.paid, table.mortgaged) == (fee, [SHORT_LINE])


def test_the_transfer_fee_can_ruin_the_creditor():
    table = position(3, ada_cash=0, ada_owns=RAILROADS, bob_cash=0, bob_owns=[BALTIC], mortgaged=RAILROADS)
    table.ada.roll(1, 2)
    table.ada.declare_bankruptcy()
    assert table.waiting == ["bob:debt"]
    table.wait(90)
    assert table.ranks == [3, 2, 1]


def ruined_by_the_bank(**given):
    deeds = [BOARDWALK, BALTIC]
    table = position(3, ada_cash=5, ada_owns=deeds, mortgaged=deeds, ada_jail_cards=["chest"], **given)
    table.ada.roll(2, 2)
    table.ada.declare_bankruptcy()
    return table


def test_the_bank_auctions_a_bankrupts_deeds_one_by_one_in_board_order_unmortgaged():
    table = ruined_by_the_bank()
    assert (table.view.auction.square, table.waiting) == (BALTIC, ["bob:bid", "cy:bid"])
    table.bob.bid(2)
    table.cy.pass_()
    table.cy.bid(90)
    table.bob.pass_()
    assert (table.bob.owns, table.cy.owns, table.mortgaged) == ([BALTIC], [BOARDWALK], [])
    assert (table.cash, table.waiting) == ([0, 1498, 1410], ["bob:roll"])


def test_a_bankrupts_jail_card_returns_to_its_deck():
    assert ruined_by_the_bank().game.decks["chest"][-1] == "jail_card"


@pytest.mark.parametrize("option", [{"bank_resells": False}, {"auctions": "none"}])
def test_the_bank_may_keep_a_bankrupts_deeds(option):
    table = ruined_by_the_bank(**option)
    assert (table.ada.owns, table.mortgaged, table.waiting) == ([], [], ["bob:roll"])


def test_bidding_in_turn_for_a_bankrupts_deeds_starts_with_the_next_seat():
    assert ruined_by_the_bank(auctions="in_turn").waiting == ["bob:bid"]


def test_a_bankrupts_remaining_payments_are_dropped():
    table = position(4, ada_cash=70, chance=["pay_each_50"])
    table.ada.roll(3, 4)
    table.ada.declare_bankruptcy()
    assert (table.cash, table.waiting) == ([0, 1550, 1520, 1500], ["bob:roll"])


def test_a_bankruptcy_off_turn_leaves_the_turn_and_the_other_payments_standing():
    table = position(3, ada_on=VIRGINIA, bob_cash=4, chest=["collect_from_each_10"])
    table.ada.roll(1, 2)
    table.bob.declare_bankruptcy()
    assert (table.cash, table.waiting) == ([1514, 0, 1490], ["ada:end_turn"])
