import pytest

from landlord import v1
from tests.support.rules.squares import (
    ATLANTIC,
    BALTIC,
    BOARDWALK,
    BROWNS,
    CHANCE_1,
    CHANCE_3,
    CHEST_2,
    CONNECTICUT,
    GO,
    GO_TO_JAIL,
    INCOME_TAX,
    JAIL,
    MEDITERRANEAN,
    PENNSYLVANIA_RAILROAD,
    SHORT_LINE,
    STATES,
    VENTNOR,
    WATER_WORKS,
)
from tests.support.rules.table import refused

from .scenes import choices, deal, idle_turn, sore_losers, tokens, with_ada_as_mr_monopoly


def test_four_tokens_buy_the_title():
    table = sore_losers(ada_tokens=4)
    assert v1.CashIn() in table.ada.legal
    table.ada.cash_in()
    assert (table.view.mr_monopoly, table.ada.tokens, table.view.bank.tokens) == (0, 0, 28)
    assert table.waiting == ["ada:roll"]


def test_three_tokens_do_not():
    with refused("not_enough_tokens"):
        sore_losers(ada_tokens=3).ada.cash_in()


def test_nobody_cashes_in_off_turn():
    with refused("not_your_turn"):
        sore_losers(bob_tokens=4).bob.cash_in()


def test_nobody_cashes_in_between_doubles():
    table = sore_losers(ada_tokens=4)
    table.ada.roll(5, 5)
    with refused("already_rolled"):
        table.ada.cash_in()


def test_cashing_in_frees_a_prisoner():
    table = sore_losers(ada_tokens=4, ada_in_jail=True, ada_on=JAIL)
    table.ada.cash_in()
    table.ada.roll(1, 2)
    assert (table.ada.position, table.ada.paid) == (STATES, 0)


def test_cashing_in_unseats_the_last_mr_monopoly():
    table = sore_losers(ada_tokens=4, mr_monopoly=1, bob_tokens=0, bob_owns=[BALTIC])
    table.ada.cash_in()
    idle_turn(table.ada)
    table.bob.roll(1, 3)
    assert (table.view.mr_monopoly, table.bob.paid, table.bob.tokens) == (0, 200, 1)


def test_he_covers_nobody_until_he_moves():
    table = sore_losers(ada_tokens=4, bob_owns=[BALTIC])
    table.ada.cash_in()
    assert (table.bob.covered, table.bob.owns, table.bob.tokens) == (False, [BALTIC], 2)


@pytest.mark.parametrize("start", [GO, MEDITERRANEAN, INCOME_TAX, CONNECTICUT, CHEST_2])
def test_he_gains_no_token_from_a_deed_a_tax_a_card_a_bill_or_free_parking(start):
    table = with_ada_as_mr_monopoly(ada_on=start, ada_owns=[BALTIC], chance=["take_token"])
    table.ada.roll(1, 2)
    assert table.ada.tokens == 0
    assert sum(tokens(table)) + table.view.bank.tokens == 30


def test_a_token_traded_to_him_goes_back_to_the_middle():
    table = with_ada_as_mr_monopoly()
    deal(table.bob, table.ada, give={"tokens": 1})
    assert (tokens(table), table.view.bank.tokens) == ([0, 1], 29)


def test_he_is_unseated_by_bankruptcy():
    table = with_ada_as_mr_monopoly(3, ada_cash=0, chance=["pay_each_50"])
    table.ada.roll(3, 4)
    table.ada.declare_bankruptcy()
    assert table.view.mr_monopoly is None


def test_he_collects_rent_from_the_owner():
    table = with_ada_as_mr_monopoly(bob_owns=BROWNS)
    table.ada.roll(1, 2)
    assert table.cash == [1508, 1492]


def test_an_owner_who_pays_him_rent_earns_a_token():
    table = with_ada_as_mr_monopoly(bob_owns=[BALTIC])
    table.ada.roll(1, 2)
    assert tokens(table) == [0, 3]


