import pytest

from tests.support.rules.squares import BALTIC, BOARDWALK, BROWNS, MEDITERRANEAN, PARK_PLACE, WATER_WORKS
from tests.support.rules.table import position, refused


@pytest.mark.parametrize(
    ("deed", "raised", "lift"), [(BALTIC, 30, 33), (WATER_WORKS, 75, 83), (PARK_PLACE, 175, 193), (BOARDWALK, 200, 220)]
)
def test_a_mortgage_pays_half_the_price_and_lifting_costs_a_tenth_more_rounded_up(deed, raised, lift):
    table = position(ada_owns=[deed])
    table.ada.mortgage(deed)
    assert (table.ada.gained, table.mortgaged) == (raised, [deed])
    table.ada.unmortgage(deed)
    assert (table.ada.gained, table.mortgaged) == (raised - lift, [])
    table.ada.mortgage(deed)
    assert table.ada.gained == 2 * raised - lift


@pytest.mark.parametrize(
    ("given", "code"),
    [
        ({"ada_owns": BROWNS, "built": {MEDITERRANEAN: 1}}, "has_buildings"),
        ({"ada_owns": BROWNS, "mortgaged": [BALTIC]}, "already_mortgaged"),
        ({"ada_owns": BROWNS, "turn": 1}, "not_your_turn"),
        ({"bob_owns": BROWNS}, "not_your_deed"),
    ],
)
def test_what_stands_in_the_way_of_a_mortgage(given, code):
    with refused(code):
        position(**given).ada.mortgage(BALTIC)


@pytest.mark.parametrize(
    ("given", "code"),
    [
        ({}, "not_mortgaged"),
        ({"mortgaged": [BALTIC], "ada_cash": 32}, "not_enough_cash"),
        ({"mortgaged": [BALTIC], "turn": 1}, "not_your_turn"),
    ],
)
def test_what_stands_in_the_way_of_lifting(given, code):
    with refused(code):
        position(ada_owns=[BALTIC], **given).ada.unmortgage(BALTIC)
