import pytest

from tests.support.rules.squares import ELECTRIC_COMPANY, FREE_PARKING, JAIL, VERMONT, VIRGINIA
from tests.support.rules.table import position, refused


def test_a_failed_roll_leaves_the_prisoner_in_jail():
    table = position(ada_in_jail=True)
    table.ada.roll(4, 6)
    assert (table.ada.position, table.ada.jail_turns, table.waiting) == (JAIL, 1, ["ada:end_turn"])


def test_doubles_free_and_move_with_no_further_roll():
    table = position(ada_in_jail=True, ada_jail_turns=2, bob_owns=[ELECTRIC_COMPANY])
    table.ada.roll(1, 1)
    assert (table.ada.in_jail, table.ada.paid, table.waiting) == (False, 8, ["ada:end_turn"])


@pytest.mark.parametrize("failures", [0, 1])
def test_bail_is_50_and_is_followed_by_an_ordinary_roll(failures):
    table = position(ada_in_jail=True, ada_jail_turns=failures)
    table.ada.pay_bail()
    table.ada.roll(5, 5)
    assert (table.ada.position, table.ada.paid, table.waiting) == (FREE_PARKING, 50, ["ada:roll"])


@pytest.mark.parametrize(
    ("given", "code"),
    [
        ({"ada_in_jail": True, "ada_jail_turns": 2}, "too_late_for_bail"),
        ({"ada_in_jail": True, "ada_cash": 49}, "not_enough_cash"),
        ({"ada_in_jail": True, "turn": 1}, "not_your_turn"),
        ({"ada_on": JAIL}, "not_in_jail"),
    ],
)
def test_what_stands_in_the_way_of_bail(given, code):
    with refused(code):
        position(**given).ada.pay_bail()


@pytest.mark.parametrize("action", ["pay_bail", "use_jail_card"])
def test_a_seat_cannot_get_out_on_the_turn_that_it_is_jailed(action):
    table = position(ada_on=FREE_PARKING, ada_jail_cards=["chance"])
    table.ada.roll(4, 6)
    with refused("not_now"):
        getattr(table.ada, action)()


def test_a_jail_card_is_spent_and_works_on_the_third_turn_too():
    table = position(ada_in_jail=True, ada_jail_turns=2, ada_jail_cards=["chance"])
    table.ada.use_jail_card()
    assert (table.ada.in_jail, table.ada.jail_cards, table.ada.paid, table.waiting) == (False, [], 0, ["ada:roll"])
    with refused("not_in_jail"):
        table.ada.use_jail_card()


def test_a_prisoner_needs_a_card_to_use_one():
    with refused("no_jail_card"):
        position(ada_in_jail=True).ada.use_jail_card()


def test_the_third_failure_pays_50_and_moves_by_that_throw():
    table = position(ada_in_jail=True, ada_jail_turns=2)
    table.ada.roll(1, 3)
    assert (table.ada.position, table.ada.in_jail, table.ada.paid) == (VIRGINIA, False, 50)
    assert table.waiting == ["ada:buy"]


def test_the_move_waits_until_a_forced_bail_is_paid():
    table = position(ada_in_jail=True, ada_jail_turns=2, ada_cash=0, ada_owns=[VERMONT])
    table.ada.roll(6, 4)
    assert (table.ada.position, table.ada.in_jail, table.waiting) == (JAIL, True, ["ada:debt"])
    table.ada.mortgage(VERMONT)
    assert (table.ada.position, table.ada.cash, table.waiting) == (FREE_PARKING, 0, ["ada:end_turn"])


def test_a_new_sentence_counts_its_turns_afresh():
    table = position(ada_in_jail=True, ada_jail_turns=1, chance=["go_to_jail"])
    table.ada.roll(6, 6)
    assert (table.ada.in_jail, table.ada.jail_turns) == (True, 0)
