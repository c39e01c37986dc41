import pytest

from landlord import v1
from tests.support.rules.squares import (
    BALTIC,
    BOARDWALK,
    CONNECTICUT,
    DARK_BLUES,
    ELECTRIC_COMPANY,
    GO,
    GO_TO_JAIL,
    INCOME_TAX,
    JAIL,
    MEDITERRANEAN,
    PACIFIC,
    PARK_PLACE,
    SHORT_LINE,
    ST_CHARLES_PLACE,
    STATES,
    VENTNOR,
    VIRGINIA,
)
from tests.support.rules.table import position

from .scenes import (
    BUS,
    MR_MONOPOLY,
    OWNABLE_BY_SORE_LOSERS,
    all_but,
    deal,
    idle_turn,
    owed,
    sore_losers,
    tokens,
    with_ada_as_mr_monopoly,
)


def fast_sore_losers(seats=2, **given):
    return sore_losers(seats, speed_die="official", ada_laps=1, **given)


def test_the_speed_dies_mr_monopoly_passes_a_utility_that_cannot_be_owned():
    table = fast_sore_losers(bob_owns=[ST_CHARLES_PLACE])
    table.ada.roll(4, 6, MR_MONOPOLY)
    assert (table.ada.position, table.ada.paid) == (STATES, 0)


def test_the_folk_bus_still_stops_at_a_utility_that_is_a_bill():
    table = sore_losers(speed_die="folk", ada_laps=1, bob_laps=1, ada_on=JAIL)
    table.ada.roll(1, 2, BUS)
    table.ada.choose(square=ELECTRIC_COMPANY)
    assert (table.ada.paid, table.ada.tokens) == (150, 3)


def test_the_free_house_comes_after_both_moves_of_the_speed_dies_mr_monopoly():
    table = fast_sore_losers(mr_monopoly=1, bob_tokens=0)
    table.ada.roll(5, 5, MR_MONOPOLY)
    table.ada.buy()
    assert table.waiting == ["bob:choose"]


def test_official_triples_are_no_doubles_and_place_no_free_house():
    table = fast_sore_losers(mr_monopoly=1, bob_tokens=0)
    table.ada.roll(1, 1, 1)
    table.ada.choose(square=JAIL)
    assert table.waiting == ["ada:end_turn"]


def test_mr_monopoly_moves_on_by_the_speed_die_after_sending_another_to_jail():
    table = fast_sore_losers(mr_monopoly=0, ada_tokens=0, ada_on=VENTNOR)
    table.ada.roll(1, 2, MR_MONOPOLY)
    assert (table.bob.in_jail, table.ada.position) == (True, PACIFIC)


def test_the_speed_die_takes_mr_monopoly_to_the_next_rent_and_he_collects_it():
    table = fast_sore_losers(mr_monopoly=0, ada_tokens=0, bob_owns=OWNABLE_BY_SORE_LOSERS)
    table.ada.roll(4, 6, MR_MONOPOLY)
    assert (table.ada.position, table.ada.gained) == (ST_CHARLES_PLACE, 20)


@pytest.mark.parametrize("start", [PARK_PLACE, SHORT_LINE])
def test_the_speed_die_carries_nobody_past_go_on_the_final_trip(start):
    table = fast_sore_losers(ada_on=start, ada_owns=DARK_BLUES, bob_owns=all_but(*DARK_BLUES))
    table.ada.roll(1, 3, MR_MONOPOLY)
    assert (table.ada.position, table.ada.gained, table.waiting) == (GO, 200, ["ada:end_turn"])


def test_triples_stop_on_go_on_the_final_trip():
    table = fast_sore_losers(ada_on=JAIL, bob_owns=OWNABLE_BY_SORE_LOSERS)
    table.ada.roll(1, 1, 1)
    table.ada.choose(square=BALTIC)
    assert (table.ada.position, table.ada.home) == (GO, True)


@pytest.mark.parametrize(("start", "pot"), [(MEDITERRANEAN, 200), (INCOME_TAX, 15), (CONNECTICUT, 0)])
def test_taxes_and_cards_feed_the_jackpot_and_earn_a_token_but_a_utilitys_bill_is_the_banks(start, pot):
    table = sore_losers(free_parking="jackpot", ada_on=start, chance=["pay_15"])
    table.ada.roll(1, 2)
    assert (table.view.pot, table.ada.tokens) == (pot, 3)


@pytest.mark.parametrize("free_parking", ["jackpot", "lotto"])
def test_mr_monopoly_collects_a_tax_from_the_bank_and_not_from_the_pot(free_parking):
    table = with_ada_as_mr_monopoly(free_parking=free_parking, stakes=True, pot=500)
    table.ada.roll(1, 3)
    assert (table.ada.gained, table.view.pot, table.waiting) == (200, 500, ["ada:end_turn"])


