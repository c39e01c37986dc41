import pytest

from tests.support.rules.squares import BALTIC, BOARDWALK, BROWNS, MEDITERRANEAN, SHORT_LINE, VERMONT
from tests.support.rules.table import position, refused


def test_a_trade_swaps_cash_deeds_and_jail_cards_on_anyones_turn():
    table = position(3, bob_owns=[BALTIC], bob_jail_cards=["chest"], cy_owns=[BOARDWALK])
    table.bob.offer(table.cy, give={"cash": 300, "deeds": [BALTIC], "jail_cards": 1}, take={"deeds": [BOARDWALK]})
    table.cy.accept(1)
    assert (table.cash, table.bob.owns, table.cy.owns) == ([1500, 1200, 1800], [BOARDWALK], [BALTIC])
    assert (table.bob.jail_cards, table.cy.jail_cards, table.waiting) == ([], ["chest"], ["ada:roll"])


def test_two_jail_cards_can_be_swapped():
    table = position(ada_jail_cards=["chance"], bob_jail_cards=["chest"])
    table.ada.offer(table.bob, give={"jail_cards": 1}, take={"jail_cards": 1})
    table.bob.accept(1)
    assert (table.ada.jail_cards, table.bob.jail_cards) == (["chest"], ["chance"])


@pytest.mark.parametrize(
    ("terms", "code"),
    [
        ({"to": 0, "give": {"cash": 1}}, "offer_to_self"),
        ({"to": 2, "give": {"cash": 1}}, "seat_out"),
        ({"to": 3, "give": {"cash": 1}}, "no_such_seat"),
        ({}, "empty_offer"),
        ({"give": {"cash": 1501}}, "not_enough_cash"),
        ({"take": {"cash": 1501}}, "not_enough_cash"),
        ({"give": {"jail_cards": 1}}, "no_jail_card"),
        ({"give": {"deeds": [BOARDWALK]}}, "not_your_deed"),
        ({"take": {"deeds": [SHORT_LINE]}}, "not_your_deed"),
        ({"give": {"deeds": [SHORT_LINE, SHORT_LINE]}}, "listed_twice"),
        ({"give": {"deeds": [MEDITERRANEAN]}}, "has_buildings"),
        ({"give": {"stakes": 1}}, "option_off"),
        ({"give": {"loan": 1}}, "option_off"),
        ({"give": {"tokens": 1}}, "option_off"),
        ({"give": {"cash": 1}, "secret": True}, "option_off"),
        ({"merger": "consolidation"}, "option_off"),
    ],
)
def test_a_trade_is_checked_when_offered(terms, code):
    table = position(3, cy_out=True, ada_owns=[*BROWNS, SHORT_LINE], built={BALTIC: 1})
    with refused(code):
        table.ada.offer(**{"to": 1} | terms)


def test_a_trade_is_checked_again_when_accepted():
    table = position(bob_owns=[BOARDWALK])
    table.ada.offer(table.bob, give={"cash": 1400}, take={"deeds": [BOARDWALK]})
    table.ada.roll(1, 3)
    with refused("not_enough_cash"):
        table.bob.accept(1)


def test_a_house_built_since_the_offer_stops_the_trade():
    table = position(ada_owns=BROWNS)
    table.ada.offer(table.bob, give={"deeds": [BALTIC]})
    table.ada.build(MEDITERRANEAN)
    with refused("has_buildings"):
        table.bob.accept(1)


@pytest.mark.parametrize(
    ("name", "action"),
    [("ada", "accept"), ("ada", "reject"), ("bob", "withdraw"), ("cy", "accept"), ("cy", "withdraw")],
)
def test_only_its_addressee_answers_an_offer_and_only_its_maker_withdraws_it(name, action):
    table = position(3)
    table.ada.offer(table.bob, give={"cash": 1})
    with refused("not_your_offer"):
        getattr(getattr(table, name), action)(1)


@pytest.mark.parametrize(("name", "action"), [("bob", "accept"), ("bob", "reject"), ("ada", "withdraw")])
def test_an_offer_closes_once(name, action):
    table = position()
    table.ada.offer(table.bob, give={"cash": 1})
    getattr(getattr(table, name), action)(1)
    with refused("no_such_offer"):
        table.bob.accept(1)


def test_a_counter_is_a_new_offer_that_closes_the_old_one():
    table = position(ada_owns=[BALTIC])
    table.ada.offer(table.bob, give={"deeds": [BALTIC]}, take={"cash": 90})
    table.bob.counter(1, give={"cash": 70}, take={"deeds": [BALTIC]})
    with refused("no_such_offer"):
        table.bob.accept(1)
    table.ada.accept(2)
    assert (table.cash, table.bob.owns) == ([1570, 1430], [BALTIC])


def test_an_offer_holds_up_nothing_and_expires_on_the_decide_clock():
    table = position(roll_clock_s=0)
    table.ada.offer(table.bob, give={"cash": 1})
    table.ada.take_turn(4, 6)
    table.wait(44)
    assert len(table.view.offers) == 1
    table.wait(1)
    assert (table.view.offers, table.waiting) == ([], ["bob:roll"])


@pytest.mark.parametrize(("action", "mortgaged"), [("mortgage", []), ("unmortgage", [BALTIC])])
def test_an_offer_closes_when_one_of_its_deeds_changes_mortgage_state(action, mortgaged):
    table = position(ada_owns=[BALTIC], mortgaged=mortgaged)
    table.bob.offer(table.ada, take={"deeds": [BALTIC]})
    getattr(table.ada, action)(BALTIC)
    assert table.view.offers == []


def test_an_offer_closes_when_one_of_its_deeds_changes_owner():
    table = position(3, ada_owns=[BALTIC])
    table.ada.offer(table.bob, give={"deeds": [BALTIC]})
    table.ada.offer(table.cy, give={"deeds": [BALTIC]})
    table.ada.offer(table.bob, give={"cash": 1})
    table.cy.accept(2)
    assert [offer.id for offer in table.view.offers] == [3]


def test_a_debtor_may_trade_only_if_it_can_raise_its_debt_afterwards():
    table = position(ada_cash=0, ada_owns=[BALTIC, VERMONT])
    table.ada.roll(1, 3)
    with refused("debt_unraisable"):
        table.ada.offer(table.bob, give={"deeds": [BALTIC]}, take={"cash": 149})
    with refused("debt_unraisable"):
        table.bob.offer(table.ada, take={"deeds": [BALTIC]})
    table.ada.offer(table.bob, give={"deeds": [BALTIC]}, take={"cash": 150})
    table.bob.accept(1)
    assert table.waiting == ["ada:debt"]


def test_a_trade_that_covers_a_debt_pays_it():
    table = position(ada_cash=0, ada_owns=[BALTIC])
    table.ada.roll(1, 3)
    table.ada.offer(table.bob, give={"deeds": [BALTIC]}, take={"cash": 205})
    table.bob.accept(1)
    assert (table.cash, table.waiting) == ([5, 1295], ["ada:end_turn"])


def test_an_offer_made_before_a_debt_cannot_be_used_to_dodge_it():
    table = position(ada_cash=0, ada_owns=[BOARDWALK])
    table.ada.offer(table.bob, give={"deeds": [BOARDWALK]})
    table.ada.roll(1, 3)
    with refused("debt_unraisable"):
        table.bob.accept(1)
