from .squares import FREE_PARKING, PENNSYLVANIA_RAILROAD, RAILROADS
from .table import position


def test_a_mortgaged_railroad_still_counts_toward_rent():
    table = position(bob_owns=RAILROADS, mortgaged=[PENNSYLVANIA_RAILROAD], ada_on=FREE_PARKING)
    table.ada.roll(2, 3)
    assert table.ada.paid == 200
