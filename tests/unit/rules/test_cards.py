import pytest

from landlord import rules, v1
from tests.support.rules.squares import (
    B_AND_O_RAILROAD,
    BALTIC,
    BOARDWALK,
    BROWNS,
    CHANCE_2,
    CHEST_2,
    CHEST_3,
    DARK_BLUES,
    FREE_PARKING,
    GO,
    GREENS,
    ILLINOIS,
    INCOME_TAX,
    JAIL,
    LIGHT_BLUES,
    LUXURY_TAX,
    MEDITERRANEAN,
    NEW_YORK,
    NORTH_CAROLINA,
    PACIFIC,
    PARK_PLACE,
    PENNSYLVANIA_AVENUE,
    PENNSYLVANIA_RAILROAD,
    RAILROADS,
    READING_RAILROAD,
    ST_CHARLES_PLACE,
    UTILITIES,
    VERMONT,
    VIRGINIA,
    WATER_WORKS,
)
from tests.support.rules.table import position, refused


def draw(deck, card, board="us", seats=3, **given):
    """Ada rolls three, onto the second square of that deck."""
    start = NEW_YORK if deck == "chance" else VIRGINIA
    table = position(seats, board=board, ada_on=start, **{deck: [card]}, **given)
    table.ada.roll(1, 2)
    return table


# What each card does to Ada at a table of three, when she has three houses and two hotels: her square and her gain.
BOTH_BOARDS = [
    ("chance", "advance_to_0", GO, 200),
    ("chance", "advance_to_11", ST_CHARLES_PLACE, 200),
    ("chance", "advance_to_24", ILLINOIS, 0),
    ("chance", "advance_to_39", BOARDWALK, 0),
    ("chance", "collect_150", CHANCE_2, 150),
    ("chance", "collect_50", CHANCE_2, 50),
    ("chance", "go_to_jail", JAIL, 0),
    ("chance", "jail_card", CHANCE_2, 0),
    ("chance", "move_back_3", NEW_YORK, 0),
    ("chance", "pay_15", CHANCE_2, -15),
    ("chance", "repairs_25", CHANCE_2, -275),
    ("chest", "advance_to_0", GO, 200),
    ("chest", "collect_10", CHEST_2, 10),
    ("chest", "collect_20", CHEST_2, 20),
    ("chest", "collect_25", CHEST_2, 25),
    ("chest", "collect_50", CHEST_2, 50),
    ("chest", "collect_100", CHEST_2, 100),
    ("chest", "collect_200", CHEST_2, 200),
    ("chest", "collect_from_each_10", CHEST_2, 20),
    ("chest", "go_to_jail", JAIL, 0),
    ("chest", "jail_card", CHEST_2, 0),
    ("chest", "pay_50", CHEST_2, -50),
    ("chest", "pay_100", CHEST_2, -100),
]
US = [
    *BOTH_BOARDS,
    ("chance", "advance_to_5", READING_RAILROAD, 200),
    ("chance", "next_railroad", B_AND_O_RAILROAD, 0),
    ("chance", "next_utility", WATER_WORKS, 0),
    ("chance", "pay_each_50", CHANCE_2, -100),
    ("chest", "repairs_40", CHEST_2, -350),
]
LONDON = [
    *BOTH_BOARDS,
    ("chance", "advance_to_15", PENNSYLVANIA_RAILROAD, 200),
    ("chance", "collect_100", CHANCE_2, 100),
    ("chance", "pay_150", CHANCE_2, -150),
    ("chance", "pay_20", CHANCE_2, -20),
    ("chance", "repairs_40", CHANCE_2, -350),
    ("chest", "move_back_to_1", MEDITERRANEAN, 0),
    ("chest", "pay_or_draw_chance_10", CHEST_2, 0),
]


@pytest.mark.parametrize(
    ("board", "deck", "card", "square", "gain"), [("us", *row) for row in US] + [("london", *row) for row in LONDON]
)
def test_every_card_does_what_it_says(board, deck, card, square, gain):
    built = {PACIFIC: 1, NORTH_CAROLINA: 1, PENNSYLVANIA_AVENUE: 1, PARK_PLACE: 5, BOARDWALK: 5}
    table = draw(deck, card, board, ada_owns=GREENS + DARK_BLUES, bob_owns=LIGHT_BLUES, built=built | {VERMONT: 1})
    assert (table.ada.position, table.ada.gained) == (square, gain)
    assert table.ada.in_jail == (card == "go_to_jail")
    assert table.ada.jail_cards == ([deck] if card == "jail_card" else [])


@pytest.mark.parametrize(
    ("board", "cards", "copies"),
    [
        ("us", US, {("chance", "next_railroad"): 2, ("chest", "collect_100"): 3, ("chest", "pay_50"): 2}),
        ("london", LONDON, {("chest", "collect_100"): 2, ("chest", "pay_50"): 2}),
    ],
)
def test_each_deck_holds_its_sixteen_cards(board, cards, copies):
    printed = rules.printed_board(v1.BoardId(board))
    for deck in ("chance", "chest"):
        held = {card.id: card.copies for card in getattr(printed, deck) if not card.needs}
        assert held == {card: copies.get((deck, card), 1) for of, card, *_ in cards if of == deck}
        assert sum(held.values()) == 16


def test_a_drawn_card_goes_to_the_bottom_of_its_deck():
    table = draw("chest", "collect_10")
    assert (len(table.game.decks["chest"]), table.game.decks["chest"][-1]) == (16, "collect_10")


