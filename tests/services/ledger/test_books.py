import asyncio

import pytest

from landlord import v1
from landlord.errors import ProblemError
from tests.support.rules.squares import BALTIC
from tests.support.rules.table import position
from tests.support.services.replicas import until

from .system import cash, stakes, strike_deal


def rent_is_paid():
    table = position(bob_owns=[BALTIC], free_parking="jackpot", pot=30)
    table.ada.roll(1, 2)
    return table


async def test_every_account_is_listed_and_they_sum_to_zero(office):
    office.watch(rent_is_paid())
    ledger = await office.ledger()
    assert list(cash(ledger).items()) == [
        ("seat:0", 1496),
        ("seat:1", 1504),
        ("bank", -3030),
        ("pot", 30),
        ("banker", 0),
    ]
    assert set(stakes(ledger).values()) == {0}
    assert ledger.discrepancies == 0


async def test_a_seat_that_never_had_cash_and_one_that_joins_late_are_listed(office):
    table = office.watch(position(bob_cash=0))
    await office.ledger()
    table.ada.admit("Cy")
    assert list(cash(await office.ledger()).items())[:3] == [("seat:0", 1500), ("seat:1", 0), ("seat:2", 1500)]


async def test_the_books_reach_the_games_seq_when_no_money_moves(office):
    table = office.watch(rent_is_paid())
    before = await office.ledger()
    table.ada.end_turn()
    after = await office.ledger()
    assert before.seq < after.seq == table.game.seq
    assert after.accounts == before.accounts


async def test_a_payment_is_on_both_statements(office):
    table = office.watch(rent_is_paid())
    record = next(record for record in table.last_move if isinstance(record.event, v1.Paid))
    rent = {"seq": record.seq, "at": record.at, "currency": "cash", "reason": "rent", "square": BALTIC}
    payers, payees = await office.statement(0), await office.statement(1)
    assert payers.postings[-1] == v1.Posting(amount=-4, balance=1496, counterparty="seat:1", **rent)
    assert payees.postings[-1] == v1.Posting(amount=4, balance=1504, counterparty="seat:0", **rent)
    assert (payees.account, payees.seq) == ("seat:1", table.game.seq)


async def test_a_statement_is_paged(office):
    table = office.watch(position(preset="racketeers"))
    for amount in (1, 2, 3):
        strike_deal(table.ada, table.bob, amount)
    first = await office.statement(0, "ada", limit=2)
    last = await office.statement(0, "ada", limit=2, after=first.next_after)
    entries = [(posting.currency, posting.amount, posting.balance) for posting in first.postings + last.postings]
    assert entries == [("cash", 1500, 1500), ("stakes", -1, -1), ("stakes", -2, -3), ("stakes", -3, -6)]
    assert last.next_after is None


async def test_an_unknown_game_or_seat_is_not_found(office):
    office.watch(position())
    reads = [office.ledger(game_id="other"), office.statement(0, game_id="other"), office.settlement("other")]
    for read in (*reads, office.statement(2)):
        with pytest.raises(ProblemError) as refused:
            await read
        assert refused.value.status == 404


async def test_announced_games_are_booked_once_each_without_asking_the_board(office):
    tables = {f"game-{cash}": position(ada_cash=cash, bob_owns=[BALTIC]) for cash in range(100, 130)}
    for game_id, table in tables.items():
        office.watch(table, game_id).ada.roll(1, 2)
        await office.announce(game_id, table.log)
        await office.announce(game_id, table.last_move)
    await until(lambda: office.acknowledged == {game_id: table.game.seq for game_id, table in tables.items()})
    assert [cash(await office.ledger(game_id=game_id))["seat:0"] for game_id in tables] == list(range(96, 126))
    assert office.pages_read == 0


async def test_reads_that_race_to_catch_up_post_each_payment_once(office):
    office.watch(rent_is_paid())
    office.page_size = 2
    statements = await asyncio.gather(*(office.statement(0) for _ in range(6)))
    assert [[posting.amount for posting in each.postings] for each in statements] == [[1500, -4]] * 6
