from tests.support.rules.squares import (
    BALTIC,
    BOARDWALK,
    BROWNS,
    CHANCE_1,
    GO,
    ILLINOIS,
    JAIL,
    ORIENTAL,
    RAILROADS,
    READING_RAILROAD,
)
from tests.support.rules.table import refused

from .scenes import choices, idle_turn, tokens, with_ada_as_mr_monopoly


def covering_bob(seats=3, **given):
    table = with_ada_as_mr_monopoly(seats, **{"bob_on": JAIL} | given)
    table.ada.roll(4, 6)
    return table


def test_he_steals_a_deed_of_his_choice_that_is_in_no_complete_set():
    table = covering_bob(bob_owns=[*BROWNS, READING_RAILROAD, BOARDWALK])
    assert choices(table) == [READING_RAILROAD, BOARDWALK]
    table.ada.choose(square=BOARDWALK)
    assert (table.ada.owns, table.cash, tokens(table)) == ([BOARDWALK], [1500] * 3, [0, 3, 2])


def test_the_four_railroads_are_a_complete_set():
    table = covering_bob(bob_owns=RAILROADS)
    assert (table.ada.owns, table.bob.covered, table.waiting) == ([], True, ["ada:end_turn"])


def test_a_stolen_mortgage_costs_no_fee_and_is_lifted_at_the_usual_price():
    table = covering_bob(bob_owns=[BOARDWALK], mortgaged=[BOARDWALK])
    assert (table.ada.owns, table.mortgaged, table.ada.paid) == ([BOARDWALK], [BOARDWALK], 0)
    table.ada.unmortgage(BOARDWALK)
    assert table.ada.paid == 220


def test_he_steals_from_each_seat_that_he_covers_prisoners_included():
    table = covering_bob(bob_owns=[BALTIC], cy_owns=[BOARDWALK], cy_on=JAIL, cy_in_jail=True)
    assert (table.ada.owns, tokens(table)) == ([BALTIC, BOARDWALK], [0, 3, 3])
    assert table.bob.covered and table.cy.covered


def test_he_steals_before_his_square_is_resolved():
    table = with_ada_as_mr_monopoly(3, bob_on=BALTIC, bob_owns=[BALTIC])
    table.ada.roll(1, 2)
    assert (table.ada.owns, table.cash) == ([BALTIC], [1500] * 3)


def test_he_robs_those_on_a_card_square_and_those_where_the_card_leads():
    table = with_ada_as_mr_monopoly(
        3, chance=["advance_to_24"], bob_on=CHANCE_1, bob_owns=[BALTIC], cy_on=ILLINOIS, cy_owns=[ILLINOIS]
    )
    table.ada.roll(3, 4)
    assert (table.ada.owns, table.bob.covered, table.cy.covered) == ([BALTIC, ILLINOIS], False, True)


def test_landing_where_he_stands_is_harmless():
    table = with_ada_as_mr_monopoly(turn=1, ada_on=JAIL, bob_owns=[BALTIC])
    table.bob.roll(4, 6)
    assert (table.bob.covered, table.bob.owns, table.bob.tokens) == (False, [BALTIC], 2)


def test_a_covered_seats_turns_are_skipped_until_he_moves():
    table = covering_bob()
    table.ada.end_turn()
    assert table.waiting == ["cy:roll"]
    idle_turn(table.cy)
    table.ada.roll(1, 2)
    table.ada.buy()
    table.ada.end_turn()
    assert (table.bob.covered, table.waiting) == (False, ["bob:roll"])


def test_with_everyone_covered_he_plays_again_in_a_new_round():
    table = covering_bob(2)
    table.ada.end_turn()
    assert (table.waiting, table.view.round) == (["ada:roll"], 2)


def test_unseating_him_uncovers_a_seat():
    table = covering_bob(cy_tokens=4)
    table.ada.end_turn()
    table.cy.cash_in()
    assert not table.bob.covered


def test_his_leaving_uncovers_a_seat_in_time_for_its_turn():
    table = covering_bob()
    table.ada.leave()
    assert (table.view.mr_monopoly, table.waiting) == (None, ["bob:roll"])


def test_a_covered_seat_still_bids_builds_and_collects_rent():
    table = covering_bob(bob_owns=BROWNS)
    table.ada.end_turn()
    table.bob.build(BALTIC)
    table.cy.roll(3, 3)
    table.cy.decline()
    table.bob.bid(10)
    table.ada.pass_()
    table.cy.pass_()
    table.ada.choose(square=BOARDWALK)
    table.game.seats[2].position = GO
    table.cy.roll(1, 2)
    assert (table.bob.owns, table.bob.paid, table.cy.paid) == ([*BROWNS, ORIENTAL], 40, 20)


def test_a_covered_seat_cannot_cash_in():
    table = covering_bob(bob_tokens=4)
    table.ada.end_turn()
    with refused("not_your_turn"):
        table.bob.cash_in()


def test_a_covered_seat_that_he_sends_to_jail_is_still_skipped_until_he_moves():
    table = with_ada_as_mr_monopoly(chance=["go_to_jail"], bob_on=CHANCE_1)
    table.ada.roll(3, 4)
    table.ada.end_turn()
    assert (table.bob.in_jail, table.bob.tokens, table.waiting) == (True, 4, ["ada:roll"])