def test_a_jail_card_is_kept_out_of_its_deck():
    assert "jail_card" not in draw("chance", "jail_card").game.decks["chance"]


def test_a_used_jail_card_returns_to_the_bottom_of_its_own_deck():
    table = position(ada_in_jail=True, ada_jail_cards=["chest"])
    table.ada.use_jail_card()
    assert table.game.decks["chest"][-1] == "jail_card"
    assert [len(deck) for deck in table.game.decks.values()] == [16, 16]


def test_passing_go_and_then_advancing_to_it_pays_twice():
    table = position(ada_on=LUXURY_TAX, chest=["advance_to_0"])
    table.ada.roll(1, 3)
    assert (table.ada.position, table.ada.gained) == (GO, 400)


def test_the_square_that_a_card_reaches_is_resolved():
    assert draw("chance", "advance_to_39", bob_owns=[BOARDWALK]).bob.gained == 50
    assert draw("chance", "advance_to_39").waiting == ["ada:buy"]


def test_going_back_three_earns_no_salary():
    table = position(chance=["move_back_3"])
    table.ada.roll(2, 5)
    assert (table.ada.position, table.ada.paid) == (INCOME_TAX, 200)


def test_a_card_may_lead_to_another():
    table = position(ada_on=PACIFIC, chance=["move_back_3"], chest=["collect_25"])
    table.ada.roll(2, 3)
    assert (table.ada.position, table.ada.gained) == (CHEST_3, 25)


def test_a_card_that_jails_ends_the_rolling():
    table = position(ada_on=FREE_PARKING, chance=["go_to_jail"])
    table.ada.roll(1, 1)
    assert table.waiting == ["ada:end_turn"]


def test_the_railroad_card_passes_go_and_doubles_the_rent():
    table = position(ada_on=PACIFIC, chance=["next_railroad"], bob_owns=RAILROADS[:3])
    table.ada.roll(2, 3)
    assert (table.ada.position, table.cash) == (READING_RAILROAD, [1500, 1700])


@pytest.mark.parametrize("held", [[WATER_WORKS], UTILITIES])
def test_the_utility_card_charges_ten_times_a_fresh_throw_whatever_the_owner_holds(held):
    table = draw("chance", "next_utility", bob_owns=held, dice=[1, 2, 6, 6])
    assert (table.ada.paid, table.waiting) == (120, ["ada:end_turn"])


def test_the_fresh_throw_does_not_cancel_doubles():
    table = position(ada_on=FREE_PARKING, chance=["next_utility"], bob_owns=[WATER_WORKS])
    table.ada.roll(1, 1, 2, 3)
    assert (table.ada.paid, table.waiting) == (50, ["ada:roll"])


@pytest.mark.parametrize(("card", "deed"), [("next_railroad", B_AND_O_RAILROAD), ("next_utility", WATER_WORKS)])
def test_neither_card_charges_on_a_mortgaged_deed(card, deed):
    table = draw("chance", card, bob_owns=[deed], mortgaged=[deed])
    assert (table.ada.paid, len(table.events(v1.DiceThrown))) == (0, 1)


def test_selling_houses_does_not_shrink_a_repairs_bill():
    table = draw("chest", "repairs_40", ada_cash=0, ada_owns=BROWNS, built={MEDITERRANEAN: 1, BALTIC: 1})
    table.ada.sell(BALTIC)
    table.ada.sell(MEDITERRANEAN)
    assert table.view.debts[0].amount == 80
    table.ada.mortgage(BALTIC)
    assert (table.ada.cash, table.waiting) == (0, ["ada:end_turn"])


def test_paying_each_is_a_row_of_payments_in_turn_order_from_the_drawer():
    table = position(4, turn=2, cy_cash=60, cy_owns=[BOARDWALK], chance=["pay_each_50"])
    table.cy.roll(3, 4)
    assert (table.cash, table.waiting) == ([1500, 1500, 10, 1550], ["cy:debt"])
    table.cy.mortgage(BOARDWALK)
    assert (table.cash, table.waiting) == ([1550, 1550, 110, 1550], ["cy:end_turn"])


@pytest.mark.parametrize(
    ("deck", "card", "gain"), [("chance", "pay_each_50", -50), ("chest", "collect_from_each_10", 10)]
)
def test_payments_to_and_from_each_skip_seats_that_are_out(deck, card, gain):
    assert draw(deck, card, bob_out=True).cash == [1500 + gain, 0, 1500 - gain]


def test_the_london_fine_may_be_paid():
    table = draw("chest", "pay_or_draw_chance_10", "london")
    assert [candidate.option for candidate in table.view.waiting[0].choice.candidates] == ["pay", "draw"]
    table.ada.choose(option="pay")
    assert (table.ada.paid, table.waiting) == (10, ["ada:end_turn"])


def test_the_london_fine_may_be_swapped_for_a_chance_card():
    table = draw("chest", "pay_or_draw_chance_10", "london", chance=["move_back_3"])
    table.ada.choose(option="draw")
    assert (table.ada.position, table.ada.paid, table.waiting) == (VIRGINIA, 0, ["ada:buy"])


def test_only_a_candidate_can_be_chosen():
    with refused("not_a_candidate"):
        draw("chest", "pay_or_draw_chance_10", "london").ada.choose(option="run")