@pytest.mark.parametrize("free_parking", ["jackpot", "lotto"])
def test_free_parking_gives_both_the_pot_and_a_token(free_parking):
    table = sore_losers(free_parking=free_parking, pot=500, ada_on=JAIL)
    table.ada.roll(4, 6, 1, 1, 1, 2, 2, 2)
    assert (table.ada.gained, tokens(table)) == (500, [3, 1])


@pytest.mark.parametrize("option", ["cash", "banker", "pot"])
def test_a_tax_earns_a_token_however_it_is_paid(option):
    table = sore_losers(free_parking="lotto", stakes=True)
    table.ada.roll(1, 3)
    table.ada.choose(option=option)
    assert table.ada.tokens == 3


def test_a_jailed_robber_earns_one_token():
    table = sore_losers(crime=True, bob_owns=[BOARDWALK])
    table.throws(2, 3, 10)
    table.ada.rob(BOARDWALK)
    assert (table.ada.paid, tokens(table)) == (200, [3, 2])


def test_mr_monopoly_pays_a_robberys_fine_sends_another_to_jail_and_rolls_on():
    table = with_ada_as_mr_monopoly(crime=True, bob_owns=[BOARDWALK])
    table.throws(2, 3, 10)
    table.ada.rob(BOARDWALK)
    assert (table.ada.paid, table.bob.in_jail, table.waiting) == (200, True, ["ada:roll"])


def test_a_robberys_doubles_place_no_house_and_its_loot_earns_no_token():
    table = with_ada_as_mr_monopoly(crime=True, bob_owns=[BOARDWALK])
    table.throws(6, 6, 10)
    table.ada.rob(BOARDWALK)
    assert (table.waiting, tokens(table)) == (["ada:roll"], [0, 2])


def test_a_robber_who_is_jailed_cannot_cash_in_to_get_out_that_turn():
    table = sore_losers(crime=True, ada_tokens=4, bob_owns=[BOARDWALK])
    table.throws(1, 1, 1)
    table.ada.rob(BOARDWALK)
    assert v1.CashIn() not in table.ada.legal


def test_mr_monopoly_needs_no_claim():
    table = with_ada_as_mr_monopoly(rent_claim="ask", bob_owns=[BALTIC])
    table.ada.roll(1, 2)
    assert (table.cash, table.view.claims) == ([1504, 1496], [])


def test_rent_earns_its_token_only_once_claimed():
    table = sore_losers(rent_claim="ask", bob_owns=[BALTIC])
    table.ada.roll(1, 2)
    assert table.ada.tokens == 2
    table.bob.claim_rent()
    assert table.ada.tokens == 3


def test_mr_monopoly_collects_from_a_jailed_owner_who_could_collect_nothing():
    table = with_ada_as_mr_monopoly(rent_in_jail=False, bob_in_jail=True, bob_on=JAIL, bob_owns=[BALTIC])
    table.ada.roll(1, 2)
    assert table.cash == [1504, 1496]


def test_mr_monopoly_collects_rent_rather_than_spend_a_free_landing():
    table = with_ada_as_mr_monopoly(bob_owns=[BALTIC])
    deal(table.bob, table.ada, give={"immunity": [{"square": BALTIC, "landings": 1}]})
    table.ada.roll(1, 2)
    assert (table.ada.gained, len(table.view.immunities)) == (4, 1)


def test_mr_monopoly_collects_londons_fine():
    table = with_ada_as_mr_monopoly(board="london", ada_on=VIRGINIA, chest=["pay_or_draw_chance_10"])
    table.ada.roll(1, 2)
    table.ada.choose(option="pay")
    assert table.ada.gained == 10


def test_mr_monopoly_covers_on_a_move_back():
    table = with_ada_as_mr_monopoly(board="london", ada_on=VIRGINIA, chest=["move_back_to_1"], bob_on=MEDITERRANEAN)
    table.ada.roll(1, 2)
    assert table.bob.covered


def test_a_move_back_to_old_kent_road_does_not_reach_go():
    table = sore_losers(board="london", ada_on=GO_TO_JAIL, chest=["move_back_to_1"], bob_owns=OWNABLE_BY_SORE_LOSERS)
    table.ada.roll(1, 2)
    assert (table.ada.position, table.ada.home) == (MEDITERRANEAN, False)


def test_a_loan_falls_due_on_the_speed_dies_second_move():
    table = position(speed_die="official", bank_loans=True, ada_laps=1, ada_on=PARK_PLACE, chance=["advance_to_39"])
    table.throws(1, 1, 1)
    table.ada.borrow(98)
    table.ada.roll(1, 1, 1)
    table.ada.choose(square=GO)
    table.ada.end_turn()
    table.game.seats[0].laps += 1
    idle_turn(table.bob)
    table.ada.roll(3, 4, MR_MONOPOLY)
    table.ada.buy()
    assert (owed(table), table.ada.position, table.ada.cash) == ([], MEDITERRANEAN, 1498)
