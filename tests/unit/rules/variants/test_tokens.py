import pytest

from landlord import rules, v1
from tests.support.rules.squares import (
    B_AND_O_RAILROAD,
    BALTIC,
    BOARDWALK,
    CONNECTICUT,
    ELECTRIC_COMPANY,
    INCOME_TAX,
    JAIL,
    UTILITIES,
    VENTNOR,
    VIRGINIA,
    WATER_WORKS,
)
from tests.support.rules.table import NAMES, new_game, position, refused

from .scenes import OWNABLE_BY_SORE_LOSERS, choices, deal, sore_losers, tokens


def test_each_seat_starts_with_2_of_the_30_tokens():
    table = new_game(3, "sore_losers")
    assert (tokens(table), table.view.bank.tokens) == ([2, 2, 2], 24)


@pytest.mark.parametrize("start", [CONNECTICUT, B_AND_O_RAILROAD])
def test_a_utility_is_a_bill_of_150_and_earns_a_token(start):
    table = sore_losers(ada_on=start)
    table.ada.roll(1, 2)
    assert (table.ada.paid, tokens(table), table.waiting) == (150, [3, 2], ["ada:end_turn"])


def test_next_utility_is_a_bill_of_150_too():
    table = sore_losers(chance=["next_utility"])
    table.ada.roll(3, 4)
    assert (table.ada.position, table.ada.paid, table.ada.tokens) == (ELECTRIC_COMPANY, 150, 3)


def test_the_utilities_cannot_be_owned():
    assert [deed.square for deed in sore_losers().view.deeds] == OWNABLE_BY_SORE_LOSERS
    with refused("impossible_position"):
        sore_losers(ada_owns=[WATER_WORKS])


def test_no_utility_is_dealt():
    table = new_game(8, "sore_losers", dealt_deeds=3)
    assert not {dealt.square for dealt in table.events(v1.DeedDealt)} & {*UTILITIES}


def test_a_cards_payment_to_the_bank_is_a_bill():
    table = sore_losers(chance=["pay_15"])
    table.ada.roll(3, 4)
    assert (table.ada.paid, table.ada.tokens) == (15, 3)


@pytest.mark.parametrize(("houses", "paid", "held"), [(0, 0, 2), (2, 50, 3)])
def test_repairs_are_a_bill_if_there_is_anything_to_pay(houses, paid, held):
    table = sore_losers(chance=["repairs_25"], ada_owns=[BALTIC], built={BALTIC: houses})
    table.ada.roll(3, 4)
    assert (table.ada.paid, table.ada.tokens) == (paid, held)


def test_a_cards_payment_to_the_players_is_no_bill():
    table = sore_losers(chance=["pay_each_50"])
    table.ada.roll(3, 4)
    assert (table.ada.paid, table.ada.tokens) == (50, 2)


def test_bail_is_no_bill():
    table = sore_losers(ada_in_jail=True, ada_on=JAIL)
    table.ada.pay_bail()
    assert table.ada.tokens == 2


@pytest.mark.parametrize("board", ["us", "london"])
@pytest.mark.parametrize(("deck", "start"), [("chance", INCOME_TAX), ("chest", VIRGINIA)])
def test_each_deck_has_two_cards_that_give_a_token(board, deck, start):
    table = sore_losers(board=board, ada_on=start, bob_on=start, **{deck: ["take_token"] * 2})
    table.ada.roll(1, 2)
    table.ada.end_turn()
    table.bob.roll(1, 2)
    assert tokens(table) == [3, 3]
    with pytest.raises(rules.Refusal):
        sore_losers(board=board, **{deck: ["take_token"] * 3})


def test_a_classic_deck_has_no_token_card():
    with pytest.raises(rules.Refusal):
        position(chance=["take_token"])


def test_paying_rent_earns_a_token():
    table = sore_losers(bob_owns=[BALTIC])
    table.ada.roll(1, 2)
    assert (tokens(table), table.view.bank.tokens) == ([3, 2], 25)


def test_rent_raised_as_a_debt_earns_its_token_when_paid():
    table = sore_losers(ada_cash=0, ada_owns=[BOARDWALK], bob_owns=[BALTIC])
    table.ada.roll(1, 2)
    assert table.ada.tokens == 2
    table.ada.mortgage(BOARDWALK)
    assert table.ada.tokens == 3


def test_a_mortgaged_deed_of_another_seat_earns_no_token():
    table = sore_losers(bob_owns=[BALTIC], mortgaged=[BALTIC])
    table.ada.roll(1, 2)
    assert table.ada.tokens == 2


