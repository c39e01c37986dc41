from tests.support.rules.squares import (
    B_AND_O_RAILROAD,
    BALTIC,
    BOARDWALK,
    MEDITERRANEAN,
    PINKS,
    READING_RAILROAD,
    SHORT_LINE,
    ST_CHARLES_PLACE,
    STATES,
    VERMONT,
    VIRGINIA,
)
from tests.support.rules.table import refused

from .scenes import deal, idle_turn, tallies, with_ada_as_prey


def taken_over(**given):
    """Bob is the senior and Ada the junior. She stands on Reading Railroad, and it is her turn."""
    table = with_ada_as_prey(**given)
    deal(table.bob, table.ada, merger="predatory")
    idle_turn(table.bob)
    idle_turn(table.cy)
    table.opening_cash = table.cash
    return table


def with_states_avenue_gained(**given):
    """The junior has bought States Avenue, and has 1,035 left. Cy stands on Just Visiting."""
    table = taken_over(**given)
    deal(table.cy, table.ada, give={"cash": 1000})
    table.ada.roll(3, 5)
    table.ada.buy()
    table.opening_cash = table.cash
    return table


def test_the_senior_pays_400_and_10_stakes_lifts_the_mortgages_and_takes_the_deeds():
    table = with_ada_as_prey(preset="racketeers")
    deal(table.bob, table.ada, merger="predatory")
    assert (table.cash, table.view.pot, tallies(table)) == ([175, 905, 1500], 400, {"seat:1": -10, "pot": 10})
    assert (table.bob.owns, table.mortgaged) == ([READING_RAILROAD, BOARDWALK], [])


def test_the_senior_needs_the_cash_for_the_fee_and_the_lifting():
    table = with_ada_as_prey(bob_cash=594)
    with refused("not_enough_cash"):
        table.bob.offer(table.ada, merger="predatory")
    assert taken_over(bob_cash=595).bob.cash == 0


def test_the_juniors_latest_debt_must_have_been_to_the_offerer():
    table = with_ada_as_prey()
    with refused("not_prey"):
        table.cy.offer(table.ada, merger="predatory")


def test_rent_paid_from_cash_was_no_debt():
    table = with_ada_as_prey(ada_cash=25)
    with refused("not_prey"):
        table.bob.offer(table.ada, merger="predatory")


def test_the_junior_must_not_have_rolled_since():
    table = with_ada_as_prey()
    idle_turn(table.bob)
    idle_turn(table.cy)
    table.bob.offer(table.ada, merger="predatory")
    table.ada.roll(2, 3)
    with refused("not_prey"):
        table.ada.accept(1)


def test_the_juniors_deeds_must_all_be_mortgaged():
    table = with_ada_as_prey(ada_owns=[BALTIC, BOARDWALK])
    with refused("not_prey"):
        table.bob.offer(table.ada, merger="predatory")


def test_the_junior_must_have_deeds():
    table = with_ada_as_prey()
    deal(table.ada, table.cy, give={"deeds": [BOARDWALK]})
    with refused("not_prey"):
        table.bob.offer(table.ada, merger="predatory")


def test_the_senior_shares_no_rent():
    table = taken_over(cy_on=B_AND_O_RAILROAD, cy_owns=[SHORT_LINE])
    table.ada.roll(2, 3)
    table.ada.end_turn()
    idle_turn(table.bob)
    table.cy.roll(1, 3)
    assert (table.ada.gained, table.bob.gained) == (0, 50)


def test_a_deed_that_the_junior_buys_arrives_mortgaged_with_no_payout():
    table = taken_over()
    table.ada.roll(1, 2)
    table.ada.buy()
    assert (table.ada.paid, table.ada.owns, table.mortgaged) == (100, [VERMONT], [VERMONT])


def test_a_deed_that_the_junior_wins_at_auction_arrives_mortgaged():
    table = taken_over()
    table.ada.roll(1, 2)
    table.ada.decline()
    table.ada.bid(5)
    table.bob.pass_()
    table.cy.pass_()
    assert (table.ada.paid, table.mortgaged) == (5, [VERMONT])


def test_a_deed_that_the_junior_trades_for_arrives_mortgaged_with_no_fee():
    table = taken_over(cy_owns=[BALTIC])
    deal(table.cy, table.ada, give={"deeds": [BALTIC]})
    assert (table.ada.paid, table.mortgaged) == (0, [BALTIC])


