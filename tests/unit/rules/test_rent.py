import pytest

from tests.support.rules.squares import (
    BALTIC,
    BROWNS,
    FREE_PARKING,
    MEDITERRANEAN,
    PENNSYLVANIA_RAILROAD,
    RAILROADS,
    READING_RAILROAD,
    UTILITIES,
    WATER_WORKS,
)
from tests.support.rules.table import position


def test_a_mortgaged_railroad_still_counts_toward_rent():
    table = position(bob_owns=RAILROADS, mortgaged=[PENNSYLVANIA_RAILROAD], ada_on=FREE_PARKING)
    table.ada.roll(2, 3)
    assert table.ada.paid == 200


@pytest.mark.parametrize(
    ("held", "mortgaged", "rent"), [([BALTIC], [], 4), (BROWNS, [], 8), (BROWNS, [MEDITERRANEAN], 8)]
)
def test_a_bare_street_earns_double_in_a_complete_group_even_one_with_a_mortgage(held, mortgaged, rent):
    table = position(bob_owns=held, mortgaged=mortgaged)
    table.ada.roll(1, 2)
    assert (table.ada.paid, table.bob.gained) == (rent, rent)


@pytest.mark.parametrize(("buildings", "rent"), [(0, 8), (1, 20), (2, 60), (3, 180), (4, 320), (5, 450)])
def test_a_street_earns_by_its_own_buildings(buildings, rent):
    table = position(bob_owns=BROWNS, built={BALTIC: buildings, MEDITERRANEAN: buildings or 1})
    table.ada.roll(1, 2)
    assert table.ada.paid == rent


@pytest.mark.parametrize(("held", "rent"), [(1, 25), (2, 50), (3, 100), (4, 200)])
def test_railroads_earn_by_the_number_owned(held, rent):
    table = position(bob_owns=RAILROADS[:held], ada_owns=RAILROADS[held:])
    table.ada.roll(2, 3)
    assert table.ada.paid == rent


@pytest.mark.parametrize(("held", "mortgaged", "rent"), [(1, [], 36), (2, [], 90), (2, [WATER_WORKS], 90)])
def test_utilities_earn_four_or_ten_times_the_roll(held, mortgaged, rent):
    table = position(ada_on=BALTIC, bob_owns=UTILITIES[:held], mortgaged=mortgaged)
    table.ada.roll(4, 5)
    assert table.ada.paid == rent


def test_a_mortgaged_deed_earns_nothing():
    table = position(bob_owns=[READING_RAILROAD], mortgaged=[READING_RAILROAD])
    table.ada.roll(2, 3)
    assert (table.cash, table.waiting) == ([1500, 1500], ["ada:end_turn"])


def test_a_seat_pays_nothing_on_its_own_deed():
    table = position(ada_owns=[BALTIC])
    table.ada.roll(1, 2)
    assert (table.cash, table.waiting) == ([1500, 1500], ["ada:end_turn"])


def test_a_jailed_owner_collects():
    table = position(bob_owns=[BALTIC], bob_in_jail=True)
    table.ada.roll(1, 2)
    assert table.bob.gained == 4


def test_the_game_shows_each_deeds_current_rent():
    table = position(bob_owns=[*BROWNS, WATER_WORKS], mortgaged=[MEDITERRANEAN])
    assert [deed.rent for deed in table.view.deeds if deed.owner == 1] == [0, 8, 28]
