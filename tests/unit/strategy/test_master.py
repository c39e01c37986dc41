"""The level that plays by its chance of winning."""

import random
from itertools import pairwise

import pytest
from msgspec.structs import replace

from landlord import rules, v1
from landlord.simulation.match import Match, deal
from landlord.strategy import chances, chances_after
from landlord.strategy.forecast.standing import Standing
from landlord.strategy.in_memory import allowed_in
from landlord.strategy.offer_replies import priced
from landlord.strategy.player import ComputerPlayer
from tests.support.rules import squares as at
from tests.support.rules.boards import any_board
from tests.support.rules.table import position
from tools.train_chances.random_boards import random_board

from .seats import Computer
from .test_trading import TWO_ORANGES

TWO_REDS = [at.KENTUCKY, at.INDIANA]


def accepts(game, offer, secret=b""):
    """Whether a master that has just sat down would accept. Ids that counter another are never countered."""
    game.offers = [offer]
    action = ComputerPlayer(v1.BotLevel.MASTER, secret=secret).decide(game, offer.to, lambda _: True)
    game.offers = []
    return isinstance(action, v1.Accept)


def swap(seat, to, give=(), take=()):
    return v1.Offer(id=2, seat=seat, to=to, give=v1.Bundle(deeds=[*give]), take=v1.Bundle(deeds=[*take]), counters=1)


def lowest_price(game, offer, secret=b""):
    low, high = -game.seats[offer.to].cash - 1, game.seats[offer.seat].cash
    if not accepts(game, priced(offer, high), secret):
        return None
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (low, middle) if accepts(game, priced(offer, middle), secret) else (middle, high)
    return high


def test_it_counters_with_a_reason_and_a_price_above_its_limit():
    table = position(3, bob_owns=[at.NEW_YORK], ada_owns=TWO_ORANGES)
    limit = lowest_price(table.game, swap(0, 1, take=[at.NEW_YORK]))
    table.ada.offer(table.bob, give={"cash": 100}, take={"deeds": [at.NEW_YORK]})
    counter = Computer(table.bob, "master").act()
    assert counter.take.cash > limit > 500
    assert "Offer 1 is countered: it gives too little for what it asks." in [record.text for record in table.log]


def test_it_takes_no_trade_that_helps_the_leader_more_than_itself():
    table = position(3, ada_owns=[*TWO_ORANGES, at.ILLINOIS], bob_owns=[at.NEW_YORK, *TWO_REDS], ada_cash=1800)
    game, offer, objections = table.game, swap(0, 1, [at.ILLINOIS], [at.NEW_YORK]), set()
    before = chances(game)
    assert before[0] == max(before)
    for cash in range(-500, 1000, 20):
        game.offers = [priced(offer, cash)]
        leaders, own, _ = (after - now for after, now in zip(chances_after(game, game.offers[0]), before, strict=True))
        action = ComputerPlayer(v1.BotLevel.MASTER).decide(game, 1, lambda _: True)
        objections.add(getattr(action, "objection", None))
        assert own >= leaders or not isinstance(action, v1.Accept)
    assert objections >= {None, v1.Objection.HELPS_LEADER}


def test_its_limit_varies_with_the_secret_and_with_nothing_that_a_prober_can_change():
    table = position(3, bob_owns=[at.NEW_YORK], ada_owns=TWO_ORANGES)
    offer = swap(0, 1, take=[at.NEW_YORK])
    limits = [lowest_price(table.game, offer, bytes([secret])) for secret in range(8)]
    assert len(set(limits)) > 5
    table.game.round, table.game.seq, offer.id = 9, 500, 77
    assert lowest_price(table.game, offer, bytes([0])) == limits[0]


