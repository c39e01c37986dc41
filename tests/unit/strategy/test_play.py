"""How each level plays its own turn."""

import pytest

from landlord import v1
from tests.support.rules import squares as at
from tests.support.rules.table import position
from tests.unit.strategy.seats import LEVELS, Computer


def at_end_of_turn(**given):
    table = position(ada_on=at.ORIENTAL, **given)
    table.ada.roll(1, 3)
    return table


def hotels(squares):
    return dict.fromkeys(squares, 5)


@pytest.mark.parametrize("level", LEVELS)
def test_it_buys_what_it_lands_on(level):
    table = position()
    table.ada.roll(2, 4)
    assert Computer(table.ada, level).act() == v1.Buy()


@pytest.mark.parametrize("level", LEVELS)
def test_it_does_nothing_while_nothing_is_asked_of_it(level):
    table = position(bob_owns=at.ORANGES, manage_when="any_time")
    assert Computer(table.bob, level).act() is None


@pytest.mark.parametrize("level", LEVELS)
def test_with_cash_to_spare_it_lifts_mortgages_and_builds(level):
    table = at_end_of_turn(ada_owns=[*at.ORANGES, at.SHORT_LINE], mortgaged=[at.NEW_YORK, at.SHORT_LINE], ada_cash=5000)
    Computer(table.ada, level).finish_turn()
    assert (table.built, table.mortgaged) == (hotels(at.ORANGES), [])


def test_normal_keeps_more_in_reserve_when_rents_are_high():
    def cash_left(built):
        table = at_end_of_turn(ada_owns=at.ORANGES, ada_cash=1000, bob_owns=at.REDS, built=built)
        Computer(table.ada, "normal").finish_turn()
        return table.ada.cash

    assert 100 < cash_left({}) < cash_left(hotels(at.REDS)) < 1000


def test_expert_builds_to_three_houses_everywhere_before_a_fourth():
    table = at_end_of_turn(ada_owns=at.ORANGES + at.PINKS, ada_cash=1850)
    Computer(table.ada, "expert").finish_turn()
    assert table.built == dict.fromkeys(at.PINKS + at.ORANGES, 3)


def test_expert_mortgages_odd_deeds_to_build_where_the_odds_are_best():
    table = at_end_of_turn(ada_owns=at.ORANGES + at.GREENS + at.UTILITIES, ada_cash=200)
    Computer(table.ada, "expert").finish_turn()
    assert (table.built, table.mortgaged) == (dict.fromkeys(at.ORANGES, 1), at.UTILITIES)


@pytest.mark.parametrize(("level", "houses_left"), [("expert", 0), ("normal", 32)])
def test_expert_keeps_its_houses_from_a_rival_who_could_use_them(level, houses_left):
    own = at.BROWNS + at.LIGHT_BLUES + at.PINKS
    table = at_end_of_turn(ada_owns=own, built=dict.fromkeys(own, 4), ada_cash=5000, bob_owns=at.REDS)
    Computer(table.ada, level).finish_turn()
    assert table.view.bank.houses == houses_left


@pytest.mark.parametrize("level", LEVELS)
def test_late_in_a_shortage_it_gathers_its_houses_to_reach_hotels(level):
    built = dict.fromkeys(at.ORANGES + at.REDS, 2) | dict.fromkeys(at.BROWNS + at.LIGHT_BLUES, 4)
    table = at_end_of_turn(
        ada_owns=at.ORANGES + at.REDS, bob_owns=at.BROWNS + at.LIGHT_BLUES, built=built, ada_cash=9000
    )
    table.game.round = table.game.acted_in_round = 60
    Computer(table.ada, level).finish_turn()
    assert table.built == built | hotels(at.ORANGES + at.REDS)


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_it_leaves_jail_early_in_the_game_and_stays_late(level):
    early = position(ada_on=at.JAIL, ada_in_jail=True)
    late = position(ada_on=at.JAIL, ada_in_jail=True, bob_owns=at.ORANGES + at.REDS, built=hotels(at.ORANGES + at.REDS))
    assert [Computer(table.ada, level).wish() for table in (early, late)] == [v1.PayBail(), v1.Roll()]


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_it_bids_more_for_a_deed_that_completes_its_colour(level):
    def answer_to_300(owns):
        table = position(ada_on=at.JAIL, bob_owns=owns)
        table.ada.roll(4, 5)
        table.ada.decline()
        table.ada.bid(300)
        return type(Computer(table.bob, level).act())

    assert (answer_to_300([]), answer_to_300([at.ST_JAMES_PLACE, at.TENNESSEE])) == (v1.Pass, v1.Bid)


