"""The history of offers, auctions and sales."""

import asyncio

import pytest

from landlord import v1
from landlord.runtime import operations, pagination
from landlord.services.trading.attendance import Attendance
from tests.support.rules import squares
from tests.support.rules.squares import BALTIC, BOARDWALK, PARK_PLACE, READING_RAILROAD
from tests.support.services.system import System
from tests.support.services.table import ADA, BANKER, BOB, CY, Table, owning, refusal

Outcome = v1.OfferOutcome


async def offers(table: Table, player: str | None = None, **paging: int) -> v1.OfferPage:
    return await table.call(operations.LIST_OFFERS, v1.ListOffersRequest(game_id=table.id, **paging), player)


async def offer_ids(table: Table, player: str | None) -> list[int]:
    return [past.offer.id for past in (await offers(table, player)).offers]


async def auctions(table: Table, **paging: int) -> v1.AuctionPage:
    return await table.call(operations.LIST_AUCTIONS, v1.ListAuctionsRequest(game_id=table.id, **paging))


def gist(auction: v1.PastAuction) -> tuple[object, ...]:
    bids = [(bid.seat, bid.amount) for bid in auction.bids]
    return auction.square, bids, auction.winner, auction.price, "ended" if auction.ended_at else "open"


async def test_each_offer_is_kept_with_its_words_and_its_outcome(system: System):
    table, words = await Table.open(system), "nul \0, quote ', hat 🎩, \u202eback"
    for _ in range(4):
        await table.send(ADA, v1.MakeOffer(to=1, promise=words))
    await table.send(BOB, v1.Accept(offer=1))
    await table.send(BOB, v1.Reject(offer=2))
    await table.send(ADA, v1.Withdraw(offer=3))
    last = await table.send(BOB, v1.Counter(offer=4, promise=words))

    page = await offers(table)
    outcomes = [Outcome.ACCEPTED, Outcome.REJECTED, Outcome.WITHDRAWN, Outcome.COUNTERED, None]
    assert [past.outcome for past in page.offers] == outcomes
    assert {past.offer.promise for past in page.offers} == {words}
    assert (page.seq, page.offers[3].closed_at, page.offers[4].closed_at) == (last.seq, last.events[-1].at, None)


async def test_a_secret_offer_is_listed_for_its_seats_and_the_banker_until_the_game_ends(system: System):
    table = await Table.open(system, banker=BANKER, secret_deals=True)
    for secret in (True, False, True):
        await table.send(ADA, v1.MakeOffer(to=1, secret=secret, promise="a word"))
    await table.send(BOB, v1.Accept(offer=1))
    for insider in (ADA, BOB, BANKER):
        assert await offer_ids(table, insider) == [1, 2, 3]
    for outsider in (CY, "stranger", None):
        page = await offers(table, outsider, limit=1)
        assert ([past.offer.id for past in page.offers], page.next_after) == ([2], None)
    assert (await offers(table, BOB, after=1, limit=1)).next_after == 2

    await table.send(ADA, v1.EndGame())
    assert await offer_ids(table, None) == [1, 2, 3]


async def test_a_secret_trade_is_published_when_it_is_accepted(system: System):
    table = await Table.open(system, secret_deals=True)
    await table.send(ADA, v1.MakeOffer(to=1, secret=True, give=v1.Bundle(cash=5)))
    await table.send(BOB, v1.Counter(offer=1, take=v1.Bundle(cash=9)))
    assert await offer_ids(table, CY) == []
    await table.send(ADA, v1.Accept(offer=2))
    assert await offer_ids(table, CY) == [2]
    assert [(await offers(table, player)).offers[-1].offer.counters for player in (ADA, CY)] == [1, None]


async def test_long_offers_come_in_pages_that_fit_a_message(system: System, monkeypatch: pytest.MonkeyPatch):
    monkeypatch.setattr(pagination, "PAGE_BYTES", 10_000)
    table = await Table.open(system)
    for offer in range(1, 7):
        await table.send(ADA, v1.MakeOffer(to=1, promise="🎩" * 500))
        await table.send(BOB, v1.Reject(offer=offer))
    first = await offers(table, limit=500)
    rest = await offers(table, after=first.next_after, limit=500)
    assert [past.offer.id for past in first.offers + rest.offers] == list(range(1, 7))
    assert rest.next_after is None


