import pytest

from landlord import v1
from tests.support.rules.squares import BALTIC, BOARDWALK, FREE_PARKING, INCOME_TAX, JAIL, SHORT_LINE, VIRGINIA
from tests.support.rules.table import position


@pytest.mark.parametrize(
    ("start", "dice", "pay"), [(SHORT_LINE, (2, 3), 400), (BOARDWALK, (5, 6), 200), (VIRGINIA, (1, 2), 400)]
)
def test_go_landing_pay_is_the_whole_pay_for_ending_on_go_by_dice_or_card(start, dice, pay):
    table = position(go_landing_pay=400, ada_on=start, chest=["advance_to_0"])
    table.ada.roll(*dice)
    assert table.ada.gained == pay


@pytest.mark.parametrize("start", [INCOME_TAX, VIRGINIA])
def test_without_cards_their_squares_do_nothing(start):
    table = position(cards=False, ada_on=start)
    table.ada.roll(1, 2)
    assert (table.events(v1.CardDrawn), table.waiting) == ([], ["ada:end_turn"])


@pytest.mark.parametrize(("owner", "rent"), [({"bob_in_jail": True}, 0), ({"bob_on": JAIL}, 4)])
def test_without_rent_in_jail_a_prisoner_collects_nothing_but_a_visitor_does(owner, rent):
    table = position(rent_in_jail=False, bob_owns=[BALTIC], **owner)
    table.ada.roll(1, 2)
    assert table.ada.paid == rent


def test_late_bail_may_be_paid_on_the_third_turn():
    table = position(late_bail=True, ada_in_jail=True, ada_jail_turns=2)
    table.ada.pay_bail()
    table.ada.roll(4, 6)
    assert (table.ada.position, table.ada.paid) == (FREE_PARKING, 50)
