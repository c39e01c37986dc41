"""Debt settlement with the fewest payments.

Accounts that are linked by payments must sum to zero, and linking n of them takes n - 1 payments. So the fewest
payments come from the most groups that each sum to zero. Finding those is NP-hard, but a game has at most nine
accounts with a tally, and every way can be tried.
"""

from collections.abc import Iterator, Mapping
from itertools import combinations

from landlord import v1

Tallies = Mapping[str, int]


def settle_up(tallies: Tallies) -> list[v1.StakesPayment]:
    """Return who pays whom, given tallies of stakes that sum to zero. An account with a negative tally owes."""
    unsettled = {account: tallies[account] for account in sorted(tallies) if tallies[account]}
    return [payment for group in _max_groups(unsettled) for payment in _pay_within(group)]


def _max_groups(tallies: Tallies) -> list[Tallies]:
    if not tallies:
        return []
    splits = (
        [group, *_max_groups({account: tally for account, tally in tallies.items() if account not in group})]
        for group in _groups_of_the_first(tallies)
    )
    return max(splits, key=len)


def _groups_of_the_first(tallies: Tallies) -> Iterator[Tallies]:
    """Yield every group that holds the first account and sums to zero."""
    first, *others = tallies
    for size in range(1, len(tallies)):
        for companions in combinations(others, size):
            group = {account: tallies[account] for account in (first, *companions)}
            if sum(group.values()) == 0:
                yield group


def _pay_within(group: Tallies) -> Iterator[v1.StakesPayment]:
    """Yield the payments that settle a group. Each clears one account, and the last clears two."""
    left = dict(group)
    while any(left.values()):
        payer, payee = min(left, key=left.__getitem__), max(left, key=left.__getitem__)
        stakes = min(-left[payer], left[payee])
        left[payer] += stakes
        left[payee] -= stakes
        yield v1.StakesPayment(payer=payer, payee=payee, stakes=stakes)
