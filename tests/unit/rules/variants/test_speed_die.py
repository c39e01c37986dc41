import pytest

from tests.support.rules.squares import (
    BALTIC,
    BOARDWALK,
    CONNECTICUT,
    ELECTRIC_COMPANY,
    FREE_PARKING,
    INCOME_TAX,
    JAIL,
    LUXURY_TAX,
    MEDITERRANEAN,
    ORIENTAL,
    RAILROADS,
    READING_RAILROAD,
    ST_CHARLES_PLACE,
    STREETS,
    UTILITIES,
    VENTNOR,
    VERMONT,
    WATER_WORKS,
)
from tests.support.rules.table import position

from .scenes import BUS, MR_MONOPOLY, all_but, choices, deal, folk, idle_turn, official

EVERY_DEED = STREETS + RAILROADS + UTILITIES


def test_the_speed_preset_starts_with_2500():
    assert position(preset="speed").cash == [2500, 2500]


def test_the_official_die_is_thrown_by_each_seat_that_has_reached_go():
    table = position(preset="speed", bob_laps=1)
    idle_turn(table.ada)
    table.bob.roll(3, 4, 3)
    assert (table.ada.position, table.bob.position) == (JAIL, JAIL)


def test_the_die_joins_the_very_next_roll_after_go():
    table = position(speed_die="official", ada_on=LUXURY_TAX)
    table.ada.roll(1, 1)
    table.ada.roll(3, 4, 3)
    assert table.ada.position == JAIL


def test_the_folk_die_waits_for_every_seat():
    table = position(speed_die="folk", ada_laps=1)
    table.ada.roll(4, 6, 3)
    assert table.ada.position == JAIL


def test_the_folk_die_does_not_wait_for_a_seat_that_is_out():
    table = folk(seats=3, cy_out=True)
    table.ada.roll(3, 4, 3)
    assert table.ada.position == JAIL


@pytest.mark.parametrize("form", [official, folk])
@pytest.mark.parametrize(("face", "square"), [(1, VERMONT), (2, CONNECTICUT), (3, JAIL)])
def test_a_number_adds_to_the_move(form, face, square):
    table = form()
    table.ada.roll(3, 4, face)
    assert table.ada.position == square


def test_a_number_adds_to_a_utilitys_roll():
    table = official(bob_owns=[ELECTRIC_COMPANY])
    table.ada.roll(4, 5, 3)
    assert table.ada.paid == 48


def test_the_fresh_throw_for_next_utility_is_of_two_dice():
    table = official(bob_owns=[ELECTRIC_COMPANY], chance=["next_utility"])
    table.ada.roll(2, 4, 1, 3, 5, 3)
    assert table.ada.paid == 80


def test_the_die_is_not_thrown_in_jail():
    table = official(ada_in_jail=True, ada_on=JAIL)
    table.ada.roll(5, 5, 3)
    assert (table.ada.position, table.waiting) == (FREE_PARKING, ["ada:end_turn"])


def test_the_die_is_thrown_after_bail():
    table = official(ada_in_jail=True, ada_on=JAIL)
    table.ada.pay_bail()
    table.ada.roll(3, 4, 3)
    assert table.ada.position == FREE_PARKING


def test_only_the_white_dice_make_doubles():
    table = official()
    table.ada.roll(2, 6, 2)
    assert table.waiting == ["ada:end_turn"]
    table = official()
    table.ada.roll(4, 4, 2)
    assert table.waiting == ["ada:roll"]


@pytest.mark.parametrize("face", [1, BUS, MR_MONOPOLY])
def test_a_third_doubles_jails_whatever_the_speed_die_shows(face):
    table = official()
    table.ada.roll(4, 4, 2)
    table.ada.roll(4, 4, 2)
    table.ada.roll(2, 2, face)
    assert (table.ada.in_jail, table.waiting) == (True, ["ada:end_turn"])


@pytest.mark.parametrize("form", [official, folk])
@pytest.mark.parametrize("face", [5, 6])
def test_mr_monopoly_resolves_the_square_and_goes_on_to_the_next_unowned_deed(form, face):
    table = form(bob_owns=[BALTIC, READING_RAILROAD])
    table.ada.roll(1, 2, face)
    assert (table.ada.paid, table.ada.position, table.waiting) == (4, ORIENTAL, ["ada:buy"])


def test_mr_monopoly_waits_for_the_first_deed_to_be_settled():
    table = official()
    table.ada.roll(1, 2, MR_MONOPOLY)
    table.ada.decline()
    table.bob.bid(10)
    assert table.ada.position == BALTIC
    table.ada.pass_()
    assert (table.ada.position, table.waiting) == (READING_RAILROAD, ["ada:buy"])


