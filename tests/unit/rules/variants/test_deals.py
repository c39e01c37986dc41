import pytest

from landlord import v1
from tests.support.rules.squares import BALTIC, BOARDWALK
from tests.support.rules.table import refused

from .scenes import deal, racketeers, reach_go, sore_losers, with_a_loan_about_to_fall_due

IMMUNITY = {"immunity": [{"square": BALTIC, "landings": 2}]}


def test_a_promise_is_recorded_and_not_enforced():
    table = racketeers()
    deal(table.bob, table.ada, promise="I will not bid")
    assert table.events(v1.OfferAccepted)[0].offer.promise == "I will not bid"
    table.ada.roll(1, 2)
    table.ada.decline()
    table.bob.bid(1)


def test_a_trade_may_include_stakes_and_a_tally_may_go_negative():
    table = racketeers(bob_owns=[BALTIC])
    deal(table.ada, table.bob, give={"stakes": 30}, take={"deeds": [BALTIC]})
    assert (table.ada.owns, table.ada.stakes, table.bob.stakes) == ([BALTIC], -30, 30)


@pytest.mark.parametrize("terms", [{"give": {"stakes": 3}}, {"promise": "Soon"}, {"give": IMMUNITY}])
def test_a_non_trade_deal_is_made_off_turn(terms):
    table = racketeers(3, bob_owns=[BALTIC])
    deal(table.bob, table.cy, **terms)


@pytest.mark.parametrize(
    "terms",
    [
        {"give": {"cash": 5}},
        {"take": {"cash": 5}},
        {"give": {"deeds": [BALTIC]}},
        {"give": {"jail_cards": 1}},
        {"give": {"loan": 5}, "take": {"stakes": 1}},
        {"merger": "consolidation"},
    ],
)
def test_a_deed_card_loan_merger_or_cash_makes_a_trade(terms):
    table = racketeers(3, bob_owns=[BALTIC], bob_jail_cards=["chance"])
    with refused("not_your_turn"):
        table.bob.offer(table.cy, **terms)


def test_a_token_makes_a_trade():
    with refused("not_your_turn"):
        sore_losers(trade_when="own_turn").bob.offer(0, give={"tokens": 1})


def test_a_non_trade_deal_is_made_during_an_auction():
    table = racketeers(3)
    table.ada.roll(1, 2)
    table.ada.decline()
    deal(table.bob, table.cy, give={"stakes": 3}, promise="Pass")
    assert (table.cy.stakes, table.waiting) == (3, ["ada:bid", "bob:bid", "cy:bid"])


def test_a_non_trade_deal_is_made_by_a_debtor_who_cannot_raise_the_debt():
    table = racketeers(ada_cash=0, bob_owns=[BALTIC])
    table.ada.roll(1, 2)
    deal(table.ada, table.bob, give={"stakes": 1})


def test_a_non_trade_deal_is_made_during_a_foreclosure():
    table = with_a_loan_about_to_fall_due(300, from_bob=True, ada_owns=[BALTIC, BOARDWALK])
    reach_go(table.ada)
    deal(table.ada, table.bob, promise="Spare Boardwalk and I will remember it")


def test_the_banker_pauses_resumes_removes_and_ends():
    table = racketeers(3, banker=True)
    table.banker.pause()
    assert table.view.status == "paused"
    table.banker.resume()
    table.banker.remove(table.cy)
    table.banker.end_game()
    assert (table.view.status, table.ranks) == ("finished", [1, 1, 3])


def test_with_a_banker_the_host_does_not_referee():
    table = racketeers(3, banker=True)
    for attempt in [table.ada.pause, lambda: table.ada.remove(table.cy)]:
        with refused("not_the_banker"):
            attempt()


def test_the_banker_has_no_seat_and_no_say_in_a_deal():
    table = racketeers(banker=True)
    table.ada.offer(table.bob, promise="Soon", secret=True)
    assert (table.banker.view.yours, table.banker.view.legal) == ([], [])
    for attempt in [table.banker.roll, lambda: table.banker.accept(1), lambda: table.banker.reject(1)]:
        with refused("not_your_seat"):
            attempt()