def test_a_free_landing_earns_no_token():
    table = sore_losers(bob_owns=[BALTIC])
    deal(table.bob, table.ada, give={"immunity": [{"square": BALTIC, "landings": 1}]})
    table.ada.roll(1, 2)
    assert (table.ada.paid, table.ada.tokens) == (0, 2)


def test_paying_a_tax_earns_a_token():
    table = sore_losers()
    table.ada.roll(1, 3)
    assert (table.ada.paid, table.ada.tokens) == (200, 3)


def test_a_fifth_token_goes_back_to_the_middle():
    table = sore_losers(ada_tokens=4)
    table.ada.roll(1, 3)
    assert (table.ada.tokens, table.view.bank.tokens) == (4, 24)


def test_an_empty_middle_gives_no_token():
    full = {f"{name}_tokens": 4 for name in NAMES[1:]}
    table = sore_losers(8, **full)
    table.ada.roll(1, 3)
    assert (table.ada.tokens, table.view.bank.tokens) == (2, 0)


@pytest.mark.parametrize(("start", "cards"), [(VENTNOR, []), (INCOME_TAX, ["go_to_jail"])])
def test_going_to_jail_earns_a_token(start, cards):
    table = sore_losers(ada_on=start, chance=cards)
    table.ada.roll(1, 2)
    assert (table.ada.in_jail, table.ada.tokens) == (True, 3)


def test_a_third_doubles_earns_a_token():
    table = sore_losers(bob_tokens=0)
    for _ in range(3):
        table.ada.roll(5, 5)
    assert (table.ada.in_jail, table.ada.tokens) == (True, 3)


@pytest.mark.parametrize("mortgaged", [[], [BALTIC]])
def test_landing_on_ones_own_deed_earns_a_token(mortgaged):
    table = sore_losers(ada_owns=[BALTIC], mortgaged=mortgaged)
    table.ada.roll(1, 2)
    assert table.ada.tokens == 3


def test_buying_a_deed_earns_no_token():
    table = sore_losers()
    table.ada.roll(1, 2)
    table.ada.buy()
    assert table.ada.tokens == 2


def test_free_parking_steals_a_token_from_a_seat_of_ones_choice():
    table = sore_losers(4, ada_on=JAIL, di_tokens=0)
    table.ada.roll(4, 6)
    assert choices(table) == [1, 2]
    table.ada.choose(target=table.cy)
    assert tokens(table) == [3, 2, 1, 0]


@pytest.mark.parametrize(("held", "after"), [(2, [3, 1]), (0, [2, 0])])
def test_free_parking_asks_nothing_with_one_victim_or_none(held, after):
    table = sore_losers(ada_on=JAIL, bob_tokens=held)
    table.ada.roll(4, 6)
    assert (tokens(table), table.waiting) == (after, ["ada:end_turn"])


def test_a_stolen_fifth_token_goes_back_to_the_middle():
    table = sore_losers(ada_on=JAIL, ada_tokens=4)
    table.ada.roll(4, 6)
    assert (tokens(table), table.view.bank.tokens) == ([4, 1], 25)


def test_tokens_can_be_traded():
    table = sore_losers()
    deal(table.ada, table.bob, give={"cash": 100}, take={"tokens": 2})
    assert tokens(table) == [4, 0]
    with refused("not_enough_tokens"):
        table.ada.offer(table.bob, take={"tokens": 1})


def test_a_traded_fifth_token_goes_back_to_the_middle():
    table = sore_losers(ada_tokens=3)
    deal(table.ada, table.bob, take={"tokens": 2})
    assert (tokens(table), table.view.bank.tokens) == ([4, 0], 26)


def test_a_swap_of_tokens_loses_none():
    table = sore_losers(ada_tokens=4, bob_tokens=4)
    deal(table.ada, table.bob, give={"tokens": 2}, take={"tokens": 2})
    assert tokens(table) == [4, 4]


def test_a_bankrupts_tokens_go_back_to_the_middle():
    table = sore_losers(3, ada_cash=0, bob_owns=[BALTIC])
    table.ada.roll(1, 2)
    table.ada.declare_bankruptcy()
    assert (tokens(table), table.view.bank.tokens) == ([0, 2, 2], 26)


def test_a_leavers_tokens_go_back_to_the_middle():
    table = sore_losers(3)
    table.cy.leave()
    assert (tokens(table), table.view.bank.tokens) == ([2, 2, 0], 26)


def test_a_seat_that_joins_late_starts_with_2():
    table = sore_losers()
    table.ada.admit("Cy", "cy")
    assert (tokens(table), table.view.bank.tokens) == ([2, 2, 2], 24)
