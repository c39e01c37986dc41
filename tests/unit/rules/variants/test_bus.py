import pytest

from tests.support.rules.squares import (
    BALTIC,
    BOARDWALK,
    CHANCE_1,
    CHEST_1,
    CHEST_3,
    CONNECTICUT,
    ELECTRIC_COMPANY,
    GO,
    INCOME_TAX,
    JAIL,
    LUXURY_TAX,
    ORIENTAL,
    PARK_PLACE,
    PENNSYLVANIA_RAILROAD,
    READING_RAILROAD,
    SHORT_LINE,
    VERMONT,
    WATER_WORKS,
)
from tests.support.rules.table import refused

from .scenes import BUS, choices, folk, official


def test_the_official_bus_offers_either_white_die_or_their_sum():
    table = official()
    table.ada.roll(6, 3, BUS)
    assert sorted(choices(table)) == [BALTIC, ORIENTAL, CONNECTICUT]
    with refused("not_a_candidate"):
        table.ada.choose(square=READING_RAILROAD)
    table.ada.choose(square=ORIENTAL)
    assert (table.ada.position, table.waiting) == (ORIENTAL, ["ada:buy"])


def test_a_bus_with_doubles_has_two_stops_and_another_roll():
    table = official()
    table.ada.roll(5, 5, BUS)
    assert choices(table) == [READING_RAILROAD, JAIL]
    table.ada.choose(square=JAIL)
    assert table.waiting == ["ada:roll"]


def test_a_bus_past_go_earns_the_200():
    table = official(ada_on=BOARDWALK)
    table.ada.roll(5, 6, BUS)
    table.ada.choose(square=JAIL)
    assert table.ada.gained == 200


def test_after_a_bus_a_utility_goes_by_both_white_dice():
    table = official(ada_on=JAIL, bob_owns=[ELECTRIC_COMPANY])
    table.ada.roll(2, 5, BUS)
    table.ada.choose(square=ELECTRIC_COMPANY)
    assert table.ada.paid == 28


@pytest.mark.parametrize(
    ("start", "stops"),
    [
        (GO, [CHEST_1, INCOME_TAX]),
        (INCOME_TAX, [READING_RAILROAD, CHANCE_1]),
        (VERMONT, [ELECTRIC_COMPANY, PENNSYLVANIA_RAILROAD]),
        (WATER_WORKS, [CHEST_3, SHORT_LINE]),
        (PARK_PLACE, [LUXURY_TAX, CHEST_1]),
    ],
)
def test_the_folk_bus_offers_the_next_two_card_tax_railroad_or_utility_squares(start, stops):
    table = folk(ada_on=start)
    table.ada.roll(4, 6, BUS)
    assert choices(table) == stops


def test_the_folk_buss_stop_is_resolved():
    table = folk()
    table.ada.roll(4, 6, BUS)
    table.ada.choose(square=INCOME_TAX)
    assert table.ada.paid == 200
