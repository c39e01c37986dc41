"""Each seat's chance of winning."""

from random import Random

import pytest

from landlord import rules, v1
from landlord.rules.engine.snapshots import copy_of
from landlord.simulation.match import deal
from landlord.strategy import Position, chances, chances_after
from tests.support.rules import squares as at
from tests.support.rules.table import position
from tools.train_chances.games import any_table, moments
from tools.train_chances.random_boards import random_board

TWO_ORANGES = [at.ST_JAMES_PLACE, at.TENNESSEE]
HOTELS_ON_ORANGE = {"ada_owns": at.ORANGES, "built": dict.fromkeys(at.ORANGES, 5)}


@pytest.mark.parametrize("seats", [2, 4, 8])
def test_a_game_starts_even(seats):
    assert chances(position(seats).game) == pytest.approx([1 / seats] * seats)


def test_a_colour_counts_for_more_than_odd_deeds_of_the_same_price():
    ada, bob, cy = chances(position(3, ada_owns=at.ORANGES, bob_owns=[at.BOARDWALK, at.VIRGINIA]).game)
    assert ada > 2 * bob > 2 * cy


def test_a_colour_needs_cash_for_its_houses():
    def ada_with(cash):
        return chances(position(3, ada_owns=at.ORANGES, ada_cash=cash).game)[0]

    assert ada_with(1500) > ada_with(0) + 0.2


def test_hotels_just_ahead_count_against_a_seat():
    def bob_on(square):
        return chances(position(bob_on=square, bob_cash=500, bob_owns=at.GREENS, **HOTELS_ON_ORANGE).game)[1]

    assert bob_on(at.ST_CHARLES_PLACE) < bob_on(at.KENTUCKY)


def test_in_the_last_round_it_is_worth_that_counts():
    given = {"ada_owns": at.ORANGES, "ada_cash": 1000, "bob_cash": 2200}
    assert chances(position(**given).game)[0] > 0.5 > chances(position(round_limit=1, **given).game)[0]


def test_teammates_have_their_teams_chance():
    ada, bob, cy, dee = chances(position(4, team_size=2, ada_owns=TWO_ORANGES, cy_owns=[at.NEW_YORK]).game)
    assert ada == cy > 0.6
    assert bob == dee == pytest.approx(1 - ada)


def test_the_winner_of_a_finished_game_has_it_all():
    table = position()
    table.bob.leave()
    assert chances(table.game) == chances(table.view) == [1, 0]


@pytest.mark.parametrize("merger", [None, "consolidation"])
def test_the_chances_after_an_offer_are_those_once_it_is_accepted(merger):
    table = position(3, mergers=True, ada_owns=TWO_ORANGES, bob_owns=[at.NEW_YORK, at.BALTIC], mortgaged=[at.BALTIC])
    table.ada.offer(
        table.bob, give={"cash": 300}, take={"deeds": [at.BALTIC if merger else at.NEW_YORK]}, merger=merger
    )
    before, foreseen = chances(table.game), chances_after(table.view, table.game.offers[0])
    table.bob.accept(1)
    assert chances(table.game) == pytest.approx(foreseen)
    assert foreseen[2] < before[2]


def test_an_offer_of_another_seats_deed_has_no_chances():
    offer = v1.Offer(id=1, seat=0, to=1, give=v1.Bundle(deeds=[at.BALTIC]), take=v1.Bundle())
    with pytest.raises(ValueError, match="Seat 0 does not hold square 3"):
        chances_after(position(bob_owns=[at.BALTIC]).game, offer)


def test_the_wrong_kind_of_game_or_offer_is_named():
    game, nothing = position().game, v1.Bundle()
    offer = v1.Offer(id=1, seat=0, to=1, give=nothing, take=nothing)
    for ask in (chances, lambda given: chances_after(given, offer)):
        with pytest.raises(TypeError, match="not a `Position`"):
            ask(Position.start(2))
    with pytest.raises(TypeError, match="not a `dict`"):
        chances_after(game, v1.Offer(id=1, seat=0, to=1, give={"cash": 5}, take=nothing))
    with pytest.raises(ValueError, match="with itself"):
        chances_after(game, v1.Offer(id=1, seat=0, to=0, give=nothing, take=nothing))


def test_the_boards_money_makes_no_difference():
    def on_board(money):
        board, sums = random_board(Random(3), money), {"starting_cash": 1500 * money, "salary": 200 * money}
        deeds = [v1.DeedSetup(square=each.square, owner=0) for each in board.squares if each.group == "colour-0"]
        rule_set = rules.resolve_rules(None, v1.RuleChanges(**sums))
        return chances(deal(rule_set, 3, b"", v1.Setup(deeds=deeds), board))

    assert on_board(2)[0] > 0.36
    assert on_board(40) == pytest.approx(on_board(2), abs=0.01)


@pytest.mark.parametrize("number", range(12))
def test_in_any_game_they_add_up_and_rise_with_cash_and_a_watcher_gets_the_same(number):
    table = any_table(0, number, ["expert"])
    game = table.game
    for _ in zip(moments(table, trades_per_turn=0.1), range(25), strict=False):
        said, richer, seat = chances(game), copy_of(game), game.seats_in()[-1]
        richer.seats[seat].cash += round(100 * game.board.scale)
        assert sum(said) == pytest.approx(game.rules.team_size)
        assert chances(richer)[seat] >= said[seat]
        if not game.rules.time_limit_s:
            assert chances(rules.view(game, None)) == pytest.approx(said)