@pytest.mark.parametrize("secret", [b"one", b"two", b"three"])
def test_rising_offers_find_only_the_price_that_it_asked_until_the_seat_has_left_it_alone(secret):
    game = position(3, bob_owns=[at.NEW_YORK], ada_owns=TWO_ORANGES).game
    offer, master = swap(0, 1, take=[at.NEW_YORK]), ComputerPlayer(v1.BotLevel.MASTER, secret=secret)
    limit, offer.counters = lowest_price(game, offer, secret), None

    def answer(cash, counters=None):
        game.offers = [replace(priced(offer, cash), counters=counters)]
        return master.decide(game, 1, lambda _: True)

    asked = answer(100).take.cash
    assert asked > limit + 30
    assert {answer(cash).take.cash for cash in range(101, asked - 10, 37)} == {asked}
    assert isinstance(answer(asked - 10, counters=1), v1.Reject)
    assert isinstance(answer(asked), v1.Accept)
    game.round += 3
    assert isinstance(answer(limit), v1.Accept)


def offers_to_a_refuser(rounds):
    """Ada and Bob each hold the deed that the other lacks. Ada ends her turn in each round, a little richer."""
    table = position(3, ada_owns=[*TWO_ORANGES, at.ILLINOIS], bob_owns=[at.NEW_YORK, *TWO_REDS], ada_on=at.ORIENTAL)
    player, game, offers = ComputerPlayer(v1.BotLevel.MASTER), table.game, {}
    table.ada.roll(1, 3)
    for game.round in range(1, rounds + 1):
        game.seats[0].cash += 20
        if isinstance(made := player.decide(game, 0, allowed_in(game, 0)), v1.MakeOffer) and made.to == 1:
            offers[game.round] = v1.Offer(id=1, seat=0, to=1, give=made.give, take=made.take)
    return game, offers


def test_it_offers_a_trade_of_several_deeds_that_raises_its_chances():
    game, offers = offers_to_a_refuser(4)
    assert len(offers[4].give.deeds + offers[4].take.deeds) > 1
    assert chances_after(game, offers[4])[0] > chances(game)[0] + 0.03


def test_it_asks_a_seat_that_refuses_less_and_less_often_and_never_the_same():
    _, offers = offers_to_a_refuser(90)
    gaps = [later - earlier for earlier, later in pairwise(offers)]
    assert 4 <= len(offers) <= 9
    assert all(gap >= least for gap, least in zip(gaps, (3, 6, *[12] * 6), strict=False))
    assert len({repr(offer) for offer in offers.values()}) == len(offers)


def test_it_bids_more_to_keep_a_colour_from_a_rival():
    def limit(**given):
        table = position(3, auctions="sealed", ada_on=at.NEW_YORK - 3, **given)
        table.ada.roll(1, 2)
        table.ada.decline()
        return Computer(table.bob, "master").wish().amount

    assert limit(cy_owns=TWO_ORANGES) > 1.3 * limit(cy_owns=TWO_REDS)


def test_with_cash_for_one_colour_it_builds_where_its_chances_rise_most():
    table = position(ada_owns=[*at.ORANGES, *at.GREENS], ada_cash=950, ada_on=at.ORIENTAL)
    table.ada.roll(1, 3)
    Computer(table.ada, "master").finish_turn()
    assert table.built == dict.fromkeys(at.ORANGES, 3)


@pytest.mark.parametrize("seed", range(3))
def test_two_accomplices_cannot_milk_it_by_any_chain_of_trades(seed):
    """They trade with it at the best prices that it will take, and pass deeds and cash between themselves for free."""
    luck, deeds = random.Random(seed), [*at.ORANGES, at.SHORT_LINE]
    game = position(3, ada_owns=TWO_ORANGES, bob_owns=[at.NEW_YORK], cy_owns=[at.SHORT_LINE]).game
    cash_with, returns = {(at.NEW_YORK,): game.seats[1].cash}, 0
    for _ in range(70):
        crook, accomplice = luck.sample([0, 2], 2)
        pooled, title = game.seats[0].cash + game.seats[2].cash, game.titles[square := luck.choice(deeds)]
        game.seats[crook].cash = luck.randint(0, pooled)
        game.seats[accomplice].cash = pooled - game.seats[crook].cash
        is_selling = title.owner != 1
        title.owner = crook if is_selling else 1
        game.memo.clear()
        offer = swap(crook, 1, give=[square]) if is_selling else swap(crook, 1, take=[square])
        if (price := lowest_price(game, offer)) is None:
            continue
        game.seats[crook].cash -= price
        game.seats[1].cash += price
        title.owner = 1 if is_selling else crook
        held = tuple(deed.square for deed in game.deeds_of(1))
        assert game.seats[1].cash > cash_with.get(held, -1)
        returns += held in cash_with
        cash_with[held] = game.seats[1].cash
    assert returns > 5


