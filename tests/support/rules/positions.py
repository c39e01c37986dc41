"""Positions that the tests of several packages start from."""

from tests.support.rules.squares import (
    BALTIC,
    BOARDWALK,
    BROWNS,
    DARK_BLUES,
    LIGHT_BLUES,
    MEDITERRANEAN,
    ORANGES,
    PARK_PLACE,
    PINKS,
    REDS,
)
from tests.support.rules.table import position


def last_hotel(**given):
    """Ada could put the bank's last hotel on Baltic Avenue or Boardwalk, and Bob on any red."""
    built = dict.fromkeys([*LIGHT_BLUES, *PINKS, *ORANGES, MEDITERRANEAN, PARK_PLACE], 5)
    built |= dict.fromkeys([*REDS, BALTIC, BOARDWALK], 4)
    start = {"ada_owns": BROWNS + DARK_BLUES, "bob_owns": LIGHT_BLUES + PINKS + ORANGES + REDS, "built": built}
    return position(3, last_house_auction=True, **start | given)