async def test_an_auction_that_its_leader_leaves_ends_unsold_and_another_opens(system: System):
    table = await Table.open(system)
    await table.open_auction()
    await table.send(BOB, v1.Bid(amount=10))
    await table.send(CY, v1.Bid(amount=20))
    await table.send(CY, v1.Leave())
    await table.send(BOB, v1.Bid(amount=3))
    await table.send(ADA, v1.Pass())

    first = await auctions(table, limit=1)
    second = await auctions(table, after=first.next_after)
    assert list(map(gist, first.auctions)) == [(BALTIC, [(1, 10), (2, 20)], None, None, "ended")]
    assert list(map(gist, second.auctions)) == [(BALTIC, [(1, 3)], 1, 3, "ended")]
    assert second.next_after is None


async def test_the_auction_of_the_last_house_opens_with_a_bid_and_the_games_end_cancels_it(system: System):
    houses = dict.fromkeys(squares.LIGHT_BLUES + squares.PINKS, 4) | dict(zip(squares.ORANGES, (3, 2, 2), strict=True))
    deeds = [v1.DeedSetup(square=square, owner=0, buildings=count) for square, count in houses.items()]
    deeds += [v1.DeedSetup(square=square, owner=1) for square in squares.BROWNS]
    table = await Table.open(system, v1.Setup(deeds=deeds), last_house_auction=True)
    await table.send(ADA, v1.Build(square=squares.NEW_YORK))
    assert list(map(gist, (await auctions(table)).auctions)) == [(None, [(0, 10)], None, None, "open")]
    await table.send(ADA, v1.EndGame())
    assert list(map(gist, (await auctions(table)).auctions)) == [(None, [(0, 10)], None, None, "ended")]


async def test_what_deeds_sell_for_is_recorded_unasked_and_after_an_absence(system: System):
    table = await Table.open(system, owning((BOARDWALK, 0), (PARK_PLACE, 0), dice=(1, 2, 2, 3)))
    await table.open_auction()
    await table.send(CY, v1.Bid(amount=25))
    await asyncio.gather(table.send(ADA, v1.Pass()), table.send(BOB, v1.Pass()))
    await table.send(BOB, v1.MakeOffer(to=0, give=v1.Bundle(cash=500), take=v1.Bundle(deeds=[BOARDWALK])))
    await table.send(ADA, v1.Accept(offer=1))
    swap = v1.MakeOffer(to=0, give=v1.Bundle(cash=9, deeds=[BALTIC]), take=v1.Bundle(deeds=[PARK_PLACE]))
    await table.send(CY, swap)
    await table.send(ADA, v1.Accept(offer=2))
    await system.stop("trading")
    await table.send(ADA, v1.EndTurn())
    await table.send(BOB, v1.Roll())
    await table.send(BOB, v1.Buy())

    await system.start("trading")
    async with asyncio.timeout(30):
        while await system.sql("SELECT FROM board.games WHERE trading_seq < seq"):  # noqa: ASYNC110
            await asyncio.sleep(0.1)
    sales = await system.sql("SELECT square, price, reason FROM trading.sales ORDER BY seq")
    assert sales == [(BALTIC, 25, "auction"), (BOARDWALK, 500, "trade"), (READING_RAILROAD, 200, "purchase")]


async def test_an_unknown_game_has_no_history(system: System):
    table = await Table.open(system)
    table.id = "nowhere"
    assert await refusal(offers(table)) == await refusal(auctions(table)) == (404, "no_such_game")


async def test_auction_prices_cover_every_game_and_leave_out_other_sales(system: System, monkeypatch):
    # These games have a `setup`, so that each sells the same deed.
    monkeypatch.setattr(Attendance, "is_real_game", True)
    bought = await Table.open(system)
    await bought.send(ADA, v1.Roll())
    await bought.send(ADA, v1.Buy())
    await auctions(bought)
    assert (await system.bus.call(operations.GET_AUCTION_PRICES, v1.GetAuctionPricesRequest())).deeds == []

    for amount in (10, 92, 30):
        table = await Table.open(system)
        await table.open_auction()
        await table.send(BOB, v1.Bid(amount=amount))
        await table.send(ADA, v1.Pass())
        await table.send(CY, v1.Pass())
        await auctions(table)
    prices = await system.bus.call(operations.GET_AUCTION_PRICES, v1.GetAuctionPricesRequest())
    assert prices.deeds == [
        v1.AuctionPrice(square=BALTIC, sales=3, lowest=10, median=30, mean=44, highest=92, latest=30)
    ]