def test_one_decision_values_few_positions_on_the_largest_board_with_eight_seats(monkeypatch):
    board = next(board for seed in range(99) if len((board := random_board(random.Random(seed), 1)).squares) == 64)
    squares = [square.square for square in board.squares if square.group]
    setup = v1.Setup(deeds=[v1.DeedSetup(square=square, owner=place % 8) for place, square in enumerate(squares)])
    game = deal(rules.resolve_rules(), 8, b"large", setup, board)
    match, after, counts = Match(game, ["master"] * 8), Standing.after, []

    def counted(*changes, **named):
        counts[-1] += 1
        return after(*changes, **named)

    monkeypatch.setattr(Standing, "after", counted)
    while game.round < 7:
        counts.append(0)
        match.step(game.at)
    assert 45 <= max(counts) < 130


def test_masters_trade_their_way_to_an_end_and_the_same_way_each_time():
    games = [deal(rules.resolve_rules(), 3, b"masters") for _ in range(2)]
    outcomes = [Match(game, ["master"] * 3).play(600) for game in games]
    assert outcomes[0].end_reason is v1.EndReason.LAST_STANDING
    assert games[0].last_offer
    assert games[0] == games[1]


@pytest.mark.parametrize("seed", range(8))
def test_it_plays_any_board_with_no_command_refused(seed):
    luck = random.Random(seed)
    rule_set = rules.resolve_rules(luck.choice(["classic", "sore_losers", "racketeers", "speed"]))
    outcome = Match(deal(rule_set, 3, b"any", board=any_board(luck)), ["master", "master", "normal"]).play(45)
    assert outcome.end_reason or outcome.turns == 45


def test_on_the_final_trip_it_lifts_and_builds_what_the_closing_will_pay_for():
    others = [square for square in (*at.STREETS, *at.RAILROADS) if square not in at.DARK_BLUES]
    given = {"ada_owns": at.DARK_BLUES, "bob_owns": others, "mortgaged": at.DARK_BLUES, "ada_on": at.ORIENTAL}
    table = position(2, "sore_losers", ada_cash=1700, last_house_auction=False, **given)
    table.ada.roll(1, 3)
    Computer(table.ada, "master").finish_turn()
    assert table.built == dict.fromkeys(at.DARK_BLUES, 3)


def test_it_buys_the_tokens_that_it_lacks_to_become_mr_monopoly():
    table = position(2, "sore_losers", ada_tokens=1, bob_tokens=3, ada_on=at.ORIENTAL, bob_owns=at.REDS)
    player, game = ComputerPlayer(v1.BotLevel.MASTER), table.game
    table.ada.roll(1, 3)
    player.decide(game, 0, allowed_in(game, 0))
    game.round += 3
    assert player.decide(game, 0, allowed_in(game, 0)).take == v1.Bundle(tokens=3)


@pytest.mark.parametrize("cash", [100, 730, 2000])
def test_it_never_counters_by_asking_for_a_gift(cash):
    table = position(3, ada_owns=[at.MEDITERRANEAN], bob_owns=[at.BALTIC, *at.REDS], bob_cash=cash)
    table.ada.offer(table.bob, give={"deeds": [at.MEDITERRANEAN]}, take={"cash": cash})
    answer = Computer(table.bob, "master").act()
    assert isinstance(answer, v1.Reject) or answer.give.cash > 0
