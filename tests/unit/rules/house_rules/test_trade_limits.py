from tests.support.rules.squares import VIRGINIA
from tests.support.rules.table import position, refused

GIFT = {"cash": 1}


def test_offers_per_round_counts_each_seats_offers_but_not_its_counters():
    table = position(offers_per_round=1)
    table.ada.offer(table.bob, give=GIFT)
    table.bob.counter(1, give=GIFT)
    table.ada.counter(2, give=GIFT)
    table.bob.offer(table.ada, give=GIFT)
    with refused("too_many_offers"):
        table.ada.offer(table.bob, give=GIFT)


def test_the_allowance_of_offers_returns_with_the_round():
    table = position(offers_per_round=1)
    table.bob.offer(table.ada, give=GIFT)
    table.bob.withdraw(1)
    table.ada.take_turn(4, 6)
    with refused("too_many_offers"):
        table.bob.offer(table.ada, give=GIFT)
    table.bob.take_turn(4, 6)
    table.bob.offer(table.ada, give=GIFT)


def test_under_own_turn_offers_wait_for_the_turn_but_answers_and_counters_do_not():
    table = position(trade_when="own_turn")
    with refused("not_your_turn"):
        table.bob.offer(table.ada, give=GIFT)
    table.ada.offer(table.bob, give=GIFT)
    table.bob.counter(1, take={"cash": 2})
    table.ada.take_turn(4, 6)
    table.ada.accept(2)
    assert table.cash == [1498, 1502]


def test_under_own_turn_a_debtor_may_offer():
    table = position(trade_when="own_turn", ada_on=VIRGINIA, bob_cash=0, chest=["collect_from_each_10"])
    table.ada.roll(1, 2)
    table.bob.offer(table.ada, take={"cash": 10})
    table.ada.accept(1)
    assert table.waiting == ["ada:end_turn"]
