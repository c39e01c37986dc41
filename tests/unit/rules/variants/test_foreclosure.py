import pytest

from tests.support.rules.squares import (
    ATLANTIC,
    BALTIC,
    BOARDWALK,
    BROWNS,
    DARK_BLUES,
    ELECTRIC_COMPANY,
    KENTUCKY,
    LIGHT_BLUES,
    MEDITERRANEAN,
    ORANGES,
    ORIENTAL,
    PARK_PLACE,
    PINKS,
    READING_RAILROAD,
    REDS,
    SHORT_LINE,
    STATES,
    VERMONT,
    WATER_WORKS,
)
from tests.support.rules.table import position, refused

from .scenes import choices, deal, owed, reach_go, with_a_loan_about_to_fall_due


def foreclosing(amount, **given):
    """Ada reaches GO, and has only its 200 toward a loan of `amount`."""
    table = with_a_loan_about_to_fall_due(amount, **given)
    reach_go(table.ada)
    return table


def test_the_lender_takes_the_cash_first():
    table = foreclosing(300, cash=100, from_bob=True, ada_owns=[BALTIC])
    assert (table.ada.cash, table.bob.gained, table.ada.owns, owed(table)) == (0, 300, [BALTIC], [])


def test_the_bank_starts_with_the_lowest_rent_and_pays_back_the_excess():
    table = foreclosing(410, ada_owns=[MEDITERRANEAN, STATES, BOARDWALK, ORIENTAL])
    assert (table.ada.owns, table.ada.cash, table.waiting) == ([BOARDWALK], 90, ["ada:end_turn"])


@pytest.mark.parametrize(
    ("first", "kept"),
    [
        pytest.param(ORIENTAL, [VERMONT], id="ties to the lower square"),
        pytest.param(SHORT_LINE, [ELECTRIC_COMPANY], id="a utility at 7 is above 25"),
        pytest.param(WATER_WORKS, [PARK_PLACE], id="a utility at 7 is below 35"),
        pytest.param(ATLANTIC, [READING_RAILROAD], id="by rent and not by price"),
        pytest.param(STATES, LIGHT_BLUES, id="a complete group's rent is double"),
    ],
)
def test_the_bank_goes_by_current_rent(first, kept):
    assert foreclosing(201, ada_owns=[first, *kept]).ada.owns == kept


def test_the_bank_ignores_mortgages_when_it_ranks():
    assert foreclosing(201, ada_owns=[BALTIC, BOARDWALK], mortgaged=[BOARDWALK]).ada.owns == [BOARDWALK]


@pytest.mark.parametrize("from_bob", [False, True])
def test_a_mortgaged_deed_counts_at_its_full_price_and_arrives_unmortgaged(from_bob):
    table = foreclosing(600, from_bob=from_bob, ada_owns=[BOARDWALK], mortgaged=[BOARDWALK])
    assert (table.ada.out, table.ada.owns, table.ada.cash, table.mortgaged) == (False, [], 0, [])
    assert table.bob.gained == (200 if from_bob else 0)


def test_a_groups_buildings_go_first_evenly_at_half_their_cost():
    table = foreclosing(290, ada_owns=BROWNS, built=dict.fromkeys(BROWNS, 3))
    assert (table.built, table.ada.cash, table.view.bank.houses) == ({MEDITERRANEAN: 1, BALTIC: 1}, 10, 30)


def test_the_deeds_follow_their_buildings():
    table = foreclosing(260, ada_owns=BROWNS, built=dict.fromkeys(BROWNS, 1))
    assert (table.built, table.ada.owns, table.ada.cash) == ({}, [BALTIC], 50)


def test_the_bank_takes_a_bare_deed_of_low_rent_before_another_groups_buildings():
    table = foreclosing(201, ada_owns=[BALTIC, *DARK_BLUES], built=dict.fromkeys(DARK_BLUES, 1))
    assert (table.ada.owns, len(table.built)) == (DARK_BLUES, 2)


def test_a_hotel_steps_down_to_four_houses():
    table = foreclosing(250, ada_owns=BROWNS, built=dict.fromkeys(BROWNS, 5))
    assert table.built == {MEDITERRANEAN: 4, BALTIC: 4}


def test_in_a_shortage_every_building_lost_counts():
    built = dict.fromkeys(BROWNS, 5) | dict.fromkeys(PINKS + ORANGES + DARK_BLUES, 4)
    table = foreclosing(201, ada_owns=BROWNS, bob_owns=PINKS + ORANGES + DARK_BLUES, built=built)
    assert (table.ada.owns, table.ada.cash, table.view.bank.hotels) == (BROWNS, 249, 12)


def test_a_player_lender_picks_and_pays_back_the_excess():
    table = foreclosing(300, from_bob=True, ada_owns=[BALTIC, BOARDWALK])
    assert (table.waiting, choices(table)) == (["bob:choose"], [BALTIC, BOARDWALK])
    table.bob.choose(square=BOARDWALK)
    assert (table.bob.owns, table.ada.cash, table.bob.paid, table.waiting) == ([BOARDWALK], 300, 100, ["ada:end_turn"])


