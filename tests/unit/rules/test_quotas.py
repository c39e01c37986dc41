"""Commands that cost nothing, or next to nothing, are capped for each seat and round."""

import pytest

from landlord import rules, v1
from tests.support.rules.squares import BALTIC, BROWNS, MEDITERRANEAN, STREETS, VERMONT
from tests.support.rules.table import position, refused

from .machine.audit import follow
from .variants.scenes import deal, owed

CAP = 30
GIFT = {"cash": 1}


def may(person):
    return [action for permission in person.view.may for action in permission.actions]


def play_a_round(table):
    for person in (table.ada, table.bob):
        person.take_turn(4, 6)


def offer_and_withdraw(table, **terms):
    table.ada.offer(table.bob, **terms or {"give": GIFT})
    table.ada.withdraw(table.game.last_offer)


def propose_an_end(table):
    table.ada.propose_end()
    table.bob.vote(False)


def ask_to_leave(table):
    table.ada.leave("Supper")
    table.bob.vote(False)


def pause_and_resume(table):
    table.ada.pause()
    table.ada.resume()


def hand_over_and_back(table):
    table.ada.hand_over(1)
    table.bob.hand_over(0)


def lift_and_mortgage(table):
    table.ada.unmortgage(VERMONT)
    table.ada.mortgage(VERMONT)


def build_and_sell(table):
    table.ada.build(BALTIC)
    table.ada.sell(BALTIC)


def borrow_and_repay(table):
    table.throws(1, 1, 1)
    table.ada.borrow(1)
    table.ada.repay(3)


@pytest.mark.parametrize(
    ("loop", "code"),
    [
        (offer_and_withdraw, "too_many_offers"),
        (propose_an_end, "too_many_commands"),
        (ask_to_leave, "too_many_commands"),
        (pause_and_resume, "too_many_commands"),
        (hand_over_and_back, "too_many_commands"),
        (lift_and_mortgage, "too_many_commands"),
        (build_and_sell, "too_many_commands"),
        (borrow_and_repay, "too_many_commands"),
    ],
)
def test_a_loop_may_run_30_times_in_a_round(loop, code):
    table = position(leaving="vote", bank_loans=True, ada_owns=[*BROWNS, VERMONT], mortgaged=[VERMONT])
    before = {*may(table.ada), *map(repr, table.ada.legal)}
    for _ in range(CAP):
        loop(table)
    assert before > {*may(table.ada), *map(repr, table.ada.legal)}
    with refused(code, "limited to 30"):
        loop(table)
    table.game.loaded_dice.clear()
    play_a_round(table)
    loop(table)


@pytest.mark.parametrize("preset", [preset.id for preset in rules.list_presets().presets])
def test_no_rule_set_allows_more_offers(preset):
    table = position(2, preset, offers_per_round=1000)
    for _ in range(CAP):
        offer_and_withdraw(table, promise="Soon")
    with refused("too_many_offers"):
        offer_and_withdraw(table, promise="Soon")


def test_a_seat_that_is_out_of_counters_may_still_answer_and_offer():
    table = position()
    table.ada.offer(table.bob, give=GIFT)
    for _ in range(CAP):
        for person in (table.bob, table.ada):
            person.counter(table.game.last_offer, give=GIFT)
    with refused("too_many_offers", "counters"):
        table.bob.counter(table.game.last_offer, give=GIFT)
    assert "counter" not in may(table.bob)
    table.bob.accept(table.game.last_offer)
    deal(table.bob, table.ada, give=GIFT)


def test_a_seat_may_answer_all_that_the_others_ask():
    table = position(3)
    for asker in (table.bob, table.cy) * CAP:
        asker.offer(table.ada, give=GIFT)
        table.ada.reject(table.game.last_offer)
        asker.propose_end()
        table.ada.vote(False)
    assert {"offer", "propose_end"} <= set(may(table.ada))


def test_a_debtor_has_offers_and_loans_to_spare():
    table = position(bank_loans=True, ada_cash=2 * CAP)
    for _ in range(CAP):
        offer_and_withdraw(table)
        table.throws(1, 1, 1)
        table.ada.borrow(1)
        table.ada.repay(3)
    table.ada.roll(1, 3)
    assert v1.Borrow(amount=200) in table.ada.legal
    for _ in range(CAP):
        offer_and_withdraw(table, take={"cash": 200})
    with refused("too_many_offers", "in debt"):
        offer_and_withdraw(table, take={"cash": 200})


def test_building_alone_and_selling_alone_have_no_cap():
    table = position(unlimited_buildings=True, ada_owns=STREETS, ada_cash=100_000)
    for street in STREETS * 2:
        table.ada.build(street)
    for street in STREETS * 2:
        table.ada.sell(street)
    table.ada.mortgage(MEDITERRANEAN)
    assert table.built == {}


def test_after_30_part_repayments_a_loan_can_only_be_paid_off():
    table = position(player_loans=True)
    deal(table.bob, table.ada, give={"loan": 100})
    for _ in range(CAP):
        table.ada.repay(1)
    with refused("too_many_commands"):
        table.ada.repay(69)
    assert [(command.range.min, command.range.max) for command in table.ada.view.legal if command.range] == [(70, 70)]
    table.ada.repay(70)
    assert owed(table) == []


def test_a_banker_has_caps_of_its_own_and_may_always_resume():
    table = position(banker=True)
    for _ in range(CAP):
        table.banker.add_time(seat_s=1)
        table.banker.pause()
        table.banker.resume()
    assert may(table.banker) == ["end_game", "remove", "add_time"]
    with refused("too_many_commands", "pauses"):
        table.banker.pause()
    table.banker.add_time(seat_s=1)


def test_secret_offers_count_and_nobody_else_can_tell():
    table = position(3, secret_deals=True)
    before = table.cy.view
    for _ in range(CAP):
        offer_and_withdraw(table, promise="Hush", secret=True)
    after = table.cy.view
    after.seq = before.seq
    assert after == before
    assert "offer" not in may(table.ada)


def test_a_stream_is_told_when_the_cap_is_lifted():
    table = position(dice=[4, 6] * 2)
    for _ in range(CAP):
        offer_and_withdraw(table)
    game, view = table.game, table.ada.view
    announcer = rules.Announcer(game)
    for player in ("ada", "bob"):
        for action in (v1.Roll(), v1.EndTurn()):
            records = rules.play(game, player, v1.SendCommandRequest(game_id="game", action=action), table.now)
            view = follow(view, rules.frame_for(announcer.announce(records), "ada"))
    assert "offer" in view.may[0].actions
