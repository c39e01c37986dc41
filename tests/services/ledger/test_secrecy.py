import pytest

from tests.support.rules.table import position

from .system import stakes, strike_deal


@pytest.fixture
def table(office):
    """Ada has paid Bob 7 stakes in secret, then Cy 2 in the open, then Bob 5 in secret."""
    table = office.watch(position(3, "racketeers", banker=True))
    strike_deal(table.ada, table.bob, 7, secret=True)
    strike_deal(table.ada, table.cy, 2)
    strike_deal(table.ada, table.bob, 5, secret=True)
    return table


async def tallies(office, caller):
    return list(stakes(await office.ledger(caller)).values())


async def stakes_of_ada(office, caller):
    postings = (await office.statement(0, caller)).postings
    return [(posting.amount, posting.balance) for posting in postings if posting.currency == "stakes"]


async def test_a_seats_tally_is_shown_only_to_it_and_the_banker(office, table):
    assert await tallies(office, "ada") == [-14, None, None, 0, 0, 0]
    assert await tallies(office, "cy") == [None, None, 2, 0, 0, 0]
    assert await tallies(office, None) == [None, None, None, 0, 0, 0]
    assert await tallies(office, "banker") == [-14, 12, 2, 0, 0, 0]


async def test_a_statement_shows_secret_postings_only_to_their_seats_and_balances_only_to_its_own(office, table):
    whole = [(-7, -7), (-2, -9), (-5, -14)]
    assert await stakes_of_ada(office, "ada") == await stakes_of_ada(office, "banker") == whole
    assert await stakes_of_ada(office, "bob") == [(-7, None), (-2, None), (-5, None)]
    assert await stakes_of_ada(office, "cy") == await stakes_of_ada(office, None) == [(-2, None)]


async def test_paging_does_not_show_where_a_secret_was(office, table):
    first = await office.statement(0, "cy", limit=1)
    last = await office.statement(0, "cy", limit=1, after=first.next_after)
    assert [(posting.amount, posting.balance) for posting in first.postings + last.postings] == [
        (1500, 1500),
        (-2, None),
    ]
    assert (first.next_after, last.next_after) == (first.postings[0].seq, None)


async def test_all_is_shown_once_the_game_is_over(office, table):
    table.banker.end_game()
    assert await tallies(office, None) == [-14, 12, 2, 0, 0, 0]
    assert await stakes_of_ada(office, None) == [(-7, -7), (-2, -9), (-5, -14)]


async def test_without_secret_deals_tallies_are_public(office):
    table = office.watch(position(stakes=True))
    strike_deal(table.ada, table.bob, 3)
    assert await tallies(office, None) == [-3, 3, 0, 0, 0]