def test_mr_monopoly_goes_on_from_where_a_card_has_led_and_earns_the_200():
    table = official(chance=["advance_to_39"], ada_owns=[BOARDWALK])
    table.ada.roll(3, 4, MR_MONOPOLY)
    assert (table.ada.position, table.ada.gained) == (MEDITERRANEAN, 200)


@pytest.mark.parametrize(("start", "cards"), [(VENTNOR, []), (INCOME_TAX, ["go_to_jail"])])
def test_mr_monopoly_goes_no_further_than_jail(start, cards):
    table = official(ada_on=start, chance=cards)
    table.ada.roll(1, 2, MR_MONOPOLY)
    assert (table.ada.position, table.waiting) == (JAIL, ["ada:end_turn"])


def test_with_nothing_unowned_mr_monopoly_goes_to_the_next_deed_that_charges_rent():
    mine = [BALTIC, READING_RAILROAD]
    table = official(ada_owns=mine, bob_owns=all_but(*mine, among=EVERY_DEED), mortgaged=[ORIENTAL])
    table.ada.roll(1, 2, MR_MONOPOLY)
    assert (table.ada.position, table.ada.paid) == (VERMONT, 12)


def test_with_no_rent_owed_anywhere_mr_monopoly_stays():
    table = official(ada_owns=all_but(BOARDWALK, among=EVERY_DEED), bob_owns=[BOARDWALK], mortgaged=[BOARDWALK])
    table.ada.roll(1, 2, MR_MONOPOLY)
    assert (table.ada.position, table.waiting) == (BALTIC, ["ada:end_turn"])


def test_mr_monopoly_passes_a_jailed_owner_who_collects_nothing():
    table = official(
        seats=3,
        rent_in_jail=False,
        bob_in_jail=True,
        bob_on=JAIL,
        bob_owns=all_but(BOARDWALK, among=EVERY_DEED),
        cy_owns=[BOARDWALK],
    )
    table.ada.roll(4, 6, MR_MONOPOLY)
    assert (table.ada.position, table.ada.paid) == (BOARDWALK, 50)


def test_mr_monopoly_passes_a_partners_deeds():
    table = official(seats=3, mergers=True, bob_owns=all_but(BALTIC, among=EVERY_DEED), cy_owns=[BALTIC])
    deal(table.ada, table.bob, merger="consolidation")
    table.ada.roll(4, 6, MR_MONOPOLY)
    assert table.ada.position == BALTIC


def test_after_mr_monopoly_a_utility_goes_by_the_white_dice():
    table = official(ada_owns=all_but(ELECTRIC_COMPANY, among=EVERY_DEED), bob_owns=[ELECTRIC_COMPANY])
    table.ada.roll(1, 2, MR_MONOPOLY)
    assert table.ada.paid == 12


def test_doubles_with_mr_monopoly_roll_again_after_both_moves():
    table = official()
    table.ada.roll(5, 5, MR_MONOPOLY)
    table.ada.buy()
    assert (table.ada.owns, table.waiting) == ([ST_CHARLES_PLACE], ["ada:roll"])


def test_a_seat_that_goes_bankrupt_on_the_first_square_goes_no_further():
    table = official(seats=3, ada_cash=0, bob_owns=[BALTIC])
    table.ada.roll(1, 2, MR_MONOPOLY)
    table.ada.declare_bankruptcy()
    assert table.waiting == ["bob:roll"]


@pytest.mark.parametrize("face", [1, 2, 3])
def test_official_triples_go_forward_to_any_other_square_and_end_the_rolling(face):
    table = official(ada_on=FREE_PARKING)
    table.ada.roll(face, face, face)
    assert sorted(choices(table)) == all_but(FREE_PARKING, among=range(40))
    table.ada.choose(square=JAIL)
    assert (table.ada.gained, table.ada.in_jail, table.waiting) == (200, False, ["ada:end_turn"])


def test_two_fours_and_the_bus_are_no_triples():
    table = official()
    table.ada.roll(4, 4, BUS)
    assert choices(table) == [INCOME_TAX, VERMONT]


def test_official_triples_are_not_a_third_doubles():
    table = official()
    table.ada.roll(4, 4, 2)
    table.ada.roll(4, 4, 2)
    table.ada.roll(1, 1, 1)
    table.ada.choose(square=BOARDWALK)
    assert table.waiting == ["ada:buy"]


def test_after_triples_a_utility_goes_by_all_three_dice():
    table = official(bob_owns=[WATER_WORKS])
    table.ada.roll(2, 2, 2)
    table.ada.choose(square=WATER_WORKS)
    assert table.ada.paid == 24


def test_folk_triples_are_plain_doubles():
    table = folk(ada_on=MEDITERRANEAN)
    table.ada.roll(3, 3, 3)
    assert (table.ada.position, table.waiting) == (JAIL, ["ada:roll"])
    table.ada.roll(4, 4, 2)
    table.ada.roll(1, 1, 1)
    assert table.ada.in_jail
