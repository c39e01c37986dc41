import pytest

from tests.support.rules.squares import BALTIC, BOARDWALK, CHANCE_3, CHEST_3, DARK_BLUES, GO, JAIL, PARK_PLACE, VENTNOR
from tests.support.rules.table import refused

from .scenes import all_but, idle_turn, sore_losers


def on_the_final_trip(seats=2, ada_owns=(BOARDWALK,), **given):
    return sore_losers(seats, ada_owns=ada_owns, bob_owns=all_but(*ada_owns), **given)


def test_the_trip_begins_when_the_last_deed_is_bought():
    table = sore_losers(ada_on=CHANCE_3, bob_owns=all_but(BOARDWALK))
    table.ada.roll(1, 2)
    assert not table.view.final_trip
    table.ada.buy()
    assert table.view.final_trip


def test_the_trip_begins_when_the_last_deed_is_auctioned():
    table = sore_losers(ada_on=CHANCE_3, bob_owns=all_but(BOARDWALK))
    table.ada.roll(1, 2)
    table.ada.decline()
    table.bob.bid(1)
    table.ada.pass_()
    assert table.view.final_trip


def test_the_trip_goes_on_if_a_deed_returns_to_the_bank():
    table = on_the_final_trip(3, cy_on=PARK_PLACE, turn=2)
    table.ada.leave()
    table.cy.roll(4, 6)
    assert table.cy.home


def test_only_a_debtor_may_mortgage():
    table = on_the_final_trip(ada_cash=0)
    with refused("final_trip"):
        table.ada.mortgage(BOARDWALK)
    table.ada.roll(1, 3)
    table.ada.mortgage(BOARDWALK)
    assert table.waiting == ["ada:end_turn"]


def test_a_seat_stops_on_go_collects_200_and_takes_no_more_turns():
    table = on_the_final_trip(ada_on=PARK_PLACE)
    table.ada.roll(6, 6)
    assert (table.ada.position, table.ada.gained, table.waiting) == (GO, 200, ["ada:end_turn"])
    table.ada.end_turn()
    idle_turn(table.bob)
    assert table.waiting == ["bob:roll"]


@pytest.mark.parametrize("card", ["advance_to_0", "advance_to_11", "next_railroad"])
def test_a_card_stops_on_go_too(card):
    table = on_the_final_trip(ada_on=CHEST_3, chance=[card])
    table.ada.roll(1, 2)
    assert (table.ada.position, table.ada.gained, table.ada.home) == (GO, 200, True)


def test_being_stopped_on_go_is_no_exact_landing():
    table = on_the_final_trip(ada_on=PARK_PLACE, go_landing_pay=400)
    table.ada.roll(4, 6)
    assert table.ada.gained == 200


def test_a_seat_that_stands_on_go_when_the_trip_begins_has_a_lap_to_go():
    table = on_the_final_trip()
    idle_turn(table.ada)
    assert (table.ada.position, table.ada.home) == (JAIL, False)


def test_a_seat_that_is_home_still_collects_rent():
    table = on_the_final_trip(ada_on=PARK_PLACE, bob_on=CHANCE_3)
    idle_turn(table.ada)
    table.bob.roll(1, 2)
    assert table.ada.gained == 250


def test_nobody_is_covered_on_go():
    table = on_the_final_trip(3, ada_on=PARK_PLACE, mr_monopoly=1, bob_tokens=0, bob_on=PARK_PLACE)
    idle_turn(table.ada)
    table.bob.roll(1, 2)
    table.bob.end_turn()
    assert (table.ada.owns, table.ada.covered, table.ada.tokens) == ([BOARDWALK], False, 2)
    assert table.waiting == ["cy:roll"]


def test_nobody_is_jailed_from_home():
    table = on_the_final_trip(ada_on=PARK_PLACE, mr_monopoly=1, bob_tokens=0, bob_on=VENTNOR)
    idle_turn(table.ada)
    table.bob.roll(1, 2)
    assert (table.ada.position, table.ada.in_jail) == (GO, False)


def test_mr_monopoly_uncovers_a_seat_on_his_way_home():
    table = on_the_final_trip(mr_monopoly=0, ada_tokens=0, ada_on=CHANCE_3, bob_on=BOARDWALK, ada_owns=DARK_BLUES)
    table.ada.roll(1, 2)
    table.ada.end_turn()
    idle_turn(table.ada)
    assert table.waiting == ["bob:roll"]


def test_the_last_arrival_ends_the_game_and_the_bank_pays_each_deeds_rent():
    table = on_the_final_trip(ada_on=PARK_PLACE, bob_on=PARK_PLACE)
    idle_turn(table.ada)
    table.bob.roll(2, 3)
    # Bob has Park Place at 35, four railroads at 200 each, and seven bare groups at twice 306.
    assert (table.view.end_reason, table.cash, table.ranks) == ("final_trip", [1750, 3147], [2, 1])


def test_the_closing_rent_counts_buildings_and_not_mortgaged_deeds():
    table = on_the_final_trip(
        ada_owns=[BALTIC, BOARDWALK], built={BOARDWALK: 2}, mortgaged=[BALTIC], ada_on=PARK_PLACE, bob_on=PARK_PLACE
    )
    idle_turn(table.ada)
    table.bob.roll(2, 3)
    assert table.ada.gained == 800


def test_most_cash_wins_whatever_the_deeds_are_worth():
    table = on_the_final_trip(ada_on=PARK_PLACE, bob_on=PARK_PLACE, bob_cash=0)
    idle_turn(table.ada)
    table.bob.roll(2, 3)
    assert (table.cash, table.ranks) == ([1750, 1647], [1, 2])


def test_any_other_ending_ranks_by_worth():
    table = on_the_final_trip(bob_cash=0)
    table.ada.end_game()
    assert (table.cash, table.ranks) == ([1500, 0], [2, 1])


def test_the_game_ends_when_the_last_traveller_leaves():
    table = on_the_final_trip(3, ada_on=PARK_PLACE, bob_on=PARK_PLACE)
    idle_turn(table.ada)
    idle_turn(table.bob)
    table.cy.leave()
    assert (table.cash, table.ranks) == ([1750, 3147, 0], [2, 1, 3])
