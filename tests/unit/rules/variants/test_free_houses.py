from landlord import v1
from tests.support.rules.squares import (
    BALTIC,
    BOARDWALK,
    BROWNS,
    DARK_BLUES,
    JAIL,
    KENTUCKY,
    MEDITERRANEAN,
    PARK_PLACE,
    PINKS,
    STATES,
    STREETS,
    VIRGINIA,
)
from tests.support.rules.table import refused

from .scenes import all_but, choices, deal, sore_losers, with_ada_as_mr_monopoly


def with_bob_as_mr_monopoly(seats=2, **given):
    return sore_losers(seats, mr_monopoly=1, bob_tokens=0, **given)


def test_anyones_doubles_let_him_place_a_free_house_from_the_bank():
    table = with_bob_as_mr_monopoly()
    table.ada.roll(5, 5)
    assert (table.waiting, choices(table)) == (["bob:choose"], STREETS)
    table.bob.choose(square=STATES)
    assert (table.built, table.view.bank.houses, table.bob.paid) == ({STATES: 1}, 31, 0)
    assert table.waiting == ["ada:roll"]


def test_with_no_mr_monopoly_doubles_place_nothing():
    table = sore_losers()
    table.ada.roll(5, 5)
    assert table.waiting == ["ada:roll"]


def test_the_house_comes_once_the_rollers_square_is_resolved():
    table = with_bob_as_mr_monopoly()
    table.ada.roll(3, 3)
    assert table.waiting == ["ada:buy"]
    table.ada.buy()
    assert table.waiting == ["bob:choose"]


def test_doubles_out_of_jail_place_a_house():
    table = with_bob_as_mr_monopoly(ada_in_jail=True, ada_on=JAIL)
    table.ada.roll(5, 5)
    table.bob.choose(square=BALTIC)
    assert table.waiting == ["ada:end_turn"]


def test_a_third_doubles_places_a_house():
    table = with_bob_as_mr_monopoly()
    for _ in range(3):
        table.ada.roll(5, 5)
        table.bob.choose(square=BALTIC)
    assert (table.built, table.ada.in_jail, table.waiting) == ({BALTIC: 3}, True, ["ada:end_turn"])


def test_doubles_that_bankrupt_the_roller_still_place_a_house():
    table = with_bob_as_mr_monopoly(3, ada_cash=0)
    table.ada.roll(2, 2)
    table.ada.declare_bankruptcy()
    table.bob.choose(square=BALTIC)
    assert table.waiting == ["bob:roll"]


def test_the_house_goes_on_an_unmortgaged_street_with_fewer_than_four_buildings():
    built = {MEDITERRANEAN: 5, BALTIC: 4, STATES: 3}
    table = with_bob_as_mr_monopoly(ada_owns=[*BROWNS, *PINKS], mortgaged=[VIRGINIA], built=built)
    table.ada.roll(5, 5)
    assert choices(table) == all_but(*BROWNS, VIRGINIA, among=STREETS)


def test_a_bank_with_no_houses_gives_none():
    table = with_bob_as_mr_monopoly(built=dict.fromkeys(STREETS[:8], 4))
    table.ada.roll(5, 5)
    assert table.waiting == ["ada:roll"]


def test_the_banks_last_house_is_placed_with_no_auction():
    table = with_bob_as_mr_monopoly(ada_owns=DARK_BLUES, built=dict.fromkeys(STREETS[:8], 4) | {BALTIC: 3})
    table.ada.roll(5, 5)
    table.bob.choose(square=KENTUCKY)
    assert (table.view.bank.houses, table.waiting) == (0, ["ada:roll"])


def test_an_unowned_street_sells_at_its_list_price_with_its_houses():
    table = sore_losers(built={BALTIC: 2})
    table.ada.roll(1, 2)
    table.ada.buy()
    assert (table.ada.paid, table.built, table.ada.worth) == (60, {BALTIC: 2}, 1600)


def test_houses_earn_their_rent_without_a_complete_group():
    table = sore_losers(bob_owns=[BALTIC], built={BALTIC: 2})
    table.ada.roll(1, 2)
    assert table.ada.paid == 60


def test_building_still_needs_the_complete_group():
    with refused("group_incomplete"):
        sore_losers(ada_owns=[BALTIC], built={BALTIC: 1}).ada.build(BALTIC)


def test_building_still_goes_to_a_street_with_the_fewest():
    table = sore_losers(ada_owns=BROWNS, built={BALTIC: 3})
    with refused("uneven"):
        table.ada.build(BALTIC)
    table.ada.build(MEDITERRANEAN)


def test_buildings_are_never_sold():
    table = sore_losers(ada_owns=[BALTIC], built={BALTIC: 1})
    assert v1.Sell(square=BALTIC) not in table.ada.legal
    with refused("buildings_stay"):
        table.ada.sell(BALTIC)


def test_four_houses_become_a_hotel():
    table = sore_losers(ada_owns=BROWNS, built=dict.fromkeys(BROWNS, 4))
    table.ada.build(BALTIC)
    assert (table.view.bank.houses, table.view.bank.hotels) == (28, 11)


def test_only_a_street_with_buildings_itself_cannot_be_mortgaged():
    table = sore_losers(ada_owns=BROWNS, built={BALTIC: 1})
    with refused("has_buildings"):
        table.ada.mortgage(BALTIC)
    table.ada.mortgage(MEDITERRANEAN)
    assert table.ada.gained == 30


def test_buildings_go_with_a_traded_deed():
    table = sore_losers(ada_owns=BROWNS, built=dict.fromkeys(BROWNS, 5))
    deal(table.ada, table.bob, give={"deeds": [BALTIC]})
    assert (table.bob.owns, table.built) == ([BALTIC], {MEDITERRANEAN: 5, BALTIC: 5})


def test_buildings_go_with_a_stolen_deed():
    table = with_ada_as_mr_monopoly(bob_on=JAIL, bob_owns=[BALTIC], built={BALTIC: 2})
    table.ada.roll(4, 6)
    assert (table.ada.owns, table.built) == ([BALTIC], {BALTIC: 2})


def test_buildings_raise_nothing_and_go_to_the_creditor():
    table = sore_losers(3, ada_cash=1, ada_owns=[BOARDWALK], built={BOARDWALK: 4}, bob_owns=[BALTIC])
    table.ada.roll(1, 2)
    table.ada.declare_bankruptcy()
    assert (table.bob.owns, table.built, table.bob.gained) == ([BALTIC, BOARDWALK], {BOARDWALK: 4}, 1)


def test_the_bank_auctions_a_bankrupts_street_with_its_buildings():
    table = sore_losers(3, ada_cash=0, ada_owns=[BOARDWALK], built={BOARDWALK: 4})
    table.ada.roll(1, 3)
    table.ada.declare_bankruptcy()
    table.bob.bid(10)
    table.cy.pass_()
    assert (table.bob.owns, table.built) == ([BOARDWALK], {BOARDWALK: 4})


def test_a_leavers_buildings_stay_on_the_board():
    table = sore_losers(3, cy_owns=[BOARDWALK], built={BOARDWALK: 4})
    table.cy.leave()
    assert table.built == {BOARDWALK: 4}


def test_a_debtors_clock_mortgages_around_the_buildings():
    table = sore_losers(ada_cash=0, ada_owns=DARK_BLUES, built={PARK_PLACE: 1})
    table.ada.roll(1, 3)
    table.wait(45)
    assert (table.mortgaged, table.built, table.ada.out) == ([BOARDWALK], {PARK_PLACE: 1}, False)