def test_the_senior_gets_half_the_rent_of_a_deed_that_the_junior_lifts():
    table = with_states_avenue_gained()
    table.ada.unmortgage(STATES)
    table.ada.end_turn()
    idle_turn(table.bob)
    table.cy.roll(1, 2)
    assert (table.ada.paid, table.bob.gained) == (77 - 5, 5)


def test_the_senior_gets_three_quarters_of_a_deed_that_it_lifts_and_the_junior_still_owns_it():
    table = with_states_avenue_gained()
    table.ada.end_turn()
    table.bob.unmortgage(STATES)
    idle_turn(table.bob)
    table.cy.roll(1, 2)
    assert (table.ada.gained, table.bob.paid, table.ada.owns) == (3, 77 - 7, [STATES])


def test_the_junior_buys_out_for_1000_and_deeds_stay_where_they_are():
    table = with_states_avenue_gained()
    table.ada.buy_out()
    assert (table.ada.paid, table.bob.gained, table.view.mergers) == (1000, 1000, [])
    assert (table.ada.owns, table.bob.owns) == ([STATES], [READING_RAILROAD, BOARDWALK])


def test_the_junior_buys_out_for_20_stakes():
    table = taken_over(stakes=True)
    table.ada.buy_out("stakes")
    assert (table.ada.paid, tallies(table)["seat:0"], table.view.mergers) == (0, -20, [])


def test_a_buy_out_needs_the_cash_or_the_option_stakes():
    table = taken_over()
    with refused("not_enough_cash"):
        table.ada.buy_out()
    with refused("option_off", naming="stakes"):
        table.ada.buy_out("stakes")


def test_the_senior_cannot_buy_out():
    with refused("not_a_junior"):
        taken_over().bob.buy_out()


def test_a_debtor_cannot_buy_out():
    table = taken_over(stakes=True, cy_owns=PINKS, built=dict.fromkeys(PINKS, 5))
    table.ada.roll(3, 5)
    with refused("debt_open"):
        table.ada.buy_out("stakes")


def test_nobody_buys_out_during_an_auction():
    table = taken_over(stakes=True)
    table.ada.roll(1, 2)
    table.ada.decline()
    with refused("auction_open"):
        table.ada.buy_out("stakes")


def test_a_buy_out_ends_the_seniors_share():
    table = with_states_avenue_gained(stakes=True)
    table.ada.unmortgage(STATES)
    table.ada.buy_out("stakes")
    table.ada.end_turn()
    idle_turn(table.bob)
    table.cy.roll(1, 2)
    assert table.bob.gained == 0


def test_a_buy_out_sells_the_buildings_on_a_group_that_it_breaks():
    table = with_states_avenue_gained(stakes=True, bob_owns=[READING_RAILROAD, ST_CHARLES_PLACE, VIRGINIA])
    table.ada.unmortgage(STATES)
    for square in PINKS:
        table.ada.build(square)
    table.ada.buy_out("stakes")
    assert (table.built, table.ada.paid, table.bob.gained) == ({}, 77 + 300 - 50, 100)


def test_a_bankrupts_deeds_reach_the_junior_mortgaged():
    table = with_states_avenue_gained(cy_cash=1000, cy_owns=[BALTIC])
    table.ada.unmortgage(STATES)
    table.ada.end_turn()
    idle_turn(table.bob)
    table.cy.roll(1, 2)
    table.cy.leave()
    assert (table.ada.owns, table.mortgaged) == ([BALTIC, STATES], [BALTIC])


def test_a_street_that_the_junior_forecloses_on_arrives_mortgaged_and_its_group_is_cleared():
    table = with_ada_as_prey(player_loans=True, bob_owns=[READING_RAILROAD, MEDITERRANEAN], cy_owns=[BALTIC])
    deal(table.bob, table.ada, merger="predatory")
    deal(table.cy, table.ada, give={"deeds": [BALTIC]})
    table.bob.unmortgage(BALTIC)
    table.bob.build(BALTIC)
    deal(table.cy, table.ada, give={"cash": 100})
    deal(table.ada, table.bob, give={"loan": 260})
    deal(table.bob, table.cy, give={"cash": table.bob.cash})
    table.game.seats[1].position, table.game.seats[1].laps = SHORT_LINE, 1  # Spares the ruling two laps.
    table.bob.roll(2, 3)
    table.ada.choose(MEDITERRANEAN)
    assert (table.ada.owns, table.mortgaged, table.built) == ([MEDITERRANEAN, BALTIC], [MEDITERRANEAN], {})
