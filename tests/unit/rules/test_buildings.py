import pytest

from tests.support.rules.squares import (
    BALTIC,
    BOARDWALK,
    BROWNS,
    DARK_BLUES,
    GO,
    ILLINOIS,
    INDIANA,
    KENTUCKY,
    LIGHT_BLUES,
    MEDITERRANEAN,
    ORANGES,
    PARK_PLACE,
    PINKS,
    RAILROADS,
    REDS,
    SHORT_LINE,
    STATES,
    UTILITIES,
    VIRGINIA,
    WATER_WORKS,
)
from tests.support.rules.table import position, refused


def shortage(houses_left, **given):
    """Bob has built all but so many of the houses."""
    streets = BROWNS + LIGHT_BLUES + PINKS
    built = {street: 3 if number < houses_left else 4 for number, street in enumerate(streets)}
    return position(bob_owns=streets, built=built | given.pop("built", {}), **given)


def test_a_house_comes_from_the_bank_at_its_cost():
    table = position(ada_owns=REDS)
    table.ada.build(INDIANA)
    assert (table.built, table.ada.paid, table.view.bank.houses) == ({INDIANA: 1}, 150, 31)


@pytest.mark.parametrize(
    ("given", "square", "code"),
    [
        ({"ada_owns": [BALTIC]}, BALTIC, "group_incomplete"),
        ({"ada_owns": BROWNS, "mortgaged": [MEDITERRANEAN]}, BALTIC, "group_mortgaged"),
        ({"ada_owns": BROWNS, "ada_cash": 49}, BALTIC, "not_enough_cash"),
        ({"ada_owns": BROWNS, "built": {BALTIC: 1}}, BALTIC, "uneven"),
        ({"ada_owns": BROWNS, "built": dict.fromkeys(BROWNS, 5)}, BALTIC, "fully_built"),
        ({"ada_owns": BROWNS, "turn": 1}, BALTIC, "not_your_turn"),
        ({"bob_owns": BROWNS}, BALTIC, "not_your_deed"),
        ({"ada_owns": RAILROADS}, SHORT_LINE, "not_a_street"),
        ({"ada_owns": UTILITIES}, WATER_WORKS, "not_a_street"),
        ({}, GO, "not_a_deed"),
    ],
)
def test_what_stands_in_the_way_of_building(given, square, code):
    with refused(code):
        position(**given).ada.build(square)


def test_the_fifth_building_is_a_hotel_and_returns_four_houses():
    table = position(ada_owns=BROWNS, built={MEDITERRANEAN: 5, BALTIC: 4})
    table.ada.build(BALTIC)
    assert (table.ada.paid, table.view.bank.houses, table.view.bank.hotels) == (50, 32, 10)


def test_no_house_is_built_until_the_bank_has_one():
    table = shortage(0, ada_owns=REDS)
    with refused("no_houses_left"):
        table.ada.build(INDIANA)
    table.bob.sell(STATES)
    table.ada.build(INDIANA)
    assert (table.cash, table.view.bank.houses) == ([1350, 1550], 0)


def test_a_hotel_needs_no_house_in_the_bank():
    table = shortage(0, turn=1)
    table.bob.build(BALTIC)
    assert table.view.bank.houses == 4


def test_there_are_twelve_hotels():
    hotels = dict.fromkeys(LIGHT_BLUES + PINKS + ORANGES + REDS, 5)
    table = position(ada_owns=[*BROWNS, *hotels], built=hotels | dict.fromkeys(BROWNS, 4))
    with refused("no_hotels_left"):
        table.ada.build(BALTIC)


def test_a_building_sells_for_half_its_cost_from_a_street_with_the_most():
    table = position(ada_owns=REDS, built={KENTUCKY: 1, INDIANA: 2, ILLINOIS: 1})
    with refused("uneven"):
        table.ada.sell(KENTUCKY)
    table.ada.sell(INDIANA)
    assert (table.built, table.ada.gained) == (dict.fromkeys(REDS, 1), 75)


def test_a_bare_street_has_nothing_to_sell():
    with refused("nothing_to_sell"):
        position(ada_owns=REDS).ada.sell(KENTUCKY)


def test_a_hotel_steps_down_to_four_houses():
    table = shortage(4, ada_owns=DARK_BLUES, built=dict.fromkeys(DARK_BLUES, 5))
    table.ada.sell(BOARDWALK)
    assert (table.built[PARK_PLACE], table.built[BOARDWALK], table.ada.gained) == (5, 4, 100)


@pytest.mark.parametrize(
    ("houses_left", "left", "gain"), [(0, [0, 0, 0], 1125), (2, [0, 1, 1], 975), (3, [1, 1, 1], 900)]
)
def test_in_a_shortage_every_hotel_of_the_group_goes_and_spare_houses_stand_higher(houses_left, left, gain):
    table = shortage(houses_left, ada_owns=REDS, built=dict.fromkeys(REDS, 5))
    table.ada.sell(KENTUCKY)
    assert ([table.built.get(street, 0) for street in REDS], table.ada.gained) == (left, gain)
    assert (table.view.bank.houses, table.view.bank.hotels) == (0, 12)


def test_in_a_shortage_the_groups_own_houses_are_spread_too():
    table = shortage(5, ada_owns=DARK_BLUES, built={PARK_PLACE: 4, BOARDWALK: 5})
    table.ada.sell(BOARDWALK)
    assert (table.built[PARK_PLACE], table.built[BOARDWALK], table.ada.gained) == (2, 3, 400)


def test_selling_is_allowed_on_any_turn():
    table = position(bob_owns=BROWNS, built={BALTIC: 1})
    table.bob.sell(BALTIC)
    assert table.bob.gained == 25


def test_jail_suspends_no_managing():
    table = position(ada_in_jail=True, ada_owns=[*BROWNS, SHORT_LINE])
    table.ada.build(BALTIC)
    table.ada.sell(BALTIC)
    table.ada.mortgage(SHORT_LINE)
    table.ada.unmortgage(SHORT_LINE)
    assert table.ada.paid == 35


def test_a_seat_may_build_while_it_decides_on_a_deed():
    table = position(ada_owns=REDS)
    table.ada.roll(1, 2)
    table.ada.build(INDIANA)
    assert table.waiting == ["ada:buy"]


@pytest.mark.parametrize(
    ("card", "code"), [("collect_from_each_10", "debt_open"), ("pay_or_draw_chance_10", "choice_open")]
)
def test_nobody_builds_or_lifts_while_a_debt_or_a_choice_is_open(card, code):
    table = position(
        board="london", ada_on=VIRGINIA, ada_owns=[*REDS, BALTIC], mortgaged=[BALTIC], bob_cash=0, chest=[card]
    )
    table.ada.roll(1, 2)
    with refused(code):
        table.ada.build(INDIANA)
    with refused(code):
        table.ada.unmortgage(BALTIC)
