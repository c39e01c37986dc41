import random
from collections import Counter

import pytest

from landlord import v1
from landlord.errors import ProblemError
from landlord.services.ledger.settlement import settle_up
from tests.support.rules.table import position

from .system import strike_deal

ACCOUNTS = [*(f"seat:{seat}" for seat in range(8)), "banker"]


def fewest_by_brute_force(tallies):
    """Try every way of moving the first open tally, whole, onto another account. It knows nothing of groups."""
    if not (unsettled := [tally for tally in tallies if tally]):
        return 0
    first, *rest = unsettled
    ways = ([*rest[:i], other + first, *rest[i + 1 :]] for i, other in enumerate(rest) if other * first < 0)
    return 1 + min(map(fewest_by_brute_force, ways))


def random_tallies(seed):
    """Small numbers, so that many subsets sum to zero."""
    draw = random.Random(seed)
    spread = draw.choice([2, 5, 9, 30])
    tallies = [draw.randint(-spread, spread) for _ in range(draw.randint(1, 8))]
    return dict(zip(draw.sample(ACCOUNTS, len(tallies) + 1), [*tallies, -sum(tallies)], strict=True))


def test_random_tallies_are_settled_exactly_by_the_fewest_payments_in_any_order():
    for seed in range(1000):
        tallies = random_tallies(seed)
        payments = settle_up(tallies)
        received = Counter()
        for payment in payments:
            assert tallies[payment.payer] < 0 < tallies[payment.payee], tallies
            received.update({payment.payee: payment.stakes, payment.payer: -payment.stakes})
        assert received == Counter(tallies)
        assert len(payments) == fewest_by_brute_force(tallies.values()), tallies
        assert payments == settle_up(dict(reversed(tallies.items())))


def test_it_beats_having_the_largest_debtor_pay_the_largest_creditor():
    assert len(settle_up(dict(zip(ACCOUNTS, [-4, -3, -3, 4, 6], strict=False)))) == 3


def test_with_nothing_owed_nobody_pays():
    assert settle_up({"seat:0": 0, "pot": 0}) == []


async def test_a_game_is_settled_once_it_is_over_and_the_pots_stakes_go_to_the_banker(office):
    table = office.watch(position(3, "racketeers"))
    strike_deal(table.bob, table.cy, 7, secret=True)
    table.ada.roll(1, 3)
    table.ada.choose(option="pot")
    with pytest.raises(ProblemError) as refused:
        await office.settlement()
    assert (refused.value.status, refused.value.code) == (409, "not_finished")

    table.ada.end_game()
    assert (await office.settlement()).payments == [
        v1.StakesPayment(payer="seat:0", payee="banker", stakes=5),
        v1.StakesPayment(payer="seat:1", payee="seat:2", stakes=7),
    ]
