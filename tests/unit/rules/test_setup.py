import pytest

from landlord import v1
from tests.support.rules.squares import BALTIC, BROWNS, GO, MEDITERRANEAN, RAILROADS, SHORT_LINE, STREETS
from tests.support.rules.table import new_game, position, refused


def test_a_setup_starts_a_practice_game_with_no_opening_roll_and_no_deal():
    table = position(3, "quick", turn=2)
    assert (table.view.practice, table.waiting, table.ada.owns) == (True, ["cy:roll"], [])
    assert table.events(v1.DiceThrown) == []
    assert not new_game().view.practice


def test_seats_that_a_setup_leaves_out_start_as_usual():
    assert new_game(3, setup={"seats": [{"cash": 0}]}).cash == [0, 1500, 1500]


def test_the_dice_come_in_the_order_given_and_are_random_after_that():
    table = position(dice=[5, 5, 6])
    table.ada.roll()
    table.ada.roll()
    first, second = table.events(v1.DiceThrown)
    assert (first.dice, second.dice[0], second.dice[1] in range(1, 7)) == ([5, 5], 6, True)


def test_named_cards_go_to_the_top_in_order():
    deck = position(chest=["pay_50", "collect_10", "pay_50"]).game.decks["chest"]
    assert (deck[:3], len(deck), deck.count("pay_50")) == (["pay_50", "collect_10", "pay_50"], 16, 2)


@pytest.mark.parametrize(
    ("given", "fault"),
    [
        ({"ada_owns": STREETS, "built": dict.fromkeys(STREETS[:11], 3)}, "33 houses"),
        ({"ada_owns": STREETS, "built": dict.fromkeys(STREETS[:14], 5)}, "14 hotels"),
        ({"ada_owns": BROWNS, "built": dict.fromkeys(BROWNS, 5), "mortgaged": [BALTIC]}, "mortgage"),
        ({"ada_owns": BROWNS, "built": {MEDITERRANEAN: 1}, "mortgaged": [BALTIC]}, "mortgage"),
        ({"ada_owns": BROWNS, "built": {BALTIC: 2}}, "unevenly"),
        ({"ada_owns": [BALTIC], "built": {BALTIC: 1}}, "whole group"),
        ({"ada_owns": RAILROADS, "built": {SHORT_LINE: 1}}, "not a street"),
        ({"ada_owns": [GO]}, "cannot be owned"),
        ({"mortgaged": [BALTIC]}, "no owner"),
        ({"cy_out": True, "cy_owns": [BALTIC]}, "not in the game"),
        ({"cy_out": True, "cy_cash": 1}, "is out"),
        ({"cy_out": True, "bob_out": True}, "fewer than two"),
        ({"ada_out": True}, "turn"),
        ({"turn": 3}, "turn"),
        ({"ada_in_jail": True, "ada_on": BALTIC}, "in jail"),
        ({"ada_jail_turns": 1}, "not in jail"),
        ({"ada_jail_cards": ["chest"], "bob_jail_cards": ["chest"]}, "jail_card"),
        ({"ada_jail_cards": ["chest"], "chest": ["jail_card"]}, "jail_card"),
        ({"chance": ["pay_15", "pay_15"]}, "pay_15"),
        ({"pot": 1}, "pot"),
        ({"ada_tokens": 1}, "sore_losers"),
        ({"mr_monopoly": 0}, "sore_losers"),
    ],
)
def test_an_impossible_position_is_refused(given, fault):
    with refused("impossible_position", fault):
        position(3, **given)


def test_a_card_of_the_other_board_is_refused():
    with refused("unknown_card"):
        position(board="london", chance=["next_railroad"])