def test_expert_sends_a_deed_to_auction_when_nobody_else_can_pay():
    table = position(bob_cash=20)
    table.ada.roll(2, 4)
    assert Computer(table.ada, "expert").act() == v1.Decline()


@pytest.mark.parametrize("level", LEVELS)
def test_in_debt_it_mortgages_odd_deeds_before_it_sells_houses(level):
    built = dict.fromkeys(at.ORANGES, 3)
    table = position(ada_owns=[*at.ORANGES, at.BOARDWALK], built=built, ada_cash=0)
    table.ada.roll(1, 3)
    assert Computer(table.ada, level).act() == v1.Mortgage(square=at.BOARDWALK)
    assert table.waiting == ["ada:end_turn"]


@pytest.mark.parametrize(("bank_loans", "way"), [(True, v1.Borrow(amount=1000)), (False, v1.DeclareBankruptcy())])
def test_it_borrows_rather_than_go_bankrupt(bank_loans, way):
    table = position(ada_cash=0, bank_loans=bank_loans)
    table.ada.roll(1, 3)
    assert Computer(table.ada, "normal").act() == way


@pytest.mark.parametrize("level", LEVELS)
def test_it_claims_its_rent(level):
    table = position(bob_owns=[at.BALTIC], rent_claim="ask")
    table.ada.roll(1, 2)
    assert Computer(table.bob, level).act() == v1.ClaimRent()


@pytest.mark.parametrize(("cash", "option"), [(1500, "cash"), (0, "banker")])
def test_it_pays_in_stakes_only_what_it_cannot_pay_in_cash(cash, option):
    table = position(preset="racketeers", ada_cash=cash)
    table.ada.roll(1, 3)
    assert Computer(table.ada, "expert").act() == v1.Choose(option=option)


def test_it_gets_off_the_bus_short_of_a_hotel():
    table = position(preset="speed", ada_laps=1, ada_on=at.JAIL, bob_owns=at.PINKS + at.ORANGES, built=hotels(at.PINKS))
    table.ada.roll(4, 5, 4)
    assert Computer(table.ada, "normal").act() == v1.Choose(square=at.PENNSYLVANIA_RAILROAD)


def test_it_cashes_in_its_tokens():
    assert Computer(position(preset="sore_losers", ada_tokens=4).ada, "easy").act() == v1.CashIn()


def test_expert_robs_only_when_the_loot_is_worth_the_risk():
    def first_move(built):
        table = position(crime=True, bob_owns=at.DARK_BLUES, built=built, bob_cash=5000)
        return Computer(table.ada, "expert").wish()

    assert (first_move({}), first_move(hotels(at.DARK_BLUES))) == (v1.Roll(), v1.Rob(square=at.BOARDWALK))


@pytest.mark.parametrize(("standing_in", "status"), [(False, "finished"), (True, "playing")])
def test_it_agrees_to_end_the_game_but_not_for_an_absent_person(standing_in, status):
    table = position()
    table.ada.propose_end()
    Computer(table.bob, "normal", standing_in=standing_in).act()
    assert (table.view.status, table.view.polls) == (status, [])


def test_it_lets_a_person_leave():
    table = position(3, leaving="vote")
    table.ada.leave("Supper.")
    for person in (table.bob, table.cy):
        Computer(person, "easy").act()
    assert table.ada.out


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_before_the_final_trip_it_mortgages_what_would_earn_less_at_the_closing(level):
    own = [*at.RAILROADS, at.BOARDWALK]
    rest = [square for square in at.STREETS if square not in (at.BOARDWALK, at.BALTIC)]
    table = at_end_of_turn(preset="sore_losers", ada_owns=own, bob_owns=rest)
    Computer(table.ada, level).finish_turn()
    assert table.mortgaged == [at.BOARDWALK]
