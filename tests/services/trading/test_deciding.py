"""Trading decides and the board commits, whatever happens to the game in between."""

import asyncio
from datetime import UTC, datetime, timedelta

from landlord import rules, v1
from landlord.errors import ProblemError
from landlord.runtime import operations
from landlord.v1 import bus
from tests.support.rules.squares import BALTIC, BOARDWALK, PARK_PLACE
from tests.support.services.system import System
from tests.support.services.table import ADA, BOB, CY, PLAYERS, Table, owning, refusal

BOARDWALK_FOR_500 = v1.MakeOffer(to=1, give=v1.Bundle(deeds=[BOARDWALK]), take=v1.Bundle(cash=500))


async def decided(table: Table, player: str, action: v1.Action, ago_s: float = 0) -> bus.ProposeRequest:
    """What a replica of trading would be about to propose."""
    market = (await table.call(operations.READ_MARKET, bus.ReadMarketRequest(game_id=table.id))).market
    game, at = rules.load(market.state, b"", market.roster), datetime.now(UTC) - timedelta(seconds=ago_s)
    return bus.ProposeRequest(game_id=table.id, proposal=rules.decide(game, player, table.command(action), at))


async def test_the_reply_to_an_acceptance_comes_after_its_settlement_and_is_repeated(system: System):
    table = await Table.open(system, owning((BOARDWALK, 0)))
    await table.send(ADA, BOARDWALK_FOR_500)
    accepted = await table.send(BOB, v1.Accept(offer=1), key="k")
    assert v1.DeedTransferred in [type(record.event) for record in accepted.events]

    await table.send(ADA, v1.Roll())
    await system.restart("trading")
    assert await table.send(BOB, v1.Accept(offer=1), key="k") == accepted
    assert await refusal(table.send(BOB, v1.Accept(offer=1))) == (409, "no_such_offer")
    assert [seat.cash for seat in (await table.game()).seats] == [2000, 1000, 1500]


async def test_a_dry_run_prices_an_offer_and_does_not_make_it(system: System):
    table = await Table.open(system, owning((BOARDWALK, 0)))
    quoted = await table.send(ADA, BOARDWALK_FOR_500, dry_run=True)
    assert [line.cash_change for line in quoted.quote.seats] == [500, -500]
    assert await table.game(ADA) == table.at_start


async def test_each_service_refuses_the_commands_of_the_other(system: System):
    table = await Table.open(system)
    assert await refusal(table.call(operations.SEND_MARKET_COMMAND, table.command(v1.Roll()), ADA)) == (
        422,
        "malformed",
    )
    assert await refusal(table.call(operations.SEND_COMMAND, table.command(v1.Pass()), ADA)) == (422, "malformed")


async def test_of_equal_bids_through_two_replicas_one_leads(system: System):
    await system.start("trading")
    replicas, table = system.replicas("trading"), await Table.open(system)
    await table.open_auction()
    for amount in range(1, 11):
        bids = [table.send(player, v1.Bid(amount=amount), via=replicas[n % 2]) for n, player in enumerate(PLAYERS)]
        outcomes = await asyncio.gather(*bids, return_exceptions=True)
        assert [outcome.status for outcome in outcomes if isinstance(outcome, ProblemError)] == [409, 409]
    assert [bid.amount for bid in await table.events(v1.BidPlaced)] == list(range(1, 11))


async def test_passes_that_cross_are_decided_again_so_that_the_auction_ends(system: System):
    table = await Table.open(system)
    await table.open_auction()
    await table.send(ADA, v1.Bid(amount=7))
    await asyncio.gather(table.send(BOB, v1.Pass()), table.send(CY, v1.Pass()))
    assert await table.events(v1.AuctionEnded) == [v1.AuctionEnded(square=BALTIC, winner=0, bid=7)]


async def test_one_offer_through_two_replicas_at_once_is_made_once(system: System):
    await system.start("trading")
    table = await Table.open(system, owning((BOARDWALK, 0)))
    attempts = [table.send(ADA, BOARDWALK_FOR_500, key="k", via=replica) for replica in system.replicas("trading")]
    one, other = await asyncio.gather(*attempts)
    assert one == other
    assert len((await table.game()).offers) == 1


async def test_a_proposal_outlives_only_the_moves_that_do_not_matter_to_it(system: System):
    table = await Table.open(system, owning((BOARDWALK, 0), (PARK_PLACE, 0)))
    offering = await decided(table, ADA, BOARDWALK_FOR_500)
    await table.send(ADA, v1.Roll())
    assert (await table.call(operations.PROPOSE_MARKET_MOVE, offering, ADA, "offer")).result

    accepting = await decided(table, BOB, v1.Accept(offer=1))
    withdrawn = await table.send(ADA, v1.Withdraw(offer=1))
    reply = await table.call(operations.PROPOSE_MARKET_MOVE, accepting, BOB, "accept")
    assert (reply.result, reply.market.seq) == (None, withdrawn.seq)


async def test_a_proposal_from_a_replica_that_has_thawed_is_sent_back(system: System):
    table = await Table.open(system, owning((BOARDWALK, 0)))
    reply = await table.call(
        operations.PROPOSE_MARKET_MOVE, await decided(table, ADA, BOARDWALK_FOR_500, ago_s=60), ADA, "k"
    )
    assert (reply.result, reply.market.seq) == (None, table.at_start.seq)


async def test_an_offer_expires_and_a_bidder_in_turn_is_passed_by_the_clock(system: System):
    offered = await Table.open(system, decide_clock_s=1)
    await offered.send(ADA, v1.MakeOffer(to=1, promise="soon"))
    in_turn = await Table.open(system, bid_clock_s=1, auctions=v1.Auctions.IN_TURN)
    await in_turn.open_auction()
    assert (await offered.wait_for(v1.OfferClosed)).event.outcome is v1.OfferOutcome.EXPIRED
    passed = await in_turn.wait_for(v1.BidderPassed, count=2)
    assert (passed.event.seat, passed.by) == (1, v1.Actor.CLOCK)