def test_a_player_lender_picks_until_the_loan_is_covered():
    table = foreclosing(360, from_bob=True, ada_owns=[BALTIC, ORIENTAL, BOARDWALK])
    table.bob.choose(square=BALTIC)
    table.bob.choose(square=ORIENTAL)
    assert (table.ada.owns, table.ada.cash, owed(table)) == ([BOARDWALK], 0, [])


def test_a_player_lender_is_paid_for_a_building():
    table = foreclosing(300, from_bob=True, ada_owns=DARK_BLUES, built={PARK_PLACE: 1, BOARDWALK: 2})
    assert (table.built, table.bob.gained, table.ada.cash) == ({PARK_PLACE: 1, BOARDWALK: 1}, 300, 0)


def test_a_lender_who_cannot_pay_the_excess_is_in_debt():
    table = with_a_loan_about_to_fall_due(201, from_bob=True, bob_cash=201, ada_owns=[BOARDWALK])
    table.game.seats[1].cash = 0
    reach_go(table.ada)
    assert table.waiting == ["bob:debt"]
    table.bob.mortgage(BOARDWALK)
    assert (table.cash, table.waiting) == ([399, 1], ["ada:end_turn"])


def test_neither_seat_trades_or_manages_meanwhile():
    built = {PARK_PLACE: 1, KENTUCKY: 1}
    table = foreclosing(
        300,
        seats=3,
        from_bob=True,
        manage_when="any_time",
        ada_owns=[BALTIC, *DARK_BLUES],
        bob_owns=[STATES, *REDS],
        built=built,
    )
    for attempt in [
        lambda: table.ada.mortgage(BALTIC),
        lambda: table.ada.sell(PARK_PLACE),
        lambda: table.ada.offer(table.cy, give={"deeds": [BALTIC]}),
        lambda: table.bob.mortgage(STATES),
        lambda: table.bob.sell(KENTUCKY),
        lambda: table.bob.offer(table.cy, give={"cash": 1}),
        lambda: deal(table.cy, table.ada, take={"deeds": [BALTIC]}),
    ]:
        with refused("foreclosure_open"):
            attempt()


def test_a_borrower_with_nothing_left_and_a_remainder_is_bankrupt_to_the_lender():
    table = foreclosing(300, seats=3, from_bob=True, ada_owns=[BALTIC], ada_jail_cards=["chance"])
    assert (table.ada.out, table.bob.owns, table.bob.jail_cards) == (True, [BALTIC], ["chance"])
    assert (owed(table), table.waiting) == ([], ["bob:roll"])


def test_such_a_bankruptcy_is_a_first_bankruptcy():
    assert foreclosing(300, seats=3, end="first_bankruptcy").view.end_reason == "first_bankruptcy"


def test_the_lenders_clock_takes_the_first_choice():
    table = foreclosing(260, from_bob=True, ada_owns=[BALTIC, BOARDWALK])
    table.wait(45)
    assert (table.bob.owns, table.waiting) == ([BALTIC], ["ada:end_turn"])


def test_a_lender_who_leaves_ends_the_foreclosure():
    table = foreclosing(260, seats=3, from_bob=True, ada_owns=[BALTIC, BOARDWALK])
    table.bob.leave()
    assert (table.ada.owns, owed(table), table.waiting) == ([BALTIC, BOARDWALK], [], ["ada:end_turn"])
    table.ada.mortgage(BALTIC)


def test_a_borrower_who_leaves_is_bankrupt_to_the_lender():
    table = foreclosing(260, seats=3, from_bob=True, ada_owns=[BALTIC, BOARDWALK])
    table.ada.leave()
    assert (table.bob.owns, owed(table), table.waiting) == ([BALTIC, BOARDWALK], [], ["bob:roll"])


def test_a_foreclosure_sells_a_partners_buildings_on_a_group_that_it_breaks():
    table = with_a_loan_about_to_fall_due(
        260, seats=3, mergers=True, bob_cash=100, ada_owns=[MEDITERRANEAN], bob_owns=[BALTIC]
    )
    deal(table.ada, table.bob, merger="bailout")
    table.game.titles[BALTIC].buildings, table.game.houses = 1, 31
    reach_go(table.ada)
    assert (table.ada.owns, table.ada.out, table.built, table.bob.gained) == ([], False, {}, 25)


def test_two_loans_that_fall_due_together_are_collected_oldest_first():
    table = position(3, player_loans=True, ada_cash=0, chest=["advance_to_0"], chance=["advance_to_0"])
    deal(table.bob, table.ada, give={"loan": 150})
    deal(table.cy, table.ada, give={"loan": 150})
    table.ada.roll(1, 1)
    deal(table.ada, table.cy, give={"cash": 500})
    table.ada.roll(3, 4)
    assert (table.cash, table.ada.out) == ([0, 1500, 1900], True)