def test_he_collects_nothing_on_a_mortgaged_deed():
    table = with_ada_as_mr_monopoly(bob_owns=[BALTIC], mortgaged=[BALTIC])
    table.ada.roll(1, 2)
    assert table.cash == [1500, 1500]


def test_he_collects_the_double_rent_of_next_railroad():
    table = with_ada_as_mr_monopoly(bob_owns=[PENNSYLVANIA_RAILROAD], chance=["next_railroad"])
    table.ada.roll(3, 4)
    assert table.cash == [1550, 1450]


def test_an_owner_can_go_bankrupt_to_him_and_his_turn_goes_on():
    table = with_ada_as_mr_monopoly(3, ada_on=CHANCE_3, bob_cash=0, bob_owns=[BOARDWALK], built={BOARDWALK: 1})
    table.ada.roll(1, 2)
    assert table.waiting == ["bob:debt"]
    table.bob.declare_bankruptcy()
    assert (table.ada.owns, table.waiting) == ([BOARDWALK], ["ada:end_turn"])


def test_he_is_paid_rent_as_usual():
    table = with_ada_as_mr_monopoly(turn=1, ada_owns=[BALTIC])
    table.bob.roll(1, 2)
    assert table.cash == [1504, 1496]


@pytest.mark.parametrize(
    ("start", "card", "amount"),
    [
        (MEDITERRANEAN, None, 200),
        (SHORT_LINE, None, 100),
        (CONNECTICUT, None, 150),
        (INCOME_TAX, "pay_15", 15),
        (INCOME_TAX, "next_utility", 150),
        (INCOME_TAX, "repairs_25", 50),
    ],
)
def test_he_collects_taxes_and_bills_from_the_bank(start, card, amount):
    table = with_ada_as_mr_monopoly(ada_on=start, chance=[card] if card else [], ada_owns=[STATES], built={STATES: 2})
    table.ada.roll(1, 2)
    assert table.ada.gained == amount


def test_he_pays_for_what_he_buys():
    table = with_ada_as_mr_monopoly()
    table.ada.roll(1, 2)
    table.ada.buy()
    assert table.ada.paid == 60


def test_instead_of_jail_he_stays_put_and_sends_a_seat_that_is_no_prisoner():
    table = with_ada_as_mr_monopoly(4, ada_on=VENTNOR, di_in_jail=True, di_on=JAIL)
    table.ada.roll(1, 2)
    assert choices(table) == [1, 2]
    table.ada.choose(target=table.bob)
    assert (table.ada.position, table.ada.in_jail) == (GO_TO_JAIL, False)
    assert (table.bob.position, table.bob.in_jail, tokens(table)) == (JAIL, True, [0, 3, 2, 2])


def test_a_jail_card_sends_another_seat_too():
    table = with_ada_as_mr_monopoly(chance=["go_to_jail"])
    table.ada.roll(3, 4)
    assert (table.ada.position, table.bob.in_jail) == (CHANCE_1, True)


def test_with_every_other_seat_in_jail_he_sends_nobody():
    table = with_ada_as_mr_monopoly(ada_on=VENTNOR, bob_in_jail=True, bob_on=JAIL)
    table.ada.roll(1, 2)
    assert (table.ada.in_jail, table.bob.tokens, table.waiting) == (False, 2, ["ada:end_turn"])


def test_he_goes_on_with_his_turn_after_sending_a_seat_to_jail():
    table = with_ada_as_mr_monopoly(ada_on=ATLANTIC)
    table.ada.roll(2, 2)
    table.ada.choose(square=BALTIC)
    assert (table.bob.in_jail, table.waiting) == (True, ["ada:roll"])


def test_a_third_doubles_is_an_ordinary_doubles_for_him():
    table = with_ada_as_mr_monopoly(bob_on=BALTIC, bob_tokens=0)
    for dice in [(5, 5), (5, 5), (4, 4)]:
        table.ada.roll(*dice)
        table.ada.choose(square=BALTIC)
    assert (table.ada.position, table.bob.in_jail, table.waiting) == (WATER_WORKS, False, ["ada:roll"])
